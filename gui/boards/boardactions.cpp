// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardactions.h"

#include "gui/boards/boardview.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/core/widgets/localaction.h"
#include "gui/core/widgets/metricdialog.h"
#include "gui/export/exports.h"

#include <QAction>
#include <QLineEdit>
#include <QTimer>

namespace ibscope {
namespace {

QList<FileType> boardFileTypes()
{
    return {{BoardActions::tr("ibscope board"), toQString(boardFileExtension.substr(1))}};
}

} // namespace

BoardActions::BoardActions(Workspace& workspace, BoardModel& model, QWidget& page)
    : QObject(&page), m_workspace(workspace), m_model(model), m_page(page)
{
    QUndoStack* stack = &model.undoStack();
    QAction* undo = add(tr("Undo"), {Qt::CTRL | Qt::Key_Z}, [stack] { stack->undo(); });
    QAction* redo =
        add(tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [stack] { stack->redo(); });
    // Ports are often dragged from the tree, which keeps the focus. Qt ignores the keys while the page is hidden.
    for (QAction* action : {undo, redo}) {
        action->setShortcutContext(Qt::WindowShortcut);
        action->setEnabled(false);
    }
    connect(stack, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    addSeparator(page);
    addChartActions();
    addSeparator(page);
    addBoardActions();
    // Queued, so that the window has first set up the new source's time range.
    connect(&model, &BoardModel::changed, this, &BoardActions::takeWaitingFile, Qt::QueuedConnection);
}

QAction* BoardActions::add(const QString& text, const QList<QKeySequence>& keys, std::function<void()> act,
                           std::function<bool()> possible)
{
    QAction* action = addLocalAction(m_page, text, keys, std::move(act));
    if (possible) {
        action->setEnabled(possible());
        connect(&m_model, &BoardModel::changed, action,
                [action, possible = std::move(possible)] { action->setEnabled(possible()); });
    }
    return action;
}

void BoardActions::addChartActions()
{
    const auto hasPrevious = [this] { return m_model.current() > 0; };
    const auto hasNext = [this] { return m_model.current() + 1 < m_model.board().charts.size(); };
    add(
        tr("Previous Chart"), {Qt::CTRL | Qt::Key_Up}, [this] { m_model.setCurrent(m_model.current() - 1); },
        hasPrevious);
    add(tr("Next Chart"), {Qt::CTRL | Qt::Key_Down}, [this] { m_model.setCurrent(m_model.current() + 1); }, hasNext);
    m_chartActions = {
        add(
            tr("Move Chart Up"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}, [this] { m_model.moveChart(-1); }, hasPrevious),
        add(
            tr("Move Chart Down"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}, [this] { m_model.moveChart(1); }, hasNext),
        add(
            tr("Remove Chart"), {Qt::CTRL | Qt::Key_Delete}, [this] { m_model.removeChart(); },
            [this] { return m_model.board().charts != Board().charts; })};
}

void BoardActions::addBoardActions()
{
    const auto name = [this] { return toQString(m_model.board().name); };
    const auto hasFabric = [this] { return m_model.store().hasFabric(); };
    const auto isSaved = [this, name] { return !name().isEmpty() && m_model.store().isSaved(name()); };
    add(
        tr("New Board…"), {},
        [this] {
            if (const auto chosen = askName(tr("New Board"), {}))
                m_model.add({chosen->toStdString()});
        },
        hasFabric);
    add(
        tr("Save Board As…"), {},
        [this, name] {
            if (const auto chosen = askName(tr("Save Board As"), m_model.store().unusedName(name())))
                m_model.add({chosen->toStdString(), m_model.board().charts});
        },
        hasFabric);
    add(
        tr("Rename Board…"), {},
        [this, name] {
            if (const auto chosen = askName(tr("Rename Board"), name()))
                m_model.rename(*chosen);
        },
        isSaved);
    add(tr("Delete Board"), {}, [this] { m_model.remove(); }, isSaved);
    addSeparator(m_page);
    add(
        tr("Open a Board File…"), {},
        [this] {
            if (const auto path = chooseFileToOpen(&m_page, tr("Open a Board File"), boardFileTypes()))
                openFile(*path);
        },
        hasFabric);
    add(tr("Save to a Board File…"), {}, [this] { saveFile(); }, hasFabric);
}

void BoardActions::askToAddChart(const BoardChart& chart)
{
    MetricDialog::ask(&m_page, {.withMeasure = true}, [this, chart](const Measurement& measurement) {
        BoardChart added = chart;
        added.measurement = measurement;
        if (canArrange(measurement, Arrangement::ByLane) && added.ports.size() == 1)
            added.arrangement = Arrangement::ByLane;
        else if (added.arrangement == Arrangement::SmallCharts && added.ports.size() > 1)
            added.arrangement = Arrangement::Overlay; // Another grid would push the first out of sight.
        m_model.addCharts({added});
    });
}

std::optional<QString> BoardActions::askName(const QString& title, const QString& suggested)
{
    FormDialog dialog(&m_page, title, tr("A board belongs to this fabric, and every change to it is kept."));
    QLineEdit* field = dialog.addTextRow(tr("&Name:"), suggested);
    field->setMaxLength(longestBoardName / 4);
    const auto name = [field] { return toQString(trimmed(printable(field->text().toStdString()))); };
    dialog.setCheck([&] {
        return name().isEmpty()                           ? tr("Type a name.")
               : m_model.store().names().contains(name()) ? tr("There is a board of that name already.")
                                                          : QString();
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(name()) : std::nullopt;
}

void BoardActions::saveFile()
{
    const bool timed = m_workspace.frame() && m_workspace.frame()->sweep();
    const BoardFile file{m_model.board(), timed ? std::optional(m_workspace.range()) : std::nullopt,
                         m_workspace.cursor()};
    const TopologyPtr topology = m_workspace.topology();
    const auto choice =
        chooseFileToSave(&m_page, tr("Save to a Board File"),
                         suggestedFileName(m_workspace, &m_page, boardSubject(m_model)), boardFileTypes());
    if (choice) {
        writeInBackground(m_workspace, &m_page, choice->path, [file, topology](const TextSink& sink, const Progress&) {
            return sink(formatBoard(file, topology.get()));
        });
    }
}

void BoardActions::openFile(const std::filesystem::path& path)
{
    m_readJob.run([path] { return readBoardFile(path); },
                  [this, path](const Result<BoardFile>& file) {
                      if (!file) {
                          emit m_workspace.noticeRaised(toQString(file.error().message));
                          return;
                      }
                      m_waiting = *file;
                      if (file->board.name.empty())
                          m_waiting->board.name = pathText(path.stem()).toStdString();
                      takeWaitingFile();
                      QTimer::singleShot(std::chrono::seconds(2), this, [this] {
                          if (m_waiting)
                              emit m_workspace.noticeRaised(tr("The board will open once there is a fabric to show."));
                      });
                  });
}

void BoardActions::takeWaitingFile()
{
    if (!m_waiting || !m_model.store().hasFabric())
        return;
    const BoardFile file = *std::exchange(m_waiting, std::nullopt);
    std::set<PortId> listed;
    for (const BoardChart& chart : file.board.charts)
        std::ranges::transform(chart.ports, std::inserter(listed, listed.end()), &BoardPort::id);
    const auto missing =
        std::ranges::count_if(listed, [this](PortId id) { return !m_workspace.topology()->findPort(id); });
    if (missing > 0 && missing == std::ssize(listed)) {
        emit m_workspace.noticeRaised(
            tr("This board is of another fabric: none of its ports is in this one. Open that fabric first."));
        return;
    }
    if (missing > 0)
        emit m_workspace.noticeRaised(tr("This fabric lacks %n of the board's ports.", nullptr, int(missing)));

    const QString name = toQString(file.board.name);
    if (m_model.store().load(name) == Board{name.toStdString(), file.board.charts})
        m_model.open(name);
    else
        m_model.add({m_model.store().unusedName(name).toStdString(), file.board.charts});
    if (file.range && m_model.goTo(*file.range)) {
        // The cursor would move a range that it is outside of.
        if (file.cursor && file.range->contains(*file.cursor))
            m_workspace.setCursor(*file.cursor);
    }
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/filterfield.h"

#include "files/filter/suggestions.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/workspace.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>
#include <QTreeView>

namespace ibscope {

FilterField::FilterField(const QString& purpose, QWidget* parent)
    : QLineEdit(parent), m_completer(new QCompleter(this)), m_completions(new QStandardItemModel(this))
{
    setAccessibleName(purpose);
    setPlaceholderText(purpose);
    setToolTip(
        tr("Names, host lists or conditions, such as:\nwait > 10% and tier == leaf\nspeed < NDR\n"
           "raw_ber > 1e-6\npeer ~ gpu[001-064]\nuplink top 10 by wait\nThe Down key lists what can come next."));
    // One more, so that a longer text is refused and not cut.
    setMaxLength(int(longestFilter) + 1);
    setClearButtonEnabled(true);
    addAction(theme::icon(theme::Icon::Filter), LeadingPosition);

    auto* list = new QTreeView;
    list->setAccessibleName(tr("Completions"));
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    m_completer->setModel(m_completions);
    m_completer->setPopup(list);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    list->installEventFilter(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterField::complete);
    connect(this, &QLineEdit::textChanged, this, &FilterField::readText);
    connect(this, &QLineEdit::textEdited, this, [this] { offerCompletions(false); });
}

FilterField::~FilterField()
{
    m_completer->popup()->removeEventFilter(this);
    delete m_problemLabel;
}

QString FilterField::problem() const
{
    return m_problem ? toQString(m_problem->message) : QString();
}

void FilterField::collectFor(Workspace& workspace)
{
    connect(this, &FilterField::filterChanged, &workspace, [this, &workspace] {
        std::vector<const Metric*> metrics;
        std::ranges::transform(m_filter.measurements(), std::back_inserter(metrics), &Measurement::metric);
        workspace.setShownMetrics(this, std::move(metrics));
    });
}

QString FilterField::emptyText(std::size_t unknown) const
{
    return m_problem ? problem()
           : unknown > 0
               ? tr("Nothing is known to match. For %1 of the rows, the filter asks about a value that is unknown.")
                     .arg(ibscope::countText(unknown))
               : tr("Nothing matches. Change the filter above.");
}

QString FilterField::countText(const QString& count, std::size_t unknown) const
{
    if (m_problem)
        return tr("Not applied");
    return unknown > 0 ? tr("%1, %2 unknown").arg(count, ibscope::countText(unknown)) : count;
}

void FilterField::addConditionsTo(QMenu* menu, const std::vector<std::string>& conditions)
{
    if (conditions.empty())
        return;
    QMenu* submenu = menu->addMenu(theme::icon(theme::Icon::Filter), tr("&Filter by This"));
    for (const std::string& condition : conditions) {
        submenu->addAction(toQString(condition).replace(u'&', u"&&"_qs), this, [this, condition] {
            // Unlike setText(), this can be undone.
            const QString narrowed = toQString(narrowedFilter(m_filter, condition));
            selectAll();
            insert(narrowed);
            m_completer->popup()->hide();
        });
    }
}

void FilterField::readText()
{
    const auto parsed = Filter::parse(text().toStdString());
    m_problem = parsed ? std::nullopt : std::optional(parsed.error());
    if (parsed)
        m_filter = *parsed;
    setAccessibleDescription(problem());
    placeProblem();
    update();
    emit filterChanged();
}

void FilterField::placeProblem()
{
    if (!m_problem || !isVisible() || m_completer->popup()->isVisible()) {
        if (m_problemLabel)
            m_problemLabel->hide();
        return;
    }
    if (!m_problemLabel) {
        m_problemLabel = theme::plainLabel();
        m_problemLabel->setObjectName("filterProblem");
        m_problemLabel->setAutoFillBackground(true);
        m_problemLabel->setFrameShape(QFrame::Box);
        m_problemLabel->setMargin(4);
        m_problemLabel->setWordWrap(true);
    }
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme::blend(colors.base().color(), theme::severityColor(Severity::Error), 0.1));
    colors.setColor(QPalette::WindowText, theme::severityColor(Severity::Error));
    m_problemLabel->setParent(window());
    m_problemLabel->setPalette(colors);
    m_problemLabel->setText(problem());
    m_problemLabel->setGeometry(
        {mapTo(window(), QPoint(0, height())), QSize(width(), m_problemLabel->heightForWidth(width()))});
    m_problemLabel->show();
    m_problemLabel->raise();
}

void FilterField::offerCompletions(bool asked)
{
    const std::string before = text().left(cursorPosition()).toStdString();
    const FilterCompletions found = completeFilter(before);
    const std::string_view typed = std::string_view(before).substr(found.from);
    // Unasked, it keeps out of the way of names of nodes, and of a word that is complete.
    const bool wanted = asked || (typed.size() >= 2 && cursorPosition() == text().size() &&
                                  std::ranges::count(found.entries, typed, &FilterCompletions::Entry::word) == 0);
    if (!wanted || found.entries.empty() || !hasFocus())
        return m_completer->popup()->hide();
    m_completions->clear();
    for (const auto& [word, meaning] : found.entries) {
        auto* explanation = new QStandardItem(toQString(meaning));
        explanation->setForeground(theme::mutedText());
        m_completions->appendRow({new QStandardItem(toQString(word)), explanation});
    }
    m_completer->complete(QRect(0, 0, std::max(width(), 90 * fontMetrics().horizontalAdvance(u'0')), height()));
    auto* list = static_cast<QTreeView*>(m_completer->popup());
    list->resizeColumnToContents(0);
    list->setCurrentIndex(asked ? list->model()->index(0, 0) : QModelIndex());
}

void FilterField::complete(const QString& word)
{
    const int cursor = cursorPosition();
    const std::string before = text().left(cursor).toStdString();
    const int from = int(toQString(before.substr(0, completeFilter(before).from)).size());
    setSelection(from, cursor - from);
    insert(word + u' ');
}

bool FilterField::event(QEvent* event)
{
    const QAbstractItemView* list = event->type() == QEvent::KeyPress ? m_completer->popup() : nullptr;
    if (list && list->isVisible() && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab) {
        const QString word = list->model()->index(std::max(list->currentIndex().row(), 0), 0).data().toString();
        m_completer->popup()->hide();
        complete(word);
        return true;
    }
    const bool handled = QLineEdit::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::Show || type == QEvent::PaletteChange)
        placeProblem();
    if (type == QEvent::Hide && m_problemLabel)
        m_problemLabel->hide();
    return handled;
}

bool FilterField::eventFilter(QObject* /*list*/, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &FilterField::placeProblem, Qt::QueuedConnection);
    return false;
}

void FilterField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_completer->popup()->isVisible() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape))
        return event->ignore();
    if (key == Qt::Key_Down || (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier))
        return offerCompletions(true);
    QLineEdit::keyPressEvent(event);
}

void FilterField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    constexpr qsizetype longestMeasured = 10'000;
    if (!m_problem || text().size() > longestMeasured)
        return;
    // The cursor is the one place in the scrolled text whose position a QLineEdit tells.
    const int origin = cursorRect().center().x() + 1 - fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    const auto xOf = [&, bytes = text().toStdString()](std::size_t byte) {
        return std::clamp(origin + fontMetrics().horizontalAdvance(toQString(bytes.substr(0, byte))), 2, width() - 2);
    };
    QPainter painter(this);
    painter.fillRect(QRect(QPoint(xOf(m_problem->from), height() - 5), QPoint(xOf(m_problem->to), height() - 4)),
                     theme::severityColor(Severity::Error));
}

} // namespace ibscope

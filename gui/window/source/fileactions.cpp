// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/fileactions.h"

#include "files/export/topologywriter.h"
#include "files/import/namemap.h"
#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/export/exports.h"
#include "gui/export/recordings.h"
#include "gui/overview/reportexport.h"
#include "gui/window/source/fabricnames.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSpinBox>

namespace ibscope {
namespace {

QSpinBox* makeRotationLimit(const char* objectName, const QString& unit, int step)
{
    constexpr int most = 1'000'000;
    auto* limit = new QSpinBox;
    limit->setObjectName(objectName);
    limit->setRange(0, most);
    limit->setSingleStep(step);
    limit->setSuffix(unit);
    limit->setSpecialValueText(FileActions::tr("Never"));
    return limit;
}

} // namespace

FileActions::FileActions(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    connect(&workspace, &Workspace::stateChanged, this, &FileActions::showState);
    connect(&workspace, &Workspace::selectionChanged, this, &FileActions::showState);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_renamed.clear();
        connect(m_workspace.session(), &Session::recordingFailed, this,
                [this](const Error& error) { emit failed(toQString(error.message)); });
    });
    connect(&workspace, &Workspace::menuOpening, this, [this](QMenu* menu, const Selection& selection) {
        if (selection.node)
            menu->addAction(tr("Re&name…"), this, [this, node = *selection.node] { rename(node); });
    });
}

void FileActions::addTo(QMenu& fileMenu, QMenu& fabricMenu)
{
    m_record = fileMenu.addAction(QString(), QKeySequence(tr("Ctrl+R")), this, &FileActions::toggleRecording);
    m_record->setObjectName("recordAction");
    m_needingFabric << fileMenu.addAction(tr("&Save as Recording…"), QKeySequence(tr("Ctrl+Shift+S")), this,
                                          &FileActions::saveRangeOrPorts)
                    << fileMenu.addAction(theme::icon(theme::Icon::Export), tr("&Export Counters…"),
                                          QKeySequence(tr("Ctrl+Shift+E")), this, &FileActions::exportCounters)
                    << fileMenu.addAction(tr("Save Re&port…"), this, [this] { saveReportAs(m_workspace, m_window); })
                    << fileMenu.addAction(tr("Save &Topology…"), this, &FileActions::saveTopology)
                    << fileMenu.addAction(tr("Save &Name Map…"), this, &FileActions::saveNames);
    m_rename = fabricMenu.addAction(tr("Re&name Node…"), QKeySequence(Qt::Key_F2), this,
                                    [this] { rename(*nodeOf(m_workspace.selection(), *m_workspace.topology())); });
}

void FileActions::showState()
{
    const LiveState& state = *m_workspace.state();
    const bool recording = !state.recordingTo.empty();
    if (const QString text = recording ? tr("Stop Re&cording") : tr("Re&cord…"); text != m_record->text()) {
        m_record->setText(text);
        m_record->setIconText(recording ? tr("Stop") : tr("Record"));
        m_record->setIcon(theme::icon(recording ? theme::Icon::Stop : theme::Icon::Record));
        m_record->setToolTip(recording ? tr("Stop recording (Ctrl+R)")
                                       : tr("Record to a file, starting with the history held (Ctrl+R)"));
    }
    if (!recording && !m_stopped.isEmpty())
        emit m_workspace.noticeRaised(tr("Stopped recording to %1.").arg(std::exchange(m_stopped, {})));
    m_record->setEnabled(recording || (state.live && state.frame && !state.attached));
    m_rename->setEnabled(!m_workspace.selection().empty());
    for (QAction* action : m_needingFabric)
        action->setEnabled(state.frame != nullptr);
}

void FileActions::toggleRecording()
{
    if (m_workspace.state()->recordingTo.empty())
        startRecording();
    else
        stopRecording();
}

void FileActions::stopRecording()
{
    const QString file = pathText(m_workspace.state()->recordingTo);
    const auto answer =
        m_workspace.state()->pastRecorded
            ? QMessageBox::question(m_window, tr("Stop Recording?"),
                                    tr("The history is still being written. Write the rest of it? Otherwise the file "
                                       "ends where it is now."),
                                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::Yes)
            : QMessageBox::Yes;
    if (answer == QMessageBox::Cancel)
        return;
    if (answer == QMessageBox::No)
        m_workspace.session()->cancelRecording();
    else
        m_workspace.session()->stopRecording();
    m_stopped = file;
}

void FileActions::startRecording()
{
    QWidget options;
    auto* form = new QFormLayout(&options);
    form->setContentsMargins({});
    QSpinBox* size = makeRotationLimit("rotateSize", tr(" MiB"), 100);
    QSpinBox* age = makeRotationLimit("rotateAge", tr(" h"), 1);
    form->addRow(tr("Start a new file at a si&ze of:"), size);
    form->addRow(tr("Start a new file at an a&ge of:"), age);
    const auto choice = chooseRecordingFile(m_window, tr("Record"), m_workspace.present(), &options);
    if (!choice)
        return;
    RecorderSettings settings = *choice;
    if (size->value() > 0)
        settings.rotateBytes = std::uint64_t(size->value()) << 20;
    if (age->value() > 0)
        settings.rotateAge = std::chrono::hours(age->value());
    m_workspace.session()->startRecording(std::move(settings));
    if (const QString note = thinnedHistoryNote(m_workspace, *m_workspace.history(), {}); !note.isEmpty())
        emit m_workspace.noticeRaised(tr("Recording to %1. %2").arg(pathText(choice->path), note));
}

std::vector<PortIndex> FileActions::portsInScope() const
{
    std::vector<PortIndex> ports;
    const ScopePtr& scope = m_workspace.scope();
    const TopologyPtr topology = m_workspace.topology();
    for (PortIndex port = 0; scope && port < topology->ports().size(); ++port) {
        if (scope->hasPort(port) && topology->port(port).linked())
            ports.push_back(port);
    }
    return ports;
}

void FileActions::saveRangeOrPorts()
{
    const std::array ranges{m_workspace.range(), TimeRange()};
    std::vector<std::vector<PortIndex>> portSets(1);
    QStringList portChoices{tr("All ports")};
    const auto offer = [&](const QString& text, std::vector<PortIndex> ports) {
        if (!ports.empty()) {
            portChoices << text.arg(countText(ports.size()));
            portSets.push_back(std::move(ports));
        }
    };
    offer(tr("The selected ports (%1)"), portsOf(m_workspace.selection(), *m_workspace.topology()));
    offer(tr("The ports of the host list (%1)"), portsInScope());

    QWidget options;
    auto* form = new QFormLayout(&options);
    form->setContentsMargins({});
    QComboBox* range =
        makeChoice("excerptRange", tr("Range"),
                   {tr("The visible range, %1 to %2").arg(timeText(ranges[0].from), timeText(ranges[0].to)),
                    tr("Everything held at full resolution")});
    QComboBox* ports = makeChoice("excerptPorts", tr("Ports"), portChoices);
    form->addRow(tr("&Range:"), range);
    form->addRow(tr("&Ports:"), ports);
    if (const auto choice = chooseRecordingFile(m_window, tr("Save as Recording"), ranges[0].to, &options))
        saveAsRecording(m_workspace, m_window, *choice, ranges[range->currentIndex()], portSets[ports->currentIndex()]);
}

void FileActions::exportCounters()
{
    exportCountersAs(m_workspace, m_window, portsInScope());
}

void FileActions::rename(NodeIndex index)
{
    constexpr int longestName = 200;
    const Node node = m_workspace.topology()->node(index);
    FormDialog dialog(m_window, tr("Rename Node"),
                      tr("The name is for %1 in this window; nothing is written to the fabric. Leave it empty for the "
                         "node's own description.")
                          .arg(guidText(node.guid)));
    auto* field = new QLineEdit(toQString(node.name));
    field->setMaxLength(longestName);
    field->selectAll();
    dialog.addRow(tr("&Name:"), field);
    if (dialog.exec() != QDialog::Accepted)
        return;
    NameMap names = m_workspace.state()->names;
    const std::string name = printable(field->text().trimmed().toStdString());
    m_renamed[node.guid] = names[node.guid] = name;
    if (name.empty())
        names.erase(node.guid);
    m_workspace.session()->setNames(std::move(names));
    emit m_workspace.noticeRaised(tr("To keep the names, choose File, Save Name Map."));
}

void FileActions::saveTopology()
{
    const TopologyPtr topology = m_workspace.frame()->topology();
    const auto choice = chooseFileToSave(m_window, tr("Save Topology"), fabricFileName(m_workspace.frame()->time()),
                                         {{tr("ibnetdiscover topology"), QStringLiteral("topo")}});
    if (choice) {
        writeInBackground(m_workspace, m_window, choice->path, [topology](const TextSink& sink, const Progress&) {
            return writeTopology(*topology, TopologyFormat::Ibnetdiscover, sink);
        });
    }
}

void FileActions::saveNames()
{
    const auto choice = chooseFileToSave(m_window, tr("Save Name Map"), QStringLiteral("ib-node-name-map"),
                                         {{tr("Node name map"), {}}});
    if (!choice)
        return;
    NameMap names = m_renamed;
    names.insert(m_workspace.state()->names.begin(), m_workspace.state()->names.end());
    runWithProgress(
        m_window, tr("Writing %1…").arg(pathText(choice->path.filename())),
        [path = choice->path, names](const Progress&) { return saveNameMap(path, names); },
        [this, file = pathText(choice->path)] {
            emit m_workspace.noticeRaised(
                FabricNames::keepFor(m_workspace, file)
                    ? tr("Saved %1. The window reads it for this fabric from now on.").arg(file)
                    : tr("Saved %1.").arg(file));
        });
}

} // namespace ibscope

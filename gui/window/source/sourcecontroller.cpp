// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/sourcecontroller.h"

#include "files/boards/boardfile.h"
#include "files/import/namemap.h"
#include "gui/connect/connector.h"
#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/core/workspace/chartlink.h"
#include "gui/core/workspace/sourceopening.h"
#include "gui/export/recordings.h"
#include "gui/window/messagebar.h"
#include "gui/window/preferences.h"
#include "gui/window/source/adapterdialog.h"
#include "gui/window/source/fabricnames.h"
#include "gui/window/source/recentsources.h"
#include "gui/window/source/startpage.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>

namespace ibscope {
namespace {

constexpr Duration demoHeadStart = std::chrono::minutes(5);

Result<void> readKeysInto(KeySet& keys, const QString& path)
{
    if (path.isEmpty())
        return {};
    return readKeyFile(toPath(path)).map([&](KeySet read) { keys = std::move(read); });
}

} // namespace

SourceController::SourceController(Workspace& workspace, WindowOptions options, MessageBar& bar, QWidget* window)
    : QObject(window), m_workspace(workspace), m_options(std::move(options)), m_bar(bar), m_window(window)
{
    connect(&workspace, &Workspace::sourceChanged, this, &SourceController::followSession);
    connect(&workspace, &Workspace::stateChanged, this, &SourceController::sayAttached);
    connect(&workspace, &Workspace::stateChanged, this, &SourceController::showProblem);
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (m_workspace.state()->frame && !std::exchange(m_remembered, true))
            rememberSource(m_workspace.session()->settings().source);
    });
    if (m_options.source.nameMap.empty())
        new FabricNames(workspace, this);
}

void SourceController::addFileActions(QMenu& menu)
{
    menu.addAction(tr("New &Window…"), QKeySequence(tr("Ctrl+N")), this, [this] {
        auto* page = new StartPage(m_workspace, m_window, tr("New Window"),
                                   tr("What you choose opens in a window of its own, and this one stays as it is."));
        connect(page, &StartPage::chosen, this, &SourceController::openInNewWindow);
        page->open();
    });
    menu.addAction(tr("St&art Page…"), QKeySequence(tr("Ctrl+Shift+N")), this, &SourceController::showStartPage);
    m_openAction = menu.addAction(theme::icon(theme::Icon::Open), tr("&Open File…"), QKeySequence::Open, this, [this] {
        if (const auto path = chooseFileToOpen(m_window, tr("Open a Recording, a Topology or an ibdiagnet Dump")))
            openFile(*path);
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
}

void SourceController::addSourceActions(QMenu& menu)
{
    m_adapterAction = menu.addAction(tr("Choose &Adapter…"), QKeySequence(tr("Ctrl+Shift+A")), this,
                                     &SourceController::chooseAdapter);
    m_demoAction = menu.addAction(tr("Simulated &Demo"), this, [this] { confirmReplacing([this] { openDemo(); }); });
    menu.addAction(tr("&Simulate a Topology File…"), this, [this] {
        if (const auto path = chooseFileToOpen(m_window, tr("Simulate a Topology"))) {
            SourceSpec spec = specOfKind(SourceSpec::Kind::Simulation);
            spec.simulate = path->string();
            openIfSound(spec);
        }
    });
}

void SourceController::addSettingsActions(QMenu& menu)
{
    m_reopenAction = menu.addAction(theme::icon(theme::Icon::Refresh), tr("Try A&gain"), this, [this] {
        confirmReplacing([this] { open(m_workspace.session()->settings().source); });
    });
    menu.addAction(tr("&Key Files…"), this, &SourceController::chooseKeyFiles);
    menu.addAction(tr("Pre&ferences…"), this, &SourceController::changePreferences);
}

void SourceController::start()
{
    const Preferences preferences = Preferences::load();
    QStringList warnings;
    if (const auto thresholds = m_options.thresholds ? *m_options.thresholds : readPreferredThresholds(preferences))
        m_thresholds = *thresholds;
    else
        warnings << toQString(thresholds.error().message);

    SourceSpec spec = m_options.source;
    spec.nameMap = specOfKind(spec.kind).nameMap;
    spec.simulation.headStart =
        m_options.headStart.value_or(spec.simulate == "demo" && !spec.simulation.fast ? demoHeadStart : Duration());
    open(spec, m_options.schedule);
    if (!m_options.board.empty())
        openFile(m_options.board);
    m_fallsBackToDemo = spec.kind == SourceSpec::Kind::Adapter && spec.adapter.adapter.empty() && !spec.adapter.port;
    m_workspace.narrowTo(toQString(m_options.nodes));
    if (!warnings.isEmpty())
        emit warned(warnings);
}

SourceSpec SourceController::specOfKind(SourceSpec::Kind kind) const
{
    SourceSpec spec{.kind = kind, .nameMap = m_options.source.nameMap};
    spec.usualCollector = m_options.source.usualCollector;
    spec.noAttach = m_options.source.noAttach;
    // A map that was saved once and has since been removed must not keep anyone from the fabric.
    if (const QString preferred = Preferences::load().nameMapFile; spec.nameMap.empty() && QFileInfo::exists(preferred))
        spec.nameMap = toPath(preferred);
    if (kind == m_options.source.kind)
        spec.poller = m_options.source.poller;
    spec.poller.vendorReads = m_options.source.poller.vendorReads;
    return spec;
}

SessionSettings SourceController::settingsFor(SourceSpec spec, const Schedule& schedule) const
{
    Schedule collecting = schedule;
    collecting.collections = m_options.schedule.collections;
    collecting.followsRoutes = m_options.schedule.followsRoutes;
    collecting.followsJobs = m_options.schedule.followsJobs;
    collecting.sweepsEarly = keepsRealTime(spec) && spec.simulation.headStart == Duration();
    return {.source = std::move(spec),
            .schedule = std::move(collecting),
            .historyBudget = m_options.historyMebibytes.value_or(Preferences::load().historyMebibytes) << 20,
            .thresholds = m_thresholds,
            .stateFolder = m_options.source.stateFolder};
}

void SourceController::open(SourceSpec spec, const Schedule& schedule)
{
    m_workspace.open(settingsFor(std::move(spec), schedule));
}

void SourceController::openFile(const std::filesystem::path& path)
{
    if (path.extension() == boardFileExtension)
        return m_workspace.chartLink().boardFileRequested(path);
    SourceSpec spec = specOfKind(SourceSpec::Kind::File);
    spec.file = path;
    openIfSound(spec);
}

void SourceController::openIfSound(const SourceSpec& spec)
{
    confirmReplacing([this, spec] {
        const auto* opening = new SourceOpening(m_workspace, m_window, settingsFor(spec, {}));
        connect(opening, &SourceOpening::failed, this,
                [this](const Error& error) { showFailure(m_window, toQString(error.message)); });
    });
}

void SourceController::confirmReplacing(const std::function<void()>& replace)
{
    if (m_workspace.state()->recordingTo.empty())
        offerToSaveHistory(m_workspace, m_window, replace);
    else if (QMessageBox::question(m_window, tr("Stop Recording?"),
                                   tr("Opening another source ends the recording. Go on?"),
                                   QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes)
        replace();
}

void SourceController::openDemo()
{
    SourceSpec spec = specOfKind(SourceSpec::Kind::Simulation);
    spec.simulate = "demo";
    spec.simulation.headStart = demoHeadStart;
    open(spec);
}

void SourceController::chooseAdapter()
{
    AdapterDialog dialog(m_workspace, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    SourceSpec spec = specOfKind(SourceSpec::Kind::Adapter);
    spec.adapter = dialog.choice();
    spec.usualCollector.clear();
    openAdapterSource(spec);
}

void SourceController::openAdapterSource(const SourceSpec& spec)
{
    // libibumad serves one session at a time, so a port that is open has to go first.
    if (m_workspace.session()->settings().source.kind != SourceSpec::Kind::Adapter)
        openIfSound(spec);
    else
        confirmReplacing([this, spec] { open(spec); });
}

void SourceController::showStartPage()
{
    auto* page = new StartPage(m_workspace, m_window, tr("Start Page"),
                               tr("What you choose replaces this window's source. For a second fabric beside it, "
                                  "choose File, New Window."));
    connect(page, &StartPage::chosen, this, &SourceController::openChosen);
    page->open();
}

void SourceController::openChosen(SourceSpec spec)
{
    const SourceSpec usual = specOfKind(spec.kind);
    spec.nameMap = usual.nameMap;
    spec.usualCollector = usual.usualCollector;
    spec.noAttach = usual.noAttach && spec.collector.empty();
    spec.poller.vendorReads = usual.poller.vendorReads;
    // Keys go only to the fabric that they were given for.
    if (argumentsOfSource(spec) == argumentsOfSource(m_options.source))
        spec.poller = usual.poller;
    if (spec.simulate == "demo")
        confirmReplacing([this] { openDemo(); });
    else if (spec.kind == SourceSpec::Kind::Agent)
        confirmReplacing([this, spec] { m_connector->connectTo(settingsFor(spec, {})); });
    else if (spec.kind == SourceSpec::Kind::Adapter && spec.collector.empty())
        openAdapterSource(spec);
    else
        openIfSound(spec);
}

/// Each window is a process, since libibumad serves one session at a time. Nor can a dialog of one then block another.
void SourceController::openInNewWindow(const SourceSpec& spec)
{
    QStringList arguments = argumentsOfSource(spec);
    for (const auto& [given, option] : {std::pair(m_options.source.noAttach && spec.collector.empty(), "--no-attach"),
                                        std::pair(!m_options.source.poller.vendorReads, "--no-vendor-reads"),
                                        std::pair(m_options.schedule.collections.empty(), "--no-collections"),
                                        std::pair(!m_options.schedule.followsJobs, "--no-jobs")}) {
        if (given)
            arguments << QLatin1String(option);
    }
    QProcess process;
    process.setProgram(m_options.program.empty() ? QCoreApplication::applicationFilePath()
                                                 : pathText(m_options.program));
    process.setArguments(arguments);
    process.setStandardInputFile(QProcess::nullDevice());
    if (qint64 id = 0; process.startDetached(&id))
        emit windowStarted(id);
    else
        showFailure(m_window, tr("Cannot start %1: %2").arg(process.program(), process.errorString()));
}

void SourceController::chooseKeyFiles()
{
    FormDialog dialog(
        m_window, tr("Key Files"),
        tr("Each file holds one key for all ports, or lines of port GUID and key as in opensm's guid2mkey. The "
           "source is opened anew with them, which empties the history. Keys are not remembered."));
    const auto* management = dialog.addFileRow("mKeyFile", tr("&M_Key file:"), {}, tr("As it is"));
    const auto* congestion = dialog.addFileRow("ccKeyFile", tr("&CC_Key file:"), {}, tr("As it is"));
    const auto* vendor = dialog.addFileRow("vsKeyFile", tr("&VS_Key file:"), {}, tr("As it is"));
    if (dialog.exec() != QDialog::Accepted || (management->text() + congestion->text() + vendor->text()).isEmpty())
        return;
    const auto spec = std::make_shared<SourceSpec>(m_workspace.session()->settings().source);
    runWithProgress(
        m_window, tr("Reading the keys…"),
        [spec, managementFile = management->text(), congestionFile = congestion->text(),
         vendorFile = vendor->text()](const Progress&) {
            KeyRing& keys = spec->poller.keys;
            return readKeysInto(keys.management, managementFile)
                .and_then([&] { return readKeysInto(keys.congestion, congestionFile); })
                .and_then([&] { return readKeysInto(keys.vendor, vendorFile); });
        },
        [this, spec] { confirmReplacing([this, spec] { open(*spec, {.period = m_workspace.schedule().period}); }); });
}

void SourceController::changePreferences()
{
    const Preferences before = Preferences::load();
    const auto after = editPreferences(m_window, before);
    if (!after)
        return;
    const auto read = std::make_shared<std::pair<ErrorThresholds, NameMapFile>>();
    const bool readsNames = !after->nameMapFile.isEmpty() && after->nameMapFile != before.nameMapFile;
    runWithProgress(
        m_window, tr("Reading the files…"),
        [read, readsNames, after](const Progress&) {
            return readPreferredThresholds(*after)
                .and_then([&](ErrorThresholds thresholds) {
                    read->first = std::move(thresholds);
                    return readsNames ? readNameMap(toPath(after->nameMapFile)) : NameMapFile();
                })
                .map([&](NameMapFile names) { read->second = std::move(names); });
        },
        [this, read, readsNames, before, after] {
            after->save();
            if (after->thresholdsFile != before.thresholdsFile || after->thresholds != before.thresholds) {
                m_thresholds = read->first;
                m_workspace.session()->setThresholds(m_thresholds);
                if (m_workspace.state()->attached)
                    emit m_workspace.noticeRaised(
                        tr("The collector judges by its own thresholds. Yours hold for other sources."));
            }
            if (after->historyMebibytes != before.historyMebibytes)
                m_options.historyMebibytes.reset();
            if (readsNames)
                m_workspace.session()->setNames(read->second.names);
            QStringList warnings;
            std::ranges::transform(read->second.warnings, std::back_inserter(warnings), toQString);
            if (!warnings.isEmpty())
                emit warned(warnings);
        });
}

void SourceController::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const SourceSpec& spec : recentSources()) {
        const QString title = sourceTitle(spec);
        menu.addAction(withoutMnemonics(spec.file.empty() ? tr("%1: %2").arg(sourceKindText(spec), title) : title),
                       this, [this, spec] { openChosen(spec); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No Sources Yet"))->setEnabled(false);
}

void SourceController::followSession()
{
    m_fallsBackToDemo = false;
    m_problemShown.clear();
    m_saidAttached = false;
    m_remembered = false;
    m_bar.hide();
    m_reopenAction->setEnabled(false);
    // Queued, because opening the demo destroys the session that has failed.
    connect(
        m_workspace.session(), &Session::sourceFailed, m_workspace.session(),
        [this](const Error& error) { handleFailure(error); }, Qt::QueuedConnection);
    connect(m_workspace.session(), &Session::warned, this, &SourceController::warned);
}

void SourceController::handleFailure(const Error& error)
{
    if (m_fallsBackToDemo && error.kind == ErrorKind::NoAdapter) {
        openDemo();
        m_bar.showMessage(
            Severity::Info,
            tr("This host has no InfiniBand adapter, so this is a simulated cluster. None of it is real."),
            {m_connector->connectAction(), m_openAction});
        if (!recentSources().empty())
            showStartPage();
        return;
    }
    m_problemShown = error.message;
    m_reopenAction->setEnabled(true);
    m_bar.showMessage(Severity::Error, toQString(error.message), QList{m_reopenAction, m_adapterAction, m_demoAction});
}

/// Nobody asked for the collector, so the window says why it has a past and uses no adapter.
void SourceController::sayAttached()
{
    const SourceSpec& spec = m_workspace.session()->settings().source;
    if (!m_workspace.state()->attached || std::exchange(m_saidAttached, true) || !spec.collector.empty())
        return;
    m_bar.showMessage(Severity::Info, spec.sshHost.empty() ? tr("Attached to this host's collector, with its history. "
                                                                "Start with --no-attach to poll the fabric yourself.")
                                                           : tr("Attached to the collector on %1, with its history. "
                                                                "Start with --no-attach to poll the fabric yourself.")
                                                                 .arg(toQString(describeSource(spec))));
}

void SourceController::showProblem()
{
    const SourceStatus& status = m_workspace.state()->status;
    // A failure for good comes with a signal of its own.
    const bool failed = status.phase == SourceStatus::Phase::Finished && !m_workspace.frame();
    if (failed || std::exchange(m_problemShown, status.problem) == status.problem)
        return;
    if (status.problem.empty())
        m_bar.hide();
    else
        m_bar.showMessage(status.phase == SourceStatus::Phase::Interrupted ? Severity::Error : Severity::Warning,
                          toQString(status.problem));
}

} // namespace ibscope

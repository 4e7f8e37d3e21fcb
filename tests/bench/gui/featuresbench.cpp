// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-features [--size real|small|medium|large] [--only TEXT]. Times each feature through the real window,
// from the user's action to the result on show, with the peak memory and the longest stall. Prints a Markdown table.
#include "base/memory.h"
#include "bench/fabricfiles.h"
#include "bench/figures.h"
#include "gui/cables/listview.h"
#include "gui/connect/connectdialog.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/map/mapview.h"
#include "gui/overview/heatplot.h"
#include "gui/ports/portsview.h"
#include "gui/tables/smalltable.h"
#include "gui/windowsteps.h"
#include "support/sshserver.h"

#include <QLabel>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

using Condition = std::function<bool()>;

/// Runs the event loop while it times a piece of work. A stall is the GUI thread's CPU time between two turns.
class Stopwatch {
public:
    Stopwatch()
    {
        m_ticker.setTimerType(Qt::PreciseTimer);
        m_ticker.callOnTimeout([this] { noteTurn(); });
        m_ticker.start(2ms);
    }

    void start()
    {
        // This resets the peak of the resident memory.
        std::ofstream("/proc/self/clear_refs") << "5";
        m_stall = 0;
        m_lastTurn = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        m_started = millisecondsOn(CLOCK_MONOTONIC);
    }

    Cost runUntil(const Condition& done)
    {
        const QDeadlineTimer limit(patience);
        while (!done()) {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                box || limit.hasExpired())
                throw std::runtime_error(box ? box->text().toStdString() : "The window did not get there.");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        // The result has yet to be painted.
        QCoreApplication::processEvents();
        noteTurn();
        return {(millisecondsOn(CLOCK_MONOTONIC) - m_started) / 1000, peakMebibytesOf("self"), m_stall};
    }

private:
    void noteTurn()
    {
        const double now = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        m_stall = std::max(m_stall, now - std::exchange(m_lastTurn, now));
    }

    QTimer m_ticker;
    double m_started = 0;
    double m_lastTurn = 0;
    double m_stall = 0;
};

/// One window, taken through every feature on one fabric.
class FeatureTour {
public:
    FeatureTour(FeatureTable& table, const Subject& subject) : m_table(table), m_subject(subject), m_files(subject) {}

    void run();

    void openTopology() { open("a.topo"); }
    void openPortList() { open("a.ports"); }
    void openDump() { open("a.db_csv"); }

    void readNameMap()
    {
        needFile("a.topo");
        const auto choose = [this](const std::string& file) {
            m_fixture.answerDialog([this, file](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("nameMapFile"_q)->setText(toQString(file));
                m_watch.start();
                dialog.accept();
            });
            m_fixture.action("Preferences"_q)->trigger();
        };
        choose(m_files.path("a.map"));
        finish([this] { return treeIsCurrent() && workspace().topology()->node(0).name.starts_with("named-"); });
        choose({});
    }

    void openRecording() { open(recording()); }

    void findingsOfRecording()
    {
        open(recording(), [this] { return !workspace().state()->findingsPending; });
    }

    void heatMap()
    {
        const auto* plot = m_fixture.find<HeatPlot>("Heat map"_q);
        open(recording(), [plot] { return plot->view().done >= 1 && plot->view().grid.columns > 1; });
    }

    void findingsAtCursor()
    {
        needRecording("Overview"_q);
        const FindingsPtr before = workspace().findings();
        m_watch.start();
        workspace().setCursor(workspace().present() - 3s);
        finish([&] { return workspace().findings() != before; });
        workspace().goLive();
    }

    void exportFindings()
    {
        needRecording("Overview"_q);
        save("findings.csv", m_fixture.action("Export Findings"_q));
    }

    void layOutMap()
    {
        needRecording("Ports"_q);
        const auto* map = m_fixture.find<MapView>("Fabric map"_q);
        m_watch.start();
        m_fixture.showPage("Map"_q);
        finish([map] { return map->isSettled(); });
    }

    void comparePorts()
    {
        needRecording("Overview"_q);
        const auto* statistics = m_fixture.find<SmallTable>("Statistics"_q);
        const std::vector<PortIndex> ports = firstLinkedPorts(8);
        m_watch.start();
        emit workspace().compareRequested(ports);
        finish([&] { return statistics->rows().size() == ports.size() && isIdle(); });
    }

    void showLoadBoard()
    {
        needRecording("Boards"_q);
        auto* boards = m_fixture.find<QComboBox>("Board on show"_q);
        const QWidget* charts = m_fixture.find<QWidget>("Charts of the board"_q);
        m_watch.start();
        boards->setCurrentText("Load"_q);
        emit boards->activated(boards->currentIndex());
        const auto isDrawn = [](const TimeChart* chart) { return chart->pointCount() > 0; };
        finish([&] { return std::ranges::count_if(charts->findChildren<TimeChart*>(), isDrawn) == 4 && isIdle(); });
    }

    void diff()
    {
        needRecording("Overview"_q);
        m_fixture.action("Compare Fabrics"_q)->trigger();
        auto* path = m_fixture.find<QLineEdit>("Before: file"_q);
        path->setText(toQString(m_files.path("a.topo")));
        const auto* status = m_fixture.find<QLabel>("diffStatus"_q);
        m_watch.start();
        emit path->editingFinished();
        finish([status] { return !status->text().isEmpty(); });
        path->window()->close();
    }

    void exportPortsTable()
    {
        needRecording("Ports"_q);
        save("ports.csv", actionOf(*m_fixture.find<PortsView>("portsTable"_q), "Export Table"_q));
    }

    void exportSweep() { exportCounters("sweep.csv", "The sweep"_q, "Raw"_q); }
    void exportRates() { exportCounters("rates.json", "The sweep"_q, "Rates"_q); }

    void cancelExport()
    {
        needRecording("Overview"_q);
        const auto isWriting = [this] {
            return std::ranges::any_of(std::filesystem::directory_iterator(m_files.folder()),
                                       [](const auto& file) { return file.path().extension() == ".part"; });
        };
        m_fixture.answerFileDialog(m_files.path("all.json"), [](QDialog& dialog) {
            pick(dialog.findChild<QComboBox*>("exportRange"_q), "Everything"_q);
        });
        m_fixture.action("Export Counters"_q)->trigger();
        const QPointer dialog = m_fixture.window().findChild<QProgressDialog*>();
        m_watch.runUntil([&] { return !dialog || isWriting(); });
        m_watch.start();
        if (dialog)
            dialog->findChild<QPushButton*>()->click();
        finish([&] { return !dialog; });
    }

    void exportChart() { save("chart.csv", actionOf(chart(), "Export Data"_q)); }

    void saveExcerpt()
    {
        needRecording("Overview"_q);
        workspace().setRange({workspace().present() - 10s, workspace().present()});
        save("part.ibscope", m_fixture.action("Save as Recording"_q));
        workspace().goLive();
    }

    void saveTopology()
    {
        needRecording("Overview"_q);
        save("b.topo", m_fixture.action("Save Topology"_q));
    }

    void saveChartImage() { saveImages(chart()); }

    void saveHeatMapImage()
    {
        needRecording("Overview"_q);
        saveImages(*m_fixture.find<HeatPlot>("Heat map"_q));
    }

    void saveMapImage()
    {
        needRecording("Map"_q);
        saveImages(*m_fixture.find<MapView>("Fabric map"_q));
    }

    void connectOverSsh()
    {
        m_remote.emplace(m_subject);
        m_fixture.showPage("Overview"_q);
        m_fixture.action("Connect to Host"_q)->trigger();
        auto* dialog = m_fixture.window().findChild<ConnectDialog*>();
        dialog->findChild<QComboBox*>("host"_q)->setCurrentText(toQString(SshServer::host));
        m_watch.start();
        static_cast<QDialog*>(dialog)->accept();
        finish([this] { return workspace().state()->live && treeIsCurrent() && workspace().frame()->sweep(); });
        workspace().setSchedule({.activity = Schedule::Activity::Requests});
    }

    void audit()
    {
        needRemote("Congestion"_q);
        const auto* status = m_fixture.find<QLabel>("auditStatus"_q);
        const auto* read = m_fixture.find<QPushButton>("auditRead"_q);
        m_watch.start();
        m_fixture.action("Audit Congestion Control"_q)->trigger();
        m_watch.runUntil([read] { return !read->isEnabled(); });
        finish([&] { return read->isEnabled() && !status->text().isEmpty() && isIdle(); });
    }

    void listCables()
    {
        needFile(slowRecording());
        prepare([&] { m_fixture.showPage("Ports"_q); });
        m_watch.start();
        m_fixture.showPage("Cables"_q);
        finish([this] { return cableRows() > 0 && isIdle(); });
    }

    void sortCables()
    {
        prepare([&] { listCables(); });
        m_watch.start();
        m_fixture.find<ListView>("cablesTable"_q)->sortByColumn(1, Qt::DescendingOrder);
        QCoreApplication::processEvents();
        finish(isIdle);
    }

    void filterCables()
    {
        prepare([&] { listCables(); });
        m_watch.start();
        m_fixture.find<ListView>("cablesTable"_q)->parentWidget()->findChild<QLineEdit*>()->setText("no such serial"_q);
        finish([this] { return cableRows() == 0; });
    }

    void route()
    {
        needRemote("Map"_q);
        m_fixture.find<QPushButton>("Route"_q)->click();
        m_fixture.find<QLineEdit>("Route from"_q)->setText(toQString(m_files.routeEnds[0]));
        m_fixture.find<QLineEdit>("Route to"_q)->setText(toQString(m_files.routeEnds[1]));
        const auto* hops = m_fixture.find<SmallTable>("Static route"_q);
        m_watch.start();
        m_fixture.find<QPushButton>("Trace"_q)->click();
        finish([hops] { return !hops->rows().empty(); });
    }

private:
    struct Remote {
        explicit Remote(const Subject& subject) : fabric({"--simulate", subject.scenario}), agent(fabric)
        {
            server.install(agent);
        }

        ServedSimulation fabric;
        AgentOnFabric agent;
        SshServer server;
    };

    Workspace& workspace() { return m_fixture.workspace(); }
    static bool isIdle() { return backgroundPool().activeThreadCount() == 0; }

    bool treeIsCurrent()
    {
        const FramePtr& shown = m_tree->fabric().frame();
        return shown && shown->topology() == workspace().topology();
    }

    /// Work that only prepares for a feature is not counted.
    void finish(const Condition& done)
    {
        const Cost cost = m_watch.runUntil(done);
        if (m_feature)
            m_table.add(m_feature, m_subject, cost);
    }

    void prepare(const std::function<void()>& work)
    {
        const char* feature = std::exchange(m_feature, nullptr);
        work();
        QDeadlineTimer quiet(30ms);
        m_watch.runUntil([&] {
            if (!isIdle() || workspace().state()->findingsPending)
                quiet.setRemainingTime(30ms);
            return quiet.hasExpired();
        });
        returnFreeMemory();
        m_feature = feature;
    }

    void startWithFileDialog(const std::string& name, QAction* action,
                             const std::function<void(QDialog&)>& options = {})
    {
        m_fixture.answerFileDialog(m_files.path(name), [&](QDialog& dialog) {
            if (options)
                options(dialog);
            QObject::connect(&dialog, &QDialog::accepted, [this] { m_watch.start(); });
        });
        action->trigger();
    }

    /// The window shows a tiny fabric before, so that the last one takes no memory.
    void open(const std::string& name, const Condition& done = [] { return true; })
    {
        prepare([this] {
            workspace().open({.source = {.kind = SourceSpec::Kind::File, .file = smallTopologyPath()}});
            m_fixture.showPage("Overview"_q);
        });
        startWithFileDialog(name, m_fixture.action("Open File"_q));
        finish([&] { return shows(name) && treeIsCurrent() && done(); });
    }

    bool shows(const std::string& name) { return workspace().session()->settings().source.file == m_files.path(name); }

    void needFile(const std::string& name)
    {
        prepare([&] {
            if (!shows(name))
                open(name);
        });
    }

    std::string recording()
    {
        constexpr auto name = "a.ibscope";
        if (!std::filesystem::exists(m_files.path(name)))
            runCli({"record", m_files.path(name), "--simulate", m_subject.scenario, "--fast", "--interval", "1",
                    "--sweeps", "60"});
        return name;
    }

    /// Long enough for the collections to have come round twice.
    std::string slowRecording()
    {
        constexpr auto name = "slow.ibscope";
        if (!std::filesystem::exists(m_files.path(name)))
            runCli({"record", m_files.path(name), "--simulate", m_subject.scenario, "--fast", "--interval", "30m",
                    "--sweeps", "5"});
        return name;
    }

    int cableRows() { return m_fixture.find<ListView>("cablesTable"_q)->model()->rowCount(); }

    void needRecording(const QString& page)
    {
        needFile(recording());
        prepare([&] { m_fixture.showPage(page); });
    }

    void needRemote(const QString& page)
    {
        prepare([&] {
            if (!m_remote)
                connectOverSsh();
            m_fixture.showPage(page);
        });
    }

    std::vector<PortIndex> firstLinkedPorts(std::size_t count)
    {
        std::vector<PortIndex> ports;
        for (PortIndex port = 0; ports.size() < count; ++port) {
            if (workspace().topology()->port(port).linked())
                ports.push_back(port);
        }
        return ports;
    }

    TimeChart& chart()
    {
        needRecording("Details"_q);
        prepare([this] { workspace().select(Selection::ofPort(firstLinkedPorts(1).front())); });
        return *m_fixture.find<TimeChart>("trafficChart"_q);
    }

    static QAction* actionOf(const QWidget& owner, const QString& text)
    {
        for (QAction* action : owner.actions()) {
            if (action->text().remove(u'&').startsWith(text))
                return action;
        }
        throw std::runtime_error("No action " + text.toStdString());
    }

    void save(const std::string& name, QAction* action, const std::function<void(QDialog&)>& options = {})
    {
        startWithFileDialog(name, action, options);
        finish([this] { return !m_fixture.window().findChild<QProgressDialog*>(); });
        if (!std::filesystem::remove(m_files.path(name)))
            throw std::runtime_error(name + " was not written.");
    }

    void exportCounters(const std::string& name, const QString& range, const QString& values)
    {
        needRecording("Overview"_q);
        save(name, m_fixture.action("Export Counters"_q), [&](QDialog& dialog) {
            pick(dialog.findChild<QComboBox*>("exportRange"_q), range);
            pick(dialog.findChild<QComboBox*>("exportValues"_q), values);
        });
    }

    void saveImages(const QWidget& owner)
    {
        for (const char* name : {"image.png", "image.svg", "image.pdf"})
            save(name, actionOf(owner, "Save Image"_q));
    }

    FeatureTable& m_table;
    const Subject& m_subject;
    FabricFiles m_files;
    /// Before the window, which is to let go of it first.
    std::optional<Remote> m_remote;
    WindowFixture m_fixture{{smallTopologyPath().string()}};
    FabricTree* m_tree = m_fixture.find<FabricTree>("fabricTree"_q);
    Stopwatch m_watch;
    const char* m_feature = nullptr;
};

void FeatureTour::run()
{
    using Tour = FeatureTour;
    for (const auto& [name, use] : {std::pair("Open a topology file", &Tour::openTopology),
                                    {"Read a name for every node", &Tour::readNameMap},
                                    {"Open a list of ports", &Tour::openPortList},
                                    {"Open an ibdiagnet dump", &Tour::openDump},
                                    {"Open a recording of 60 sweeps, to its tree", &Tour::openRecording},
                                    {"The same to its findings", &Tour::findingsOfRecording},
                                    {"The same to its whole heat map", &Tour::heatMap},
                                    {"Findings at the cursor", &Tour::findingsAtCursor},
                                    {"Lay out and show the map", &Tour::layOutMap},
                                    {"Cables: list them", &Tour::listCables},
                                    {"Cables: sort by name", &Tour::sortCables},
                                    {"Cables: filter by serial", &Tour::filterCables},
                                    {"Compare 8 ports", &Tour::comparePorts},
                                    {"Show the Load board", &Tour::showLoadBoard},
                                    {"Diff with the topology file", &Tour::diff},
                                    {"Export the findings", &Tour::exportFindings},
                                    {"Export the Ports table", &Tour::exportPortsTable},
                                    {"Export a sweep as CSV", &Tour::exportSweep},
                                    {"Export its rates as JSON", &Tour::exportRates},
                                    {"Cancel an export", &Tour::cancelExport},
                                    {"Export a chart's samples", &Tour::exportChart},
                                    {"Save 10 sweeps as a recording", &Tour::saveExcerpt},
                                    {"Save the topology", &Tour::saveTopology},
                                    {"Save an image of a chart", &Tour::saveChartImage},
                                    {"Save an image of the heat map", &Tour::saveHeatMapImage},
                                    {"Save an image of the map", &Tour::saveMapImage},
                                    {"Over ssh: log in, discover, and sweep", &Tour::connectOverSsh},
                                    {"Over ssh: audit congestion control", &Tour::audit},
                                    {"Over ssh: trace a route", &Tour::route}}) {
        m_feature = name;
        if (m_table.wants(name))
            (this->*use)();
    }
}

} // namespace

int main(int argc, char** argv)
try {
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform warns at every dialog.
    QLoggingCategory::setFilterRules("default.warning=false"_q);
    const QApplication application(argc, argv);
    FeatureTable table(argc, argv);
    for (const Subject& subject : table.subjects())
        FeatureTour(table, subject).run();
    table.print();
} catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 2;
}

// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-window [HOSTS [SECONDS]]. Prints, as Markdown tables, how the real window behaves on fat-tree:HOSTS
// while sweeps run.
#include "bench/figures.h"
#include "bench/gui/eventloop.h"
#include "gui/ports/portsview.h"
#include "gui/window/time/timestrip.h"
#include "gui/windowsteps.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTabWidget>
#include <QTimer>
#include <QWheelEvent>

#include <thread>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

/// Another thread posts an event every millisecond, as input would arrive, and each notes how long it waited.
void reportDelay(const QString& what, std::chrono::milliseconds length, std::chrono::milliseconds pace,
                 const std::function<void(int)>& act)
{
    std::vector<double> delays;
    double longestBusy = 0;
    double lastBusy = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    QObject receiver;
    QTimer user;
    user.callOnTimeout([&act, step = 0]() mutable { act(step++); });
    user.start(pace);
    {
        const std::jthread prober([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(1ms)) {
                const auto arrive = [&, posted = millisecondsOn(CLOCK_MONOTONIC)] {
                    delays.push_back(millisecondsOn(CLOCK_MONOTONIC) - posted);
                    const double busy = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
                    longestBusy = std::max(longestBusy, busy - std::exchange(lastBusy, busy));
                };
                QMetaObject::invokeMethod(&receiver, arrive, Qt::QueuedConnection);
            }
        });
        runFor(length);
    }
    user.stop();
    QCoreApplication::sendPostedEvents(&receiver);
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms |\n", what.toStdString(), quantileOf(delays, 0.99),
               quantileOf(delays, 1), longestBusy);
}

void turnWheelOver(QWidget& area, int step)
{
    const QPoint centre = area.rect().center();
    QWidget* target = area.childAt(centre) ? area.childAt(centre) : &area;
    const QPoint local = target->mapFrom(&area, centre);
    QWheelEvent wheel(local, target->mapToGlobal(local), {}, {0, step / 20 % 2 == 0 ? -120 : 120}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(target, &wheel);
}

void typeInto(QLineEdit* field, int step)
{
    constexpr std::string_view name = "node012";
    const std::size_t place = static_cast<std::size_t>(step) % (2 * name.size());
    if (place < name.size())
        QTest::keyClick(field, name[place]);
    else
        QTest::keyClick(field, Qt::Key_Backspace);
}

void reportPages(WindowFixture& fixture, std::chrono::milliseconds length)
{
    auto* pages = fixture.find<QTabWidget>("pages"_q);
    auto* search = fixture.find<QLineEdit>("search"_q);
    auto* tree = fixture.find<FabricTree>("fabricTree"_q);
    const TopologyPtr topology = fixture.workspace().topology();
    const NodeIndex leaf = topology->port(topology->port(topology->localPort).peer).node;
    const std::vector<PortIndex> ports = portsOf(Selection::ofNode(leaf), *topology);
    fixture.workspace().select(Selection::ofPort(ports.front()));
    emit fixture.workspace().compareRequested(
        {ports.begin(), ports.begin() + std::min<std::ptrdiff_t>(8, std::ssize(ports))});
    startTable({"Event-loop delay", "p99", "Longest", "Longest by CPU time"});
    for (int page = 0; page < pages->count(); ++page) {
        const QString title = pages->tabText(page);
        reportDelay(title + ": opening"_q, length, 10ms, [&](int) { pages->setCurrentIndex(page); });
        reportDelay(title + ": scrolling"_q, length, 33ms,
                    [&](int step) { turnWheelOver(*pages->currentWidget(), step); });
        fixture.workspace().goLive();
        reportDelay(title + ": typing a search"_q, length, 120ms, [&](int step) { typeInto(search, step); });
        search->clear();
    }
    reportDelay("Switching pages"_q, 2 * length, 300ms,
                [&](int step) { pages->setCurrentIndex(step % pages->count()); });

    fixture.showPage("Ports"_q);
    auto* filter = fixture.find<QLineEdit>("portsFilter"_q);
    auto* view = fixture.find<PortsView>("portsTable"_q);
    reportDelay("Tree: scrolling"_q, length, 33ms, [&](int step) { turnWheelOver(*tree, step); });
    reportDelay("Ports: sorting"_q, length, 300ms, [&](int step) {
        view->sortByColumn(view->ports().sectionOf(Figure::XmitLoad) + step % 4, Qt::DescendingOrder);
    });
    reportDelay("Ports: typing a filter"_q, length, 120ms, [&](int step) { typeInto(filter, step); });
    filter->clear();
}

void reportLatency(
    const char* what, int rounds, std::chrono::milliseconds pause, const std::function<void(int)>& round,
    const std::function<void()>& prepare = [] {})
{
    std::vector<double> times;
    for (int i = 0; i < rounds; ++i) {
        prepare();
        const double start = millisecondsOn(CLOCK_MONOTONIC);
        round(i);
        QCoreApplication::processEvents();
        times.push_back(millisecondsOn(CLOCK_MONOTONIC) - start);
        runFor(pause);
    }
    fmt::print("| {} | {:.1f} ms | {:.1f} ms |\n", what, quantileOf(times, 0.5), quantileOf(times, 1));
}

void reportClickAndScrub(WindowFixture& fixture)
{
    Workspace& workspace = fixture.workspace();
    auto* tree = fixture.find<FabricTree>("fabricTree"_q);
    auto* chart = fixture.find<TimeChart>("trafficChart"_q);
    runUntil([&] { return tree->fabric().rowCount() > 1; });
    const std::vector<NodeIndex> switches = tree->fabric().layout()->groups.front().nodes;
    startTable({"Response", "Median", "Longest"});
    reportLatency("Click a port to its chart", 20, 130ms, [&](int round) {
        const PortIndex port =
            portsOf(Selection::ofNode(switches[round * switches.size() / 20]), *workspace.topology()).front();
        clickOn(*tree, tree->fabric().indexOfPort(port));
        runUntil([&] {
            return chart->isVisible() && chart->isLoaded() && !chart->series().empty() &&
                   chart->series().front().key.port == port;
        });
    });

    fixture.showPage("Ports"_q);
    const PortTableModel& table = fixture.find<PortsView>("portsTable"_q)->ports();
    const auto moveCursor = [&](const std::function<void()>& move) {
        const Time before = workspace.frame()->time();
        move();
        runUntil([&] {
            return workspace.cursor() && workspace.frame()->time() != before && table.frame() == workspace.frame();
        });
    };
    const auto step = [&](int round) { moveCursor([&] { workspace.step(round < 8 ? -1 : 1); }); };
    reportLatency("Step back from the present, on Ports", 6, 0ms, step, [&] {
        workspace.goLive();
        runFor(2300ms);
    });
    runFor(130ms);
    reportLatency("Scrub one step", 12, 130ms, step);
    reportLatency("The same after a rest", 8, 450ms, step);
    reportLatency("Jump to another time", 8, 130ms, [&](int round) {
        moveCursor([&] { workspace.setCursor(workspace.frame()->time() + (round % 2 == 0 ? 5s : -8s)); });
    });
    workspace.goLive();
}

/// Gives the proxy the bare number to sort by, which is its best case.
class SortablePorts : public PortTableModel {
public:
    static constexpr int sortRole = Qt::UserRole + 100;

    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == sortRole ? frame()->rate(portAt(index.row()), Counter::XmitData).value_or(-1)
                                : PortTableModel::data(index, role);
    }
};

double leastCpuTime(const std::function<void()>& prepare, const std::function<void()>& work)
{
    double least = std::numeric_limits<double>::max();
    for (int round = 0; round < 3; ++round) {
        prepare();
        least = std::min(least, millisecondsFor(CLOCK_THREAD_CPUTIME_ID, work));
    }
    return least;
}

void reportAgainstProxy(const FramePtr& frame)
{
    const auto all = std::make_shared<const PortListing>(orderPorts(frame, {}, nullptr));
    SortablePorts model;
    model.setColumns(sweptPortColumns());
    model.show(all, frame, Measure::Rate);
    std::optional<QSortFilterProxyModel> proxy;
    const auto freshProxy = [&] {
        proxy.emplace().setSourceModel(&model);
        proxy->setSortRole(SortablePorts::sortRole);
        proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
        proxy->rowCount();
    };
    const auto compare = [&](const char* what, const PortQuery& query, const std::function<void()>& withProxy) {
        std::size_t rows = 0;
        int proxyRows = 0;
        const double ours = leastCpuTime([] {}, [&] { rows = orderPorts(frame, query, all->names).ports.size(); });
        const double theirs = leastCpuTime(freshProxy, [&] {
            withProxy();
            proxyRows = proxy->rowCount();
        });
        fmt::print("| {} | {:.1f} ms, {} rows | {:.1f} ms, {} rows | {:.1f}x |\n", what, ours, rows, theirs, proxyRows,
                   theirs / ours);
    };
    const int column = model.sectionOf(Counter::XmitData);
    startTable({"Port table, CPU time", "ibscope", "QSortFilterProxyModel", "Faster by"});
    compare("Sort by rate", {.sortColumn = Counter::XmitData, .descending = true},
            [&] { proxy->sort(column, Qt::DescendingOrder); });
    compare("Filter by name", {.filter = *Filter::parse("leaf1")}, [&] { proxy->setFilterFixedString("leaf1"_q); });
}

void reportDemo(std::chrono::milliseconds length)
{
    const double start = millisecondsOn(CLOCK_MONOTONIC);
    WindowFixture fixture;
    runUntil([&] { return fixture.find<FabricTree>("fabricTree"_q)->fabric().rowCount() > 0; });
    startTable({"The demo", "Measured"});
    fmt::print("| Start to its tree, without loading the program | {:.0f} ms |\n",
               millisecondsOn(CLOCK_MONOTONIC) - start);
    runUntil([&] { return fixture.workspace().state()->span && monotonicNow() - fixture.workspace().present() < 2s; });
    fmt::print("| Start to its full history | {:.0f} ms |\n", millisecondsOn(CLOCK_MONOTONIC) - start);
    // The heat map has yet to work through that history.
    runFor(3s);
    for (const char* state : {"Idle", "Minimised"}) {
        runFor(1s);
        const double process = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
        const double thread = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        runFor(length);
        const double percent = 100.0 / double(length.count());
        fmt::print("| {} | {:.2f}% of a core with the simulator, {:.2f}% in the GUI thread |\n", state,
                   (millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - process) * percent,
                   (millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - thread) * percent);
        fixture.window().showMinimized();
    }
}

void reportWindow(const std::string& scenario, std::chrono::milliseconds length)
{
    WindowFixture fixture({"--simulate", scenario, "--interval", "1", "--head-start", "10s"});
    runUntil([&] {
        return fixture.workspace().state()->span &&
               fixture.workspace().present() - fixture.workspace().state()->span->range.from > 10s &&
               fixture.workspace().frame();
    });
    fmt::print("\n`{}`: {}\n", scenario, fixture.text("statusActivity"_q).toStdString());
    reportPages(fixture, length);
    reportClickAndScrub(fixture);
    reportAgainstProxy(fixture.workspace().frame());
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::vector<std::string> arguments(argv + 1, argv + argc);
    arguments.resize(2);
    const std::string scenario = fmt::format("fat-tree:{}", parseUnsigned(arguments[0]).value_or(16384));
    const std::chrono::seconds length(parseUnsigned(arguments[1]).value_or(3));
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    reportDemo(3 * length);
    reportWindow(scenario, length);
}

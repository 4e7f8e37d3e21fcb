// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-window [HOSTS [SECONDS]]. Prints how the real window behaves on fat-tree:HOSTS while sweeps run.
#include "gui/ports/portsview.h"
#include "gui/window/timestrip.h"
#include "gui/windowsteps.h"

#include <QEventLoop>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTabWidget>
#include <QTimer>
#include <QWheelEvent>

#include <sys/resource.h>

#include <thread>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

double quantileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * double(values.size() - 1)));
}

void runFor(std::chrono::milliseconds length)
{
    QEventLoop loop;
    QTimer::singleShot(length, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Unlike the tests' wait, this does not sleep between events.
void runUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer limit(10min);
    while (!condition()) {
        if (limit.hasExpired())
            throw std::runtime_error("The window did not get there");
        runFor(1ms);
    }
}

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
    fmt::print("{:<32} p99 {:6.1f} ms   max {:6.1f} ms   longest stall by CPU time {:6.1f} ms\n", what.toStdString(),
               quantileOf(delays, 0.99), quantileOf(delays, 1), longestBusy);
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
    reportDelay("Ports: sorting"_q, length, 300ms,
                [&](int step) { view->sortByColumn(XmitLoadColumn + step % 4, Qt::DescendingOrder); });
    reportDelay("Ports: typing a filter"_q, length, 120ms, [&](int step) { typeInto(filter, step); });
    filter->clear();
}

void reportLatency(const char* what, int rounds, const std::function<void(int)>& round)
{
    std::vector<double> times;
    for (int i = 0; i < rounds; ++i) {
        const double start = millisecondsOn(CLOCK_MONOTONIC);
        round(i);
        QCoreApplication::processEvents();
        times.push_back(millisecondsOn(CLOCK_MONOTONIC) - start);
        runFor(130ms);
    }
    fmt::print("{:<32} median {:6.1f} ms   max {:6.1f} ms\n", what, quantileOf(times, 0.5), quantileOf(times, 1));
}

void reportClickAndScrub(WindowFixture& fixture)
{
    Workspace& workspace = fixture.workspace();
    auto* tree = fixture.find<FabricTree>("fabricTree"_q);
    auto* chart = fixture.find<TimeChart>("trafficChart"_q);
    runUntil([&] { return tree->fabric().rowCount() > 1; });
    const std::vector<NodeIndex> switches = tree->fabric().layout()->groups.front().nodes;
    reportLatency("Click a port to its chart", 20, [&](int round) {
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
    workspace.setCursor(workspace.present());
    runFor(1s);
    reportLatency("Scrub one step, on Ports", 6, [&](int round) {
        const Time before = workspace.frame()->time();
        workspace.step(round < 4 ? -1 : 1);
        runUntil([&] { return workspace.frame()->time() != before && table.frame() == workspace.frame(); });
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
        const double start = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        work();
        least = std::min(least, millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - start);
    }
    return least;
}

void reportAgainstProxy(const FramePtr& frame)
{
    const auto all = std::make_shared<const PortListing>(orderPorts(*frame, {}, nullptr));
    SortablePorts model;
    model.show(all, frame, PortValues::Rates);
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
        const double ours = leastCpuTime([] {}, [&] { rows = orderPorts(*frame, query, all->names).ports.size(); });
        const double theirs = leastCpuTime(freshProxy, [&] {
            withProxy();
            proxyRows = proxy->rowCount();
        });
        fmt::print("{:<32} {:6.1f} ms for {} rows   QSortFilterProxyModel {:6.1f} ms for {} rows   {:.1f}x\n", what,
                   ours, rows, theirs, proxyRows, theirs / ours);
    };
    const int column = columnOf(Counter::XmitData);
    compare("Sort by rate (CPU time)", {.sortColumn = column, .descending = true},
            [&] { proxy->sort(column, Qt::DescendingOrder); });
    compare("Filter by name (CPU time)", {.text = "leaf1"}, [&] { proxy->setFilterFixedString("leaf1"_q); });
}

void reportDemo(std::chrono::milliseconds length)
{
    const double start = millisecondsOn(CLOCK_MONOTONIC);
    WindowFixture fixture;
    runUntil([&] { return fixture.find<FabricTree>("fabricTree"_q)->fabric().rowCount() > 0; });
    fmt::print("{:<32} {:6.1f} ms, without loading the program\n", "Start to the demo's tree",
               millisecondsOn(CLOCK_MONOTONIC) - start);
    runUntil([&] { return monotonicNow() - fixture.workspace().present() < 2s; });
    fmt::print("{:<32} {:6.1f} ms\n", "Start to its full history", millisecondsOn(CLOCK_MONOTONIC) - start);
    for (const char* state : {"Idle on the demo", "Minimised"}) {
        runFor(1s);
        const double process = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
        const double thread = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        runFor(length);
        const double percent = 100.0 / double(length.count());
        fmt::print("{:<32} {:6.2f}% of a core with the simulator, {:.2f}% in the GUI thread\n", state,
                   (millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - process) * percent,
                   (millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - thread) * percent);
        fixture.window().showMinimized();
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::string hosts = argc > 1 ? argv[1] : "16384";
    const std::chrono::seconds length(parseUnsigned(argc > 2 ? argv[2] : "").value_or(4));
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    reportDemo(2 * length);

    WindowFixture fixture({"--simulate", "fat-tree:" + hosts, "--interval", "1", "--head-start", "10s"});
    runUntil([&] {
        return fixture.workspace().state()->span &&
               fixture.workspace().present() - fixture.workspace().state()->span->range.from > 10s &&
               fixture.workspace().frame();
    });
    fmt::print("fat-tree:{}: {}\n", hosts, fixture.text("statusActivity"_q).toStdString());
    reportPages(fixture, length);
    reportClickAndScrub(fixture);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:<32} {} MiB with the simulator, after {:.0f} s of history\n", "Peak resident memory",
               usage.ru_maxrss / 1024,
               toSeconds(fixture.workspace().present() - fixture.workspace().state()->span->range.from));
    reportAgainstProxy(fixture.workspace().frame());
}

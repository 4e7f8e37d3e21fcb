// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/naturalorder.h"
#include "files/import/fabricfile.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/models/porttablemodel.h"
#include "gui/tables/smalltable.h"
#include "support/ibsim.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>
#include <QThreadPool>

#include <atomic>
#include <random>
#include <thread>

using namespace ibscope;
using namespace ibscope::test;

namespace {

/// small.topo with two sweeps a second apart, in which each port's XmitData has grown by `growthOf`, or is missing.
FramePtr frameOfSmallTopology(const std::function<std::optional<std::uint64_t>(PortIndex)>& growthOf)
{
    const TopologyPtr topology = readFabricFile(smallTopologyPath()).value().topology;
    const auto history = LiveHistory::create();
    history->append(topology);
    Sweep sweep{.topology = topology, .ports = std::vector<PortSample>(topology->ports().size())};
    for (const int second : {1, 2}) {
        sweep.started = sweep.finished = Time(std::chrono::seconds(second));
        for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
            const auto growth = growthOf(port);
            sweep.ports[port].trafficTime = sweep.ports[port].errorTime = sweep.started;
            sweep.ports[port].states[indexOf(Counter::XmitData)] = growth ? SampleState::Valid : SampleState::NoReply;
            sweep.ports[port].values[indexOf(Counter::XmitData)] = growth.value_or(0) * (second - 1);
        }
        history->append(std::make_shared<const Sweep>(sweep));
    }
    return history->frameAt(Time::max(), Time::min()).value();
}

FramePtr idleSmallFrame()
{
    return frameOfSmallTopology([](PortIndex) { return 0; });
}

TreeLayoutPtr layoutFor(const Frame& frame, std::string_view text)
{
    const SearchMatches matches = text.empty() ? SearchMatches() : findMatches(*frame.topology(), text).value();
    return std::make_shared<const TreeLayout>(layOutTree(*nameOrderOf(frame.topology(), nullptr),
                                                         TreeGrouping::HostAndChassis, nullptr,
                                                         text.empty() ? nullptr : &matches));
}

} // namespace

class WindowModelsTest : public QObject {
    Q_OBJECT

private slots:
    void treeFoldsAggregationNodesAndKeepsItsIndices()
    {
        const FramePtr frame = idleSmallFrame();
        const Topology& topology = *frame->topology();
        FabricTreeModel model;
        const QAbstractItemModelTester tester(&model);
        model.show(layoutFor(*frame, ""), frame);
        QCOMPARE(model.index(0, 0).data(), "Switches (3)"_q);
        QCOMPARE(model.index(1, 0).data(), "Hosts (4)"_q);
        QCOMPARE(model.index(2, 0).data(), "Other adapters (2)"_q);
        QCOMPARE(model.index(3, 0).data(), "Routers (1)"_q);
        const QModelIndex folded = model.indexOfPort(*topology.findPort({0x0002c90000000108, 1}));
        QCOMPARE(folded.parent().data(), "leaf1"_q);

        const PortIndex port = *topology.findPort({0x0002c90000000300, 4});
        const QPersistentModelIndex kept = model.indexOfPort(port).siblingAtColumn(FabricTreeModel::PeerColumn);
        const QPersistentModelIndex dropped = folded;
        QCOMPARE(kept.data(), "leaf2:8"_q);
        for (const char* text : {"spine", "spine1:4", "spine1 port 4", ""}) {
            model.show(layoutFor(*frame, text), frame);
            QVERIFY(model.subjectOf(kept) == Selection::ofPort(port));
        }
        QVERIFY(!dropped.isValid());
        for (const char* text : {"gateway", "nothing", "gpu[001-002]"})
            model.show(layoutFor(*frame, text), frame);
        QCOMPARE(model.index(0, 0).data(), "Hosts (2)"_q);
        model.clear();
    }

    void portOrderMatchesAPlainSortWithMissingValuesLast()
    {
        std::mt19937_64 random(1);
        for (int round = 0; round < 20; ++round) {
            std::vector<std::optional<std::uint64_t>> values(100);
            for (auto& value : values)
                value = random() % 5 == 0 ? std::nullopt : std::optional(random() >> (1 + random() % 63));
            const FramePtr frame = frameOfSmallTopology([&](PortIndex port) { return values.at(port); });
            const bool descending = round % 2 == 0;
            const Measure shown = std::array{Measure::Raw, Measure::Total, Measure::Rate}[round % 3];
            const PortListing order = orderPorts(
                frame, {.sortColumn = Counter::XmitData, .descending = descending, .values = shown}, nullptr);
            std::vector<PortIndex> expected = orderPorts(frame, {}, nullptr).ports;
            QCOMPARE(expected.size(), 28U);
            std::ranges::sort(expected, {}, [&](PortIndex port) {
                return std::tuple(!values[port], descending ? ~values[port].value_or(0) : values[port].value_or(0),
                                  order.names->portRank[port]);
            });
            QCOMPARE(order.ports, expected);
        }
    }

    void portTableTellsMissingFromZero()
    {
        const FramePtr idle = idleSmallFrame();
        const FramePtr silent = frameOfSmallTopology([](PortIndex) { return std::nullopt; });
        // 100 Gb/s on a link of 200.
        const FramePtr busy = frameOfSmallTopology([](PortIndex) { return 3'125'000'000; });
        PortTableModel model;
        model.setColumns(sweptPortColumns());
        const QAbstractItemModelTester tester(&model);
        const auto show = [&](const FramePtr& frame, const PortQuery& query) {
            model.show(std::make_shared<const PortListing>(orderPorts(frame, query, nullptr)), frame, query.values);
            return model.index(0, model.sectionOf(Counter::XmitData)).data().toString() + u'|' +
                   model.index(0, model.sectionOf(Figure::XmitLoad)).data().toString();
        };
        QCOMPARE(show(idle, {}), "0 b/s|0%"_q);
        QCOMPARE(show(busy, {.filter = *Filter::parse("gpu001")}), "100.00 Gb/s|50.0%"_q);
        QCOMPARE(show(busy, {.filter = *Filter::parse("gpu001"), .values = Measure::Total}), "11.642 GiB|50.0%"_q);
        for (const Measure values : {Measure::Rate, Measure::Total, Measure::Raw})
            QCOMPARE(show(silent, {.values = values}), "no reply|–"_q);
        for (const auto& [filter, rows] :
             {std::pair(PortKind::BetweenSwitches, 10), {PortKind::OfHosts, 7}, {PortKind::Silent, 0}}) {
            show(idle, {.kind = filter});
            QCOMPARE(model.rowCount(), rows);
        }
        show(silent, {.kind = PortKind::Silent});
        QCOMPARE(model.rowCount(), 28);
        model.show(nullptr, nullptr, Measure::Rate);
    }

    void smallTableKeepsItsSelectionWhenRowsMove()
    {
        Workspace workspace;
        SmallTable table(workspace, "Test"_q);
        const QAbstractItemModelTester tester(table.model());
        table.setColumns({{"Name"}, {"Value"}});
        table.setSortingEnabled(true);
        const auto row = [](const QString& name, std::optional<double> value) {
            return TableRow{{{verbatim(name)}, numberCell({}, value)}, {}, name};
        };
        table.setRows({row("a"_q, 2), row("b"_q, std::nullopt), row("c"_q, 10)});
        table.selectRow(0);
        const QSignalSpy changes(&table, &SmallTable::currentRowChanged);
        table.sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(table.rows()[0].key + table.rows()[1].key + table.rows()[2].key, "cab"_q);
        table.setRows({row("a"_q, 2), row("d"_q, 3), row("b"_q, 4), row("c"_q, 10)});
        QCOMPARE(table.currentRow()->key, "a"_q);
        QVERIFY(table.toTable(true).rows == (std::vector<std::vector<Cell>>{{std::string("a"), 2.0}}));
        QCOMPARE(changes.size(), 0);
        table.setRows({row("d"_q, 3)});
        QVERIFY(!table.currentRow());
        QCOMPARE(changes.size(), 1);
    }

    void backgroundJobRunsTheNewestAndHonoursCancel()
    {
        BackgroundJob job;
        QSemaphore gate;
        std::vector<int> delivered;
        const auto start = [&](int value) {
            job.run(
                [&gate, value] {
                    gate.acquire();
                    return value;
                },
                [&](int result) { delivered.push_back(result); });
        };
        for (const int value : {1, 2, 3})
            start(value);
        const int painterThreadsTaken = QThreadPool::globalInstance()->activeThreadCount();
        gate.release(2);
        WAIT_FOR(!job.busy());
        start(4);
        job.cancel();
        start(5);
        gate.release(2);
        WAIT_FOR(!job.busy());
        QCOMPARE(delivered, (std::vector{1, 3, 5}));
        backgroundPool().waitForDone();
        QCOMPARE(painterThreadsTaken, 0);
    }

    void backgroundJobStopsWorkThatNobodyWaitsFor()
    {
        BackgroundJob job;
        const auto ended = std::make_shared<std::atomic<int>>(0);
        std::vector<int> delivered;
        const auto deliver = [&](int result) { delivered.push_back(result); };
        const auto endless = [ended](const std::stop_token& stop) {
            while (!stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            return ++*ended;
        };
        job.run(endless, deliver);
        job.cancel();
        WAIT_FOR(*ended == 1);
        backgroundPool().waitForDone();
        QCoreApplication::processEvents();
        job.run(endless, deliver);
        job.run([] { return 7; }, deliver);
        WAIT_FOR(!job.busy());
        QCOMPARE(ended->load(), 2);
        QCOMPARE(delivered, std::vector{7});
    }

    void namesAndNumbersReadAsPeopleExpect()
    {
        std::vector<std::string> names{"leaf10", "Leaf2", "leaf", "gpu010", "gpu9", "leaf2b"};
        std::ranges::sort(names, naturallyLess);
        QCOMPARE(names, (std::vector<std::string>{"gpu9", "gpu010", "leaf", "Leaf2", "leaf2b", "leaf10"}));
        names = {"IB 25cae0", "IB 0a36c0 port 10", "IB 246a30", "IB 0a36c0 port 9", "IB 05a2e0", "IB 05a100", "IB 7"};
        std::ranges::sort(names, naturallyLess);
        QCOMPARE(names, (std::vector<std::string>{"IB 7", "IB 05a100", "IB 05a2e0", "IB 0a36c0 port 9",
                                                  "IB 0a36c0 port 10", "IB 246a30", "IB 25cae0"}));
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        QCOMPARE(countText(allOnes(64)), "18,446,744,073,709,551,615"_q);
        QCOMPARE(shareText(0.00001), "<0.1%"_q);
        QCOMPARE(totalText(Total{5, true}, Unit::Events), "≥ 5"_q);
        QCOMPARE(durationText(std::chrono::milliseconds(130)), "130 ms"_q);
        QCOMPARE(durationText(std::chrono::minutes(130)), "2 h 10 min"_q);
    }
};

const bool windowModelsTestRegistered = ibscope::test::registerTest<WindowModelsTest>("windowmodels");

#include "windowmodelstest.moc"

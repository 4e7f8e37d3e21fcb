// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "analysis/findings.h"
#include "catalog/layouts.h"
#include "history/codec/readingcodec.h"
#include "pollertest.h"

#include <set>

using namespace std::chrono_literals;

namespace ibscope::test {
namespace {

/// 6 switches and 24 adapters, on 24 host cables and at least 8 between switches.
constexpr sim::FatTree collectedTree{.leaves = 4,
                                     .spines = 2,
                                     .hostsPerLeaf = 6,
                                     .rate = {4, LinkSpeed::Hdr},
                                     .switches = sim::Device::Quantum,
                                     .adapters = sim::Device::ConnectX6};

/// The registers have tests of their own.
std::vector<Collection> standardCollections()
{
    std::vector<Collection> collections = defaultCollections();
    std::erase_if(collections, [](const Collection& each) { return each.attribute >= AttributeId::GeneralInfo; });
    return collections;
}

Schedule collectingSchedule()
{
    return {.period = 10s, .collections = standardCollections()};
}

class Collections : public PollerTest {
protected:
    /// The times at which each port gave a value.
    std::map<PortIndex, std::vector<Time>> timesOf(AttributeId id) const
    {
        std::map<PortIndex, std::vector<Time>> times;
        for (const Reading& reading : readings) {
            if (mainLayoutOf(reading.attribute) == id && reading.block == 0 && reading.state == SampleState::Valid)
                times[reading.port].push_back(reading.time);
        }
        return times;
    }

    std::size_t linkedPorts() const { return std::ranges::count_if(topology->ports(), &Port::linked); }
};

TEST_F(Collections, ReadEveryDeviceOnceAPeriodAndSpreadOverIt)
{
    start(collectedTree, collectingSchedule());
    runFor(9min);
    runFor(58s);
    EXPECT_EQ(timesOf(AttributeId::SwitchCongestionSetting).size(), 6U);
    EXPECT_EQ(timesOf(AttributeId::CongestionControlTable).size(), 24U);
    EXPECT_EQ(timesOf(AttributeId::PortSamplesControl).size(), linkedPorts());
    EXPECT_EQ(timesOf(AttributeId::PortExtendedSpeedsCounters).size(), linkedPorts());
    EXPECT_EQ(timesOf(AttributeId::PortRcvConCtrl).size(), 24U) << "these switches do not announce it";
    EXPECT_THAT(timesOf(AttributeId::PortSLRcvFECN), testing::IsEmpty()) << "none of these devices does";

    std::set<Time> all;
    for (const auto& [index, times] : timesOf(AttributeId::CaCongestionSetting)) {
        ASSERT_EQ(times.size(), 2U);
        EXPECT_NEAR(toSeconds(times[1] - times[0]), 300, 1);
        all.insert(times.begin(), times.end());
    }
    ASSERT_EQ(all.size(), 48U);
    for (auto time = all.begin(); std::next(time) != all.end(); ++time)
        EXPECT_NEAR(toSeconds(*std::next(time) - *time), 300.0 / 24, 1);
    for (const Reading& reading : readings) {
        ASSERT_EQ(std::tuple(reading.state, reading.period, reading.afterPause),
                  std::tuple(SampleState::Valid, Duration(5min), false));
    }
    EXPECT_EQ(fabric->statistics().sets, 0U);
    EXPECT_THAT(events, testing::IsEmpty());

    store::MemoryUse memory;
    EXPECT_THAT(store::unpackReadings(
                    store::packReadings(readings), [](const auto&) { return true; }, memory),
                testing::UnorderedElementsAreArray(readings));
}

TEST_F(Collections, WhatTheyLearnMakesOneTopologyAMinute)
{
    start(collectedTree, {.period = 2s, .collections = defaultCollections()});
    runFor(5min);
    std::set<TopologyPtr> versions;
    for (const SweepPtr& sweep : sweeps)
        versions.insert(sweep->topology);
    EXPECT_LE(versions.size(), 2U + 5U);
    EXPECT_TRUE(topology->port(indexOf(port("node0002"))).rsFec.has_value());
}

TEST_F(Collections, StayWithinTheirBudgetAndStretch)
{
    Schedule schedule{.period = 1h, .collections = standardCollections()};
    for (Collection& collection : schedule.collections)
        collection.period = 1s;
    sim::FatTree shape = collectedTree;
    shape.hostsPerLeaf = 30;
    start(shape, schedule);
    nextSweep();
    runFor(1s);
    for (int second = 0; second < 10; ++second) {
        fabric->resetStatistics();
        runFor(1s);
        EXPECT_THAT(fabric->statistics().total(), testing::AllOf(testing::Gt(100U), testing::Lt(500U)));
    }
    // An adapter takes 6 MADs, and the switch port at the other end 2.
    EXPECT_GE(toSeconds(readings.back().period), 120 * 8 / 400.0);
    EXPECT_EQ(timesOf(AttributeId::PortSamplesControl).size(), linkedPorts());
}

TEST_F(Collections, KeepToTheirPortsAndShardAndNeverReadTheLog)
{
    fabric.emplace(collectedTree);
    const Shard shard{1, 2};
    attach({.period = 5s,
            .shard = shard,
            .collections = {{AttributeId::CaCongestionSetting, 10s}, {AttributeId::SwitchCongestionLog, 10s}}});
    runFor(20s);
    const auto owned = std::ranges::count_if(
        topology->nodes(), [&](const Node& node) { return !node.isSwitch() && shard.owns(node.guid); });
    EXPECT_EQ(std::ssize(timesOf(AttributeId::CaCongestionSetting)), owned);
    EXPECT_THAT(readings, testing::Each(testing::Field(&Reading::attribute, AttributeId::CaCongestionSetting)));

    poller->submit(Schedule{
        .period = 5s, .collections = {{AttributeId::PortSamplesControl, 10s, {port("node0003"), port("leaf02", 2)}}}});
    runFor(30s);
    EXPECT_THAT(timesOf(AttributeId::PortSamplesControl),
                testing::UnorderedElementsAre(testing::Key(indexOf(port("node0003"))),
                                              testing::Key(indexOf(port("leaf02", 2)))));
}

TEST_F(Collections, StopInAPauseAndTakeNoRateAcrossIt)
{
    Schedule schedule{.period = 5s, .collections = {{AttributeId::CaCongestionSetting, 20s}}};
    start(collectedTree, schedule);
    runFor(25s);
    schedule.activity = Schedule::Activity::Requests;
    poller->submit(schedule);
    runFor(2s);
    fabric->resetStatistics();
    readings.clear();
    runFor(2min);
    EXPECT_EQ(fabric->statistics().total(), 0U);
    schedule.activity = Schedule::Activity::Sweep;
    poller->submit(schedule);
    runFor(10s);
    EXPECT_THAT(readings.size(), testing::AllOf(testing::Ge(6U), testing::Le(13U))) << "half a round, with no rush";
    EXPECT_THAT(readings, testing::Each(testing::Field(&Reading::afterPause, true)));
}

TEST_F(Collections, SkipASilentNodeUntilItIsBack)
{
    fabric.emplace(collectedTree);
    fabric->apply(sim::SetMadBehaviour{.node = fabric->node("node0005"), .silent = true});
    attach({.period = 2s, .collections = {{AttributeId::CaCongestionSetting, 20s}}});
    runFor(45s);
    EXPECT_THAT(readings, testing::Each(testing::Field(&Reading::port, testing::Ne(indexOf(port("node0005"))))));
    EXPECT_EQ(timesOf(AttributeId::CaCongestionSetting).size(), 23U);
    fabric->apply(sim::SetMadBehaviour{.node = fabric->node("node0005")});
    runFor(30s);
    EXPECT_EQ(timesOf(AttributeId::CaCongestionSetting).size(), 24U);
}

/// Three devices of each of two models, each asked twice.
constexpr std::uint64_t violationsOfATrial = 3 * 2 * 2;

TEST_F(Collections, TryAWrongKeyOnThreeDevicesOfEachModelADay)
{
    fabric.emplace(collectedTree);
    fabric->apply(sim::Protect{.congestionKey = 0x77});
    attach(collectingSchedule());
    runFor(9min);
    EXPECT_EQ(fabric->statistics().keyViolations, violationsOfATrial);
    EXPECT_THAT(eventsOf(EventKind::ModelLeftAlone),
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Event::detail, "CC_Key"))));
    EXPECT_EQ(timesOf(AttributeId::PortSamplesControl).size(), linkedPorts());

    fabric->advance(23h);
    runFor(9min);
    EXPECT_EQ(fabric->statistics().keyViolations, violationsOfATrial);
    fabric->advance(1h);
    runFor(9min);
    EXPECT_EQ(eventsOf(EventKind::ModelLeftAlone).size(), 4U);
    EXPECT_LE(fabric->statistics().keyViolations, 2 * violationsOfATrial);

    fabric->resetStatistics();
    PollerSettings settings;
    settings.keys.congestion.forAll = 0x77;
    attach(collectingSchedule(), settings);
    runFor(6min);
    EXPECT_EQ(timesOf(AttributeId::CaCongestionSetting).size(), 24U);
    EXPECT_EQ(fabric->statistics().keyViolations, 0U);
}

TEST_F(Collections, AnAuditOrAWatchOfTheWholeFabricTriesTheKeyFirstToo)
{
    fabric.emplace(collectedTree);
    fabric->apply(sim::Protect{.congestionKey = 0x77});
    attach();
    nextSweep();
    std::vector<ReadItem> items = congestionAuditItems(*topology);
    std::erase_if(items, [](const ReadItem& item) { return item.attribute == AttributeId::CongestionAlgorithm; });
    EXPECT_THAT(
        ask(ReadRequest{items}).readings,
        testing::AllOf(testing::SizeIs(2 * 30), testing::Each(testing::Field(&Reading::state, SampleState::NoReply))));
    EXPECT_EQ(fabric->statistics().keyViolations, violationsOfATrial);

    attach();
    nextSweep();
    WatchList list;
    for (const ReadItem& item : congestionAuditItems(*topology))
        list.watches.push_back({item});
    poller->submit(list);
    runFor(1min);
    EXPECT_EQ(fabric->statistics().keyViolations, 2 * violationsOfATrial);
}

TEST_F(Collections, AnAuditAsksMoreDevicesAtOnceAsTheyAnswerAndStillStopsAtKeys)
{
    constexpr std::size_t adapters = 1024;
    constexpr Duration replyTime = 5ms;
    fabric.emplace(sim::fatTreeFor(adapters));
    fabric->apply(sim::SetMadBehaviour{.serviceTime = replyTime});
    const auto audit = [&] {
        attach({.activity = Schedule::Activity::Survey});
        ReadRequest request;
        for (const ReadItem& item : congestionAuditItems(*topology)) {
            if (item.attribute == AttributeId::CaCongestionSetting)
                request.items.push_back(item);
        }
        const Time start = fabric->now();
        ask(request);
        return fabric->now() - start;
    };
    const Duration threeAtATime = replyTime * 2 * adapters / 3;
    EXPECT_LT(audit(), threeAtATime / 4);

    for (unsigned host = 201; host <= adapters; ++host)
        fabric->apply(sim::Protect{.node = fabric->node(fmt::format("node{:04}", host)), .congestionKey = 0x77});
    topology.reset();
    audit();
    EXPECT_LE(fabric->statistics().keyViolations, 2U * (3 + 200 / 10));
    EXPECT_EQ(eventsOf(EventKind::ModelLeftAlone).size(), 1U);
}

TEST_F(Collections, DoNotHoldUpTheSweeps)
{
    const auto meanSweep = [&](std::vector<Collection> collections) {
        sweeps.clear();
        poller.reset();
        // Back to back, so that every collected read meets a sweep.
        start(collectedTree, {.period = 0s, .collections = std::move(collections)});
        runUntil([&] { return sweeps.size() >= 200; });
        double sum = 0;
        for (std::size_t i = 1; i < sweeps.size(); ++i)
            sum += toSeconds(sweeps[i]->finished - sweeps[i]->started);
        return sum / static_cast<double>(sweeps.size() - 1);
    };
    std::vector<Collection> atFullBudget = defaultCollections();
    for (Collection& collection : atFullBudget)
        collection.period = 1s;
    const double alone = meanSweep({});
    const double beside = meanSweep(atFullBudget);
    EXPECT_GT(fabric->statistics().congestion + fabric->statistics().vendor, 100U);
    RecordProperty("ratio", std::to_string(beside / alone));
    EXPECT_LT(beside, 1.1 * alone);
}

TEST_F(Collections, StopWhenKeysAreTurnedOnLater)
{
    start(collectedTree, collectingSchedule());
    runFor(6min);
    fabric->apply(sim::Protect{.congestionKey = 0x77});
    runFor(9min);
    EXPECT_LE(fabric->statistics().keyViolations, 2 * violationsOfATrial) << "each may be asked for two attributes";
    EXPECT_EQ(eventsOf(EventKind::ModelLeftAlone).size(), 2U);
}

TEST_F(Collections, OneKeyedDeviceDoesNotStopTheOthers)
{
    fabric.emplace(collectedTree);
    fabric->apply(sim::Protect{.node = fabric->node("node0001"), .congestionKey = 0x77});
    attach(collectingSchedule());
    runFor(9min);
    EXPECT_EQ(fabric->statistics().keyViolations, 2U);
    EXPECT_EQ(timesOf(AttributeId::CaCongestionSetting).size(), 23U);
    EXPECT_THAT(eventsOf(EventKind::ModelLeftAlone), testing::IsEmpty());
}

TEST_F(Collections, AChangeEverywhereIsAFewEvents)
{
    start(collectedTree, collectingSchedule());
    runFor(5min);
    for (const Node& node : topology->nodes()) {
        if (!node.isSwitch())
            fabric->apply(sim::SetField{{node.guid, 1}, AttributeId::CaCongestionSetting, "Control_Map", 1});
    }
    runFor(5min);
    const std::vector<Event> changes = eventsOf(EventKind::SettingChanged);
    ASSERT_EQ(changes.size(), 9U);
    EXPECT_EQ(changes.back().port, noPort);
}

class CollectedSettings : public testing::Test {
protected:
    CollectedSettings() { poller->submit(collectingSchedule()); }

    void setControlMap(int firstHost, int lastHost, std::uint64_t value)
    {
        for (int host = firstHost; host <= lastHost; ++host) {
            fabric.apply(sim::SetField{fabric.port(fmt::format("node{:04}", host)), AttributeId::CaCongestionSetting,
                                       "Control_Map", value});
        }
    }

    /// The sizes of all the groups that were called odd at some time.
    std::set<std::size_t> outliersDuring(Duration duration)
    {
        std::set<std::size_t> sizes;
        for (const Time end = fabric.now() + duration; fabric.now() < end;) {
            if (const auto update = poller->next(1s).value()) {
                analyzer.observe(*update);
                for (const Finding& finding : analyzer.findings()) {
                    if (finding.id.starts_with("congestion-settings"))
                        sizes.insert(finding.ports.size());
                }
            }
        }
        return sizes;
    }

    SimulatedFabric fabric{collectedTree};
    std::unique_ptr<Source> poller = makePoller(fabric.attach());
    Analyzer analyzer;
};

TEST_F(CollectedSettings, TheFirstRoundNamesOnlyTheTrueOutliers)
{
    setControlMap(1, 5, 1);
    EXPECT_THAT(outliersDuring(4min), testing::IsEmpty());
    EXPECT_THAT(outliersDuring(70s), testing::ElementsAre(5));
}

TEST_F(CollectedSettings, AChangeEverywhereMakesNoOutlierAndOneAtASingleDeviceDoes)
{
    EXPECT_THAT(outliersDuring(7min), testing::IsEmpty());
    setControlMap(1, 24, 1);
    EXPECT_THAT(outliersDuring(11min), testing::IsEmpty());
    setControlMap(7, 7, 3);
    EXPECT_THAT(outliersDuring(11min), testing::ElementsAre(1));
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"
#include "polling/counters/decoding.h"

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using sim::Device;
using testing::HasSubstr;

class Requests : public test::PollerTest {
protected:
    void SetUp() override
    {
        fabric.emplace(sim::FatTree{.switches = Device::CompleteSwitch, .adapters = Device::CompleteAdapter});
        setDevice("node0002", Device::Qib);
        setDevice("node0003", Device::InfiniHost3);
        attach({.allowWrites = true});
        nextSweep();
    }

    Reading read(PortId port, AttributeId id) { return ask(ReadRequest{{{indexOf(port), id}}}).readings.at(0); }

    ResetItem clearing(PortId port, AttributeId id, std::string_view field) const
    {
        return {indexOf(port), id, {fieldIndex(id, field)}};
    }

    HardwareSampleRequest sampleOfLeaf(std::uint32_t rounds = 1) const
    {
        return {indexOf(port("leaf01")), {2, 4}, 1000000, rounds};
    }
};

TEST_F(Requests, AGroupThatTheDeviceLacksIsUnsupportedAndNotAskedForAgain)
{
    fabric->apply(sim::SetCounter{port("node0002"), Counter::SymbolErrors, 5});
    fabric->apply(sim::SetField{port("node0004"), AttributeId::PortXmitDiscardDetails, "PortInactiveDiscards", 6});
    EXPECT_EQ(read(port("node0002"), AttributeId::PortXmitDiscardDetails).state, SampleState::Unsupported);
    EXPECT_EQ(read(port("node0003"), AttributeId::PortXmitDiscardDetails).state, SampleState::Unsupported);
    EXPECT_EQ(valueOf(read(port("node0004"), AttributeId::PortXmitDiscardDetails), "PortInactiveDiscards"), 6U);

    fabric->resetStatistics();
    read(port("node0003"), AttributeId::PortXmitDiscardDetails);
    EXPECT_EQ(fabric->statistics().total(), 0U);
}

TEST_F(Requests, AQlogicAdapterCanSample)
{
    EXPECT_EQ(read(port("node0002"), AttributeId::PortSamplesControl).state, SampleState::Valid);
    EXPECT_FALSE(ask(HardwareSampleRequest{indexOf(port("node0002")), {1}, 1000, 1}).error);
}

TEST_F(Requests, TheFecModeChoosesTheLayoutOfTheExtendedSpeedCounters)
{
    for (const auto& [number, mode, layout] : {std::tuple(1, 1, AttributeId::PortExtendedSpeedsCounters),
                                               std::tuple(2, 2, AttributeId::PortExtendedSpeedsCountersRsFec)}) {
        fabric->apply(sim::SetFecMode{port("leaf02", number), static_cast<std::uint8_t>(mode)});
        const Reading reading = read(port("leaf02", number), AttributeId::PortExtendedSpeedsCounters);
        EXPECT_EQ(reading.state, SampleState::Valid);
        EXPECT_EQ(reading.attribute, layout);
    }
}

TEST_F(Requests, TheTableIsReadUpToAndIncludingItsLimit)
{
    fabric->apply(sim::SetField{port("node0004"), AttributeId::CongestionControlTable, "CCTI_Limit", 128});
    EXPECT_EQ(ask(ReadRequest{{{indexOf(port("node0004")), AttributeId::CongestionControlTable}}}).readings.size(), 3U);
}

TEST_F(Requests, KeysReachOnlyTheResponseThatAsksForThem)
{
    fabric->apply(sim::Protect{.congestionKey = 0x5ec4e7});
    EXPECT_EQ(read(port("node0004"), AttributeId::CongestionKeyInfo).state, SampleState::NoReply);

    topology = nullptr;
    attach({}, {.keys = {.congestion = {0x5ec4e7}}});
    const ReadItem item{indexOf(port("node0004")), AttributeId::CongestionKeyInfo};
    EXPECT_THAT(ask(ReadRequest{.items = {item}, .revealKeys = true}).readings.at(0).values,
                testing::Contains(0x5ec4e7));
    EXPECT_EQ(ask(ReadRequest{{item}}).readings.at(0).state, SampleState::Valid);
    for (const Reading& reading : readings)
        EXPECT_THAT(reading.values, testing::Not(testing::Contains(0x5ec4e7)));
}

TEST_F(Requests, WatchesRunAtTheirOwnPeriodUntilDroppedAndAChangedSettingIsAnEvent)
{
    const ReadItem fast{indexOf(port("leaf01", 2)), AttributeId::PortVLXmitWaitCounters};
    const ReadItem slow{indexOf(port("leaf01", 2)), AttributeId::SwitchCongestionSetting};
    poller->submit(WatchList{{{fast, 1ms}, {slow, std::nullopt}}});
    fabric->scheduleIn(1500ms, sim::SetField{port("leaf01", 0), slow.attribute, "Threshold", 3});
    runFor(2500ms);
    poller->submit(WatchList{});
    runFor(5s);
    EXPECT_NEAR(std::ranges::count(readings, fast.attribute, &Reading::attribute), 250, 2);
    EXPECT_EQ(std::ranges::count(readings, slow.attribute, &Reading::attribute), 3);
    ASSERT_EQ(eventsOf(EventKind::SettingChanged).size(), 1U);
    EXPECT_THAT(eventsOf(EventKind::SettingChanged)[0].detail, testing::ContainsRegex("Threshold [0-9]+ -> 3"));
}

TEST_F(Requests, AResetClearsWhatWasNamedAndNothingElseAndIsLogged)
{
    for (const Counter counter : {Counter::SymbolErrors, Counter::RcvErrors}) {
        for (const int number : {1, 2})
            fabric->apply(sim::SetCounter{port("leaf01", number), counter, 7});
    }
    constexpr AttributeId id = AttributeId::PortCountersExtended;
    const Response response = ask(ResetRequest{{clearing(port("leaf01"), id, "SymbolErrorCounter")}, false, true});
    EXPECT_FALSE(response.error);
    EXPECT_EQ(valueOf(response.readings.at(0), "SymbolErrorCounter"), 7U);
    EXPECT_EQ(fabric->fieldValue(port("leaf01"), id, "SymbolErrorCounter"), 0U);
    EXPECT_EQ(fabric->fieldValue(port("leaf01"), id, "PortRcvErrors"), 7U);
    EXPECT_EQ(fabric->fieldValue(port("leaf01", 2), id, "SymbolErrorCounter"), 7U);
    EXPECT_EQ(fabric->statistics().sets, 1U);
    EXPECT_EQ(eventsOf(EventKind::CountersCleared).at(0).detail, "PortCountersExtended: SymbolErrorCounter");
}

TEST_F(Requests, OurOwnResetIsMarkedOnceEvenWhereGrowthHidesIt)
{
    fabric->scheduleIn(900ms, sim::SetFlow{1, port("node0001"), port("node0004"), 100e9});
    const Sample before = sampleOf(nextSweep(), port("node0001"), Counter::XmitData);
    ask(ResetRequest{{clearing(port("node0001"), AttributeId::PortCountersExtended, "PortXmitData")}});
    const Sample after = sampleOf(nextSweep(), port("node0001"), Counter::XmitData);
    EXPECT_GT(after.value, before.value);
    EXPECT_EQ(after.state, SampleState::Reset);
    EXPECT_EQ(sampleOf(nextSweep(), port("node0001"), Counter::XmitData).state, SampleState::Valid);
}

TEST_F(Requests, NoSetIsSentUnlessTheWholeResetIsAllowedAndSound)
{
    const ResetItem good = clearing(port("leaf01"), AttributeId::PortCounters, "SymbolErrorCounter");
    for (const ResetItem& bad : {ResetItem{good.port, good.attribute, {}}, ResetItem{good.port, good.attribute, {999}},
                                 ResetItem{9999, good.attribute, good.fields},
                                 clearing(port("leaf01"), AttributeId::PortCounters, "PortSelect"),
                                 clearing(port("node0003"), AttributeId::PortCountersExtended, "PortXmitData"),
                                 clearing(port("node0002"), AttributeId::PortCounters, "PortXmitWait")})
        EXPECT_TRUE(ask(ResetRequest{{good, bad}}).error);
    poller->submit(Schedule{});
    EXPECT_THAT(ask(ResetRequest{{good}}).error.value().message, HasSubstr("switched off"));
    EXPECT_TRUE(ask(sampleOfLeaf()).error);
    EXPECT_EQ(fabric->statistics().sets, 0U);
}

TEST_F(Requests, NoSetIsSentToALidThatHasJustMoved)
{
    fabric->apply(sim::SwapLids{port("node0002"), port("node0004")});
    const Response response =
        ask(ResetRequest{{clearing(port("node0004"), AttributeId::PortCounters, "PortXmitData")}});
    EXPECT_THAT(response.error.value().message, HasSubstr("Nothing was written"));
    EXPECT_EQ(fabric->statistics().sets, 0U);
}

TEST_F(Requests, ASetIsNeverRepeated)
{
    fabric->apply(sim::Intercept{[](Guid, MadBytes& reply) { return reply[1] != 0x04 || reply[17] != 0x12; }});
    const Response response = ask(ResetRequest{{clearing(port("leaf01"), AttributeId::PortCounters, "PortXmitData")}});
    EXPECT_THAT(response.error.value().message, HasSubstr("may have taken effect"));
    EXPECT_EQ(fabric->statistics().sets, 1U);
}

TEST_F(Requests, NarrowCountersAreClearedBeforeTheyFillOnlyWithTheOptIn)
{
    fabric->apply(sim::SetCounter{port("node0003"), Counter::SymbolErrors, 60000});
    fabric->apply(sim::SetFlow{1, port("node0003"), port("node0001"), 16e9});
    runFor(12s);
    EXPECT_EQ(sampleOf(nextSweep(), port("node0003"), Counter::XmitData).state, SampleState::Saturated);
    EXPECT_EQ(fabric->statistics().sets, 0U);

    poller->submit(Schedule{.allowWrites = true, .clearBeforeFull = true});
    nextSweep();
    for (int i = 0; i < 30; ++i)
        EXPECT_NE(sampleOf(nextSweep(), port("node0003"), Counter::XmitData).state, SampleState::Saturated);
    EXPECT_EQ(sampleOf(nextSweep(), port("node0003"), Counter::SymbolErrors).value, 60000U);
    for (const sim::ReceivedSet& set : fabric->receivedSets())
        EXPECT_EQ(set.port, port("node0003"));
}

TEST_F(Requests, ASampleCountsWhatWasChosenUnderOurOwnTag)
{
    fabric->apply(sim::SetFlow{1, port("node0001"), port("node0004"), 100e9, 4000});
    const Response response = ask(sampleOfLeaf(2));
    ASSERT_FALSE(response.error) << response.error->message;
    ASSERT_EQ(response.readings.size(), 4U);
    const Reading& result = response.readings[1];
    EXPECT_EQ(valueOf(result, "Tag"), valueOf(response.readings[0], "Tag"));
    EXPECT_NE(valueOf(result, "Tag"), valueOf(response.readings[3], "Tag"));
    EXPECT_NEAR(4.0 * valueOf(result, "Counter0") / valueOf(result, "Counter1"), 4000, 40);
    EXPECT_EQ(result[fieldIndex(result.attribute, "Counter2")].state, SampleState::Unsupported);
}

TEST_F(Requests, SomeoneElsesSampleIsNeverTakenOver)
{
    fabric->apply(sim::ForeignHardwareSample{port("leaf01", 2)});
    EXPECT_THAT(ask(sampleOfLeaf()).error.value().message, HasSubstr("Someone else"));
    EXPECT_EQ(fabric->statistics().sets, 0U);
}

TEST_F(Requests, ARepeatingSampleRunsAloneOnItsDeviceUntilCancelled)
{
    poller->submit(Request{1, sampleOfLeaf(0)});
    EXPECT_THAT(ask(sampleOfLeaf()).error.value().message, HasSubstr("already running"));
    runFor(1s);
    poller->submit(Cancel{1});
    runFor(1s);
    EXPECT_EQ(responses.back().id, 1U);
    EXPECT_FALSE(responses.back().error);
    EXPECT_GT(responses.back().readings.size(), 4U);
}

TEST_F(Requests, ARepeatingSampleLogsEveryWriteWithoutAnEventForEach)
{
    ASSERT_FALSE(ask(sampleOfLeaf(50)).error);
    EXPECT_EQ(fabric->statistics().sets, 50U);
    const std::vector<Event> logged = eventsOf(EventKind::HardwareSampleStarted);
    ASSERT_EQ(logged.size(), 2U);
    EXPECT_THAT(logged[1].detail, testing::EndsWith("(last of 49)"));
}

} // namespace
} // namespace ibscope

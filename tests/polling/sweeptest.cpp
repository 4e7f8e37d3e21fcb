// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using sim::Device;
using testing::HasSubstr;
using Sweeps = test::PollerTest;

TEST_F(Sweeps, ReadBothEndsOfEveryLinkWithFewMadsAndNoSet)
{
    // 2 leaves with 2 hosts and 2 spines each: 4 adapter ports and 12 switch ports. In 32 sweeps a down port is read
    // once, and the second width of a linked switch port four times.
    for (const auto& [switches, adapters, mads, perDownPort] :
         {std::tuple(Device::Quantum2, Device::ConnectX7, 32U * (4 * 2 + 12) + 4 * 12, 2U),
          std::tuple(Device::SwitchX, Device::ConnectX4, 32U * 16 * 2, 2U),
          std::tuple(Device::InfiniScale3, Device::InfiniHost3, 32U * 16, 1U)}) {
        topology = nullptr;
        start({.switches = switches, .adapters = adapters});
        nextSweep();
        runFor(100ms);
        fabric->resetStatistics();
        for (int i = 0; i < 32; ++i)
            EXPECT_EQ(nextSweep().portsAnswered, 16U);
        const auto down = std::ranges::count_if(topology->ports(),
                                                [](const Port& each) { return each.number != 0 && !each.linked(); });
        EXPECT_EQ(fabric->statistics().performance, mads + perDownPort * static_cast<std::size_t>(down));
        EXPECT_LE(fabric->statistics().smps, 4U * 32 / 2)
            << "a look at each idle link between switches every other second";
        EXPECT_EQ(fabric->statistics().sets, 0U);
    }
}

TEST_F(Sweeps, TakeEachCounterFromTheWidestFieldAndNeverShowAMissingOneAsZero)
{
    fabric.emplace(sim::FatTree{});
    setDevice("node0001", Device::ConnectX6);
    setDevice("node0002", Device::ConnectX3);
    setDevice("node0003", Device::InfiniHost3);
    for (const char* name : {"node0001", "node0002", "node0003"}) {
        fabric->apply(sim::SetCounter{port(name), Counter::XmitData, 1ULL << 40});
        fabric->apply(sim::SetCounter{port(name), Counter::SymbolErrors, 70000});
    }
    attach();
    const Sweep& sweep = nextSweep();
    const auto expect = [&](const char* name, Counter counter, std::uint64_t value, SampleState state) {
        EXPECT_EQ(sampleOf(sweep, port(name), counter).value, value) << name;
        EXPECT_EQ(sampleOf(sweep, port(name), counter).state, state) << name;
    };
    expect("node0001", Counter::SymbolErrors, 70000, SampleState::Valid);
    expect("node0002", Counter::XmitData, 1ULL << 40, SampleState::Valid);
    expect("node0002", Counter::SymbolErrors, 0xffff, SampleState::Saturated);
    expect("node0002", Counter::UnicastXmitPkts, 0, SampleState::Unsupported);
    expect("node0003", Counter::XmitData, 0xffffffff, SampleState::Saturated);
    expect("node0003", Counter::XmitWait, 0, SampleState::Unsupported);
}

TEST_F(Sweeps, TimeEachReplySoThatRatesAreRightHoweverSlowTheEndport)
{
    start();
    fabric->apply(sim::SetMadBehaviour{.node = fabric->node("leaf01"), .serviceTime = 1ms, .jitter = 60ms});
    fabric->apply(sim::SetFlow{1, port("node0001"), port("node0003"), 100e9});
    Sample last = sampleOf(nextSweep(), port("leaf01", 1), Counter::RcvData);
    for (int i = 0; i < 10; ++i) {
        const Sample next = sampleOf(nextSweep(), port("leaf01", 1), Counter::RcvData);
        EXPECT_NEAR(static_cast<double>(next.value - last.value) * 32 / toSeconds(next.time - last.time), 100e9, 0.1e9);
        last = next;
    }
}

TEST_F(Sweeps, MarkOnlyTheCountersThatAnotherToolCleared)
{
    start();
    fabric->apply(sim::SetCounter{port("leaf01"), Counter::SymbolErrors, 9});
    fabric->apply(sim::SetCounter{port("leaf01"), Counter::RcvErrors, 9});
    fabric->apply(sim::SetCounter{port("leaf01"), Counter::XmitData, 900000});
    nextSweep();
    fabric->apply(sim::ClearCounters{port("leaf01"), {Counter::SymbolErrors, Counter::XmitData}});
    const Sweep& sweep = nextSweep();
    EXPECT_EQ(sampleOf(sweep, port("leaf01"), Counter::SymbolErrors).state, SampleState::Reset);
    EXPECT_EQ(sampleOf(sweep, port("leaf01"), Counter::XmitData).state, SampleState::Reset);
    EXPECT_EQ(sampleOf(sweep, port("leaf01"), Counter::RcvErrors).state, SampleState::Valid);
    EXPECT_EQ(sampleOf(nextSweep(), port("leaf01"), Counter::XmitData).state, SampleState::Valid);
    EXPECT_TRUE(withdrawn.empty());
}

TEST_F(Sweeps, StayInsideTheWindowsAndUnder10000MadsASecond)
{
    start({.leaves = 48, .spines = 24, .hostsPerLeaf = 32, .switches = Device::SwitchX, .adapters = Device::ConnectX4});
    const Time first = nextSweep().started;
    nextSweep();
    const Time second = sweeps.back()->started;
    fabric->resetStatistics();
    const Sweep& third = nextSweep();
    EXPECT_GT(third.madsSent, 10000U);
    EXPECT_LT(third.madsSent / toSeconds(third.started - second), 10000);
    EXPECT_GT(second - first, 1s);
    EXPECT_EQ(fabric->statistics().mostOthersInFlight, 128U);
    EXPECT_LE(fabric->statistics().mostInFlightToOneNode, 4U);
    runFor(1ms);
    EXPECT_NEAR(toSeconds(status.period), toSeconds(third.started - second), 0.001);
}

TEST_F(Sweeps, CountTheSecondWidthAndDownPortsInTheirBudget)
{
    start({.leaves = 64, .spines = 24, .hostsPerLeaf = 40});
    const Sweep& first = nextSweep();
    const Sweep& second = nextSweep();
    const Sweep& third = nextSweep();
    const std::uint32_t everySweep = second.portsAsked + 64 * 40;
    EXPECT_GE(first.madsSent, 2 * first.portsAsked);
    EXPECT_GT(second.madsSent, everySweep);
    EXPECT_LT((second.madsSent - everySweep) / toSeconds(second.started - first.started), 500);
    EXPECT_LT(first.madsSent / toSeconds(second.started - first.started), 10000);
    EXPECT_LT(second.madsSent / toSeconds(third.started - second.started), 10000);
}

TEST_F(Sweeps, KeepTheirPeriodAndStopWhilePaused)
{
    start({}, {.period = 250ms});
    const Time first = nextSweep().started;
    for (int i = 1; i <= 20; ++i)
        EXPECT_EQ(nextSweep().started - first, i * 250ms);
    poller->submit(Schedule{.activity = Schedule::Activity::Requests});
    fabric->resetStatistics();
    runFor(2min);
    EXPECT_EQ(fabric->statistics().total(), 0U);
}

TEST_F(Sweeps, AreNotHeldUpBySilentNodesWhichBackOffAndComeBack)
{
    start({.leaves = 4, .hostsPerLeaf = 8});
    const std::uint32_t all = nextSweep().portsAnswered;
    for (const char* name : {"leaf02", "node0003"})
        fabric->apply(sim::SetMadBehaviour{.node = fabric->node(name), .silent = true});
    runFor(3s);
    fabric->resetStatistics();
    for (int i = 0; i < 40; ++i) {
        const Sweep& sweep = nextSweep();
        EXPECT_LT(sweep.finished - sweep.started, 10ms);
        EXPECT_EQ(sweep.portsAsked, all);
        EXPECT_EQ(sweep.portsAnswered, all - 10 - 1);
        EXPECT_EQ(sampleOf(sweep, port("node0003"), Counter::XmitData).state, SampleState::NoReply);
    }
    EXPECT_LT(fabric->madsSentTo(fabric->node("leaf02")), 20U);
    EXPECT_EQ(eventsOf(EventKind::NodeSilent).size(), 2U);

    fabric->apply(sim::SetMadBehaviour{});
    runFor(20s);
    EXPECT_EQ(nextSweep().portsAnswered, all);
    EXPECT_EQ(eventsOf(EventKind::NodeAnswering).size(), 2U);
}

/// It has more endports than are read at a time, and so many fall silent that sweeps are cut short for a while.
TEST_F(Sweeps, ReachEveryEndportOfALargeFabricWhenManyFallSilent)
{
    constexpr unsigned hosts = 40 * 32;
    constexpr unsigned silent = 700;
    start({.leaves = 40, .spines = 2, .hostsPerLeaf = 32});
    const std::uint32_t all = 2 * (hosts + 40 * 2);
    for (int i = 0; i < 2; ++i)
        EXPECT_EQ(nextSweep().portsAnswered, all);
    for (unsigned host = 2; host < 2 + silent; ++host)
        fabric->apply(sim::SetMadBehaviour{.node = fabric->node(fmt::format("node{:04}", host)), .silent = true});
    runUntil([&] { return eventsOf(EventKind::NodeSilent).size() == silent; });
    nextSweep();
    EXPECT_EQ(nextSweep().portsAnswered, all - silent);
}

TEST_F(Sweeps, KeepAFailureWithItsPortAndAttribute)
{
    start({.hostsPerLeaf = 8, .switches = Device::SwitchX});
    const Guid odd = fabric->node("leaf01");
    fabric->apply(sim::Intercept{[odd](Guid node, MadBytes& reply) {
        const bool extended = node == odd && reply[1] == 0x04 && reply[17] == 0x1d;
        if (extended && reply[65] == 7)
            reply[5] = 0x0c;
        return !extended || reply[65] > 5;
    }});
    runFor(15s);
    const Sweep& sweep = nextSweep();
    EXPECT_LT(sweep.finished - sweep.started, 100ms);
    EXPECT_EQ(sampleOf(sweep, port("leaf01", 2), Counter::XmitData).state, SampleState::NoReply);
    EXPECT_EQ(sampleOf(sweep, port("leaf01", 2), Counter::SymbolErrors).state, SampleState::Valid);
    EXPECT_EQ(sampleOf(sweep, port("leaf01", 6), Counter::UnicastXmitPkts).state, SampleState::Valid);
    EXPECT_EQ(sampleOf(sweep, port("leaf01", 7), Counter::XmitData).state, SampleState::Valid);
    EXPECT_EQ(sampleOf(sweep, port("leaf01", 7), Counter::UnicastXmitPkts).state, SampleState::Unsupported);
}

TEST_F(Sweeps, NeverFileCountersUnderTheWrongPortWhenLidsAreSwapped)
{
    fabric.emplace(sim::FatTree{});
    fabric->apply(sim::SetCounter{port("node0002"), Counter::XmitData, 2000});
    fabric->apply(sim::SetCounter{port("node0003"), Counter::XmitData, 3000});
    attach();
    runFor(2500ms);
    fabric->apply(sim::SwapLids{port("node0002"), port("node0003")});
    runFor(10s);
    for (const auto& [name, value] : {std::pair("node0002", 2000U), std::pair("node0003", 3000U)}) {
        for (const SweepPtr& sweep : sweeps) {
            const Sample sample = sampleOf(*sweep, port(name), Counter::XmitData);
            const bool isWithdrawn = std::ranges::any_of(withdrawn, [&](const WithdrawnSamples& samples) {
                return samples.port == indexOf(port(name)) && samples.range.contains(sample.time);
            });
            EXPECT_TRUE(isWithdrawn || !hasValue(sample.state) || sample.value == value) << name;
        }
        EXPECT_EQ(sampleOf(*sweeps.back(), port(name), Counter::XmitData).value, value);
        EXPECT_EQ(sampleOf(*sweeps.back(), port(name), Counter::XmitData).state, SampleState::Valid);
    }
}

TEST_F(Sweeps, WithdrawWhatASwapOfIdlePortsHidUntilTheNextSurvey)
{
    start();
    runFor(5s);
    const Time swapped = fabric->now();
    fabric->apply(sim::SwapLids{port("node0002"), port("node0003")});
    runFor(70s);
    ASSERT_EQ(withdrawn.size(), 2U);
    for (const WithdrawnSamples& samples : withdrawn)
        EXPECT_TRUE(samples.range.contains(swapped) && samples.range.contains(swapped + 50s));
}

TEST_F(Sweeps, ReadNeitherOfTwoPortsThatShareALid)
{
    fabric.emplace(sim::FatTree{});
    fabric->apply(sim::SetLid{port("node0003"), fabric->lidOf(port("node0002"))});
    attach();
    EXPECT_EQ(nextSweep().portsAnswered, 14U);
    EXPECT_FALSE(sweeps.back()->ports[indexOf(port("node0003"))].answered());
}

TEST_F(Sweeps, NoticeACableThatGoesAndComesBackWithinSeconds)
{
    start();
    nextSweep();
    fabric->apply(sim::Unplug{port("leaf02", 3)});
    runFor(3s);
    EXPECT_FALSE(topology->port(indexOf(port("leaf02", 3))).linked());
    EXPECT_EQ(nextSweep().portsAsked, 14U);
    fabric->apply(sim::Plug{port("leaf02", 3)});
    runFor(10s);
    EXPECT_EQ(nextSweep().portsAnswered, 16U);
}

TEST_F(Sweeps, SendNoSmpBetweenSurveysWhileNothingChanges)
{
    start();
    fabric->startJobs();
    nextSweep();
    fabric->resetStatistics();
    runFor(59s);
    EXPECT_EQ(fabric->statistics().smps, 0U);
    runFor(3s);
    EXPECT_GT(fabric->statistics().smps, 0U);
}

TEST_F(Sweeps, GoOnWithoutASubnetManagerAndSaySo)
{
    start();
    fabric->apply(sim::RunManager{false});
    runFor(130s);
    EXPECT_EQ(nextSweep().portsAnswered, 16U);
    EXPECT_THAT(status.problem, HasSubstr("No subnet manager"));
}

TEST_F(Sweeps, WaitForALocalPortThatIsDown)
{
    fabric.emplace(sim::FatTree{});
    fabric->apply(sim::Unplug{port("node0001")});
    attach();
    runFor(2s);
    EXPECT_THAT(status.problem, HasSubstr("is down"));
    EXPECT_EQ(topology->nodes().size(), 1U);
    fabric->apply(sim::Plug{port("node0001")});
    runFor(15s);
    EXPECT_EQ(nextSweep().portsAnswered, 16U);
    EXPECT_EQ(status.problem, "");
}

TEST_F(Sweeps, ResumeWhenALostAdapterIsBack)
{
    start();
    nextSweep();
    fabric->scheduleIn(999500us, sim::LoseAdapter{});
    runFor(2s);
    EXPECT_EQ(status.phase, SourceStatus::Phase::Interrupted);
    const std::size_t before = sweeps.size();
    EXPECT_TRUE(ask(ReadRequest{{{indexOf(port("leaf01")), AttributeId::PortCounters}}}).readings.at(0).values.empty());
    runFor(10s);
    EXPECT_EQ(sweeps.size(), before);
    fabric->apply(sim::LoseAdapter{false});
    EXPECT_EQ(nextSweep().portsAnswered, 16U);
    EXPECT_EQ(eventsOf(EventKind::SourceLost).size(), 1U);
    EXPECT_EQ(eventsOf(EventKind::SourceRestored).size(), 1U);
    EXPECT_TRUE(eventsOf(EventKind::NodeSilent).empty());
}

TEST_F(Sweeps, OfShardsCoverEveryPortOnce)
{
    std::map<PortId, int> answers;
    for (std::uint32_t shard = 0; shard < 3; ++shard) {
        topology = nullptr;
        start({.leaves = 4, .hostsPerLeaf = 8}, {.shard = {shard, 3}});
        const Sweep& sweep = nextSweep();
        EXPECT_GT(sweep.portsAnswered, 0U);
        for (PortIndex index = 0; index < sweep.ports.size(); ++index) {
            if (sweep.ports[index].answered())
                ++answers[topology->idOf(index)];
        }
    }
    EXPECT_EQ(answers.size(), 2U * 4 * (8 + 2));
    EXPECT_THAT(answers, testing::Each(testing::Pair(testing::_, 1)));
}

} // namespace
} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"
#include "support/process.h"

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using DownPorts = test::PollerTest;

TEST_F(DownPorts, AreReadInTheFirstSweepAndThenTwiceAMinute)
{
    fabric.emplace(sim::FatTree{});
    const PortId dead = port("leaf02", 3);
    fabric->apply(sim::Unplug{dead});
    fabric->apply(sim::SetCounter{dead, Counter::LinkDowned, 30});
    attach();
    EXPECT_EQ(sampleOf(nextSweep(), dead, Counter::LinkDowned).value, 30U);
    int readings = 0;
    for (int i = 0; i < 64; ++i) {
        const Sweep& sweep = nextSweep();
        const Sample sample = sampleOf(sweep, dead, Counter::LinkDowned);
        readings += sample.state == SampleState::Valid && sample.value == 30 ? 1 : 0;
        EXPECT_THAT(sample.state, testing::AnyOf(SampleState::Valid, SampleState::NoReply));
        EXPECT_EQ(sweep.portsAsked, 14U);
        EXPECT_EQ(sweep.portsAnswered, 14U);
    }
    EXPECT_EQ(readings, 2);
}

TEST_F(DownPorts, AreReadAtOnceWhenALinkDropsAndLoseNoGrowth)
{
    start();
    const PortId cable = port("leaf02", 3);
    runFor(2500ms);
    fabric->apply(sim::SetCounter{cable, Counter::SymbolErrors, 900});
    fabric->apply(sim::Unplug{cable});
    runUntil([&] { return !topology->port(indexOf(cable)).linked(); });
    EXPECT_EQ(sampleOf(nextSweep(), cable, Counter::SymbolErrors).value, 900U);
    runFor(3s);
    fabric->apply(sim::SetCounter{cable, Counter::SymbolErrors, 950});
    fabric->apply(sim::Plug{cable});
    runFor(10s);
    EXPECT_EQ(sampleOf(nextSweep(), cable, Counter::SymbolErrors).value, 950U);
    for (const SweepPtr& sweep : sweeps)
        EXPECT_NE(sampleOf(*sweep, cable, Counter::SymbolErrors).state, SampleState::Reset);
}

TEST_F(DownPorts, ShowAClearFromASweepInWhichTheyWereNotRead)
{
    fabric.emplace(sim::FatTree{});
    const PortId dead = port("leaf02", 3);
    fabric->apply(sim::Unplug{dead});
    fabric->apply(sim::SetCounter{dead, Counter::SymbolErrors, 900});
    attach();
    nextSweep();
    fabric->apply(sim::ClearCounters{dead, {}});
    while (!nextSweep().ports[indexOf(dead)].answered())
        ASSERT_LT(sweeps.size(), 40U);
    EXPECT_EQ(sampleOf(*sweeps.back(), dead, Counter::SymbolErrors).state, SampleState::Reset);
}

TEST_F(DownPorts, AreNotClearedBeforeTheyFill)
{
    fabric.emplace(sim::FatTree{.switches = sim::Device::InfiniScale3});
    const PortId dead = port("leaf02", 3);
    fabric->apply(sim::Unplug{dead});
    fabric->apply(sim::SetCounter{dead, Counter::XmitData, 0xf0000000});
    attach({.allowWrites = true, .clearBeforeFull = true});
    EXPECT_EQ(sampleOf(nextSweep(), dead, Counter::XmitData).value, 0xf0000000);
    runFor(2s);
    EXPECT_EQ(fabric->statistics().sets, 0U);
}

TEST_F(DownPorts, DoNotCountAsAnswersInAnExcerpt)
{
    const test::ScratchFolder folder;
    const std::string whole = folder.path() / "whole.ibscope";
    const std::string excerpt = folder.path() / "excerpt.ibscope";
    ASSERT_EQ(test::runCli({"record", whole, "--demo", "--fast", "--sweeps", "1"}).status, 0);
    ASSERT_EQ(test::runCli({"record", excerpt, "--open", whole, "--nodes", "leaf08"}).status, 0);
    // Of its 36 ports, 16 lead to hosts and 8 to spines.
    EXPECT_THAT(test::runCli({"check", "--open", excerpt}).out, testing::HasSubstr(" 24 of 24 ports answered"));
}

TEST_F(DownPorts, ThatDoNotAnswerMakeNoSwitchSilent)
{
    fabric.emplace(sim::FatTree{.hostsPerLeaf = 16});
    const Guid leaf = fabric->node("leaf02");
    for (std::uint8_t number = 1; number <= 16; ++number)
        fabric->apply(sim::Unplug{{leaf, number}});
    fabric->apply(sim::Intercept{[leaf](Guid node, MadBytes& reply) {
        return node != leaf || reply[1] != 0x04 || (reply[17] != 0x12 && reply[17] != 0x1d) || reply[65] > 16;
    }});
    attach();
    const Time began = fabric->now();
    EXPECT_LT(nextSweep().finished - began, 3s);
    runFor(100s);
    for (const SweepPtr& sweep : sweeps)
        EXPECT_EQ(sweep->portsAnswered, sweep->portsAsked);
    EXPECT_THAT(eventsOf(EventKind::NodeSilent), testing::IsEmpty());
}

} // namespace
} // namespace ibscope

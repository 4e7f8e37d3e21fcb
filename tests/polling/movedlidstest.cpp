// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"

namespace ibscope {
namespace {

using namespace std::chrono_literals;

/// Judges each sweep as it was published, as `serve` and a live `counters` must.
class MovedLids : public test::PollerTest {
protected:
    MovedLids() { fabric.emplace(sim::FatTree{.leaves = 4, .hostsPerLeaf = 4}); }

    PortId host(unsigned number) const { return port(fmt::format("node{:04}", number)); }

    /// Host n has n thousand.
    void number(Counter counter)
    {
        for (unsigned each = 1; each <= 16; ++each)
            fabric->apply(sim::SetCounter{host(each), counter, std::uint64_t{1000} * each});
    }

    void expectOwnValues(Counter counter) const
    {
        for (unsigned each = 1; each <= 16; ++each) {
            for (const SweepPtr& sweep : sweeps) {
                const Sample sample = sampleOf(*sweep, host(each), counter);
                EXPECT_TRUE(!hasValue(sample.state) || sample.value == std::uint64_t{1000} * each) << each;
            }
            EXPECT_EQ(sampleOf(*sweeps.back(), host(each), counter).state, SampleState::Valid) << each;
        }
    }
};

TEST_F(MovedLids, PutNoErrorsUnderAnotherPort)
{
    number(Counter::SymbolErrors);
    attach();
    runFor(2500ms);
    for (unsigned each = 2; each < 16; ++each)
        fabric->apply(sim::SwapLids{host(each), host(each + 1)});
    runFor(10s);
    expectOwnValues(Counter::SymbolErrors);
}

TEST_F(MovedLids, PutNoTrafficUnderThePortWhoseCountersSeemToGrow)
{
    number(Counter::XmitData);
    attach();
    runFor(2500ms);
    fabric->apply(sim::SwapLids{host(2), host(9)});
    runFor(10s);
    expectOwnValues(Counter::XmitData);
}

TEST_F(MovedLids, PutNoWatchedGroupUnderAnotherPort)
{
    constexpr AttributeId group = AttributeId::PortXmitDiscardDetails;
    number(Counter::XmitData);
    for (const unsigned each : {2U, 9U})
        fabric->apply(sim::SetField{host(each), group, "PortInactiveDiscards", each});
    attach();
    poller->submit(WatchList{{{{indexOf(host(2)), group}}, {{indexOf(host(9)), group}}}});
    runFor(2500ms);
    fabric->apply(sim::SwapLids{host(2), host(9)});
    runFor(10500ms);
    for (const Reading& reading : readings) {
        const Sample sample = reading[fieldIndex(group, "PortInactiveDiscards")];
        EXPECT_TRUE(!hasValue(sample.state) || sample.value == (reading.port == indexOf(host(2)) ? 2U : 9U));
    }
    EXPECT_EQ(readings.back()[fieldIndex(group, "PortInactiveDiscards")].state, SampleState::Valid);
}

TEST_F(MovedLids, AreCaughtBetweenTheSurveyAndTheFirstSweep)
{
    number(Counter::XmitData);
    attach({.activity = Schedule::Activity::Survey});
    runFor(1s);
    fabric->apply(sim::SwapLids{host(2), host(9)});
    poller->submit(Schedule{});
    runFor(10s);
    expectOwnValues(Counter::XmitData);
}

TEST_F(MovedLids, AreAllConfirmedWhenTheLocalPortGetsAnother)
{
    attach();
    runFor(2500ms);
    fabric->apply(sim::SwapLids{host(2), host(9)});
    fabric->apply(sim::SetLid{host(1), 999});
    const Sweep& sweep = nextSweep();
    for (const unsigned moved : {2U, 9U}) {
        const Sample sample = sampleOf(sweep, host(moved), Counter::XmitData);
        EXPECT_TRUE(!hasValue(sample.state) ||
                    sweep.topology->port(indexOf(host(moved))).lid == fabric->lidOf(host(moved)));
    }
    EXPECT_TRUE(sweep.ports[indexOf(host(5))].answered());
}

TEST_F(MovedLids, AreCaughtByTrafficThatTheFarEndDoesNotSee)
{
    attach();
    runFor(2500ms);
    fabric->apply(sim::SwapLids{host(2), host(9)});
    fabric->apply(sim::SetFlow{1, host(9), host(5), 50e9});
    runFor(10s);
    for (const SweepPtr& sweep : sweeps)
        EXPECT_EQ(sampleOf(*sweep, host(2), Counter::XmitData).value, 0U);
    EXPECT_GT(sampleOf(*sweeps.back(), host(9), Counter::XmitData).value, 0U);
}

TEST_F(MovedLids, DoNotHideAClearThatFallsInTheMove)
{
    number(Counter::RcvErrors);
    attach();
    runFor(2500ms);
    fabric->apply(sim::SwapLids{host(2), host(9)});
    fabric->apply(sim::SetCounter{host(9), Counter::RcvErrors, 70});
    while (!nextSweep().ports[indexOf(host(9))].answered())
        ASSERT_LT(sweeps.size(), 10U);
    EXPECT_EQ(sampleOf(*sweeps.back(), host(9), Counter::RcvErrors).state, SampleState::Reset);
}

TEST_F(MovedLids, CostGrowingErrorsOneSmpAndNoSweep)
{
    attach();
    nextSweep();
    // Idle links are looked at meanwhile, by PortInfo.
    const auto otherSmps = std::make_shared<unsigned>();
    fabric->apply(sim::Intercept{[otherSmps](Guid, MadBytes& reply) {
        *otherSmps += (reply[1] & 0x7f) == 0x01 && reply[17] != 0x15 ? 1 : 0;
        return true;
    }});
    for (std::uint64_t errors = 1; errors <= 10; ++errors) {
        for (const std::uint8_t number : {1, 2, 3})
            fabric->apply(sim::SetCounter{port("leaf02", number), Counter::SymbolErrors, errors});
        EXPECT_EQ(sampleOf(nextSweep(), port("leaf02", 2), Counter::SymbolErrors).value, errors);
    }
    EXPECT_EQ(*otherSmps, 10U);
}

TEST_F(MovedLids, ThatNothingCanConfirmDoNotHideErrorsForGood)
{
    attach({}, {.discovery = DiscoveryMethod::DirectedRoute});
    nextSweep();
    fabric->apply(sim::SetMadBehaviour{.node = host(7).node, .silentToSmps = true});
    fabric->apply(sim::SetCounter{host(7), Counter::RcvErrors, 400});
    EXPECT_FALSE(nextSweep().ports[indexOf(host(7))].answered());
    nextSweep();
    EXPECT_EQ(sampleOf(nextSweep(), host(7), Counter::RcvErrors).value, 400U);
}

} // namespace
} // namespace ibscope

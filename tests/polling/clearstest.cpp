// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"

namespace ibscope {
namespace {

using namespace std::chrono_literals;

class ForeignClears : public test::PollerTest {
protected:
    using Values = std::vector<std::pair<Counter, std::uint64_t>>;

    /// The counters that are marked as reset when a port goes from one set of values to the other.
    std::vector<Counter> resetsBetween(const Values& before, const Values& after)
    {
        fabric.emplace(sim::FatTree{});
        const PortId at = port("leaf01", 2);
        for (const auto& [counter, value] : before)
            fabric->apply(sim::SetCounter{at, counter, value});
        topology = nullptr;
        attach();
        runFor(2500ms);
        for (const auto& [counter, value] : after)
            fabric->apply(sim::SetCounter{at, counter, value});
        const Sweep& sweep = nextSweep();
        std::vector<Counter> resets;
        std::ranges::copy_if(allCounters, std::back_inserter(resets),
                             [&](Counter counter) { return sampleOf(sweep, at, counter).state == SampleState::Reset; });
        return resets;
    }
};

TEST_F(ForeignClears, WithdrawTheRatesOfCountersThatWereClearedTooAndHaveRegrown)
{
    using enum Counter;
    EXPECT_THAT(resetsBetween({{XmitData, 1'000'000'000}, {XmitPkts, 9'000'000}, {RcvData, 2000}},
                              {{XmitData, 1'100'000'000}, {XmitPkts, 2'000'000}, {RcvData, 3000}}),
                testing::ElementsAre(XmitData, RcvData, XmitPkts));
    EXPECT_THAT(resetsBetween({{SymbolErrors, 100}, {RcvErrors, 9}, {XmitWait, 50}},
                              {{SymbolErrors, 400}, {RcvErrors, 2}, {XmitWait, 900}}),
                testing::ElementsAre(SymbolErrors, RcvErrors, XmitWait));
    EXPECT_THAT(resetsBetween({{XmitData, 5000}, {SymbolErrors, 100}}, {{XmitData, 10}, {SymbolErrors, 400}}),
                testing::ElementsAre(XmitData, SymbolErrors));
}

TEST_F(ForeignClears, LeaveCountersAloneThatCannotHaveBeenCleared)
{
    using enum Counter;
    // No link carries 10^12 words in a second.
    EXPECT_THAT(resetsBetween({{XmitData, 1'000'000'000'000}, {XmitPkts, 9'000'000}},
                              {{XmitData, 1'001'000'000'000}, {XmitPkts, 2'000'000}}),
                testing::ElementsAre(XmitPkts));
    EXPECT_THAT(resetsBetween({{XmitData, 3'000'000'000}, {XmitPkts, 900'000'000}},
                              {{XmitData, 1'000'000'000}, {XmitPkts, 902'000'000}}),
                testing::ElementsAre(XmitData));
    // LinkDowned keeps its value, so the errors were not cleared as a group.
    EXPECT_THAT(
        resetsBetween({{SymbolErrors, 100}, {LinkDowned, 3}, {RcvErrors, 9}}, {{SymbolErrors, 400}, {RcvErrors, 0}}),
        testing::ElementsAre(RcvErrors));
}

} // namespace
} // namespace ibscope

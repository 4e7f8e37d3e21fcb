// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/widths.h"

#include "pollertest.h"

#include <random>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t minus40 = ~std::uint64_t{0} - 39;

TEST(MergedWidths, AreTheGreaterPossibleValue)
{
    using enum SampleState;
    struct Case {
        std::uint64_t narrow;
        SampleState narrowState;
        std::uint64_t wide;
        SampleState wideState;
        std::tuple<std::uint64_t, SampleState, bool> merged;
    };
    for (const Case& each :
         {Case{67, Valid, 0, Valid, {67, Valid, true}}, Case{3, Valid, 9, Valid, {9, Valid, true}},
          Case{9, Valid, 9, Valid, {9, Valid, false}}, Case{65535, Saturated, 0, Valid, {65535, Saturated, true}},
          Case{65535, Saturated, 91778, Valid, {91778, Valid, false}},
          Case{65535, Saturated, minus40, Valid, {65535, Saturated, true}},
          Case{0, Unsupported, minus40, Valid, {0, Unreliable, false}},
          Case{5, Valid, 0, Unsupported, {5, Valid, false}}, Case{0, NoReply, 5, Valid, {5, Valid, false}}}) {
        PortSample sample;
        mergeWidths(Counter::RcvErrors, {{}, each.narrow, each.narrowState}, {{}, each.wide, each.wideState}, sample);
        const Sample merged = sample[Counter::RcvErrors];
        EXPECT_EQ(std::tuple(merged.value, merged.state, sample.widthsDifferIn(Counter::RcvErrors)), each.merged)
            << each.narrow << " and " << each.wide;
    }
}

class BothWidths : public test::PollerTest {
protected:
    using Seen = std::pair<std::uint64_t, SampleState>;

    BothWidths() { fabric.emplace(sim::FatTree{}); }

    void setNarrow(PortId at, std::uint64_t value)
    {
        fabric->apply(sim::SetField{at, AttributeId::PortCounters, "PortRcvErrors", value});
    }
    void setWide(PortId at, std::uint64_t value)
    {
        fabric->apply(sim::SetField{at, AttributeId::PortCountersExtended, "PortRcvErrors", value});
    }
    Seen next(PortId at, Counter counter = Counter::RcvErrors)
    {
        const Sample sample = sampleOf(nextSweep(), at, counter);
        return {sample.value, sample.state};
    }
    static Seen valid(std::uint64_t value) { return {value, SampleState::Valid}; }
    bool differ(PortId at, Counter counter = Counter::RcvErrors) const
    {
        return sweeps.back()->ports[indexOf(at)].widthsDifferIn(counter);
    }
};

TEST_F(BothWidths, ShowTheSymbolErrorsOfAConnectX7)
{
    const PortId host = port("node0002");
    fabric->apply(sim::SetCounter{host, Counter::SymbolErrors, 67});
    ASSERT_EQ(fabric->fieldValue(host, AttributeId::PortCountersExtended, "SymbolErrorCounter"), 0U);
    attach();
    EXPECT_EQ(next(host, Counter::SymbolErrors), valid(67));
    EXPECT_TRUE(differ(host, Counter::SymbolErrors));
    EXPECT_FALSE(differ(host));
    fabric->apply(sim::SetCounter{host, Counter::SymbolErrors, 40000});
    EXPECT_EQ(next(host, Counter::SymbolErrors), valid(40000));
    fabric->apply(sim::SetCounter{host, Counter::SymbolErrors, 20000});
    EXPECT_EQ(next(host, Counter::SymbolErrors), Seen(20000, SampleState::Reset));
    fabric->apply(sim::SetCounter{host, Counter::SymbolErrors, 70000});
    EXPECT_EQ(next(host, Counter::SymbolErrors), Seen(65535, SampleState::Saturated));
}

TEST_F(BothWidths, CountFastGrowthOnceThoughTheyAreReadAtDifferentMoments)
{
    const PortId host = port("node0002");
    fabric->apply(sim::SetMadBehaviour{.node = host.node, .serviceTime = 5ms, .jitter = 20ms});
    fabric->apply(sim::GrowCounter{host, Counter::RcvErrors, 3000});
    attach();
    nextSweep();
    for (int i = 0; i < 40; ++i) {
        EXPECT_EQ(next(host).second, SampleState::Valid);
        EXPECT_FALSE(differ(host));
    }
    fabric->apply(sim::GrowCounter{host, Counter::RcvErrors, 0});
    EXPECT_EQ(next(host), valid(fabric->fieldValue(host, AttributeId::PortCountersExtended, "PortRcvErrors")));
}

TEST_F(BothWidths, CountGrowthInEitherWhileTheOtherIsStuck)
{
    const PortId host = port("node0002");
    setNarrow(host, 50);
    setWide(host, 10);
    attach();
    EXPECT_EQ(next(host), valid(50));
    setWide(host, 17);
    EXPECT_EQ(next(host), valid(57));
    setNarrow(host, 55);
    EXPECT_EQ(next(host), valid(62));
}

TEST_F(BothWidths, DoNotLetAFullNarrowCounterHideGrowth)
{
    const PortId host = port("node0002");
    setNarrow(host, 65535);
    attach();
    EXPECT_EQ(next(host), Seen(65535, SampleState::Saturated));
    setWide(host, 300);
    EXPECT_EQ(next(host), valid(65835));
    EXPECT_EQ(next(host), valid(65835));
}

TEST_F(BothWidths, TakeAClearOfOneAloneForNeitherAResetNorGrowth)
{
    const std::array ports{port("node0002"), port("leaf01", 3)};
    for (const PortId at : ports)
        fabric->apply(sim::SetCounter{at, Counter::RcvErrors, 500});
    attach();
    nextSweep();
    for (const PortId at : ports) {
        setWide(at, 0);
        EXPECT_EQ(next(at), valid(500));
        EXPECT_TRUE(differ(at));
        setWide(at, 4);
        setNarrow(at, 504);
        EXPECT_EQ(next(at), valid(504));
        // Falling to the wide 4 would count those four a second time.
        setNarrow(at, 0);
        EXPECT_EQ(next(at), Seen(0, SampleState::Reset));
    }
}

TEST_F(BothWidths, GiveAResetWithWhatWasCountedSinceBothWereCleared)
{
    const PortId uplink = port("leaf01", 3);
    fabric->apply(sim::SetCounter{uplink, Counter::RcvErrors, 40000});
    attach();
    runFor(3s);
    fabric->apply(sim::SetCounter{uplink, Counter::RcvErrors, 20000});
    EXPECT_EQ(next(uplink), Seen(20000, SampleState::Reset));
    EXPECT_EQ(next(uplink), valid(20000));
}

TEST_F(BothWidths, NeverPublishAnImpossibleValue)
{
    const PortId host = port("node0002");
    setNarrow(host, 12);
    setWide(host, minus40);
    fabric->apply(sim::SetField{host, AttributeId::PortCountersExtended, "PortXmitWait", minus40});
    attach();
    EXPECT_EQ(next(host), valid(12));
    EXPECT_TRUE(differ(host));
    EXPECT_EQ(next(host, Counter::XmitWait), Seen(0, SampleState::Unreliable));
    setNarrow(host, 62);
    setWide(host, 10);
    EXPECT_EQ(next(host), valid(62));
}

TEST_F(BothWidths, FindErrorsThatOnlyASwitchsNarrowCounterShows)
{
    const PortId uplink = port("leaf01", 3);
    setNarrow(port("leaf02", 3), 9);
    attach();
    EXPECT_EQ(next(port("leaf02", 3)), valid(9));
    setNarrow(uplink, 30);
    runFor(8s);
    EXPECT_EQ(next(uplink), valid(30));
    for (std::uint64_t errors = 31; errors < 36; ++errors) {
        setNarrow(uplink, errors);
        EXPECT_EQ(next(uplink), valid(errors));
    }
}

TEST_F(BothWidths, GiveNoErrorsRatherThanZeroWhenTheNarrowReplyIsLost)
{
    const PortId host = port("node0002");
    fabric->apply(sim::SetCounter{host, Counter::SymbolErrors, 67});
    fabric->apply(sim::Intercept{
        [&](Guid node, MadBytes& reply) { return node != host.node || reply[1] != 0x04 || reply[17] != 0x12; }});
    attach();
    EXPECT_EQ(next(host, Counter::SymbolErrors), Seen(0, SampleState::NoReply));
    fabric->apply(sim::Intercept{});
    EXPECT_EQ(next(host, Counter::SymbolErrors), valid(67));
}

TEST_F(BothWidths, AddUpToTheTrueCountWhateverIsClearedBetweenSweeps)
{
    const std::array ports{port("node0002"), port("leaf01", 3)};
    attach();
    std::mt19937 random(12);
    for (const PortId at : ports) {
        std::array<std::uint64_t, 2> shown{};
        std::uint64_t errors = 0;
        std::uint64_t counted = 0;
        std::uint64_t last = next(at).first;
        for (int i = 0; i < 300; ++i) {
            // A clear in a quiet second, or growth, so that no clear is outgrown.
            const bool clears = random() % 4 == 0;
            const std::uint64_t more = clears ? 0 : random() % 3 * (random() % 20000);
            const auto which = random() % 3;
            errors += more;
            for (const std::size_t width : {0U, 1U})
                shown[width] = clears && which != width ? 0 : shown[width] + more;
            setNarrow(at, std::min<std::uint64_t>(shown[0], 65535));
            setWide(at, shown[1]);
            const auto [value, state] = next(at);
            ASSERT_TRUE(state == SampleState::Reset || value >= last) << i;
            counted += state == SampleState::Reset ? value : value - last;
            last = value;
            ASSERT_EQ(counted, errors) << i;
        }
    }
}

} // namespace
} // namespace ibscope

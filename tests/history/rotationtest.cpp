// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findings.h"
#include "history/madeupfabric.h"
#include "support/paths.h"

namespace ibscope::test {
namespace {

/// Sweeps at 0 to 10 s fill the first file.
class Rotation : public testing::Test {
protected:
    Rotation() { append(fabric.topology()); }

    void append(const Update& update) { ASSERT_TRUE(recorder->append(update)); }

    void sweeps(int count)
    {
        for (int i = 0; i < count; ++i) {
            fabric.grow(1, Counter::XmitData, 500);
            append(fabric.sweep());
        }
    }

    std::shared_ptr<Recording> file(int number)
    {
        EXPECT_TRUE(recorder->finish());
        return Recording::open(folder.path() / (number == 1 ? "a.ibscope" : fmt::format("a-{:04}.ibscope", number)))
            .value();
    }

    std::uint64_t errorsIn(int number)
    {
        return file(number)->frameAt(Time::max(), Time::min()).value()->total(1, Counter::SymbolErrors).value().value;
    }

    bool warnsOfTheCable(int number)
    {
        Analyzer analyzer;
        for (const Update& update : replayed(*file(number)))
            analyzer.observe(update);
        analyzer.finish();
        return std::ranges::any_of(analyzer.findings(), [](const Finding& finding) {
            return finding.id.starts_with("bad-cable") && finding.severity != Severity::Info;
        });
    }

    ScratchFolder folder;
    MadeUpFabric fabric;
    std::unique_ptr<Recorder> recorder =
        Recorder::create({.path = folder.path() / "a.ibscope", .rotateAge = 10s}).value();
};

TEST_F(Rotation, LosesNoIntervalAndCountsNoneTwice)
{
    for (int i = 0; i < 25; ++i) {
        fabric.grow(1, Counter::SymbolErrors, 7);
        sweeps(1);
    }
    EXPECT_EQ(errorsIn(1) + errorsIn(2) + errorsIn(3), 24U * 7);
    EXPECT_EQ(file(2)->frameAt(epoch + 11s, Time::min()).value()->rate(1, Counter::XmitData), 500);
}

TEST_F(Rotation, WarnsOfErrorsThatFallBetweenTwoFiles)
{
    sweeps(11);
    fabric.grow(1, Counter::SymbolErrors, 30'000);
    sweeps(8);
    EXPECT_FALSE(warnsOfTheCable(1));
    EXPECT_TRUE(warnsOfTheCable(2));
}

TEST_F(Rotation, KeepsTheErrorsOfAPortThatWasSilentAtTheEnd)
{
    sweeps(8);
    for (int i = 0; i < 4; ++i) {
        fabric.silence(1);
        sweeps(1);
    }
    fabric.grow(1, Counter::SymbolErrors, 30'000);
    sweeps(6);
    EXPECT_EQ(errorsIn(1), 0U);
    EXPECT_EQ(errorsIn(2), 30'000U);
    EXPECT_TRUE(warnsOfTheCable(2));
}

TEST_F(Rotation, CountsAResetInTheLastSweepOnce)
{
    fabric.set(1, Counter::SymbolErrors, 40'000);
    sweeps(10);
    fabric.set(1, Counter::SymbolErrors, 20'000, SampleState::Reset);
    sweeps(8);
    EXPECT_EQ(errorsIn(1), 20'000U);
    EXPECT_EQ(errorsIn(2), 0U);
    EXPECT_FALSE(warnsOfTheCable(2));
}

TEST_F(Rotation, BeginsWithTheUnmetLinksAndTheLastReadings)
{
    constexpr AttributeId group = AttributeId::PortXmitDataSL;
    const auto read = [&](std::uint64_t value) {
        append(Readings{readingOf(1, group, fabric.now, "XmtDataSL0", value)});
    };
    const UnmetLinks unmet{.time = epoch,
                           .links = {{.ends = {{{{0x100, 3}, NodeType::Switch}, {{0x999, 1}}}}, .since = epoch}}};
    sweeps(1);
    append(unmet);
    sweeps(9);
    read(100);
    sweeps(2);
    read(200);
    const auto second = file(2);
    EXPECT_THAT(second->statesAt(epoch + 10s).value(), testing::ElementsAre(testing::VariantWith<UnmetLinks>(unmet)));
    EXPECT_THAT(second->readings({1, group}, {}).value(), testing::SizeIs(2));
}

TEST_F(Rotation, WithdrawsTheSharedSweepFromBothFiles)
{
    sweeps(11);
    append(WithdrawnSamples{1, {epoch + 10s, epoch + 10500ms}});
    sweeps(2);
    for (const int number : {1, 2})
        EXPECT_FALSE(sweepsOf(*file(number), {epoch + 10s, epoch + 10s}).at(0)->ports[1].answered()) << number;
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/checkpoint.h"
#include "history/formatonerecipe.h"
#include "history/madeupfabric.h"
#include "support/paths.h"

#include <cmath>

namespace ibscope::test {
namespace {

struct FormatOneCase {
    const char* name;
    const char* fixture;
    bool copied;
};

class FormatOne : public testing::TestWithParam<FormatOneCase> {
protected:
    void SetUp() override
    {
        stored = Recording::open(folder.write("old", readFile(sourcePath(GetParam().fixture)))).value();
        if (GetParam().copied) {
            ASSERT_TRUE(saveExcerpt(*stored, {}, {}, {.path = folder.path() / "copy", .simulated = true}, {}));
            stored = Recording::open(folder.path() / "copy").value();
        }
    }

    void TearDown() override { EXPECT_THAT(stored->damage(), testing::IsEmpty()); }

    ScratchFolder folder;
    std::shared_ptr<Recording> stored;
};

INSTANTIATE_TEST_SUITE_P(
    Recordings, FormatOne,
    testing::Values(FormatOneCase{"Finished", "tests/fixtures/format1-finished.ibscope", false},
                    FormatOneCase{"Unfinished", "tests/fixtures/format1-unfinished.ibscope", false},
                    FormatOneCase{"CopyOfFinished", "tests/fixtures/format1-finished.ibscope", true},
                    FormatOneCase{"CopyOfUnfinished", "tests/fixtures/format1-unfinished.ibscope", true}),
    [](const auto& each) { return each.param.name; });

TEST_P(FormatOne, HasEverySweepWithItsTopology)
{
    using namespace formatone;
    EXPECT_TRUE(stored->simulated());
    const std::vector<SweepPtr> sweeps = sweepsOf(*stored);
    ASSERT_EQ(sweeps.size(), sweepCount);
    for (unsigned number = 0; number < sweepCount; ++number) {
        const Sweep& sweep = *sweeps[number];
        ASSERT_TRUE(*sweep.topology == topology(number >= sweepOfNewTopology)) << number;
        ASSERT_EQ(std::tuple(sweep.started, sweep.finished, sweep.portsAsked, sweep.portsAnswered, sweep.madsSent),
                  std::tuple(startOf(number), startOf(number) + 3ms, 6U, 5U, 12 + number));
        for (PortIndex port = 0; port < sweep.topology->ports().size(); ++port) {
            const bool gone = port == withdrawn.port && number >= 100 && number <= 110;
            ASSERT_TRUE(sweep.ports.at(port) == (gone ? store::blankSample(sweep.started) : sampleOf(port, number)))
                << "port " << port << " in sweep " << number;
        }
    }
}

TEST_P(FormatOne, HasEveryKindOfEvent)
{
    const std::vector<Event> events = stored->events({}).value();
    ASSERT_EQ(events.size(), formatone::eventKindCount);
    for (unsigned kind = 0; kind < events.size(); ++kind)
        EXPECT_EQ(events[kind], formatone::eventOf(kind));
    EXPECT_EQ(events.front().kind, EventKind::Marker);
    EXPECT_EQ(events.back().kind, EventKind::SourceRestored);
}

TEST_P(FormatOne, HasEveryFieldOfEveryAttribute)
{
    using namespace formatone;
    for (const unsigned sweep : sweepsWithReadings) {
        std::size_t fieldsFound = 0;
        for (const Reading& expected : readingsOf(sweep)) {
            const Readings found =
                stored->readings({expected.port, expected.attribute}, {startOf(sweep), startOf(sweep) + 9ms}).value();
            ASSERT_EQ(found.size(), 1U);
            EXPECT_EQ(std::tie(found[0].block, found[0].time, found[0].state),
                      std::tie(expected.block, expected.time, expected.state));
            // Fields that the catalog has gained since come as unsupported.
            for (std::size_t field = 0; field < found[0].values.size() && hasValue(found[0].states[field]); ++field) {
                ASSERT_EQ(found[0][field], expected[field]) << attribute(expected.attribute).fields[field].name;
                ++fieldsFound;
            }
        }
        EXPECT_EQ(fieldsFound, 1041U);
    }
}

TEST_P(FormatOne, TakesNoRateAcrossItsPauses)
{
    using namespace formatone;
    const auto rateIn = [&](unsigned sweep) {
        return stored->frameAt(startOf(sweep), start).value()->rate(1, Counter::XmitData);
    };
    EXPECT_EQ(rateIn(sweepAfterPause + 1), 1e6);
    EXPECT_FALSE(rateIn(sweepAfterPause));
    EXPECT_FALSE(rateIn(20 + static_cast<unsigned>(EventKind::SourceLost) + 1));
    const auto field = static_cast<std::uint16_t>(fieldIndex(AttributeId::PortCounters, "PortXmitData"));
    std::vector<double> rates;
    std::ranges::transform(
        stored->trace({1, FieldRef{AttributeId::PortCounters, field}}, Measure::Rate, {}, 999).value(),
        std::back_inserter(rates), &TracePoint::mean);
    EXPECT_THAT(rates, testing::ElementsAre(3, 3, testing::IsNan()));
}

TEST_P(FormatOne, HasTotalsAndSummaries)
{
    using namespace formatone;
    const FramePtr last = stored->frameAt(Time::max(), startOf(5)).value();
    EXPECT_EQ(last->total(1, Counter::XmitData)->value, 294 * stepOf(1, 0));
    EXPECT_EQ(last->total(2, Counter::XmitData)->value, 294 * stepOf(2, 0));
    EXPECT_TRUE(last->total(5, Counter::RcvErrors)->lowerBound);
    // So few points that they come from the summaries.
    const Trace trace = stored->trace({1, Counter::RcvData}, Measure::Rate, {}, 1).value();
    ASSERT_EQ(trace.size(), 1U);
    EXPECT_EQ(std::tuple(trace[0].minimum, trace[0].mean, trace[0].maximum), std::tuple(5e5, 5e5, 5e5));
}

TEST_P(FormatOne, GivesAnExcerpt)
{
    using namespace formatone;
    ASSERT_TRUE(saveExcerpt(*stored, {startOf(140), startOf(160)}, {1}, {.path = folder.path() / "part"}, {}));
    const auto part = Recording::open(folder.path() / "part").value();
    const std::vector<SweepPtr> sweeps = sweepsOf(*part);
    ASSERT_EQ(sweeps.size(), 21U);
    for (unsigned number = 140; number <= 160; ++number)
        EXPECT_TRUE(sweeps[number - 140]->ports[1] == sampleOf(1, number));
    EXPECT_EQ(part->readingsAt({1, AttributeId::SwitchCongestionSetting}, startOf(140)).value().at(0).time,
              startOf(12) + 5ms + 28us);
}

} // namespace
} // namespace ibscope::test

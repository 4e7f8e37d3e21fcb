// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "history/recording/database.h"
#include "history/recording/entries.h"
#include "support/paths.h"

namespace ibscope::test {
namespace {

/// 600 sweeps, a second apart, in which port 1 of 81 sends 1,000 words a second.
class LongQuery : public testing::Test {
protected:
    LongQuery()
    {
        for (int number = 0; number < 600; ++number) {
            fabric.grow(1, Counter::XmitData, 1000);
            history->append(fabric.sweep());
        }
    }

    template <typename Value>
    static bool wasCancelled(const Result<Value>& result)
    {
        return !result && result.error().kind == ErrorKind::Cancelled;
    }

    MadeUpFabric fabric{40};
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
    std::stop_source stop;
};

TEST_F(LongQuery, AStoppedQueryGivesNoAnswerAndSpoilsNoLaterOne)
{
    const SeriesKey series{1, Counter::XmitData};
    stop.request_stop();
    EXPECT_TRUE(wasCancelled(history->trace(series, Measure::Rate, {}, 100, stop.get_token())));
    EXPECT_TRUE(wasCancelled(history->statistics(series, Measure::Rate, {}, stop.get_token())));
    EXPECT_TRUE(wasCancelled(history->samples(series, {}, stop.get_token())));
    EXPECT_TRUE(wasCancelled(history->readings({1, AttributeId::PortCounters}, {}, stop.get_token())));
    EXPECT_TRUE(wasCancelled(history->frameAt(epoch + 300s, epoch + 100s, stop.get_token())));

    const FramePtr frame = history->frameAt(epoch + 300s, epoch + 100s).value();
    EXPECT_EQ(frame->rate(1, Counter::XmitData), 1000);
    EXPECT_EQ(frame->total(1, Counter::XmitData).value().value, 200'000U);
}

TEST_F(LongQuery, ReplaysAndVisitsEndWhereTheyAreStopped)
{
    int sweeps = 0;
    const auto countSweeps = [&](const Update& update) {
        if (std::holds_alternative<SweepPtr>(update) && ++sweeps == 5)
            stop.request_stop();
        return true;
    };
    EXPECT_TRUE(wasCancelled(history->replay({}, countSweeps, stop.get_token())));
    EXPECT_EQ(sweeps, 5);

    stop = {};
    int ports = 0;
    const auto countPorts = [&](PortIndex, std::span<const PortInSweep>) {
        if (++ports == 3)
            stop.request_stop();
    };
    EXPECT_TRUE(wasCancelled(history->visitPorts(std::vector{epoch + 10s}, countPorts, stop.get_token())));
    EXPECT_EQ(ports, 3);
}

TEST_F(LongQuery, SweepsAreSteppedThroughAndLookedUpInOneCall)
{
    EXPECT_EQ(history->sweepAway(epoch + 10500ms, -1), epoch + 9s);
    EXPECT_EQ(history->sweepAway(epoch + 10500ms, 400), epoch + 410s);
    EXPECT_EQ(history->sweepAway(epoch + 10s, -50), epoch);
    EXPECT_EQ(history->sweepAway(Time::max(), 50), epoch + 599s);

    const auto around = history->sweepsAround(std::vector{epoch - 1s, epoch + 7s, epoch + 700s});
    EXPECT_THAT(around, testing::ElementsAre(testing::FieldsAre(std::nullopt, epoch),
                                             testing::FieldsAre(epoch + 7s, epoch + 8s),
                                             testing::FieldsAre(epoch + 599s, std::nullopt)));
}

TEST_F(LongQuery, TheEditionOfTheEventsChangesOnlyWithThem)
{
    const std::uint64_t before = history->span()->eventsEdition;
    history->append(fabric.sweep());
    EXPECT_EQ(history->span()->eventsEdition, before);
    history->append(Event{.time = epoch + 5s, .kind = EventKind::Marker});
    EXPECT_NE(history->span()->eventsEdition, before);
}

TEST(FailedQuery, ReadingsThatAreDamagedDoNotLookLikeNone)
{
    const ScratchFolder folder;
    const ReadItem item{1, AttributeId::PortCounters};
    MadeUpFabric fabric;
    const auto recorder = Recorder::create({.path = folder.path() / "whole"}).value();
    ASSERT_TRUE(recorder->append(fabric.sweep()));
    ASSERT_TRUE(recorder->append(Readings{{item.port, item.attribute, 0, epoch, SampleState::NoReply}}));
    ASSERT_TRUE(recorder->finish());
    ASSERT_EQ(Recording::open(recorder->path()).value()->readings(item, {}).value().size(), 1U);

    auto rows = store::Database::open(recorder->path())
                    .value()
                    ->scan({{store::Table::Entries, 0}, {store::Table::Parts, 0}})
                    ->rows;
    const auto listsReadings = [](const store::Row& row) {
        store::MemoryUse unlimited;
        const auto entry =
            row.table == store::Table::Entries ? store::decodeEntry(*row.unpack(), unlimited) : std::nullopt;
        const auto* segment = entry ? std::get_if<store::Segment>(&*entry) : nullptr;
        return segment != nullptr && segment->kind == store::SegmentKind::Readings;
    };
    const std::int64_t lost = store::partId(std::ranges::find_if(rows, listsReadings)->id, 1);
    ASSERT_EQ(
        std::erase_if(rows, [&](const store::Row& row) { return row.table == store::Table::Parts && row.id == lost; }),
        1U);
    const auto path = folder.write("damaged", "");
    ASSERT_TRUE(store::Database::create(path, path).value()->commit({}, rows));

    const auto found = Recording::open(path).value()->readings(item, {});
    ASSERT_FALSE(found.has_value());
    EXPECT_THAT(found.error().message, testing::HasSubstr("damaged"));
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "pipeline/pipeline.h"

#include "polling/shiftedtimes.h"
#include "support/paths.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

#include <latch>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

/// Twenty seconds of a small, healthy fabric. Ten make a full watch.
class PipelineTest : public testing::Test {
protected:
    PipelineTest()
    {
        watched.history = LiveHistory::create();
        watched.watch(20s);
        start = watched.history->sweepAfter(Time::min()).value();
    }

    void replay(const std::function<void(const Update&)>& take) const
    {
        ASSERT_TRUE(watched.history->replay({}, [&](const Update& update) {
            take(update);
            return true;
        }));
    }

    WatchedFabric watched{SimulatedFabric(sim::FatTree{.leaves = 2, .spines = 1, .hostsPerLeaf = 2})};
    Time start;
};

TEST_F(PipelineTest, WithoutAHistoryTheWatchGoesOnWhenTheClockIsSetBack)
{
    std::optional<FindingChanges> latest;
    Pipeline pipeline({.findingsChanged = [&](const FindingChanges& changes) { latest = changes; }});
    Duration offset{0};
    replay([&](const Update& update) {
        pipeline.take(shifted(update, offset));
        const auto* sweep = std::get_if<SweepPtr>(&update);
        if (sweep != nullptr && offset == 0s && (*sweep)->started > start + 4s) {
            offset = -1h;
            pipeline.take(Event{.time = (*sweep)->started + offset, .kind = EventKind::ClockStepped});
        }
    });
    EXPECT_EQ(pipeline.history(), nullptr);
    ASSERT_TRUE(latest);
    EXPECT_TRUE(latest->watch.longEnough);
    EXPECT_EQ(latest->watch.since, start - 1h);
    EXPECT_LT(latest->time, start - 1h + 20s);
}

TEST_F(PipelineTest, AnEventThatComesWhileThePastIsWrittenIsRecordedOnce)
{
    const ScratchFolder folder;
    const auto path = folder.path() / "fabric.ibscope";
    Pipeline pipeline({.history = LiveHistory::create()});
    replay([&](const Update& update) { pipeline.take(update); });
    const Event before{.time = start + 9s, .kind = EventKind::CountersCleared, .port = 1};
    const Event earlier{.time = start + 5s, .kind = EventKind::CountersCleared, .port = 1};
    pipeline.take(before);

    std::latch added(1);
    ASSERT_TRUE(pipeline.startRecording({.path = path}, {}, [&] { added.wait(); }));
    pipeline.take(earlier);
    pipeline.take(before);
    added.count_down();
    ASSERT_TRUE(pipeline.recordingJob()->finish());

    EXPECT_THAT(Recording::open(path).value()->events({start + 1s, start + 10s}).value(),
                testing::ElementsAre(earlier, before, before));
}

TEST_F(PipelineTest, ARecordingIsJudgedAsOfATimeWithItsOwnFindingsOrByAReplay)
{
    const ScratchFolder folder;
    const auto path = folder.path() / "fabric.ibscope";
    Pipeline recorder({.analyse = false});
    ASSERT_TRUE(recorder.startRecording({.path = path}, {.sourceCanWait = true}));
    replay([&](const Update& update) { recorder.take(update); });
    ASSERT_TRUE(recorder.recordingJob()->finish());

    for (const bool otherThresholds : {false, true}) {
        for (const Duration after : {5s, 15s}) {
            Pipeline pipeline({.thresholds = otherThresholds ? ErrorThresholds{.growth = {{Counter::SymbolErrors, 9}}}
                                                             : ErrorThresholds()});
            ASSERT_TRUE(pipeline.open(Recording::open(path).value(), start + after));
            EXPECT_EQ(pipeline.findingLog() == nullptr, otherThresholds) << "a replay for one verdict keeps no log";
            EXPECT_EQ(pipeline.verdict().value().watch.longEnough, after > 10s);
        }
    }
}

} // namespace
} // namespace ibscope::test

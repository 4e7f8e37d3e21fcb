// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recorderthread.h"
#include "history/madeupfabric.h"
#include "support/process.h"

namespace ibscope::test {
namespace {

/// A disk that takes nothing until it is released.
class SlowDisk : public testing::Test {
protected:
    ~SlowDisk() override
    {
        if (!released)
            release();
    }

    void begin(bool sourceCanWait)
    {
        const auto open = [this] {
            gate.get_future().wait();
            return Recorder::create({.path = path});
        };
        thread.emplace(open,
                       RecorderThread::Settings{.sourceCanWait = sourceCanWait,
                                                .backlog = 100,
                                                .notify = [this](const std::string& text) { said.push_back(text); }});
        thread->append(fabric.topology());
    }

    void release()
    {
        released = true;
        gate.set_value();
    }

    void sweeps(int count)
    {
        for (int i = 0; i < count; ++i) {
            fabric.grow(1, Counter::SymbolErrors, 1);
            thread->append(fabric.sweep());
        }
    }

    ScratchFolder folder;
    std::filesystem::path path = folder.path() / "a.ibscope";
    MadeUpFabric fabric;
    std::promise<void> gate;
    bool released = false;
    std::vector<std::string> said;
    std::optional<RecorderThread> thread;
};

TEST_F(SlowDisk, HoldsUpNoSweepAndLeavesAMarkedGap)
{
    begin(false);
    sweeps(1000);
    EXPECT_THAT(said, testing::ElementsAre(testing::HasSubstr("cannot keep up")));
    thread->append(fabric.change([](Topology& topology) { topology.port(1).rate.lanes = 1; }));
    thread->append(Event{fabric.now, EventKind::LinkRateChanged, 1});
    release();
    ASSERT_TRUE(waitUntil([&] {
        sweeps(1);
        return said.size() == 2;
    }));
    ASSERT_TRUE(thread->finish());

    const auto recording = Recording::open(path).value();
    const std::vector<SweepPtr> kept = sweepsOf(*recording);
    const auto given = static_cast<std::size_t>((fabric.now - epoch) / 1s) + 1;
    EXPECT_LE(kept.size() * fabric.next.size(), 110U) << "the backlog is bounded";
    EXPECT_EQ(kept.size() + thread->sweepsDropped(), given);
    EXPECT_THAT(
        recording->events({}).value(),
        testing::AllOf(testing::SizeIs(2), testing::Contains(Event{fabric.now - 1s, EventKind::SamplesDropped, noPort,
                                                                   std::to_string(given - kept.size())})));
    const FramePtr last = recording->frameAt(Time::max(), Time::min()).value();
    EXPECT_EQ(last->topology()->port(1).rate.lanes, 1);
    EXPECT_FALSE(last->rate(1, Counter::SymbolErrors));
    EXPECT_EQ(last->total(1, Counter::SymbolErrors)->value, given - 1) << "what grew in the gap still counts";
}

TEST_F(SlowDisk, CostsASourceThatCanWaitNothing)
{
    begin(true);
    release();
    sweeps(1000);
    ASSERT_TRUE(thread->finish());
    EXPECT_EQ(sweepsOf(*Recording::open(path).value()).size(), 1000U);
    EXPECT_THAT(said, testing::IsEmpty());
}

TEST_F(SlowDisk, EndsTheRecordingWhenEvenTheEventsPileUp)
{
    begin(false);
    sweeps(1);
    for (int i = 0; i < 1000; ++i)
        thread->append(Event{fabric.now, EventKind::LinkDown, 1});
    release();
    EXPECT_THAT(thread->finish().error().message, testing::HasSubstr("fell so far behind"));
    EXPECT_EQ(sweepsOf(*Recording::open(path).value()).size(), 1U);
}

} // namespace
} // namespace ibscope::test

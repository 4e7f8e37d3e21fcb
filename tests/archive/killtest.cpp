// SPDX-License-Identifier: GPL-3.0-or-later
#include "archive/archivefixture.h"
#include "history/codec/segment.h"
#include "support/endurance.h"

#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <deque>
#include <thread>

namespace ibscope::test {
namespace {

/// What port 1 has sent by each sweep. The others vary, so that the archive fills.
std::uint64_t wordsBy(Time sweep)
{
    return static_cast<std::uint64_t>((sweep - epoch) / 10s) * 1000;
}

struct WriterProgress {
    /// The newest sweep that was appended two seconds ago or more.
    std::atomic<Time> due;
    std::atomic<bool> started;
};

/// The archive is full and the source is as fast as it can be, so that thinning goes on most of the time.
TEST_F(ArchiveTest, KillsLoseAtMostTwoSecondsAndNothingOlder)
{
    auto* progress =
        new (mmap(nullptr, sizeof(WriterProgress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
            WriterProgress{Time::min(), false};
    const auto write = [&] {
        fabric.set(first, Counter::RcvPkts, wordsBy(fabric.now + 10s));
        archive->append(busySweep());
    };
    fabric.now = epoch - 10s;
    open();
    while (fabric.now < epoch + 24h)
        write();
    archive.reset();
    Time last = fabric.now;
    unsigned whileThinning = 0;
    const unsigned kills = countFromEnvironment("IBSCOPE_KILLS", 8);
    for (unsigned kill = 0; kill < kills; ++kill) {
        // Some run slowly and for long enough that only the timer makes them commit.
        const bool slow = kill % 8 == 7;
        const Time wholeFrom = reader()->span()->fullResolutionFrom;
        progress->started = false;
        const pid_t child = fork();
        if (child == 0) {
            fabric.now = last + 1min;
            fabric.next = sweepsOf(*reader(), {last, last}).at(0)->ports;
            open();
            progress->started = true;
            for (std::deque<std::pair<Time, Time>> appended;; std::this_thread::sleep_for(slow ? 100ms : 0ms)) {
                write();
                appended.emplace_back(monotonicNow(), fabric.now);
                for (; monotonicNow() - appended.front().first >= 2s; appended.pop_front())
                    progress->due = appended.front().second;
            }
        }
        // Every fourth is killed at once, while it takes up what the one before has left.
        ASSERT_TRUE(kill % 4 == 2 || waitUntil([&] { return progress->started.load(); }));
        std::this_thread::sleep_for(std::chrono::milliseconds(slow ? 2500 : random() % (kill % 4 == 2 ? 20 : 400)));
        ::kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        const auto history = reader();
        const Time newest = history->sweepBefore(Time::max()).value();
        ASSERT_GE(newest, std::max(last, progress->due.load())) << "kill " << kill;
        last = newest;
        whileThinning += history->span()->fullResolutionFrom > wholeFrom ? 1 : 0;
        const SeriesKey series{first, Counter::RcvPkts};
        const Statistics all = expectValue(history->statistics(series, Measure::Rate, {}));
        ASSERT_EQ(history->span()->range.from, epoch);
        ASSERT_EQ(std::pair(all.minimum, all.maximum), std::pair(std::optional(100.0), std::optional(100.0)));
        ASSERT_EQ(totalOf(*history, first, Counter::RcvPkts), wordsBy(last));
        // No stretch is missing: one that was would show as a longer wait than that between two runs.
        Time covered = epoch;
        const auto cover = [&](Time from, Time to) { return from - std::exchange(covered, to) <= 70s; };
        ASSERT_TRUE(history->replayWithPeaks(
            {}, std::array{first},
            [&](const Update& update) {
                const auto* sweep = std::get_if<SweepPtr>(&update);
                EXPECT_TRUE(!sweep || (cover((*sweep)->started, (*sweep)->started) &&
                                       (*sweep)->ports[first][Counter::RcvPkts].value == wordsBy(covered)));
                return true;
            },
            [&](const store::Segment& bucket) {
                EXPECT_TRUE(cover(bucket.from, bucket.to));
                return true;
            }));
        ASSERT_EQ(covered, last);
        ASSERT_THAT(history->damage(), testing::IsEmpty());
    }
    RecordProperty("whileThinning", static_cast<int>(whileThinning));
    fmt::print("{} of {} runs were thinning.\n", whileThinning, kills);
    munmap(progress, sizeof(WriterProgress));
}

/// The real command, in real time. Its budget fills within seconds, and from then on it thins as it goes.
TEST_F(ArchiveTest, KillsOfTheCollectorLoseAtMostTwoSecondsAndNoOlderPeak)
{
    const Arguments collect{programPath("ibscope-cli"),
                            "collect",
                            settings.folder,
                            "--simulate",
                            "busy",
                            "--interval",
                            "0.1",
                            "--budget",
                            "2M",
                            "--no-collections",
                            "--no-jobs"};
    const auto peakIn = [](const History& history, TimeRange range) {
        const SeriesKey series{history.topologyAt(Time::max())->localPort, Counter::XmitData};
        return expectValue(history.statistics(series, Measure::Rate, range)).maximum.value_or(0);
    };
    std::vector<std::pair<TimeRange, double>> peaks;
    std::optional<HistorySpan> before;
    Duration mostLost{0};
    unsigned whileThinning = 0;
    unsigned inMidWrite = 0;
    const unsigned kills = countFromEnvironment("IBSCOPE_KILLS", 3);
    for (unsigned kill = 0; kill < kills; ++kill) {
        const Time launched = monotonicNow();
        Process collector({collect});
        collector.waitForOutput("will hold");
        const Time began = monotonicNow();
        std::this_thread::sleep_for(Duration(kill == 0 ? 2'500'000 : random() % 3'000'000));
        const auto writing = [&] { return std::filesystem::exists(settings.folder / "archive.ibscope-journal"); };
        for (const Time end = monotonicNow() + 1s; kill % 2 == 1 && !writing() && monotonicNow() < end;)
            std::this_thread::sleep_for(100us);
        const Time killed = monotonicNow();
        collector.sendSignal(SIGKILL);
        ASSERT_EQ(collector.wait().status, 128 + SIGKILL);
        inMidWrite += writing() ? 1 : 0;

        const auto history = reader();
        const HistorySpan span = history->span().value();
        const Time newest = history->sweepBefore(Time::max()).value();
        mostLost = std::max(mostLost, killed - std::max(began, newest));
        ASSERT_EQ(span.range.from, before.value_or(span).range.from);
        whileThinning += span.fullResolutionFrom > before.value_or(span).fullResolutionFrom ? 1 : 0;
        before = span;
        peaks.emplace_back(TimeRange{launched, killed}, peakIn(*history, {launched, killed}));
        // A step may hold several runs, and rounds its peak up.
        for (const auto& [range, peak] : peaks)
            ASSERT_GE(peakIn(*history, range), peak * (1 - 1e-6)) << "kill " << kill;
        ASSERT_THAT(history->damage(), testing::IsEmpty());
    }
    EXPECT_GT(peaks.front().second, 0);
    EXPECT_LE(mostLost / 1ms, 2000);
    fmt::print("{} kills, {} in mid-write, {} of runs that were thinning; at most {} ms lost.\n", kills, inMidWrite,
               whileThinning, mostLost / 1ms);
}

} // namespace
} // namespace ibscope::test

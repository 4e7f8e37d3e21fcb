// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recording.h"
#include "support/endurance.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <csignal>
#include <future>
#include <random>
#include <thread>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

struct KillOutcome {
    Duration lost{0};
    bool inMidWrite = false;
};

/// A write takes a small share of the time, so with `aimAtWrite` the kill waits for the next one to begin.
KillOutcome killRecorder(Duration delay, bool aimAtWrite)
{
    const ScratchFolder folder;
    const std::string file = folder.path() / "killed.ibscope";
    Process recorder({{programPath("ibscope-cli"), "record", file, "--simulate", "fat-tree:4", "--interval", "0.1"}});
    recorder.waitForOutput("Recording to");
    const Time began = monotonicNow();
    std::this_thread::sleep_for(delay);
    const auto writing = [&] { return std::filesystem::exists(file + "-journal"); };
    for (const Time end = monotonicNow() + 2s; aimAtWrite && !writing() && monotonicNow() < end;)
        std::this_thread::sleep_for(200us);
    const Time killed = monotonicNow();
    recorder.sendSignal(SIGKILL);
    EXPECT_EQ(recorder.wait().status, 128 + SIGKILL);

    KillOutcome outcome{.inMidWrite = writing()};
    const auto recording = Recording::open(file);
    if (!recording) {
        ADD_FAILURE() << recording.error().message;
        return outcome;
    }
    Time saved = began;
    EXPECT_TRUE((*recording)->replay({}, [&](const Update& update) {
        if (const auto* sweep = std::get_if<SweepPtr>(&update); sweep && (*sweep)->ports.back().answered())
            saved = (*sweep)->started;
        return true;
    }));
    EXPECT_THAT((*recording)->damage(), testing::IsEmpty());
    outcome.lost = killed - saved;
    return outcome;
}

TEST(Kills, LeaveFilesThatOpenAndLackAtMostTwoSeconds)
{
    constexpr unsigned atOnce = 10;
    const unsigned kills = countFromEnvironment("IBSCOPE_KILLS", atOnce);
    std::mt19937 random(kills);
    Duration mostLost{0};
    unsigned inMidWrite = 0;
    for (unsigned done = 0; done < kills;) {
        std::vector<std::future<KillOutcome>> running;
        for (; running.size() < atOnce && done < kills; ++done)
            running.push_back(std::async(std::launch::async, killRecorder, Duration(random() % 5'000'000), done % 2));
        for (auto& each : running) {
            const KillOutcome outcome = each.get();
            mostLost = std::max(mostLost, outcome.lost);
            inMidWrite += outcome.inMidWrite ? 1 : 0;
        }
    }
    EXPECT_LE(mostLost / 1ms, 2000);
    std::cout << kills << " kills, " << inMidWrite << " in mid-write; at most " << mostLost / 1ms << " ms lost\n";
}

} // namespace
} // namespace ibscope::test

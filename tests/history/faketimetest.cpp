// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "history/madeupfabric.h"
#include "support/ibsim.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define IBSCOPE_SANITIZED
#endif
#endif

namespace ibscope::test {
namespace {

/// Runs programs under libfaketime, with a clock that the test sets.
class FakeTime : public testing::Test {
protected:
    void SetUp() override
    {
#if defined(IBSCOPE_SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        GTEST_SKIP() << "libfaketime and the sanitizers both replace clock_gettime";
#endif
        library = trimmed(run({{"faketime", "-f", "+0", "printenv", "LD_PRELOAD"}}).out);
    }

    void setClock(const char* offset) const { rename(folder.write("next", offset), folder.path() / "clock"); }

    /// A shell's command line that starts `program` on that clock.
    std::string faked(std::string_view variables, const std::string& program) const
    {
        return fmt::format(
            R"(LD_PRELOAD="$LD_PRELOAD":'{}' FAKETIME_TIMESTAMP_FILE='{}/clock' FAKETIME_NO_CACHE=1 {} exec {})",
            library, folder.path().string(), variables, program);
    }

    /// Null until there is such a file.
    std::shared_ptr<Recording> recording(const char* name) const
    {
        return Recording::open(folder.path() / name).value_or(nullptr);
    }

    Time newestIn(const char* name) const
    {
        const auto opened = recording(name);
        return (opened ? opened->sweepBefore(Time::max()) : std::nullopt).value_or(Time{});
    }

    bool isAt(const char* name, Duration lead) const
    {
        return std::chrono::abs(newestIn(name) - (monotonicNow() + lead)) < 10min;
    }

    ScratchFolder folder;
    std::string library;
};

TEST_F(FakeTime, ARecordingFollowsTheClockWhenItIsSet)
{
    setClock("-1h");
    const std::string record =
        fmt::format("'{}' record a.ibscope --simulate fat-tree:4 --interval 0.1", programPath("ibscope-cli"));
    Process recorder({{"sh", "-c", faked("FAKETIME_DONT_FAKE_MONOTONIC=1", record)}, {}, folder.path()});
    recorder.waitUntil([&] { return isAt("a.ibscope", -1h); }, "sweep");
    setClock("+0");
    recorder.waitUntil([&] { return isAt("a.ibscope", 0h); }, "step forward");
    setClock("-2h");
    recorder.waitUntil([&] { return isAt("a-0002.ibscope", -2h); }, "step back");
    const Finished finished = recorder.stop();
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err,
                testing::AllOf(testing::HasSubstr("set by +3600.0 s"), testing::HasSubstr("set by -7200.0 s")));
}

TEST_F(FakeTime, AnAgentsClockSetsNoTimeEvenIfItLeaps)
{
    const Ibsim sim;
    setClock("+24h");
    // Even its monotonic clock leaps, as it seems to when the client's machine was paused.
    const std::string agent = faked("", fmt::format("'{}'", programPath("ibscope-agent")));
    Process counters(sim.client({programPath("ibscope-cli"), "counters", "--sweeps", "2", "--interval", "30m",
                                 "--format", "csv", "--agent-command", agent}));
    counters.waitForOutput("leaf1");
    setClock("+25h");
    const Finished finished = counters.wait();
    ASSERT_EQ(finished.status, 0) << finished.err;
    const auto rows = parseCsv(finished.out);
    for (const auto& row : {rows.at(1), rows.back()})
        EXPECT_LT(std::chrono::abs(parseTime(row.at(0)).value() - monotonicNow()), 10min) << row.at(0);
}

} // namespace
} // namespace ibscope::test

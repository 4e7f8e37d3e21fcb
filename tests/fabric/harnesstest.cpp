// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/ibsim.h"

#include <gmock/gmock.h>

#include <csignal>

namespace ibscope::test {
namespace {

using testing::ContainsRegex;

TEST(Harness, GivesOutputAndStatus)
{
    const Finished finished = run({{"sh", "-c", "cat; echo $WORD >&2; exit 3"}, {{"WORD", "two"}}}, "one");
    EXPECT_EQ(finished.out, "one");
    EXPECT_EQ(finished.err, "two\n");
    EXPECT_EQ(finished.status, 3);
    EXPECT_EQ(Process({{"sleep", "1000"}}).stop().status, 128 + SIGTERM);
    EXPECT_THROW(Process({{"true"}}).waitForOutput("never"), std::runtime_error);
}

TEST(Harness, RunsTheDiagnosticsOnIbsim)
{
    Ibsim ibsim;
    ibsim.setCounter({0x0002c90000000100, 2}, "PortCounters.SymbolErrorCounter", 7);
    EXPECT_THAT(ibsim.run({"perfquery", "1", "2"}).out, ContainsRegex("SymbolErrorCounter:\\.+7\n"));
    EXPECT_THROW(ibsim.setCounter({0x0002c90000000100, 2}, "PortCounters.Nonsense", 7), std::runtime_error);
    ibsim.sweepManager();
    ibsim.stopManager();
    ibsim.startManager();
    EXPECT_THAT(ibsim.run({"sminfo"}).out, ContainsRegex("sm lid 10 .* SMINFO_MASTER"));
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/unprivileged.h"

#include "support/process.h"

#include <gmock/gmock.h>
#include <unistd.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Unprivileged, GetsItsInputAndGivesItsOutputAndStatus)
{
    const std::string input(3'000'000, 'x');
    const auto outcome = runUnprivileged({.arguments = {"sh", "-c", "cat /dev/stdin; echo $WORD >&2; exit 3"},
                                          .environment = {"WORD=late"},
                                          .input = input});
    ASSERT_TRUE(outcome);
    EXPECT_TRUE(outcome->output == input);
    EXPECT_EQ(outcome->errors, "late\n");
    EXPECT_EQ(outcome->status, 3);
    EXPECT_EQ(runUnprivileged({.arguments = {"no-such-program"}})->status, 127);
}

TEST(Unprivileged, HasNoPrivilegesAndCannotGainAny)
{
    const auto outcome = runUnprivileged({.arguments = {"cat", "/proc/self/status"}});
    ASSERT_TRUE(outcome);
    EXPECT_THAT(outcome->output, HasSubstr(fmt::format("Uid:\t{0}\t{0}\t{0}", geteuid() == 0 ? 65534 : geteuid())));
    EXPECT_THAT(outcome->output, HasSubstr("CapPrm:\t0000000000000000"));
    EXPECT_THAT(outcome->output, HasSubstr("NoNewPrivs:\t1"));
}

TEST(Unprivileged, IsStoppedWhenItHangsOrFloodsOrIsNoLongerWanted)
{
    EXPECT_THAT(runUnprivileged({.arguments = {"sleep", "1000"}, .timeout = 100ms}).error().message,
                HasSubstr("sleep took more than 0.1 s"));
    EXPECT_THAT(runUnprivileged({.arguments = {"yes"}, .mostOutput = 1000}).error().message,
                HasSubstr("more than 1000 bytes"));
    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(runUnprivileged({.arguments = {"sleep", "1000"}}, stop.get_token()).error().kind, ErrorKind::Cancelled);
}

} // namespace
} // namespace ibscope

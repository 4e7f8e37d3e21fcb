// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelsupport.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

using Collector = OnTestKernel;

/// With the capabilities that the systemd unit leaves it.
TEST_F(Collector, ServesAViewerAndAlertsThroughACommandThatBothLackTheDevice)
{
    ManagedIbsim fabric(1234);
    const ScratchFolder scratch;
    std::filesystem::permissions(scratch.path(), std::filesystem::perms::all);
    const std::string folder = scratch.path() / "archive";
    const std::string got = scratch.write("got", "");
    std::filesystem::permissions(got, std::filesystem::perms::all);
    const std::string tryDevice = "ls /dev/infiniband/umad0 && ! test -r /dev/infiniband/umad0";
    Process collector(
        fabric.client({"setpriv", "--regid=61001", "--clear-groups", "--bounding-set=-all,+setuid,+setgid,+kill",
                       programPath("ibscope-cli"), "collect", folder, "--interval", "0.5", "--state", folder,
                       "--alert-command", tryDevice + " && cat >>" + got}));
    collector.waitUntil([&] { return std::filesystem::exists(folder + "/socket"); }, "socket");

    // The build's folder may be closed to other users.
    const std::string program = scratch.path() / "ibscope-cli";
    std::filesystem::copy_file(programPath("ibscope-cli"), program);
    const Arguments asViewer{"setpriv", "--reuid=61101", "--regid=61101", "--groups=61001"};
    EXPECT_EQ(run({joined(asViewer, {"sh", "-c", tryDevice})}).status, 0);
    const Finished seen = run({joined(asViewer, {program, "counters", "--attach", folder, "--format", "csv"})});
    EXPECT_THAT(seen.out, HasSubstr(",1234,")) << seen.err;

    fabric.unlink(small::uplink);
    collector.waitUntil([&] { return readFile(got).find(R"("kind":"link-down")") != std::string::npos; }, "alert");
    EXPECT_EQ(collector.stop().status, 0);
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "diagnostics/parity.h"
#include "kernelsupport.h"

#include "base/textfile.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <unistd.h>

namespace ibscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Access = OnTestKernel;
using Adapters = OnTestKernel;

/// Where every user may run it, wherever the build is.
std::string publicCopyOf(std::string_view program, const ScratchFolder& folder)
{
    using std::filesystem::perms;
    std::filesystem::copy_file(programPath(program), folder.path() / program);
    for (const std::filesystem::path& path : {folder.path(), folder.path() / program})
        permissions(path, perms::owner_all | perms::others_read | perms::others_exec | perms::group_exec);
    return folder.path() / program;
}

TEST_F(Access, TheStaticAgentNeedsNothingButTheKernel)
{
    const ManagedIbsim fabric(4242);
    const ScratchFolder root;
    publicCopyOf("ibscope-agent-static", root);
    const std::string script = root.write("start", R"sh(cd "$(dirname "$0")" && mkdir -p sys dev &&
mount --bind /sys sys && mount --bind /dev dev && exec chroot . /ibscope-agent-static "$@")sh");
    const auto through = [&](const std::string& agentOptions, const std::string& line) {
        const std::string agent = fmt::format("unshare --mount sh {} {}", script, agentOptions);
        return fabric.runCli(joined(words(line), {"--agent-command", agent}));
    };
    const auto symbolErrors = [&] {
        return printedValue(fabric.run(words("perfquery 1 7")).out, "SymbolErrorCounter");
    };

    const Finished swept = through("", "counters --format csv");
    EXPECT_EQ(swept.status, 0) << swept.err;
    const auto withPeerAndValue =
        testing::ContainsRegex(",0x[0-9a-f]{16},[0-9]+,[^,]+,0x[0-9a-f]{16},[0-9]+,[^,]+,[0-9]");
    const std::vector<std::string_view> rows = splitLines(swept.out);
    EXPECT_THAT(Arguments(rows.begin(), rows.end()), testing::Contains(withPeerAndValue).Times(2 * 14));
    EXPECT_THAT(swept.out, testing::ContainsRegex(",7,leaf1,0x0002c90000000300,1,spine1,([0-9]*,){8}4242,"));

    EXPECT_EQ(through("", "perfquery -R 1 7").status, 2);
    EXPECT_EQ(symbolErrors(), "4242");
    EXPECT_EQ(through("--allow-writes", "perfquery -R 1 7").status, 0);
    EXPECT_EQ(symbolErrors(), "0");
}

TEST_F(Access, AUserWithoutPermissionIsToldWhatToDoAndThatWorks)
{
    constexpr int nobody = 65534;
    const ManagedIbsim fabric(4242);
    const ScratchFolder folder;
    const std::string id = std::to_string(nobody);
    const std::string cli = publicCopyOf("ibscope-cli", folder);
    const std::string agent = publicCopyOf("ibscope-agent", folder);
    const auto asNobody = [&](const std::string& line) {
        return run({joined({"setpriv", "--reuid", id, "--regid", id, "--clear-groups", cli}, words(line)), {}, "/"});
    };
    for (const std::string& line : Arguments{"perfquery 1 7", "check", "topology --agent-command " + agent}) {
        const Finished refused = asNobody(line);
        EXPECT_EQ(refused.status, 2) << line;
        EXPECT_THAT(refused.out, Not(HasSubstr("No problems"))) << line;
        EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("No permission to use wire_0 port 1"), HasSubstr("udev")));
    }

    // What the manual's udev rule does.
    const char* device = "/dev/infiniband/umad0";
    ASSERT_EQ(chown(device, 0, nobody), 0);
    std::filesystem::permissions(device, std::filesystem::perms(0660));
    const Finished allowed = asNobody("perfquery 1 7");
    EXPECT_EQ(printedValue(allowed.out, "SymbolErrorCounter"), "4242") << allowed.err;
}

/// `ibscope-cli serve` with no adapter named. The guest has no other server, so the default address is free.
class Serving {
public:
    Serving() { process.waitForOutput("/metrics\n"); }

    /// The first scrape that has the text.
    std::string waitForMetric(const std::string& text)
    {
        std::string metrics;
        process.waitUntil(
            [&] {
                metrics = run({words("curl --silent http://127.0.0.1:19315/metrics")}).out;
                return metrics.find(text) != std::string::npos;
            },
            "export " + text);
        return metrics;
    }

    std::string waitForSymbolErrors(unsigned count)
    {
        return waitForMetric(
            fmt::format(R"(ibscope_port_symbol_error_total{{node_guid="0x0002c90000000100",port="7"}} {} )", count));
    }

    ScratchFolder state;
    Process process{{{programPath("ibscope-cli"), "serve", "--interval", "0.5"}, {{"XDG_STATE_HOME", state.path()}}}};
};

TEST_F(Adapters, CheckFailsWithTheCauseWhileThisHostsLinkIsDown)
{
    ManagedIbsim fabric(0);
    fabric.unlink(small::localPort);
    ASSERT_EQ(readFile("/sys/class/infiniband/wire_0/ports/1/state"), "1: DOWN\n");
    const Finished checked = fabric.runCli(words("check --for 1"));
    EXPECT_EQ(checked.status, 2);
    EXPECT_THAT(checked.out + checked.err, testing::AllOf(HasSubstr("down"), Not(HasSubstr("No problems"))));
}

TEST_F(Adapters, TheSecondIsUsedWhenItComesUpLate)
{
    const ScratchFolder folder;
    Ibsim uncabled(folder.write("pair.topo", "Hca 1 \"host\"\n[1] \"leaf\"[1]\n\nSwitch 8 \"leaf\"\n[1] \"host\"[1]\n"),
                   Ibsim::Manager::None);
    uncabled.console("Unlink \"host\"[1]");
    ManagedIbsim late(4242);
    late.unlink(small::localPort);
    for (const std::string adapter : {"wire_0", "wire_1"})
        ASSERT_EQ(readFile("/sys/class/infiniband/" + adapter + "/ports/1/state"), "1: DOWN\n");

    Serving serving;
    serving.process.waitForOutput("down");
    late.console(fmt::format("ReLink {}[1]", late.nameOf(small::localPort.node)));
    late.sweepManager();
    EXPECT_THAT(serving.waitForSymbolErrors(4242), HasSubstr("\nibscope_source_up 1\n"));
}

TEST_F(Adapters, PollingGoesOnWhenOneIsPulledOutAndComesBack)
{
    ManagedIbsim fabric(4242);
    Serving serving;
    serving.waitForSymbolErrors(4242);

    fabric.pullOutAdapter();
    ASSERT_FALSE(std::filesystem::exists("/dev/infiniband/umad0"));
    EXPECT_THAT(serving.waitForMetric("\nibscope_source_up 0\n"), Not(HasSubstr("ibscope_port_symbol_error_total{")));
    serving.process.waitForOutput("The adapter wire_0 has gone away");

    fabric.setSymbolErrors(5000);
    fabric.plugInAdapter();
    EXPECT_THAT(serving.waitForSymbolErrors(5000), HasSubstr("\nibscope_source_up 1\n"));
    EXPECT_EQ(serving.process.stop().status, 0);
}

} // namespace
} // namespace ibscope::test

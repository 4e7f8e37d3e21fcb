// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "support/process.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace ibscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A pseudo-terminal, and all that has been written to it.
class Terminal {
public:
    Terminal()
    {
        if (m_master < 0 || grantpt(m_master) != 0 || unlockpt(m_master) != 0)
            throw std::runtime_error("No pseudo-terminal");
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { close(m_master); }

    std::string path() const { return ptsname(m_master); }

    const std::string& shown()
    {
        std::array<char, 4096> piece{};
        for (ssize_t size = 0; (size = read(m_master, piece.data(), piece.size())) > 0;)
            m_shown.append(piece.data(), static_cast<std::size_t>(size));
        return m_shown;
    }

private:
    int m_master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    std::string m_shown;
};

TEST(ProgressLine, ShowsOnATerminalOnlyAndIsErased)
{
    const Arguments check{programPath("ibscope-cli"), "check", "--simulate", "fat-tree:16", "--for"};
    Process plain({joined(check, {"1"})});
    Terminal terminal;
    Process watched(
        {joined({"sh", "-c", "exec \"$@\" 2>" + terminal.path(), "sh"}, joined(check, {"100"})), {{"TERM", "xterm"}}});
    watched.waitUntil([&] { return terminal.shown().find("Watching the fabric") != std::string::npos; }, "progress");
    watched.sendSignal(SIGINT);
    EXPECT_THAT(watched.wait().out, testing::StartsWith("Errors: 0"));
    EXPECT_THAT(terminal.shown(), testing::EndsWith("\r\x1b[K"));
    EXPECT_THAT(terminal.shown(), Not(HasSubstr("\n")));
    EXPECT_EQ(plain.wait().err, "");
}

/// The name map is a pipe, so the command is known to be under way, and cannot finish, when the signal comes.
TEST(Interruption, OfWorkOnARecordingIsAFailureAndLeavesNoFile)
{
    const ScratchFolder folder;
    const std::string file = folder.path() / "a.ibscope";
    const std::string names = folder.path() / "names";
    ASSERT_EQ(runCli({"record", file, "--simulate", "fat-tree:16", "--fast", "--sweeps", "3"}).status, 0);
    ASSERT_EQ(mkfifo(names.c_str(), 0600), 0);
    for (const Arguments& command : {Arguments{"record", folder.path() / "b.ibscope"}, {"counters"}, {"check"}}) {
        Process cli({joined({programPath("ibscope-cli"), "--open", file, "--node-name-map", names}, command)});
        std::ofstream map(names);
        cli.sendSignal(SIGINT);
        map << "0x1 \"one\"\n";
        map.close();
        const Finished finished = cli.wait();
        EXPECT_EQ(finished.status, 2) << command.front();
        EXPECT_THAT(finished.err, testing::AnyOf(HasSubstr("Stopped before"), HasSubstr("Cancelled")));
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
    }
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later

// Times whole runs of ibscope-cli on fabrics of about 1,000, 10,000 and 100,000 ports. Prints a Markdown table.

#include "base/time.h"
#include "support/process.h"

#include <array>
#include <stdexcept>

namespace ibscope {
namespace {

struct TimedCommand {
    const char* work;
    /// For the shell, with $cli, and $live for the simulated fabric. Later commands read the files of earlier ones.
    const char* line;
};

constexpr std::array timedCommands{
    TimedCommand{"Discover, and write a topology file", "$cli topology $live --format ibnetdiscover >a.topo"},
    TimedCommand{"Open that file, and write JSON", "$cli topology --open a.topo --format json"},
    TimedCommand{"Discover, sweep, and write CSV", "$cli counters $live --format csv"},
    TimedCommand{"Discover, and record 10 sweeps", "$cli record a.ibscope $live --sweeps 10"},
    TimedCommand{"Export that recording as CSV", "$cli counters --open a.ibscope --format csv"},
    TimedCommand{"Export its rates as JSON", "$cli counters --open a.ibscope --format json --rates"},
    TimedCommand{"Check the recording", "$cli check --open a.ibscope"},
    TimedCommand{"Discover, check, and audit congestion control", "$cli check $live --audit"},
    TimedCommand{"Diff the file and the recording", "$cli diff a.topo a.ibscope"},
    TimedCommand{"Discover, and trace a path", "$cli path $live 1 2"},
};

double secondsFor(const TimedCommand& command, unsigned hosts, const test::ScratchFolder& folder)
{
    const Time start = monotonicNow();
    const test::Finished finished = test::run(
        {{"sh", "-c", fmt::format("exec >/dev/null; {}", command.line)},
         {{"cli", test::programPath("ibscope-cli")}, {"live", fmt::format("--simulate fat-tree:{} --fast", hosts)}},
         folder.path()});
    if (finished.status > 1)
        throw std::runtime_error(finished.err);
    return toSeconds(monotonicNow() - start);
}

} // namespace
} // namespace ibscope

int main()
{
    using namespace ibscope;
    constexpr std::array hosts{256U, 2048U, 16384U};
    const std::array<test::ScratchFolder, hosts.size()> folders;
    fmt::print("| Work | 1,024 ports | 8,192 ports | 98,304 ports |\n|---|---|---|---|\n");
    for (const TimedCommand& command : timedCommands) {
        fmt::print("| {} |", command.work);
        for (std::size_t size = 0; size < hosts.size(); ++size)
            fmt::print(" {:.2f} s |", secondsFor(command, hosts[size], folders[size]));
        fmt::print("\n");
    }
}

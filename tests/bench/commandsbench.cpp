// SPDX-License-Identifier: GPL-3.0-or-later
// Usage: bench-commands [--size real|small|medium|large] [--only TEXT]. Times whole runs of ibscope-cli, with their
// peak memory, and perfquery and ccquery beside the real ones. Prints Markdown tables. Under tests/kernel/boot,
// `--only query` also times ibscope-cli-static.
#include "base/memory.h"
#include "bench/fabricfiles.h"
#include "bench/figures.h"
#include "simulator/simulatedfabric.h"
#include "support/sshserver.h"

#include <fcntl.h>
#include <sys/wait.h>

using namespace ibscope;
using namespace ibscope::test;

namespace {

struct TimedCommand {
    const char* name;
    /// The arguments of ibscope-cli, for the shell. $live names the simulated fabric.
    const char* line;
};

constexpr TimedCommand recordCommand{"Discover, and record 10 sweeps",
                                     "record a.ibscope --simulate \"$live\" --fast --sweeps 10"};

constexpr std::array fabricCommands{
    TimedCommand{"Discover, and write a topology file", "topology --simulate \"$live\" --fast --format ibnetdiscover"},
    TimedCommand{"Discover, sweep, and write CSV", "counters --simulate \"$live\" --fast --format csv"},
    TimedCommand{"Discover, check, and audit congestion control", "check --simulate \"$live\" --fast --audit"},
    TimedCommand{"Discover, and trace a path", "path --simulate \"$live\" --fast $from $to"},
    TimedCommand{"Open a topology file, and write JSON", "topology --open a.topo --format json"},
    TimedCommand{"The same with a name for every node", "topology --open a.topo --format json --node-name-map a.map"},
    TimedCommand{"Open a list of ports, and write JSON", "topology --open a.ports --format json"},
    TimedCommand{"Open an ibdiagnet dump, and check it", "check --open a.db_csv"},
};

constexpr std::array recordingCommands{
    TimedCommand{"Export the recording as CSV", "counters --open a.ibscope --format csv"},
    TimedCommand{"Export its rates as JSON", "counters --open a.ibscope --format json --rates"},
    TimedCommand{"Print its first sweep as text", "counters --open a.ibscope --sweeps 1"},
    TimedCommand{"Copy it as an excerpt", "record b.ibscope --open a.ibscope --from start"},
    TimedCommand{"Check it", "check --open a.ibscope"},
    TimedCommand{"Diff it and the topology file", "diff a.topo a.ibscope"},
};

constexpr const char* scrapeName = "One scrape of `serve`";
constexpr const char* sshName = "Over ssh: log in, discover, sweep, and write CSV";

/// Its results are thrown away. Qt's way of starting a process would not tell its peak memory.
Cost costOf(const Launch& launch)
{
    const ScratchFolder messages;
    const std::string errors = messages.write("stderr", "");
    // A child's peak starts at what its parent holds.
    returnFreeMemory();
    const double start = millisecondsOn(CLOCK_MONOTONIC);
    const pid_t child = fork();
    if (child == 0) {
        std::vector<char*> words;
        for (const std::string& word : launch.command)
            words.push_back(const_cast<char*>(word.c_str()));
        words.push_back(nullptr);
        for (const auto& [name, value] : launch.environment)
            setenv(name.c_str(), value.c_str(), 1);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(open(errors.c_str(), O_WRONLY), STDERR_FILENO);
        if (chdir(launch.folder.c_str()) == 0)
            execvp(words.front(), words.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        throw std::runtime_error(fmt::format("{} failed: {}", fmt::join(launch.command, " "), readFile(errors)));
    return {(millisecondsOn(CLOCK_MONOTONIC) - start) / 1000, double(usage.ru_maxrss) / 1024};
}

Cost costOf(const char* line, const Subject& subject, const FabricFiles& files)
{
    return costOf({{"sh", "-c", fmt::format("exec \"$cli\" {}", line)},
                   {{"cli", programPath("ibscope-cli")},
                    {"live", subject.scenario},
                    {"from", files.routeEnds[0]},
                    {"to", files.routeEnds[1]}},
                   files.folder()});
}

/// The first scrape of a sweep is the one that formats the page, so the server is left to finish the file before it.
Cost costOfScrape(const FabricFiles& files)
{
    Process server({{programPath("ibscope-cli"), "serve", "--listen", "0", "--open", files.path("a.ibscope")}});
    server.waitForOutput("/metrics\n");
    const std::string said = server.err();
    const std::string url(trimmed(std::string_view(said).substr(said.find("http://"))));
    clockid_t clock{};
    clock_getcpuclockid(server.id(), &clock);
    while (millisecondsFor(clock, [] { usleep(200'000); }) > 5) {
    }
    const std::string page = files.path("metrics");
    const Arguments curl{"curl", "--silent", "--fail", "--noproxy", "*", "-o", page, url};
    const Cost fetch = costOf({curl, {}, files.folder()});
    if (readFile(page).find("ibscope_port_answered") == std::string::npos)
        throw std::runtime_error("The scrape has no ports.");
    const auto plain = static_cast<double>(std::filesystem::file_size(page));
    const Cost packed = costOf({joined(curl, {"--header", "Accept-Encoding: gzip"}), {}, files.folder()});
    const auto onWire = static_cast<double>(std::filesystem::file_size(page));
    fmt::print("A scrape of {:.1f} MB is {:.2f} MB with gzip, or {:.1f}%, and then takes {:.2f} s.\n\n", plain / 1e6,
               onWire / 1e6, 100 * onWire / plain, packed.seconds);
    return {fetch.seconds, peakMebibytesOf(std::to_string(server.id()))};
}

Cost costOverSsh(const Subject& subject, const FabricFiles& files)
{
    const ServedSimulation fabric({"--simulate", subject.scenario});
    const AgentOnFabric agent(fabric);
    const SshServer server;
    server.install(agent);
    return costOf(
        {{programPath("ibscope-cli"), "counters", "--ssh", SshServer::host, "--format", "csv"}, {}, files.folder()});
}

void timeCommands(FeatureTable& table, const Subject& subject)
{
    const FabricFiles files(subject);
    const auto timeEach = [&](std::span<const TimedCommand> commands) {
        for (const TimedCommand& command : commands) {
            if (table.wants(command.name))
                table.add(command.name, subject, costOf(command.line, subject, files));
        }
    };
    timeEach(fabricCommands);
    if (table.wants(recordCommand.name) || table.wantsAny(recordingCommands) || table.wants(scrapeName))
        table.add(recordCommand.name, subject, costOf(recordCommand.line, subject, files));
    timeEach(recordingCommands);
    if (table.wants(scrapeName))
        table.add(scrapeName, subject, costOfScrape(files));
    if (table.wants(sshName))
        table.add(sshName, subject, costOverSsh(subject, files));
}

struct Diagnostic {
    const char* name;
    const char* ours;
    const char* theirs;
    Arguments before;
    Arguments after;
};

/// The two take turns, so that whatever else the machine does falls on both.
void compareDiagnostics(const FeatureTable& table)
{
    constexpr std::size_t rounds = 21;
    const std::array diagnostics{
        Diagnostic{"`perfquery LID 1`", "perfquery", "perfquery", {}, {"1"}},
        Diagnostic{"`perfquery -x LID 1`", "perfquery", "perfquery", {"-x"}, {"1"}},
        Diagnostic{"`perfquery -l LID`, each port of a switch", "perfquery", "perfquery", {"-l"}, {"255"}},
        Diagnostic{"`ccquery SwitchCongestionSetting LID`", "ccquery", "ibccquery", {"SwitchCongestionSetting"}, {}}};
    if (!table.wantsAny(diagnostics))
        return;
    const Topology topology = SimulatedFabric::fromScenario("demo").value().topology();
    const std::string lid =
        std::to_string(topology.port(topology.endportOf(topology.port(topology.localPort).peer)).lid);
    const ServedSimulation fabric({"--demo"});
    // ibsim-run cannot reach into a static program.
    const std::size_t contestants = onTestKernel() ? 3 : 2;
    startTable({"Command", "infiniband-diags", "`ibscope-cli`", "`ibscope-cli-static`"});
    for (const Diagnostic& diagnostic : diagnostics) {
        if (!table.wants(diagnostic.name))
            continue;
        const Arguments arguments = joined(joined(diagnostic.before, {lid}), diagnostic.after);
        const std::array<Arguments, 3> programs{{{diagnostic.theirs},
                                                 {programPath("ibscope-cli"), diagnostic.ours},
                                                 {programPath("ibscope-cli-static"), diagnostic.ours}}};
        std::array<std::vector<double>, 3> times;
        std::array<std::string, 3> cells;
        for (std::size_t turn = 0; turn < contestants * rounds; ++turn) {
            const std::size_t whose = turn % contestants;
            const Cost cost = costOf(fabric.client(joined(programs[whose], arguments)));
            times[whose].push_back(cost.seconds * 1000);
            cells[whose] = fmt::format("{:.1f} ms, {:.0f} MiB", quantileOf(times[whose], 0.5), cost.mebibytes);
        }
        fmt::print("| {} | {} | {} | {} |\n", diagnostic.name, cells[0], cells[1], cells[2]);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    returnLargeBlocksWhenFreed();
    FeatureTable table(argc, argv);
    for (const Subject& subject : table.subjects())
        timeCommands(table, subject);
    table.print();
    compareDiagnostics(table);
} catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 2;
}

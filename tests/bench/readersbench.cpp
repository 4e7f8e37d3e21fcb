// SPDX-License-Identifier: GPL-3.0-or-later
// Whole runs on the files of a fabric of 98,304 linked ports, beside the other programs that read the same files.
#include "files/import/fabricfile.h"
#include "support/process.h"

#include <benchmark/benchmark.h>

namespace ibscope::test {
namespace {

/// As opensm lists it, from both ends.
std::string subnetListOf(const Topology& topology)
{
    const auto end = [&](PortIndex port) {
        const Node& node = topology.nodeOf(port);
        const Port& endport = topology.port(topology.endportOf(port));
        return fmt::format("{{ {} Ports:{:02X} SystemGUID:{:016x} NodeGUID:{:016x} PortGUID:{:016x} VenID:0002C9 "
                           "DevID:{:04X} Rev:000000A1 {{{}}} LID:{:04X} PN:{:02X} }}",
                           node.isSwitch() ? "SW" : "CA", node.portCount(), node.guid, node.guid, endport.guid,
                           node.deviceId, node.description, endport.lid, topology.port(port).number);
    };
    std::string text;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        // ibdm knows no later speed.
        if (const PortIndex peer = topology.port(port).peer; peer != noPort)
            text += fmt::format("{} {} PHY=4x LOG=ACT SPD=10\n", end(port), end(peer));
    }
    return text;
}

/// As `iblinkinfo --line` lists it.
std::string linkInfoOf(const Topology& topology)
{
    const auto endportOf = [&](PortIndex port) -> const Port& { return topology.port(topology.endportOf(port)); };
    std::string text;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (const PortIndex peer = topology.port(port).peer; peer != noPort) {
            text += fmt::format("{:#018x} \"{:>30}\" {:6} {:4}[  ] ==( 4X        106.25 Gbps Active/  LinkUp)==>  "
                                "{:#018x} {:6} {:4}[  ] \"{}\" ( )\n",
                                endportOf(port).guid, topology.nodeOf(port).description, endportOf(port).lid,
                                topology.port(port).number, endportOf(peer).guid, endportOf(peer).lid,
                                topology.port(peer).number, topology.nodeOf(peer).description);
        }
    }
    return text;
}

/// By name and label.
std::string planTableOf(const Topology& topology)
{
    const auto cells = [&](PortIndex port) {
        const std::string label = labelOf(topology, port);
        return fmt::format("{},{}", topology.nodeOf(port).description,
                           label.empty() ? std::to_string(topology.port(port).number) : label);
    };
    std::string text = "Source,Source port,Destination,Destination port\n";
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (const PortIndex peer = topology.port(port).peer; peer != noPort && port < peer)
            text += cells(port) + ',' + cells(peer) + '\n';
    }
    return text;
}

const ScratchFolder& folderOfFiles()
{
    static const ScratchFolder folder;
    if (!std::filesystem::exists(folder.path() / "a.topo")) {
        const std::string text =
            runCli({"topology", "--simulate", "fat-tree:16384", "--fast", "--format", "ibnetdiscover"}).out;
        const TopologyPtr topology = parseFabricText(text).value().topology;
        run({{"gzip", "--keep", folder.write("a.topo", text)}});
        folder.write("a.lst", subnetListOf(*topology));
        folder.write("a.linkinfo", linkInfoOf(*topology));
        folder.write("a.csv", planTableOf(*topology));
        folder.write("a.tcl", "IBFabric_parseSubnetLinks [new_IBFabric] a.lst\n");
    }
    return folder;
}

/// The run counts only if it prints `proof`.
void timeRun(benchmark::State& state, const Arguments& command, std::string_view proof)
{
    const Launch launch{command, {{"IBSIM_SOCKNAME", "ibscope-readers"}}, folderOfFiles().path()};
    for ([[maybe_unused]] const auto iteration : state) {
        try {
            const Finished finished = run(launch, "quit\n");
            if ((finished.out + finished.err).find(proof) == std::string::npos)
                return state.SkipWithError("the result is not that of this fabric");
        } catch (const std::runtime_error& error) {
            return state.SkipWithError(error.what());
        }
    }
}

void timeCli(benchmark::State& state, const Arguments& arguments, std::string_view proof)
{
    timeRun(state, joined({programPath("ibscope-cli")}, arguments), proof);
}

void inWallTime(benchmark::internal::Benchmark* benchmark)
{
    benchmark->UseRealTime()->Iterations(3)->Unit(benchmark::kMillisecond);
}

constexpr std::string_view noFaults = "Errors: 0, warnings: 0";
constexpr std::string_view allAsPlanned = "49152 of the 49152 cables";

BENCHMARK_CAPTURE(timeCli, topology, Arguments({"check", "--open", "a.topo"}), noFaults)->Apply(inWallTime);
BENCHMARK_CAPTURE(timeCli, gzipped, Arguments({"check", "--open", "a.topo.gz"}), noFaults)->Apply(inWallTime);
BENCHMARK_CAPTURE(timeCli, subnetList, Arguments({"check", "--open", "a.lst"}), noFaults)->Apply(inWallTime);
BENCHMARK_CAPTURE(timeCli, linkInfo, Arguments({"check", "--open", "a.linkinfo"}), noFaults)->Apply(inWallTime);
BENCHMARK_CAPTURE(timeCli, expectTopology, Arguments({"check", "--open", "a.topo", "--expect", "a.topo"}), allAsPlanned)
    ->Apply(inWallTime);
BENCHMARK_CAPTURE(timeCli, expectTable, Arguments({"check", "--open", "a.topo", "--expect", "a.csv"}), allAsPlanned)
    ->Apply(inWallTime);
BENCHMARK_CAPTURE(timeCli, report, Arguments({"report", "a.html", "--open", "a.topo"}), noFaults)->Apply(inWallTime);
BENCHMARK_CAPTURE(timeRun, ibsimLoadsTopology,
                  Arguments({"ibsim", "-N", "20000", "-S", "2000", "-P", "140000", "a.topo"}), "Exiting")
    ->Apply(inWallTime);
BENCHMARK_CAPTURE(timeRun, ibdmLoadsSubnetList, Arguments({"ibdmsh", "a.tcl"}), "Defined")->Apply(inWallTime);

} // namespace
} // namespace ibscope::test

BENCHMARK_MAIN();

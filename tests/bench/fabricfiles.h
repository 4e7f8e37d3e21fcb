// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bench/featuretable.h"
#include "files/import/fabricfile.h"
#include "support/process.h"

#include <fstream>

namespace ibscope::test {

/// As `ibnetdiscover -p` lists the linked ports.
inline void writePortList(const Topology& topology, std::ostream& out)
{
    const auto address = [&](PortIndex port) {
        const Port& endport = topology.port(topology.endportOf(port));
        const bool isSwitch = topology.nodeOf(port).isSwitch();
        return fmt::format("{} {:5} {:2} {:#018x}", isSwitch ? "SW" : "CA", endport.lid, topology.port(port).number,
                           isSwitch ? topology.nodeOf(port).guid : endport.guid);
    };
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (const Port& own = topology.port(port); own.peer != noPort) {
            out << fmt::format("{} {} {} - {} ( '{}' - '{}' )\n", address(port), widthName(own.rate.lanes),
                               speedName(own.rate.speed), address(own.peer), topology.nodeOf(port).description,
                               topology.nodeOf(own.peer).description);
        }
    }
}

/// The four sections of an ibdiagnet2.db_csv that give a fabric and its counters. Every link is 4x NDR.
inline void writeDiagnosticDump(const Topology& topology, std::ostream& out)
{
    std::string nodes = "NodeDesc,NumPorts,NodeType,NodeGUID,PortGUID,DeviceID,VendorID\n";
    std::string ports = "NodeGuid,PortGuid,PortNum,LID,LMC,LinkWidthActv,LinkSpeedActv,PortPhyState,PortState\n";
    std::string links = "NodeGuid1,PortNum1,NodeGuid2,PortNum2\n";
    std::string counters = "NodeGUID,PortGUID,PortNumber,PortXmitDataExtended,PortRcvDataExtended,PortXmitPktsExtended,"
                           "PortRcvPktsExtended,PortXmitWaitExt";
    std::string noErrors;
    for (const Counter counter : allCounters) {
        if (isError(counter)) {
            counters += fmt::format(",{}Ext", wideField(counter).name);
            noErrors += ",0";
        }
    }
    counters += '\n';
    for (const Node& node : topology.nodes()) {
        nodes += fmt::format("\"{}\",{},{},{:#018x},{:#018x},{},{}\n", node.description, node.portCount(),
                             static_cast<int>(node.type), node.guid, node.guid, node.deviceId, node.vendorId);
    }
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Port& port = topology.port(index);
        if (port.peer == noPort && port.number != 0)
            continue;
        const Guid node = topology.nodeOf(index).guid;
        const std::string key =
            fmt::format("{:#018x},{:#018x},{}", node, topology.port(topology.endportOf(index)).guid, port.number);
        ports += fmt::format("{},{},0,2,2052,5,4\n", key, port.lid);
        if (port.peer == noPort)
            continue;
        const std::uint64_t packets = std::uint64_t{index} * 1'000'003;
        counters += fmt::format("{0},{1},{1},{2},{2},{3}{4}\n", key, packets * 1024, packets, index, noErrors);
        if (const PortId peer = topology.idOf(port.peer); index < port.peer)
            links += fmt::format("{:#018x},{},{:#018x},{}\n", node, port.number, peer.node, peer.number);
    }
    for (const auto& [name, rows] :
         {std::pair("NODES", &nodes), {"PORTS", &ports}, {"LINKS", &links}, {"PM_INFO", &counters}})
        out << "START_" << name << '\n' << *rows << "END_" << name << "\n\n";
}

/// A subject's fabric in each kind of text file, in a scratch folder: a.topo, a.ports, a.db_csv and a.map.
class FabricFiles {
public:
    explicit FabricFiles(const Subject& subject)
    {
        const Finished found =
            runCli({"topology", "--simulate", subject.scenario, "--fast", "--format", "ibnetdiscover"});
        m_folder.write("a.topo", found.out);
        const TopologyPtr topology = parseFabricText(found.out).value().topology;
        std::ofstream list(path("a.ports"));
        writePortList(*topology, list);
        if (std::ofstream dump(path("a.db_csv")); subject.dump.empty())
            writeDiagnosticDump(*topology, dump);
        else
            dump << readFile(subject.dump);
        std::ofstream names(path("a.map"));
        for (const Node& node : topology->nodes())
            names << fmt::format("{0:#018x} \"named-{0:x}\"\n", node.guid);

        std::vector<Guid> hosts;
        for (const Port& port : topology->ports()) {
            if (port.peer != noPort && !topology->node(port.node).isSwitch())
                hosts.push_back(port.guid);
        }
        routeEnds = {formatGuid(hosts.at(0)), formatGuid(hosts.back())};
    }

    const std::filesystem::path& folder() const { return m_folder.path(); }
    std::string path(std::string_view name) const { return folder() / name; }

    /// The port GUIDs of two hosts that are far apart.
    std::array<std::string, 2> routeEnds;

private:
    ScratchFolder m_folder;
};

} // namespace ibscope::test

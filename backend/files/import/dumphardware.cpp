// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/dumpsections.h"
#include "files/import/readingdraft.h"

#include <algorithm>

namespace ibscope {
namespace {

/// Where what a node has once is filed: under port 0 of a switch, or else its first port with a link.
std::optional<PortIndex> endportOfRow(DumpRow& row, DumpRow::Column guid, const Topology& topology)
{
    const auto index = topology.findNode(row.number(guid).value_or(0));
    if (!index)
        return std::nullopt;
    const auto ports = std::span(topology.node(*index).ports).subspan(1);
    const auto linked = std::ranges::find_if(ports, [&](PortIndex port) { return topology.port(port).linked(); });
    return topology.endportOf(linked == ports.end() ? ports.front() : *linked);
}

std::optional<double> dumpNumber(DumpRow& row, DumpRow::Column column, unsigned bits)
{
    const auto number = row.number(column, bits);
    return number ? std::optional(static_cast<double>(*number)) : std::nullopt;
}

void readDumpLabels(const DumpSection& section, FabricDraft& draft)
{
    const DumpPortColumns which(section, "NodeGUID", "PortNum");
    section.forEachRow(draft.remarks, [&, label = section.column("Label")](DumpRow& row) {
        const auto port = which.find(row, draft.topology);
        if (port)
            draft.setLabel(*port, row.text(label));
        return port.has_value();
    });
}

void readDumpFirmware(const DumpSection& section, Time time, FabricDraft& draft)
{
    const auto guid = section.column("NodeGUID"), psid = section.column("FWInfo_PSID"),
               uptime = section.column("HWInfo_UpTime");
    const std::array parts{section.column("FWInfo_Extended_Major"), section.column("FWInfo_Extended_Minor"),
                           section.column("FWInfo_Extended_SubMinor")};
    section.forEachRow(draft.remarks, [&](DumpRow& row) {
        const auto port = endportOfRow(row, guid, draft.topology);
        if (!port)
            return false;
        const PortId node{draft.topology.nodeOf(*port).guid};
        const auto major = row.number(parts[0]), minor = row.number(parts[1]), subminor = row.number(parts[2]);
        if (major > 0U && minor && subminor)
            draft.facts.list.push_back({node, fact::firmware, fmt::format("{}.{}.{}", *major, *minor, *subminor)});
        if (row.hasText(psid) && row.text(psid) != "UNKNOWN")
            draft.facts.list.push_back({node, fact::psid, printable(row.text(psid))});
        ReadingDraft(*port, AttributeId::GeneralInfo, time)
            .set("Uptime", dumpNumber(row, uptime, 32))
            .addTo(draft.readings);
        return true;
    });
}

void readDumpTemperatures(const DumpSection& section, Time time, FabricDraft& draft)
{
    const auto guid = section.column("NodeGUID"), degrees = section.column("CurrentTemperature");
    section.forEachRow(draft.remarks, [&](DumpRow& row) {
        const auto port = endportOfRow(row, guid, draft.topology);
        if (port)
            ReadingDraft(*port, AttributeId::ChipSensor, time)
                .set("ChipTemperature", dumpNumber(row, degrees, 12))
                .addTo(draft.readings);
        return port.has_value();
    });
}

void readDumpManagers(const DumpSection& section, Time time, FabricDraft& draft)
{
    constexpr double master = 3;
    const DumpPortColumns which(section, "NodeGUID", "PortNumber");
    const auto stateColumn = section.column("SmState"), priority = section.column("Priority");
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto state = dumpNumber(row, stateColumn, 4);
        if (state == master)
            draft.topology.subnetManager = SubnetManager::Running;
        if (const auto port = which.find(row, draft.topology))
            ReadingDraft(draft.topology.endportOf(*port), AttributeId::SmInfo, time)
                .set("SMState", state)
                .set("SMPriority", dumpNumber(row, priority, 4))
                .addTo(draft.readings);
        return true;
    });
}

void readDumpLinkSettings(const DumpSection& section, Time time, FabricDraft& draft)
{
    const DumpPortColumns which(section, "NodeGuid", "PortNum");
    const auto mtu = section.column("NMTU"), mostMtu = section.column("MTUCap"), lanes = section.column("OpVLs"),
               mostLanes = section.column("VLCap");
    // What is wrong with these rows has been said when the ports were read.
    LineWarnings repeated({});
    section.forEachRow(repeated, [&](DumpRow& row) {
        if (const auto port = which.find(row, draft.topology); port && draft.topology.port(*port).linked())
            ReadingDraft(*port, AttributeId::PortInfo, time)
                .set("NeighborMTU", dumpNumber(row, mtu, 4))
                .set("MtuCap", dumpNumber(row, mostMtu, 4))
                .set("OperVLs", dumpNumber(row, lanes, 4))
                .set("VLCap", dumpNumber(row, mostLanes, 4))
                .addTo(draft.readings);
        return true;
    });
}

} // namespace

void readDumpHardware(DumpSections& sections, Time time, FabricDraft& draft)
{
    readDumpLabels(sections["PORT_HIERARCHY_INFO"], draft);
    readDumpFirmware(sections["NODES_INFO"], time, draft);
    readDumpTemperatures(sections["TEMP_SENSING"], time, draft);
    readDumpManagers(sections["SM_INFO"], time, draft);
    readDumpLinkSettings(sections["PORTS"], time, draft);
}

} // namespace ibscope

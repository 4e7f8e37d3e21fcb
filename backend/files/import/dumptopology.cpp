// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/portcodes.h"
#include "files/import/dumpsections.h"
#include "files/import/linescanner.h"

#include <algorithm>

namespace ibscope {
namespace {

/// ibdiagnet packs the speed fields of PortInfo into one number, a byte each, with the vendor's FDR10 in the third.
SpeedCodes unpackSpeeds(std::uint64_t packed)
{
    const auto byte = [packed](unsigned index) { return static_cast<unsigned>(packed >> (8 * index) & 0xff); };
    return {byte(0), byte(1), byte(3)};
}

constexpr std::uint64_t packedFdr10 = 1U << 16;

/// As a spreadsheet saves them.
std::string withQuotesUndoubled(std::string_view cell)
{
    std::string text;
    std::ranges::unique_copy(cell, std::back_inserter(text), [](char a, char b) { return a == '"' && b == '"'; });
    return text;
}

void readDumpNodes(const DumpSection& section, FabricDraft& draft)
{
    const auto guid = section.column("NodeGUID"), type = section.column("NodeType"), ports = section.column("NumPorts"),
               description = section.column("NodeDesc"), system = section.column("SystemImageGUID"),
               vendor = section.column("VendorID"), device = section.column("DeviceID"),
               entry = section.column("LocalPortNum");
    Topology& topology = draft.topology;
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto nodeGuid = row.number(guid);
        const std::uint64_t typeCode = row.number(type, 2).value_or(0);
        const std::uint64_t portCount = row.number(ports, 8).value_or(0);
        if (!nodeGuid || typeCode == 0 || portCount == 0 || portCount > highestPortNumber || draft.overfull())
            return false;
        if (const auto index = draft.addNode(row.line(), *nodeGuid, static_cast<NodeType>(typeCode), portCount)) {
            Node& node = topology.node(*index);
            node.description = printable(withQuotesUndoubled(row.text(description)));
            node.systemImageGuid = row.number(system).value_or(0);
            node.vendorId = static_cast<std::uint32_t>(row.number(vendor, 24).value_or(0));
            node.deviceId = static_cast<std::uint16_t>(row.number(device, 16).value_or(0));
            // Nodes are listed as they were found, so the first is the one that ibdiagnet ran on.
            if (const auto number = row.number(entry, 8); *index == 0 && number && *number <= portCount)
                topology.localPort = node.ports[node.isSwitch() ? 0 : *number];
        }
        return true;
    });
}

class DumpPortReader {
public:
    explicit DumpPortReader(const DumpSection& section) : m_section(section) {}

    void readStates(DumpRow& row, Port& port) const
    {
        const auto state = static_cast<PortState>(row.number(m_state, 4).value_or(0));
        port.state = state <= PortState::Active ? state : PortState::Unknown;
        port.physicalState = static_cast<PhysicalState>(row.number(m_physicalState, 3).value_or(0));
    }

    void readRates(DumpRow& row, Port& port) const
    {
        const std::uint64_t enabled = row.number(m_speedsEnabled).value_or(0);
        port.enabledRate = decodeEnabledRate(row.number(m_widthsEnabled, 8).value_or(0), unpackSpeeds(enabled));
        if ((enabled & packedFdr10) != 0)
            port.enabledRate.speed = std::max(port.enabledRate.speed, LinkSpeed::Fdr10);
        if (!port.linked())
            return;
        const std::uint64_t active = row.number(m_speed).value_or(0);
        port.rate = decodeActiveRate(row.number(m_width, 8).value_or(0), unpackSpeeds(active));
        if ((active & packedFdr10) != 0)
            port.rate.speed = std::max(port.rate.speed, LinkSpeed::Fdr10);
        if (const auto mode = row.number(m_fecMode, 16))
            port.rsFec = isReedSolomon(*mode);
    }

    void readAddress(DumpRow& row, Port& endport) const
    {
        endport.guid = row.number(m_guid).value_or(0);
        endport.lid = unicastOrNone(row.number(m_lid, 16).value_or(0));
        endport.lmc = static_cast<std::uint8_t>(row.number(m_lmc, 3).value_or(0));
        endport.capabilityMask = static_cast<std::uint32_t>(row.number(m_mask, 32).value_or(0));
        endport.capabilityMask2 = static_cast<std::uint16_t>(row.number(m_mask2, 16).value_or(0));
    }

private:
    const DumpSection& m_section;
    const DumpRow::Column m_guid = m_section.column("PortGuid");
    const DumpRow::Column m_lid = m_section.column("LID");
    const DumpRow::Column m_lmc = m_section.column("LMC");
    const DumpRow::Column m_mask = m_section.column("CapMsk");
    const DumpRow::Column m_mask2 = m_section.column("CapMsk2");
    const DumpRow::Column m_state = m_section.column("PortState");
    const DumpRow::Column m_physicalState = m_section.column("PortPhyState");
    const DumpRow::Column m_width = m_section.column("LinkWidthActv");
    const DumpRow::Column m_widthsEnabled = m_section.column("LinkWidthEn");
    const DumpRow::Column m_speed = m_section.column("LinkSpeedActv");
    const DumpRow::Column m_speedsEnabled = m_section.column("LinkSpeedEn");
    const DumpRow::Column m_fecMode = m_section.column("FECActv");
};

void readDumpPorts(const DumpSection& section, FabricDraft& draft)
{
    const DumpPortColumns which(section, "NodeGuid", "PortNum");
    const DumpPortReader reader(section);
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto index = which.find(row, draft.topology);
        if (!index)
            return false;
        Port& port = draft.topology.port(*index);
        reader.readStates(row, port);
        if (port.number != 0)
            reader.readRates(row, port);
        if (draft.topology.endportOf(*index) == *index)
            reader.readAddress(row, port);
        return true;
    });
}

void readDumpVendorSpeeds(const DumpSection& section, FabricDraft& draft)
{
    const DumpPortColumns which(section, "NodeGuid", "PortNum");
    const auto active = section.column("LinkSpeedActive");
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto index = which.find(row, draft.topology);
        if (index && draft.topology.port(*index).rate.speed == LinkSpeed::Qdr &&
            (row.number(active).value_or(0) & 1) != 0)
            draft.topology.port(*index).rate.speed = LinkSpeed::Fdr10;
        return index.has_value();
    });
}

void readDumpLinks(const DumpSection& section, FabricDraft& draft)
{
    const DumpPortColumns firstEnd(section, "NodeGuid1", "PortNum1");
    const DumpPortColumns secondEnd(section, "NodeGuid2", "PortNum2");
    const Topology& topology = draft.topology;
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto first = firstEnd.find(row, topology);
        const auto second = secondEnd.find(row, topology);
        if (!first || !second || topology.port(*first).number == 0 || topology.port(*second).number == 0)
            return false;
        draft.connect(row.line(), *first, *second);
        return true;
    });
}

void readDumpSwitches(const DumpSection& section, FabricDraft& draft)
{
    const auto guid = section.column("NodeGUID"), enhanced = section.column("ENP0");
    section.forEachRow(draft.warnings, [&](DumpRow& row) {
        const auto node = draft.topology.findNode(row.number(guid).value_or(0));
        if (node)
            draft.topology.node(*node).enhancedPort0 = row.number(enhanced) == 1U;
        return node.has_value();
    });
}

std::optional<Time> readDumpTime(const DumpSection& section, LineWarnings& warnings)
{
    std::optional<Time> time;
    section.forEachRow(warnings, [&, date = section.column("Date")](DumpRow& row) {
        if (const auto parsed = parseDumpTime(row.text(date)))
            time = *parsed;
        else if (date)
            warnings.add(row.line(), translatable("the date is not understood, so the file's own is used"));
        return true;
    });
    return time;
}

/// ibdiagnet samples the counters twice within one stage, whose length bounds the time between the samples. Failing
/// that, the pause that it was asked to make will do.
Duration readDumpSamplingSpan(DumpSections& sections, LineWarnings& warnings)
{
    Duration span = std::chrono::seconds(1);
    const auto take = [&span](std::string_view seconds) {
        if (const auto parsed = parseDuration(seconds); parsed && *parsed > Duration::zero())
            span = *parsed;
    };
    constexpr std::string_view option = "--pm_pause_time";
    const DumpSection& run = sections["RUN_INFO"];
    run.forEachRow(warnings, [&, column = run.column("Args")](DumpRow& row) {
        const std::string_view arguments = row.text(column);
        if (const std::size_t at = arguments.find(option); at != std::string_view::npos) {
            LineScanner value(arguments.substr(at + option.size()));
            value.take("=");
            take(value.takeWord());
        }
        return true;
    });
    const DumpSection& stages = sections["STAGE_PERF_INFO"];
    stages.forEachRow(warnings, [&, name = stages.column("Name"), length = stages.column("Real")](DumpRow& row) {
        if (row.text(name) == "Port Counters")
            take(row.text(length));
        return true;
    });
    return span;
}

/// A dump that was cut or trimmed between sections may lack these, and would then show a fabric without cables.
void noteAbsentSections(DumpSections& sections, std::size_t lastLine, FabricDraft& draft)
{
    for (const std::string_view name : {"PORTS", "LINKS"}) {
        if (sections[name].empty() && draft.topology.nodes().size() > 1)
            draft.warnings.addUnread(
                lastLine, translatable("the section {} is missing or empty, so the file is incomplete"), name);
    }
}

} // namespace

std::optional<Time> parseDumpTime(std::string_view text)
{
    LineScanner line(text);
    const std::string_view day = line.takeWord();
    const std::string_view clock = line.takeWord();
    const std::string_view zone = line.rest();
    const std::string_view offset = zone.substr(std::min(zone.size(), zone.find_last_of("+-")));
    const auto time = parseTime(fmt::format("{}T{}{}", day, clock, offset));
    return time ? std::optional(*time) : std::nullopt;
}

Result<void> readDiagnosticDump(Lines lines, Time written, FabricDraft& draft)
{
    LineWarnings& warnings = draft.warnings;
    DumpSections sections = findDumpSections(lines, warnings);
    for (const auto& complete :
         {sections["NODES"].require({"NodeGUID", "NodeType", "NumPorts"}, warnings),
          sections["PORTS"].require({"NodeGuid", "PortNum", "PortPhyState"}, warnings),
          sections["LINKS"].require({"NodeGuid1", "PortNum1", "NodeGuid2", "PortNum2"}, warnings)}) {
        if (!complete)
            return complete;
    }
    const std::uint32_t unreadBefore = warnings.unreadLines();
    draft.givesLids = sections["PORTS"].column("LID").has_value();
    readDumpNodes(sections["NODES"], draft);
    if (draft.overfull())
        return {};
    readDumpPorts(sections["PORTS"], draft);
    readDumpVendorSpeeds(sections["EXTENDED_PORT_INFO"], draft);
    readDumpLinks(sections["LINKS"], draft);
    noteAbsentSections(sections, lines.size(), draft);
    draft.topology.limits.partial = warnings.unreadLines() > unreadBefore;
    readDumpSwitches(sections["SWITCHES"], draft);

    const Duration span = sections["PM_DELTA"].empty() ? Duration::zero() : readDumpSamplingSpan(sections, warnings);
    const Time start = readDumpTime(sections["RUN_INFO"], warnings).value_or(written - span);
    draft.dumped = start + span;
    readDumpHardware(sections, start + span, draft);
    return readDumpCounters(sections, {start, start + span}, draft);
}

} // namespace ibscope

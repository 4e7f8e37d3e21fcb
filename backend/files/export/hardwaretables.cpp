// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/hardwaretables.h"

#include "catalog/registers.h"
#include "fabric/portfacts.h"

#include <charconv>
#include <cmath>

namespace ibscope {
namespace {

/// Cells with the names of their columns, so that the two cannot get out of step.
class NamedCells {
public:
    void text(const char* column, std::string text) { add(column, text.empty() ? Cell() : Cell(std::move(text))); }
    void words(const char* column, const Phrase& phrase) { text(column, wordsOf(phrase, Wording::English)); }
    void real(const char* column, std::optional<double> number) { add(column, number ? Cell(*number) : Cell()); }
    void level(const char* column, std::optional<float> number) { real(column, asDecimal(number)); }
    void count(const char* column, std::optional<std::uint64_t> number)
    {
        add(column, number ? Cell(*number) : Cell());
    }

    std::vector<std::string> columns() const { return {m_columns.begin(), m_columns.end()}; }
    std::vector<Cell> cells() && { return std::move(m_cells); }

private:
    void add(const char* column, Cell cell)
    {
        m_columns.push_back(column);
        m_cells.push_back(std::move(cell));
    }

    std::vector<const char*> m_columns;
    std::vector<Cell> m_cells;
};

void addEndIdentity(NamedCells& row, const Topology& topology, PortIndex port, std::array<const char*, 4> columns)
{
    const bool known = port != noPort;
    row.text(columns[0], known ? formatGuid(topology.nodeOf(port).guid) : "");
    row.count(columns[1], known ? std::optional(topology.port(port).number) : std::nullopt);
    row.text(columns[2], known ? labelOf(topology, port) : "");
    row.text(columns[3], known ? topology.nodeOf(port).name : "");
}

void addModuleCells(NamedCells& row, const Module& module, bool linkUp)
{
    const auto milliamperes = [](std::optional<float> amperes) {
        return amperes ? std::optional(std::round(*amperes * 1e6) / 1e3) : std::nullopt;
    };
    row.text("vendor", module.vendor);
    row.text("part_number", module.partNumber);
    row.text("serial", module.serial);
    row.text("revision", module.revision);
    row.text("type", module.type);
    row.level("length_m", module.metres);
    row.text("module_firmware", module.firmware);
    row.level("temperature_c", module.temperature);
    row.level("voltage_v", module.voltage);
    row.level("rx_power_min_dbm", module.lowest(Level::RxPower));
    row.level("rx_power_max_dbm", module.highest(Level::RxPower));
    row.level("rx_power_low_alarm_dbm", module.limitsOf(Level::RxPower).lowAlarm);
    row.level("tx_power_min_dbm", module.lowest(Level::TxPower));
    row.level("tx_power_max_dbm", module.highest(Level::TxPower));
    row.real("bias_min_ma", milliamperes(module.lowest(Level::Bias)));
    row.real("bias_max_ma", milliamperes(module.highest(Level::Bias)));
    const auto margin = worstMargin(module, linkUp);
    row.real("margin", margin ? std::optional(std::round(margin->share * 1e4) / 1e4) : std::nullopt);
    row.text("margin_of", margin ? levelKey(margin->level) : "");
}

void addErrorCells(NamedCells& row, const CableEnd& end)
{
    const auto addRates = [&row](const BitCounts& counts, std::array<const char*, 4> columns) {
        for (const BitErrors kind : {BitErrors::Raw, BitErrors::Effective, BitErrors::Symbol})
            row.real(columns[static_cast<std::size_t>(kind)], counts.ber(kind));
        row.real(columns[3], counts.bits > 0 ? std::optional(toSeconds(counts.span)) : std::nullopt);
    };
    addRates(end.counts, {"raw_ber", "effective_ber", "symbol_ber", "ber_seconds"});
    addRates(end.sinceClear,
             {"raw_ber_since_clear", "effective_ber_since_clear", "symbol_ber_since_clear", "seconds_since_clear"});
    std::optional<std::uint64_t> mostErrors;
    for (const FecBin& bin : end.histogram)
        mostErrors = bin.codewords > 0 ? bin.most : mostErrors;
    row.count("fec_most_errors", mostErrors);
    row.count("retransmissions", end.retransmissions ? std::optional(end.retransmissions->events) : std::nullopt);
}

NamedCells cellsOfEnd(const CableEnd& end, const Topology& topology)
{
    const bool known = end.port != noPort;
    const Port port = known ? topology.port(end.port) : Port();
    NamedCells row;
    addEndIdentity(row, topology, end.port, {"node_guid", "port", "label", "node"});
    addEndIdentity(row, topology, port.peer, {"peer_guid", "peer_port", "peer_label", "peer_node"});
    row.text("link", port.linked() ? rateName(port.rate) : "down");
    addModuleCells(row, end.module, port.linked());
    addErrorCells(row, end);
    constexpr std::array sides{"", "local", "remote"};
    row.words("link_down_reason", end.lastDown ? describeLinkDown(*end.lastDown) : Phrase());
    row.text("link_down_side", end.lastDown ? sides[static_cast<std::size_t>(end.lastDown->side)] : "");
    row.words("diagnosis", !end.diagnosis.empty() ? end.diagnosis
                           : end.diagnosisCode    ? describeDiagnosis(*end.diagnosisCode)
                                                  : Phrase());
    row.count("mtu", end.mtu);
    row.count("vls", end.virtualLanes);
    row.words("notes", !known                               ? Phrase()
                       : isInternalLink(topology, end.port) ? "inside a switch"
                                                            : joinNotes(notesOn(end, topology)));
    return row;
}

NamedCells cellsOfNode(const InventoryItem& item, const Node& node)
{
    const NodeHardware& known = item.hardware;
    NamedCells row;
    row.text("node_guid", formatGuid(node.guid));
    row.text("node", node.name);
    row.text("type", std::string(nodeTypeName(node.type)));
    row.text("model", known.model);
    row.text("part_number", known.partNumber);
    row.text("serial", known.serial);
    row.text("firmware", known.firmware);
    row.text("psid", known.psid);
    row.text("newer_firmware", item.newerFirmware);
    row.level("temperature_c", known.temperature);
    row.level("temperature_limit_c", known.temperatureLimit);
    row.count("uptime_s", known.uptime ? std::optional(*known.uptime / std::chrono::seconds(1)) : std::nullopt);
    std::optional<std::uint64_t> slowest;
    for (const Fan& fan : known.fans)
        slowest = fan.rpm && (!slowest || *fan.rpm < *slowest) ? *fan.rpm : slowest;
    row.count("fans", known.fans.empty() ? std::nullopt : std::optional(known.fans.size()));
    row.count("fan_min_rpm", slowest);
    row.text("subnet_manager", known.manager ? known.manager->state : "");
    row.count("subnet_manager_priority", known.manager ? known.manager->priority : std::nullopt);
    row.words("notes", node.isAggregationNode() ? "inside a switch" : joinNotes(item.notes));
    return row;
}

} // namespace

std::optional<double> asDecimal(std::optional<float> number)
{
    if (!number)
        return std::nullopt;
    std::array<char, 32> digits{};
    double decimal = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), *number).ptr, decimal);
    return decimal;
}

std::vector<PortIndex> endsOf(std::span<const Cable> cables)
{
    std::vector<PortIndex> ends;
    for (const Cable& cable : cables)
        std::ranges::remove_copy(cable.ends, std::back_inserter(ends), noPort);
    return ends;
}

LazyTable tabulateCableEnds(Hardware hardware, std::vector<PortIndex> ends)
{
    LazyTable table{.columns = cellsOfEnd({}, {}).columns(), .rowCount = ends.size()};
    table.row = [hardware = std::move(hardware), ends = std::move(ends)](std::size_t row) {
        return cellsOfEnd(hardware.end(ends[row]), *hardware.topology()).cells();
    };
    return table;
}

LazyTable tabulateInventory(TopologyPtr topology, std::vector<InventoryItem> items)
{
    LazyTable table{.columns = cellsOfNode({}, {}).columns(), .rowCount = items.size()};
    table.row = [topology = std::move(topology), items = std::move(items)](std::size_t row) {
        return cellsOfNode(items[row], topology->node(items[row].hardware.node)).cells();
    };
    return table;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/cablingplan.h"

#include "base/ascii.h"
#include "files/import/csvrows.h"
#include "files/import/fabricdraft.h"
#include "files/import/linescanner.h"
#include "files/import/plancolumns.h"

namespace ibscope {
namespace {

/// Twice the rows of a fabric of 100,000 ports whose cables are listed from both ends.
constexpr std::size_t mostPlannedCables = 200'000;
constexpr std::size_t largestPlanTable = std::size_t{128} << 20;

using Cells = std::vector<std::string>;

CablingPlan planOfFabric(FabricFile file, const std::string& name)
{
    const Topology& topology = *file.topology;
    CablingPlan plan{name, {}, file.topology, topology.limits.unreadLines, std::move(file.warnings)};
    const auto endAt = [&](PortIndex port) {
        return PlannedEnd{.node = topology.nodeOf(port).description,
                          .port = std::to_string(topology.port(port).number),
                          .guid = file.namesOnly ? 0 : topology.nodeOf(port).guid,
                          .portGuid = file.namesOnly ? 0 : topology.port(topology.endportOf(port)).guid,
                          .original = port};
    };
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        // Nobody plugs in an aggregation node, which comes and goes with its switch.
        const PortIndex peer = topology.port(port).peer;
        if (peer != noPort && port < peer && !topology.nodeOf(port).isAggregationNode() &&
            !topology.nodeOf(peer).isAggregationNode())
            plan.cables.push_back({{endAt(port), endAt(peer)}, linkRateOf(topology, port)});
    }
    return plan;
}

struct PlanTable {
    /// At the first cable.
    CsvRows rows;
    PlanColumns columns;
    Cells headings;
};

bool looksLikePort(const std::string& cell)
{
    return std::ranges::any_of(cell, isAsciiDigit) && cell.size() < 12;
}

/// "Source" and "Destination" often span the headings of their columns, in a row of their own.
PlanTable withLowerHeadings(const PlanTable& upper)
{
    PlanTable lower{upper.rows};
    lower.rows.next(lower.headings);
    const auto columns = findPlanColumns(lower.headings);
    if (!columns || std::ranges::any_of(lower.headings, [](const std::string& cell) {
            return std::ranges::any_of(cell, isAsciiDigit);
        }))
        return upper;
    lower.columns = *columns;
    return lower;
}

/// A title and notes may stand above the headings. Without any, the columns are node, port, node and port.
std::optional<PlanTable> findPlanTable(std::string_view text)
{
    constexpr std::size_t mostRowsAbove = 50;
    constexpr std::string_view separators = ",;\t|";
    Cells cells;
    for (const char separator : separators) {
        for (CsvRows rows(text, separator); rows.next(cells) && rows.line() <= mostRowsAbove;) {
            const auto columns = findPlanColumns(cells);
            // "leaf1,1,spine1,2" has the words of a heading too.
            if (columns && std::ranges::none_of(cells, [](const std::string& cell) {
                    return !cell.empty() && isAsciiDigit(cell.front());
                }))
                return withLowerHeadings({rows, *columns, cells});
        }
    }
    for (const char separator : separators) {
        const CsvRows start(text, separator);
        if (CsvRows(start).next(cells) && cells.size() == 4 && looksLikePort(cells[1]) && looksLikePort(cells[3]))
            return PlanTable{start, {.ends = {{{.node = 0, .port = 1}, {.node = 2, .port = 3}}}}, {}};
    }
    return std::nullopt;
}

bool meansNoCable(const std::string& cell)
{
    constexpr std::array<std::string_view, 9> words{"n/a",   "na",   "nc",     "none",    "spare",
                                                    "empty", "free", "unused", "reserved"};
    return cell.find_first_not_of("-:") == std::string::npos || std::ranges::count(words, asciiLowered(cell)) > 0;
}

/// Takes the port off "leaf1:12", "leaf1[12]", "leaf1 port 12" or "leaf1 1/17/2".
void splitOffPort(PlannedEnd& end)
{
    const std::size_t words = asciiLowered(end.node).rfind(" port ");
    const std::size_t mark = words != std::string::npos ? words : end.node.find_last_of(":[ ");
    if (mark == std::string::npos)
        return;
    std::string port(trimmed(std::string_view(end.node).substr(mark + 1)));
    std::erase(port, ']');
    if (words == std::string::npos && (port.empty() || port.find_first_not_of("0123456789/Pp") != std::string::npos))
        return;
    end.port = std::move(port);
    end.node = trimmed(std::string_view(end.node).substr(0, mark));
}

LinkRate parsePlannedRate(const std::string& cell)
{
    const std::size_t width = isAsciiDigit(cell[0]) ? asciiLowered(cell).find('x') + 1 : 0;
    return parseLinkRate(cell.substr(0, width), trimmed(std::string_view(cell).substr(width)));
}

Result<CablingPlan> planOfTable(PlanTable table, const std::string& name)
{
    CablingPlan plan{name};
    LineWarnings warnings(name);
    std::array<std::string, 2> nodesAbove;
    for (Cells cells; table.rows.next(cells);) {
        const auto cell = [&](PlanColumns::Column column) {
            return column && *column < cells.size() && !meansNoCable(cells[*column]) ? cells[*column] : std::string();
        };
        if (cells == table.headings || cells.front().starts_with('#'))
            continue;
        PlannedCable cable{.rate = parsePlannedRate(cell(table.columns.rate)),
                           .label = cell(table.columns.label),
                           .line = table.rows.line()};
        bool isCable = true;
        for (const std::size_t side : {0, 1}) {
            const PlanColumns::End& columns = table.columns.ends[side];
            PlannedEnd& end = cable.ends[side];
            end = {cell(columns.node), cell(columns.adapter), cell(columns.port)};
            if (!columns.port)
                splitOffPort(end);
            // Merged cells are saved with their text in the first row alone.
            const bool isBlank = columns.node && *columns.node < cells.size() && cells[*columns.node].empty();
            if (isBlank && cell(columns.guid).empty() && !(end.port + end.adapter).empty())
                end.node = nodesAbove[side];
            nodesAbove[side] = end.node.empty() ? nodesAbove[side] : end.node;
            end.guid = parseGuid(cell(columns.guid)).value_or(parseGuid(end.node).value_or(0));
            isCable &= (!end.node.empty() || end.guid != 0) && !end.node.ends_with(" Aggregation Node");
            if (end.node.empty() && end.guid == 0 && (isBlank || !columns.node) &&
                !(end.port + cell(columns.guid)).empty())
                warnings.addUnread(cable.line, translatable("left out, as one end has neither a name nor a GUID"));
        }
        if (isCable)
            plan.cables.push_back(std::move(cable));
        if (plan.cables.size() > mostPlannedCables)
            return failure("{} has more than the limit of {} cables.", name, mostPlannedCables);
    }
    if (table.rows.endedInQuotes())
        warnings.addUnread(table.rows.line(), translatable("a quote is never closed, so the rest is left out"));
    plan.unreadLines = warnings.unreadLines();
    plan.warnings = warnings.messages();
    return plan;
}

Result<CablingPlan> planOfAnyForm(const InputFile& file)
{
    if (describesFabric(file.text))
        return parseFabricFile(file).map([&](FabricFile&& read) { return planOfFabric(std::move(read), file.name); });
    if (trimmed(file.text).empty())
        return failure("{} is empty.", file.name);
    if (file.text.size() > largestPlanTable)
        return failure("{} is larger than the limit of {} MiB.", file.name, largestPlanTable >> 20);
    if (auto table = findPlanTable(file.text))
        return planOfTable(std::move(*table), file.name);
    return failure("{} is neither a topology file nor a table of cables. A table needs one column for the node at each "
                   "end, with headings such as Source, Source port, Destination and Destination port.",
                   file.name);
}

} // namespace

Result<CablingPlan> parseCablingPlan(const InputFile& file)
{
    auto plan = planOfAnyForm(file);
    if (plan && plan->cables.empty())
        return failure("{} lists no cable.", file.name);
    return plan;
}

Result<CablingPlan> readCablingPlan(const std::filesystem::path& path)
{
    return readInputFile(path).and_then(parseCablingPlan);
}

} // namespace ibscope

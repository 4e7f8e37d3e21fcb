// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/listing.h"

#include "base/ascii.h"
#include "gui/models/nameorder.h"
#include "gui/tables/smalltablemodel.h"

#include <algorithm>

namespace ibscope {
namespace {

/// By PortIndex.
std::vector<bool> portsNamedBy(const Topology& topology, const std::string& text)
{
    std::vector<bool> named(topology.ports().size());
    const SearchMatches matches = findMatches(topology, text).value_or(SearchMatches());
    for (const NodeIndex node : matches.nodes) {
        for (const PortIndex port : topology.node(node).ports) {
            if (port != noPort)
                named[port] = matches.covers(port);
        }
    }
    return named;
}

void sortListItems(std::vector<std::uint32_t>& items, const Listing& listing, const ListQuery& query)
{
    std::vector<Cell> keys(listing.size());
    for (const std::uint32_t item : items)
        keys[item] = valueOf(listing.cell(item, query.sortColumn), Wording::Translated);
    std::ranges::stable_sort(items, [&](std::uint32_t first, std::uint32_t second) {
        return sortsBefore(keys[first], keys[second], query.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
}

} // namespace

Cell valueOf(const ListCell& cell, Wording wording)
{
    return cell.value ? *cell.value : valueOf(TableCell{.text = cell.text}, wording);
}

TableCell tableCellOf(const ListCell& cell)
{
    using Weight = HardwareNote::Weight;
    TableCell made{.text = cell.text,
                   .value = cell.value,
                   .toolTip = plainToolTip(shownText(cell.toolTip)),
                   .bar = cell.bar,
                   .port = cell.port};
    if (cell.weight != Weight::Remark)
        made.icon = theme::severityIcon(cell.weight == Weight::Fault ? Severity::Error : Severity::Warning);
    if (cell.value == Cell() || cell.text == missingPhrase())
        made.color = theme::mutedText();
    return made;
}

bool anyMentions(std::initializer_list<std::string_view> texts, std::string_view lowered)
{
    return std::ranges::any_of(
        texts, [lowered](std::string_view text) { return asciiLowered(text).find(lowered) != std::string::npos; });
}

ListRows arrangeListing(ListingPtr listing, const ListQuery& query)
{
    const Topology& topology = *listing->topology();
    const std::vector<bool> named = query.text.empty() ? std::vector<bool>() : portsNamedBy(topology, query.text);
    const std::string lowered = asciiLowered(query.text);
    ListRows rows{std::move(listing), {}, std::vector(topology.ports().size(), -1)};
    const Listing& all = *rows.listing;
    for (std::uint32_t item = 0; item < all.size(); ++item) {
        const std::vector<PortIndex> ports = all.ports(item);
        if ((query.onlyTroubled && !all.isTroubled(item)) ||
            (query.scope && std::ranges::none_of(ports, [&](PortIndex port) { return query.scope->hasPort(port); })))
            continue;
        if (query.text.empty() || std::ranges::any_of(ports, [&](PortIndex port) { return bool(named[port]); }) ||
            all.mentions(item, lowered))
            rows.items.push_back(item);
    }
    if (query.sortColumn >= 0)
        sortListItems(rows.items, all, query);
    for (std::size_t row = 0; row < rows.items.size(); ++row) {
        for (const PortIndex port : all.ports(rows.items[row]))
            rows.rowOfPort[port] = int(row);
    }
    return rows;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/listing.h"

#include "base/ascii.h"
#include "gui/tables/smalltablemodel.h"

#include <algorithm>

namespace ibscope {
namespace {

/// Keeps those of the items that the filter selects.
void filterListItems(ListRows& rows, const Filter& filter, const FilterInput& input)
{
    const Listing& all = *rows.listing;
    std::vector<PortIndex> ports;
    for (const std::uint32_t item : rows.items)
        std::ranges::copy(all.ports(item), std::back_inserter(ports));
    // The listing looks for plain words among its own texts, which are more than the serials.
    const auto matches = filter.match(filter.isPlain() ? FilterInput{input.topology} : input, ports);
    if (!matches)
        rows.problem = matches.error().message;
    const auto marked = [&](std::vector<PortIndex> FilterMatches::* list) {
        std::vector<bool> marks(input.topology->ports().size());
        for (const PortIndex port : matches ? std::span(*matches.*list) : std::span<const PortIndex>())
            marks[port] = true;
        return [&all, marks](std::uint32_t item) {
            return std::ranges::any_of(all.ports(item), [&](PortIndex port) { return marks[port]; });
        };
    };
    const auto isMatch = marked(&FilterMatches::ports);
    const auto isUnknown = marked(&FilterMatches::unknown);
    const std::string lowered = asciiLowered(filter.text());
    std::erase_if(rows.items, [&](std::uint32_t item) {
        if (isMatch(item) || (filter.isPlain() && all.mentions(item, lowered)))
            return false;
        rows.unknown += isUnknown(item);
        return true;
    });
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

ListRows arrangeListing(ListingPtr listing, const ListQuery& query, const FilterInput& input)
{
    const Topology& topology = *listing->topology();
    ListRows rows{std::move(listing), {}, std::vector(topology.ports().size(), -1)};
    const Listing& all = *rows.listing;
    for (std::uint32_t item = 0; item < all.size(); ++item) {
        const std::vector<PortIndex> ports = all.ports(item);
        if ((query.onlyTroubled && !all.isTroubled(item)) ||
            (query.scope && std::ranges::none_of(ports, [&](PortIndex port) { return query.scope->hasPort(port); })))
            continue;
        rows.items.push_back(item);
    }
    if (!query.filter.empty())
        filterListItems(rows, query.filter, input);
    if (query.sortColumn >= 0)
        sortListItems(rows.items, all, query);
    for (std::size_t row = 0; row < rows.items.size(); ++row) {
        for (const PortIndex port : all.ports(rows.items[row]))
            rows.rowOfPort[port] = int(row);
    }
    return rows;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"
#include "gui/core/workspace/scope.h"
#include "gui/tables/smalltable.h"
#include "history/cables/cablelist.h"

namespace ibscope {

/// A TableCell without colours and icons, so that any thread can make it.
struct ListCell {
    Phrase text = missingPhrase();
    /// What is sorted by and exported. Absent: the text, and nothing for missingPhrase().
    std::optional<Cell> value;
    /// Plain. Empty shows the text.
    Phrase toolTip;
    HardwareNote::Weight weight = HardwareNote::Weight::Remark;
    /// From 0 to 1.
    std::optional<double> bar;
    PortIndex port = noPort;
};

Cell valueOf(const ListCell& cell, Wording wording);
/// GUI thread only.
TableCell tableCellOf(const ListCell& cell);

/// Many rows whose cells are made when they are asked for. Immutable, so any thread may sort or export it.
class Listing {
public:
    virtual ~Listing() = default;

    virtual const TopologyPtr& topology() const = 0;
    virtual std::size_t size() const = 0;
    virtual ListCell cell(std::size_t item, int column) const = 0;
    /// What choosing the item selects.
    virtual Selection subject(std::size_t item) const = 0;
    /// The ports that the item is found by.
    virtual std::vector<PortIndex> ports(std::size_t item) const = 0;
    /// Whether it has a warning or a fault.
    virtual bool isTroubled(std::size_t item) const = 0;
    /// Whether one of its serials, part numbers and the like has this text, which is in lower case.
    virtual bool mentions(std::size_t item, std::string_view text) const = 0;
    /// What a filter calls the column. Empty if it has no name for it.
    virtual std::string_view filterName(int column) const = 0;
};

using ListingPtr = std::shared_ptr<const Listing>;

struct ListQuery {
    Filter filter;
    bool onlyTroubled = false;
    ScopePtr scope;
    /// Negative for the listing's own order.
    int sortColumn = -1;
    bool descending = false;
};

/// The items of a listing that are on show, in their order.
struct ListRows {
    ListingPtr listing;
    std::vector<std::uint32_t> items;
    /// By PortIndex; -1 for none.
    std::vector<int> rowOfPort;
    /// Items that are left out only because the filter lacks a value for them.
    std::size_t unknown = 0;
    /// Why the filter could not be applied, if it could not.
    std::string problem;
};

/// Slow on a large fabric. An item matches if one of its ports does. Items without a value come last in either
/// direction.
ListRows arrangeListing(ListingPtr listing, const ListQuery& query, const FilterInput& input);

/// For Listing::mentions().
bool anyMentions(std::initializer_list<std::string_view> texts, std::string_view lowered);

} // namespace ibscope

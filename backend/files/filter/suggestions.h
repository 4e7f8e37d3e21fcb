// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"

// Help with writing a filter.
namespace ibscope {

struct FilterCompletions {
    struct Entry {
        std::string word;
        /// In the user's language. It may be empty.
        std::string meaning;
    };

    /// Each entry replaces the bytes from here to the cursor.
    std::size_t from = 0;
    std::vector<Entry> entries;
};

/// What can stand at the end of `text`, which is the filter up to the cursor: names, values or signs.
FilterCompletions completeFilter(std::string_view text);

/// Conditions on the variable `name` by the value that the port has, the first of which the port meets.
std::vector<std::string> conditionsLike(std::string_view name, const FilterInput& input, PortIndex port);

/// The name by which a filter knows it: the short one, if it has one.
std::string filterNameOf(const Measurement& measurement);

/// A filter for what both select. A ranking stays at the end.
std::string narrowedFilter(const Filter& filter, std::string_view condition);

} // namespace ibscope

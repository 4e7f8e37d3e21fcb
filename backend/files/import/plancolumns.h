// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

namespace ibscope {

/// Where a table of cables has what.
struct PlanColumns {
    using Column = std::optional<std::size_t>;

    struct End {
        Column node;
        Column adapter;
        Column port;
        Column guid;
    };

    std::array<End, 2> ends;
    Column rate;
    Column label;
};

/// By the words that people use in headings. Absent unless these name a node at each end of a cable.
std::optional<PlanColumns> findPlanColumns(std::span<const std::string> headings);

} // namespace ibscope

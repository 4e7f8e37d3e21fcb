// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/counters.h"

#include <variant>

namespace ibscope {

struct FieldRef {
    AttributeId attribute{};
    /// Position in Attribute::fields.
    std::uint16_t field = 0;
    std::uint16_t block = 0;
    /// More than 1 for the sum of a row of counters that starts at `field`.
    std::uint8_t count = 1;
    /// Makes it a ratio, as a bit error rate is: the counter's growth divided by that of the field at this position.
    std::optional<std::uint16_t> per;

    auto operator<=>(const FieldRef&) const = default;
};

/// The sum of a sweep's error counters.
struct ErrorSum {
    auto operator<=>(const ErrorSum&) const = default;
};

/// Where numbers come from: a counter of the sweeps, a field of the readings, or a sum or ratio of such.
using Quantity = std::variant<Counter, FieldRef, ErrorSum>;

/// For a sum or a ratio, its first part.
const Field& fieldOf(const Quantity& quantity);

/// Saved comparisons store these numbers: append only.
enum class Measure : std::uint8_t {
    Raw,   ///< As the device gives it; a gauge is scaled to its unit. A ratio is that of its latest interval
    Rate,  ///< Per second, in the counter's own unit
    Share, ///< From 0 to 1: of the link's payload rate for data, the estimated loss for ticks
    Total, ///< Growth since the baseline, or in a trace since the start of its range
    /// Only for History::column(): a rate or a ratio from the last reading by the baseline to the last by the time.
    Mean,
};

} // namespace ibscope

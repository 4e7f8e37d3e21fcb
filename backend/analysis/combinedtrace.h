// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// Sent to collectors: append only.
enum class Combination : std::uint8_t { Sum, Mean, Maximum };

struct CombinedQuery {
    std::vector<PortIndex> ports;
    Measurement measurement;
    Combination combination = Combination::Sum;
    TimeRange range;
    std::size_t points = 0;
};

/// One line for any number of ports, of which it holds only a few traces at a time. Each port counts with the value
/// that a frame would show at that time, and what a node has once counts once.
///
/// Where a port has no value, the point is that of the others and carries that port's state. A sum or a maximum is then
/// a lower bound. Peaks of different ports need not coincide, so only a maximum keeps them.
Result<Trace> combinedTrace(const History& history, const CombinedQuery& query, const std::stop_token& stop = {});

} // namespace ibscope

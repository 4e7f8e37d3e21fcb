// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/comparefigures.h"

namespace ibscope {

struct DifferenceCell {
    /// Empty where the row does not apply to the port.
    Phrase text;
    /// False for what is missing, which neither differs nor agrees.
    bool known = true;
    bool odd = false;
};

/// One metric or link property across the entries.
struct DifferenceRow {
    Phrase name;
    /// Null for what has no chart.
    const Metric* metric = nullptr;
    std::vector<DifferenceCell> cells;

    bool differs() const;
};

/// Rows that differ come first. It waits for the history: never call it from the GUI thread.
std::vector<DifferenceRow> differencesOf(const FigureQuery& query, const std::stop_token& stop);

/// What must be read from a live fabric for a port's congestion settings.
std::vector<ReadItem> congestionItemsOf(const Topology& topology, PortIndex port);

} // namespace ibscope

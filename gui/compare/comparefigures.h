// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/compare/comparemodel.h"

namespace ibscope {

struct FigureQuery {
    HistoryPtr history;
    std::vector<CompareEntry> entries;
    Counter counter = Counter::XmitData;
    Measure measure = Measure::Rate;
    TimeRange range;
    /// When link properties and settings are taken.
    Time moment;
};

struct EntryFigures {
    Statistics statistics;
    /// The part of the range that its source holds, in its own time.
    std::optional<TimeRange> covered;
};

struct DifferenceCell {
    /// Empty where the row does not apply to the port.
    QString text;
    /// False for what is missing, which neither differs nor agrees.
    bool known = true;
    bool odd = false;
    QString english;
};

/// One counter, link property or setting across the entries.
struct DifferenceRow {
    QString name;
    std::optional<Quantity> quantity;
    std::vector<DifferenceCell> cells;
    QString englishName;

    bool differs() const;
};

// These two wait for the history: never call them from the GUI thread.

std::vector<EntryFigures> statisticsOf(const FigureQuery& query, const std::stop_token& stop = {});
/// Rows that differ come first.
std::vector<DifferenceRow> differencesOf(const FigureQuery& query, const std::stop_token& stop = {});

/// Which rates lie more than a quarter from the middle one. Of two middle ones the lower counts, so that of two ports
/// the one with more errors is picked out.
std::vector<bool> oddRates(const std::vector<std::optional<double>>& rates);

/// What must be read from a live fabric for a port's congestion settings.
std::vector<ReadItem> congestionItemsOf(const Topology& topology, PortIndex port);

} // namespace ibscope

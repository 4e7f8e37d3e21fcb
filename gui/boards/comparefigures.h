// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/chartmodel.h"

namespace ibscope {

struct FigureQuery {
    HistoryPtr history;
    std::vector<CompareEntry> entries;
    Measurement measurement;
    TimeRange range;
    /// When link properties and settings are taken.
    Time moment;

    const History& sourceOf(const CompareEntry& entry) const { return entry.history ? *entry.history : *history; }
    TimeRange ownRangeOf(const CompareEntry& entry) const { return {range.from - entry.shift, range.to - entry.shift}; }
};

/// What a setting was over a range. A mean of its codes would say nothing.
struct SettingCourse {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t changes = 0;
};

struct EntryFigures {
    Statistics statistics;
    /// Of a setting, if it was read by the end of the range.
    std::optional<SettingCourse> setting;
    /// The part of the range that its source holds, or from the first reading to the last, in its own time.
    std::optional<TimeRange> covered;
};

/// Waits for the history: never call it from the GUI thread.
std::vector<EntryFigures> statisticsOf(const FigureQuery& query, const std::stop_token& stop);

/// Absent unless one of the readings is of the field's block.
std::optional<Sample> sampleIn(const Readings& latest, const FieldRef& field);

/// Which values of a metric stand out: a logarithmic gauge more than ten times from the middle one, and any other more
/// than a quarter from it. Of two middle ones the lower counts, so that of two ports the one with more errors is picked
/// out.
std::vector<bool> oddValues(const Metric& metric, std::vector<std::optional<double>> values);

/// Which are not the commonest; of equally common ones the first is usual.
template <typename Value>
std::vector<bool> uncommonValues(const std::vector<std::optional<Value>>& values)
{
    const auto usual = std::ranges::max_element(
        values, {}, [&](const std::optional<Value>& value) { return value ? std::ranges::count(values, value) : 0; });
    std::vector<bool> odd;
    odd.reserve(values.size());
    for (const std::optional<Value>& value : values)
        odd.push_back(value && value != *usual);
    return odd;
}

} // namespace ibscope

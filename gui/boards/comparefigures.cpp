// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/comparefigures.h"

#include "analysis/remoteanalysis.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

/// What the readings in a range say of a field, after the last one before it. Each has a value.
std::vector<Sample> readSamplesOf(const History& history, const SeriesKey& series, TimeRange range,
                                  const std::stop_token& stop)
{
    const auto& field = std::get<FieldRef>(series.quantity);
    auto samples = history.samples(series, range, stop);
    if (!samples)
        return {};
    const auto inForce = history.readingsAt({series.port, field.attribute}, range.from, stop);
    if (const auto before = inForce ? sampleIn(*inForce, field) : std::nullopt)
        samples->insert(samples->begin(), *before);
    std::erase_if(*samples, [](const Sample& sample) { return !hasValue(sample.state); });
    return std::move(*samples);
}

SettingCourse courseOf(const std::vector<Sample>& samples)
{
    SettingCourse course{samples.front().value, samples.front().value};
    for (const Sample& sample : samples)
        course.changes += std::exchange(course.last, sample.value) != sample.value ? 1 : 0;
    return course;
}

} // namespace

std::vector<EntryFigures> statisticsOf(const FigureQuery& query, const std::stop_token& stop)
{
    std::vector<EntryFigures> all(query.entries.size());
    const auto measure = [&](std::size_t index) {
        const CompareEntry& entry = query.entries[index];
        EntryFigures& figures = all[index];
        if (entry.port == noPort)
            return;
        const History& history = query.sourceOf(entry);
        const TimeRange range = query.ownRangeOf(entry);
        const Metric& metric = *query.measurement.metric;
        if (metric.kind != MetricKind::Setting)
            figures.statistics = history.statistics(entry.series, query.measurement.measure, range, stop)
                                     .value_or(Statistics{.incomplete = true});
        if (metric.isSwept()) {
            if (const auto span = history.span(); span && span->range.from <= range.to && range.from <= span->range.to)
                figures.covered = TimeRange{std::max(range.from, span->range.from), std::min(range.to, span->range.to)};
        } else if (const auto samples = readSamplesOf(history, entry.series, range, stop); !samples.empty()) {
            // A few seconds of readings must not pass for the whole range.
            figures.covered = TimeRange{samples.front().time, samples.back().time};
            figures.statistics.incomplete |= samples.front().time > range.from;
            if (metric.kind == MetricKind::Setting)
                figures.setting = courseOf(samples);
        }
    };
    forEachQuery(query.history.get(), all.size(), measure);
    return all;
}

std::optional<Sample> sampleIn(const Readings& latest, const FieldRef& field)
{
    const auto reading = std::ranges::find(latest, field.block, &Reading::block);
    return reading == latest.end() ? std::nullopt : std::optional(fieldSample(*reading, field));
}

std::vector<bool> oddValues(const Metric& metric, std::vector<std::optional<double>> values)
{
    std::vector<double> known;
    for (std::optional<double>& value : values) {
        // As power, since a quarter of a level near 0 dBm would be nothing.
        if (value && metric.unit == Unit::Dbm)
            value = std::pow(10, *value / 10);
        if (value)
            known.push_back(*value);
    }
    std::ranges::sort(known);
    const double middle = known.empty() ? 0 : known[(known.size() - 1) / 2];
    const bool byDecade = metric.kind == MetricKind::Gauge && metric.logarithmic;
    std::vector<bool> odd;
    odd.reserve(values.size());
    for (const std::optional<double>& value : values) {
        odd.push_back(value && (byDecade ? std::max(*value, middle) > 10 * std::min(*value, middle)
                                         : std::abs(*value - middle) > 0.25 * std::abs(middle)));
    }
    return odd;
}

} // namespace ibscope

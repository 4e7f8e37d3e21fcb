// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/htmlreport/svgcharts.h"

#include "fabric/nodenames.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ibscope {
namespace {

constexpr double svgWidth = 900;
constexpr double svgLeft = 110;
constexpr double svgTop = 8;
constexpr double svgBottom = 108;
constexpr std::size_t svgPoints = 260;
/// The style sheet has a colour for each.
constexpr std::size_t mostSvgSeries = 6;

struct SvgSeries {
    std::string label;
    Measurement measurement;
    Trace trace;
};

/// A counter that is mostly at rest would have no line on such an axis.
bool hasLogarithmicAxis(const Measurement& measurement)
{
    return measurement.metric->logarithmic && measurement.measure == Measure::Raw;
}

bool isDrawn(const TracePoint& point, const Measurement& measurement)
{
    return std::isfinite(point.mean) && std::isfinite(point.minimum) && std::isfinite(point.maximum) &&
           (!hasLogarithmicAxis(measurement) || point.mean > 0);
}

class SvgChart {
public:
    SvgChart(const std::vector<SvgSeries>& series, TimeRange range)
        : m_series(series), m_range(range), m_measurement(series.front().measurement)
    {
        for (const SvgSeries& each : series) {
            for (const TracePoint& point : each.trace) {
                if (isDrawn(point, m_measurement)) {
                    m_low = std::min(m_low, scaled(point.mean));
                    m_high = std::max(m_high, scaled(point.maximum));
                }
            }
        }
        if (hasLogarithmicAxis(m_measurement))
            // An even number of decades puts the middle label on a power of ten.
            std::tie(m_low, m_high) = std::pair(2 * std::floor(m_low / 2), 2 * std::floor(m_high / 2) + 2);
        else if (m_measurement.measure != Measure::Raw)
            m_low = 0;
        m_high = m_high > m_low ? m_high : m_low + 1;
    }

    Html draw() const
    {
        Html drawing;
        for (const double share : {0.0, 0.5, 1.0}) {
            const double level = m_low + share * (m_high - m_low);
            const double y = svgBottom - share * (svgBottom - svgTop);
            drawing += htmlElement(fmt::format("path class='grid' d='M{} {}H{}'", svgLeft, y, svgWidth), {});
            drawing +=
                label(svgLeft - 6, y + 4, "end",
                      formatMetric(m_measurement, hasLogarithmicAxis(m_measurement) ? std::pow(10, level) : level));
        }
        drawing += label(svgLeft, svgBottom + 18, "start", reportTime(m_range.from));
        drawing += label(svgWidth, svgBottom + 18, "end", reportTime(m_range.to));
        Html legend;
        for (std::size_t i = 0; i < m_series.size(); ++i) {
            drawing += htmlElement(fmt::format("g class='s{}'", i), pathsOf(m_series[i].trace));
            legend += htmlElement("span", htmlElement(fmt::format("b class='s{}'", i), "━ ") + m_series[i].label) + " ";
        }
        return htmlElement(
            "figure",
            htmlElement("figcaption", legend) +
                htmlElement(fmt::format("svg viewBox='0 0 {} {}' role='img'", svgWidth, svgBottom + 24), drawing));
    }

private:
    static Html label(double x, double y, std::string_view anchor, const Html& text)
    {
        return htmlElement(fmt::format("text x='{}' y='{}' text-anchor='{}'", x, y, anchor), text);
    }

    double scaled(double value) const { return hasLogarithmicAxis(m_measurement) ? std::log10(value) : value; }

    double yOf(double value) const
    {
        const double share = std::max(0.0, (scaled(value) - m_low) / (m_high - m_low));
        return svgBottom - share * (svgBottom - svgTop);
    }

    /// A line through the means that breaks at gaps, and a stroke from least to most where a point holds many samples.
    Html pathsOf(const Trace& trace) const
    {
        std::string line;
        std::string spread;
        bool joined = false;
        for (const TracePoint& point : trace) {
            if (!isDrawn(point, m_measurement)) {
                joined = false;
                continue;
            }
            const double x = svgLeft + (svgWidth - svgLeft) * toSeconds(point.time - m_range.from) /
                                           toSeconds(m_range.to - m_range.from);
            line += fmt::format("{}{:.1f} {:.1f}{}", joined ? 'L' : 'M', x, yOf(point.mean), joined ? "" : "h0");
            if (point.maximum > point.minimum)
                spread += fmt::format("M{:.1f} {:.1f}V{:.1f}", x, yOf(point.minimum), yOf(point.maximum));
            joined = true;
        }
        return htmlElement(fmt::format("path class='spread' d='{}'", spread), {}) +
               htmlElement(fmt::format("path class='line' d='{}'", line), {});
    }

    const std::vector<SvgSeries>& m_series;
    TimeRange m_range;
    Measurement m_measurement;
    double m_low = std::numeric_limits<double>::infinity();
    double m_high = -std::numeric_limits<double>::infinity();
};

} // namespace

Result<Html> drawSvgCharts(const History& history, const Topology& topology, std::span<const SeriesKey> series,
                           TimeRange range)
{
    std::map<std::pair<Unit, Measure>, std::vector<SvgSeries>> byUnit;
    for (const SeriesKey& key : series) {
        const Metric* metric = metricOf(key.quantity);
        if (metric == nullptr || range.to <= range.from)
            continue;
        const Measurement measurement = Measurement::of(*metric, Measure::Rate);
        auto trace = history.trace(key, measurement.measure, range, svgPoints);
        if (!trace && trace.error().kind == ErrorKind::Damaged)
            continue;
        if (!trace)
            return failureOf(trace);
        std::erase_if(*trace, [&](const TracePoint& point) { return !range.contains(point.time); });
        if (std::ranges::count_if(*trace, [&](const TracePoint& point) { return isDrawn(point, measurement); }) < 2)
            continue;
        if (auto& chart = byUnit[{metric->unit, measurement.measure}]; chart.size() < mostSvgSeries) {
            chart.push_back({wordsOf(phrase("{}: {}", namePortOrSwitch(topology, key.port), metric->title()), topology),
                             measurement, std::move(*trace)});
        }
    }
    Html charts;
    const auto standsStill = [](const SvgSeries& each) {
        return each.measurement.measure == Measure::Rate &&
               std::ranges::none_of(each.trace, [](const TracePoint& point) { return point.maximum > 0; });
    };
    for (const auto& [unit, chart] : byUnit) {
        if (!std::ranges::all_of(chart, standsStill))
            charts += SvgChart(chart, range).draw();
    }
    return charts;
}

} // namespace ibscope

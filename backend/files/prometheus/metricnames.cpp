// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/prometheus/metricnames.h"

#include "base/ascii.h"

#include <fmt/format.h>

namespace ibscope {
namespace {

/// "_sl_rcv_fecn" for "SLRcvFECN".
std::string inSnakeCase(std::string_view name)
{
    const auto isCapital = [&](std::size_t i) { return asciiLower(name[i]) != name[i]; };
    const auto isSmall = [&](std::size_t i) { return i < name.size() && name[i] >= 'a' && name[i] <= 'z'; };
    std::string snake = "_";
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool separator = name[i] == '.' || name[i] == '_';
        const bool startsWord = i > 0 && isCapital(i) && (!isCapital(i - 1) || isSmall(i + 1));
        if ((separator || startsWord) && snake.back() != '_')
            snake += '_';
        if (!separator)
            snake += asciiLower(name[i]);
    }
    return snake;
}

} // namespace

std::string metricName(const Measurement& measurement)
{
    const Metric& metric = *measurement.metric;
    const bool raw = measurement.measure == Measure::Raw;
    std::string name = inSnakeCase(raw ? metric.key : measurement.key());
    if (name.starts_with("_port_"))
        name.erase(0, std::string_view("_port").size());
    // Prometheus's rules keep types and abbreviated units out of a name.
    for (const std::string_view word : {"_counter_", "_ctr_", "_sum_"}) {
        if (const std::size_t at = (name + '_').find(word); at != std::string::npos)
            name.erase(at, word.size() - 1);
    }
    if (name.ends_with("_per_s"))
        name += "econd";
    const bool needsUnit = raw || measurement.measure == Measure::Total;
    return fmt::format("ibscope_{}{}{}{}", metric.ofNode ? "node" : "port", name,
                       needsUnit ? describeUnit(metric.unit).baseSuffix : "",
                       raw && metric.kind == MetricKind::Counter ? "_total" : "");
}

std::string metricHelp(const Measurement& measurement)
{
    const Metric& metric = *measurement.metric;
    if (metric.unit == Unit::Words && measurement.measure != Measure::Share)
        return fmt::format("{}, converted from 4-byte words.", measurement.key());
    return fmt::format("{}: {}", measurement.key(), metric.meaning);
}

} // namespace ibscope

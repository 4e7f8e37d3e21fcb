// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findings.h"
#include "base/textfile.h"
#include "catalog/layouts.h"

#include <charconv>
#include <cmath>

namespace ibscope {
namespace {

/// "wait_share>0.2", with the sign at `sign`.
Result<MetricLimit> parseMetricLimit(std::string_view line, std::size_t sign)
{
    const std::string_view name = trimmed(line.substr(0, sign));
    const std::string_view number = trimmed(line.substr(sign + 1));
    const auto measurement = findMeasurement(name);
    if (!measurement)
        return failure("\"{}\" is not a metric. Spell it as the column of an export.", printable(name.substr(0, 80)));
    const auto* field = std::get_if<FieldRef>(&measurement->metric->quantity);
    if (field != nullptr && mainLayoutOf(field->attribute) == AttributeId::SwitchCongestionLog)
        return failure("A congestion log cannot have a threshold, since reading it clears its count of events.");
    MetricLimit limit{measurement->key(), line[sign] == '<'};
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), limit.value);
    if (error != std::errc() || end != number.data() + number.size() || !std::isfinite(limit.value))
        return failure("expected a number after {}, such as wait_share>0.2.", line[sign]);
    return limit;
}

} // namespace

Result<void> addThreshold(ErrorThresholds& thresholds, std::string_view line)
{
    if (const std::size_t sign = line.find_first_of("<>"); sign != std::string_view::npos) {
        return parseMetricLimit(line, sign).map([&](const MetricLimit& limit) {
            std::erase_if(thresholds.limits, [&](const MetricLimit& earlier) {
                return earlier.key == limit.key && earlier.below == limit.below;
            });
            thresholds.limits.push_back(limit);
        });
    }
    const std::size_t equals = line.find('=');
    const auto value =
        equals == std::string_view::npos ? std::nullopt : parseUnsigned(trimmed(line.substr(equals + 1)));
    if (!value)
        return failure("expected a counter and a whole number in UTF-8 text, such as SymbolErrorCounter=10.");
    const std::string_view name = trimmed(line.substr(0, equals));
    const auto counter = findCounter(name);
    if (!counter || isTraffic(*counter)) {
        return failure(
            "\"{}\" is not an error counter. Spell it as perfquery does, or write > or < for another metric.",
            printable(name.substr(0, 80)));
    }
    thresholds.growth[*counter] = *value;
    return {};
}

Result<ErrorThresholds> readErrorThresholds(const std::filesystem::path& path)
{
    constexpr std::size_t maxBytes = 1 << 20;
    const auto text = readTextFile(path, maxBytes);
    if (!text)
        return failureOf(text);

    ErrorThresholds thresholds;
    for (const auto& [number, line] : settingLines(*text)) {
        if (const auto added = addThreshold(thresholds, line); !added)
            return failure("{}, line {}: {}", printable(path.string()), number, added.error().message);
    }
    return thresholds;
}

Result<ErrorThresholds> readSystemErrorThresholds()
{
    const std::filesystem::path path = "/etc/infiniband-diags/error_thresholds";
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable) ? readErrorThresholds(path) : ErrorThresholds{};
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/displayed.h"

#include "catalog/metric.h"

#include <cmath>
#include <ctime>

namespace ibscope {
namespace {

struct DisplayedUnit {
    std::string_view exact;
    std::string_view displayed;
    double factor;
};

constexpr std::array displayedUnits{
    DisplayedUnit{" (b/s)", " (Gb/s)", 1e-9}, DisplayedUnit{" (B/s)", " (Gb/s)", 8e-9},
    DisplayedUnit{" (B)", " (GiB)", 0x1p-30}, DisplayedUnit{" (words)", " (GiB)", bytesPerWord * 0x1p-30},
    DisplayedUnit{" (share)", " (%)", 100},   DisplayedUnit{" (share of range)", " (% of range)", 100},
};

std::string_view exactUnitOf(const Measurement& measurement)
{
    const Unit unit = measurement.metric->unit;
    switch (measurement.measure) {
    case Measure::Share:
        return "share";
    case Measure::Rate:
        return unit == Unit::Words ? "B/s" : unit == Unit::Packets ? "pkt/s" : unit == Unit::Ticks ? "ticks/s" : "/s";
    case Measure::Total:
        return unit == Unit::Words ? "words" : "";
    case Measure::Raw:
    case Measure::Mean:
        break;
    }
    return trimmed(describeUnit(unit).symbol);
}

/// "leaf07 port 3 PortXmitData_bytes_per_s" becomes "leaf07 port 3 PortXmitData (B/s)".
std::string withUnitInBrackets(const std::string& name)
{
    // A block's number, as in "Group[1].Field", is no part of a key.
    const std::size_t block = name.rfind("].");
    const std::size_t word = name.rfind(' ') + 1;
    const std::size_t start = block != std::string::npos && block > word ? block + 2 : word;
    const auto measurement = findMeasurement(std::string_view(name).substr(start));
    const std::string_view unit = measurement ? exactUnitOf(*measurement) : "";
    if (unit.empty())
        return name;
    const bool suffixIsUnit = measurement->measure != Measure::Total;
    const std::size_t suffix = suffixIsUnit ? measurement->key().size() - measurement->metric->key.size() : 0;
    return fmt::format("{} ({})", name.substr(0, name.size() - suffix), unit);
}

} // namespace

DisplayedColumn displayedColumn(const std::string& name)
{
    std::string heading = withUnitInBrackets(name);
    for (const DisplayedUnit& unit : displayedUnits) {
        if (heading.ends_with(unit.exact))
            return {heading.replace(heading.size() - unit.exact.size(), unit.exact.size(), unit.displayed),
                    unit.factor};
    }
    return {heading};
}

std::string displayedNumber(double number)
{
    std::string digits = std::abs(number) >= 1e5 ? fmt::format("{:.0f}", number) : fmt::format("{:.6g}", number);
    // A spreadsheet in another locale would take 120.884 for 120884. With one more digit it is text there.
    constexpr std::size_t pointAndGroup = 4;
    if (digits.size() > pointAndGroup && digits[digits.size() - pointAndGroup] == '.')
        digits += '0';
    return digits;
}

DisplayedTime displayedTime(Time time)
{
    const auto second = std::chrono::floor<std::chrono::seconds>(time);
    const std::time_t count = second.time_since_epoch().count();
    std::tm local{};
    localtime_r(&count, &local);
    return {fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}", local.tm_year + 1900, local.tm_mon + 1,
                        local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec,
                        (time - second) / std::chrono::milliseconds(1)),
            local.tm_zone != nullptr ? local.tm_zone : ""};
}

} // namespace ibscope

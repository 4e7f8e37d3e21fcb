// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/units.h"

#include "base/ascii.h"

#include <charconv>
#include <cmath>

namespace ibscope::filtering {
namespace {

constexpr double bitsPerWord = 8 * bytesPerWord;

struct GaugeUnit {
    Unit unit;
    std::string_view symbol;
    double factor = 1;
};

constexpr std::array gaugeUnits{
    GaugeUnit{Unit::Celsius, "°c"},       GaugeUnit{Unit::Celsius, "c"},       GaugeUnit{Unit::Volts, "v"},
    GaugeUnit{Unit::Volts, "mv", 1e-3},   GaugeUnit{Unit::Amperes, "a"},       GaugeUnit{Unit::Amperes, "ma", 1e-3},
    GaugeUnit{Unit::Amperes, "ua", 1e-6}, GaugeUnit{Unit::Dbm, "dbm"},         GaugeUnit{Unit::Seconds, "s"},
    GaugeUnit{Unit::Seconds, "min", 60},  GaugeUnit{Unit::Seconds, "h", 3600}, GaugeUnit{Unit::Seconds, "d", 86400},
    GaugeUnit{Unit::Rpm, "rpm"}};

bool dropEnding(std::string_view& text, std::string_view ending)
{
    const bool ends = text.ends_with(ending);
    text.remove_suffix(ends ? ending.size() : 0);
    return ends;
}

/// "", "k" or "Gi".
std::optional<double> factorOfPrefix(std::string_view prefix)
{
    const bool binary = prefix.size() == 2 && dropEnding(prefix, "i");
    const std::size_t place = prefix.size() == 1 ? std::string_view("kmgtp").find(asciiLower(prefix[0])) : prefix.npos;
    if (place == prefix.npos)
        return prefix.empty() ? std::optional(1.0) : std::nullopt;
    return std::pow(binary ? 1024 : 1000, place + 1);
}

/// From bits or bytes to words.
std::optional<double> factorOfData(std::string_view symbol)
{
    const bool bytes = dropEnding(symbol, "B");
    if (!bytes && !dropEnding(symbol, "bit") && !dropEnding(symbol, "b"))
        return std::nullopt;
    const auto prefix = factorOfPrefix(symbol);
    return prefix ? std::optional(*prefix / (bytes ? bytesPerWord : bitsPerWord)) : std::nullopt;
}

/// False if the variable does not have it.
bool chooseMeasure(Variable& variable, Measure measure)
{
    for (Measurement& part : variable.parts) {
        // A derived figure has one measure, and the counter behind it has the others.
        const Metric* metric = part.metric->has(measure) ? part.metric : metricOf(part.metric->quantity);
        if (part.measure != measure && (variable.fixedMeasure || !metric || !metric->has(measure)))
            return false;
        part = {metric, measure};
    }
    return true;
}

/// What turns a number in `symbol` into the variable's own unit. Absent if the two do not go together.
std::optional<double> applyUnit(Variable& variable, std::string_view symbol)
{
    if (variable.parts.empty())
        return symbol.empty() || asciiLowered(symbol) == variable.unit ? std::optional(1.0) : std::nullopt;
    const Measurement first = variable.parts.front();
    const Unit unit = first.metric->unit;
    if (symbol.empty())
        return first.measure == Measure::Share && variable.inPercent ? 0.01 : 1 / first.exported(1);
    if (symbol == "%")
        return chooseMeasure(variable, Measure::Share) ? std::optional(0.01) : std::nullopt;
    for (const GaugeUnit& each : gaugeUnits) {
        if (each.unit == unit && each.symbol == asciiLowered(symbol))
            return each.factor;
    }
    const bool perSecond = dropEnding(symbol, "/s") || dropEnding(symbol, "ps");
    const bool counts = first.metric->kind == MetricKind::Counter || first.metric->kind == MetricKind::Derived;
    if (!counts ||
        (perSecond ? !chooseMeasure(variable, Measure::Rate)
                   : first.measure == Measure::Share || (first.measure == Measure::Rate && unit == Unit::Words)))
        return std::nullopt;
    return unit == Unit::Words ? factorOfData(trimmed(symbol)) : factorOfPrefix(trimmed(symbol));
}

std::string exampleFor(const Variable& variable)
{
    const bool isRatio = !variable.parts.empty() && variable.parts.front().metric->isRatio();
    return isRatio ? "1e-6" : fmt::format("10{}", writtenUnitOf(variable).symbol);
}

} // namespace

Parsed<void> readAmount(const Token& value, Condition& condition)
{
    Variable& variable = condition.variable;
    const std::string example = exampleFor(variable);
    const std::string_view text = value.text;
    double number = 0;
    std::string_view symbol;
    const auto whole = parseUnsigned(text);
    if (whole) {
        number = static_cast<double>(*whole);
    } else {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || !std::isfinite(number))
            return problemAt(value, translatable("{} takes a number, such as {}."), variable.name, example);
        symbol = trimmed(text.substr(static_cast<std::size_t>(end - text.data())));
    }
    if (symbol.starts_with(','))
        return problemAt(value, translatable("Write numbers with a decimal point and no commas, such as 1234.5."));
    const auto factor = applyUnit(variable, symbol);
    if (!factor) {
        return problemAt(value, translatable("\"{}\" is not a unit of {}. Write a value such as {}."), excerpt(symbol),
                         variable.name, example);
    }
    if (symbol.empty() && !variable.inPercent && number > 1 && !variable.parts.empty() &&
        variable.parts.front().measure == Measure::Share)
        return problemAt(value, translatable("{} runs from 0 to 1. Add % for a percentage."), variable.name);
    condition.number = number * *factor;
    condition.exact = factor == 1 ? whole : std::nullopt;
    return {};
}

WrittenUnit writtenUnitOf(const Variable& variable)
{
    if (variable.parts.empty())
        return {1, variable.unit};
    const Measurement& first = variable.parts.front();
    if (first.measure == Measure::Share)
        return {0.01, "%"};
    if (first.measure == Measure::Rate)
        return first.metric->unit == Unit::Words ? WrittenUnit{1e9 / bitsPerWord, " Gb/s"} : WrittenUnit{1, "/s"};
    return {1, describeUnit(first.metric->unit).symbol};
}

} // namespace ibscope::filtering

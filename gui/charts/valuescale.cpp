// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/valuescale.h"

#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"

#include <cmath>

namespace ibscope {
namespace {

Unit unitOf(const ValueScale& scale)
{
    return scale.measurement.metric ? scale.measurement.metric->unit : Unit::None;
}

/// Beyond 2^53 a double no longer has the last digits of a counter or a mask.
bool isExactCount(double value)
{
    return value >= 0 && value < 0x1p53;
}

QString bareNumberText(double value)
{
    return isExactCount(value) && value == std::round(value) ? countText(static_cast<std::uint64_t>(value))
                                                             : QLocale().toString(value, 'g', value < 1000 ? 4 : 12);
}

} // namespace

QString ValueScale::format(double value) const
{
    if (isCount() && unitOf(*this) == Unit::Words)
        return amountText(value < 0x1p64 ? static_cast<std::uint64_t>(value) : allOnes(64), Unit::Words);
    // The mean of two settings is no setting, and has no name.
    const bool nameless = isOf(MetricKind::Setting) && value != std::round(value);
    if (!measurement.metric || nameless || (isWhole() && !isExactCount(value)))
        return bareNumberText(value);
    return metricText(measurement, value);
}

QString ValueScale::formatChange(double from, double to) const
{
    if (isLogarithmic() && from > 0 && to > 0)
        return (to < from ? u'÷' : u'×') +
               shownText(figurePhrase(formatGauge(std::max(to / from, from / to), Unit::None)));
    const double size = std::abs(to - from);
    QString text = isOf(MetricKind::Setting) ? bareNumberText(size) : format(size);
    // Two levels differ by decibels.
    return (to < from ? u'−' : u'+') + text.replace(QStringLiteral("dBm"), QStringLiteral("dB"));
}

UnitMultiple ValueScale::multipleFor(double magnitude) const
{
    if (measurement.measure == Measure::Share)
        return {0.01, "%"};
    if (measurement.measure == Measure::Rate)
        return rateMultiple(magnitude, unitOf(*this));
    return isCount() ? amountMultiple(magnitude, unitOf(*this))
                     : UnitMultiple{1, trimmed(describeUnit(unitOf(*this)).symbol)};
}

bool ValueScale::isCount() const
{
    return measurement.measure == Measure::Total ? !isOf(MetricKind::Gauge)
                                                 : measurement.measure == Measure::Raw && isOf(MetricKind::Counter);
}

bool ValueScale::isWhole() const
{
    return isOf(MetricKind::Setting) || (isCount() && unitOf(*this) != Unit::Words);
}

bool ValueScale::isLogarithmic() const
{
    // A counter's rate is 0 much of the time, and what its chart must show is the size of a burst.
    return isOf(MetricKind::Gauge) && measurement.metric->logarithmic;
}

bool ValueScale::startsAtZero() const
{
    return !isOf(MetricKind::Gauge) && (measurement.measure != Measure::Raw || !isOf(MetricKind::Counter));
}

double ValueScale::idleTop() const
{
    const bool bits = measurement.measure == Measure::Rate && unitOf(*this) == Unit::Words;
    return bits ? 1e9 * multipleFor(0).divisor : 1;
}

bool ValueScale::sharesAxisWith(const ValueScale& other) const
{
    return multipleFor(0).symbol == other.multipleFor(0).symbol && isWhole() == other.isWhole() &&
           isLogarithmic() == other.isLogarithmic() && startsAtZero() == other.startsAtZero();
}

ValueScale scaleOf(const Quantity& quantity, Measure wanted)
{
    const bool errorTotal = std::holds_alternative<ErrorSum>(quantity) && wanted == Measure::Total;
    const Metric* metric = errorTotal ? &metricOf(Figure::ErrorTotal) : metricOf(quantity);
    return metric ? ValueScale{Measurement::of(*metric, wanted)} : ValueScale();
}

Measure measureFor(const Quantity& quantity, Measure wanted)
{
    return scaleOf(quantity, wanted).measurement.measure;
}

} // namespace ibscope

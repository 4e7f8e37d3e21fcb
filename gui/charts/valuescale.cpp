// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/valuescale.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <cmath>

namespace ibscope {
namespace {

ValueScale::Multiple prefixedMultiple(double magnitude, double unitsPerValue, double base, const QString& unit)
{
    const QString prefixes = base == 1024 ? QStringLiteral("KMGTPE") : QStringLiteral("kMGTPE");
    ValueScale::Multiple multiple{1 / unitsPerValue, unit};
    for (const QChar prefix : prefixes) {
        if (magnitude < multiple.divisor * base)
            break;
        multiple = {multiple.divisor * base, prefix + (base == 1024 ? u'i' + unit : unit)};
    }
    return multiple;
}

} // namespace

ValueScale::Multiple ValueScale::multipleFor(double magnitude) const
{
    switch (kind) {
    case Kind::Count:
    case Kind::Setting:
        return {};
    case Kind::Bytes:
        return prefixedMultiple(magnitude, 4, 1024, QStringLiteral("B"));
    case Kind::BitRate:
        return prefixedMultiple(magnitude, 32, 1000, QStringLiteral("b/s"));
    case Kind::PacketRate:
        return prefixedMultiple(magnitude, 1, 1000, QCoreApplication::translate("ValueScale", "pkt/s"));
    case Kind::TickRate:
        return prefixedMultiple(magnitude, 1, 1000, QCoreApplication::translate("ValueScale", "ticks/s"));
    case Kind::EventRate:
        return prefixedMultiple(magnitude, 1, 1000, QStringLiteral("/s"));
    case Kind::Share:
        return {0.01, QStringLiteral("%")};
    }
    return {};
}

QString ValueTicks::label(double value) const
{
    const QString number = numberLocale().toString(std::abs(value) / divisor, 'f', decimals);
    return suffix.isEmpty() ? number : number + u' ' + suffix;
}

ValueTicks ValueScale::ticksFor(double lowest, double highest, int count) const
{
    const Multiple multiple = multipleFor(highest);
    const double wanted = std::max((highest - lowest) / multiple.divisor / count, isWhole() ? 1 : 1e-15);
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    const double mantissa = wanted / power;
    const double step = power * (mantissa < 1.5 ? 1 : mantissa < 3.2 ? 2 : mantissa < 7 ? 5 : 10);
    const int decimals = std::max(0, int(std::ceil(-std::log10(step) - 1e-6)));
    return {step * multiple.divisor, multiple.divisor, multiple.suffix, decimals};
}

QString ValueScale::format(double value) const
{
    const Multiple multiple = multipleFor(std::abs(value));
    const double shown = value / multiple.divisor;
    const QLocale locale = numberLocale();
    // Beyond 2^53 a double no longer has the last digits of a counter.
    if (isWhole())
        return std::abs(shown) < 0x1p53 ? locale.toString(shown, 'f', 0) : locale.toString(shown, 'g', 12);
    const bool tiny = shown != 0 && std::abs(shown) < 0.1;
    const int decimals = shown == 0 ? 0 : kind == Kind::Bytes ? 3 : std::abs(shown) >= 100 ? 1 : 2;
    return (tiny ? locale.toString(shown, 'g', 2) : locale.toString(shown, 'f', decimals)) + u' ' + multiple.suffix;
}

double ValueScale::idleTop() const
{
    return kind == Kind::BitRate ? 1e9 / 32 : 1;
}

bool hasShare(const Quantity& quantity)
{
    const auto* counter = std::get_if<Counter>(&quantity);
    const Field& field = fieldOf(quantity);
    return (counter && *counter == Counter::XmitWait) ||
           (field.role == FieldRole::Counter && field.unit == Unit::Words);
}

Measure measureFor(const Quantity& quantity, Measure wanted)
{
    if (fieldOf(quantity).role != FieldRole::Counter)
        return Measure::Raw;
    return wanted == Measure::Share && !hasShare(quantity) ? Measure::Rate : wanted;
}

ValueScale scaleOf(const Quantity& quantity, Measure measure)
{
    using enum ValueScale::Kind;
    const Field& field = fieldOf(quantity);
    if (field.role != FieldRole::Counter)
        return {Setting};
    if (measure == Measure::Raw)
        return {field.unit == Unit::Words ? Bytes : Count};
    if (measureFor(quantity, measure) == Measure::Share)
        return {Share};
    switch (field.unit) {
    case Unit::Words:
        return {BitRate};
    case Unit::Packets:
        return {PacketRate};
    case Unit::Ticks:
        return {TickRate};
    default:
        return {EventRate};
    }
}

} // namespace ibscope

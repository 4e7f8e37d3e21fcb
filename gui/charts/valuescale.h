// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/amounts.h"
#include "history/series.h"

#include <QString>

namespace ibscope {

/// How a chart shows the numbers of one metric, as a Trace has them.
struct ValueScale {
    /// Without a metric, the numbers are bare.
    Measurement measurement;

    /// With its unit.
    QString format(double value) const;
    /// With its sign, or as a factor where the scale is logarithmic.
    QString formatChange(double from, double to) const;
    /// The one that suits `magnitude`.
    UnitMultiple multipleFor(double magnitude) const;

    bool isOf(MetricKind kind) const { return measurement.metric && measurement.metric->kind == kind; }
    /// A counter's raw value or its growth.
    bool isCount() const;
    bool isWhole() const;
    bool isLogarithmic() const;
    bool startsAtZero() const;
    /// The top of an axis on which every value is zero.
    double idleTop() const;
    bool sharesAxisWith(const ValueScale& other) const;

    bool operator==(const ValueScale&) const = default;
};

/// In the measure `wanted` if the quantity has it, otherwise in its usual one.
ValueScale scaleOf(const Quantity& quantity, Measure wanted);

/// The measure that scaleOf() chooses.
Measure measureFor(const Quantity& quantity, Measure wanted);

} // namespace ibscope

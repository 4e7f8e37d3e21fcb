// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/metricvalue.h"

#include <QString>

namespace ibscope {

/// Name and meaning, ready for setToolTip().
QString metricToolTip(const Metric& metric);

/// The metric's title, with the measure unless that is its first.
QString measurementTitle(const Measurement& measurement);

/// With its unit, in the user's locale. `number` is in the metric's own unit.
QString metricText(const Measurement& measurement, double number);
/// Exact where it is a count, after "≥" where it is a lower bound; missingText() without a number.
QString metricText(const Measurement& measurement, const MetricValue& value);
/// A share of a link that may be a lower bound.
QString boundedShareText(double share, bool lowerBound);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/metric.h"
#include "gui/core/style/theme.h"

namespace ibscope::theme {

/// Traffic has the hue of load and events that of errors. Waiting, settings and gauges have the third, except that a
/// gauge `belowUsual` takes the first.
inline Scale hueOf(const Metric& metric, bool belowUsual = false)
{
    if (belowUsual || metric.unit == Unit::Words || metric.unit == Unit::Packets)
        return Scale::Load;
    const bool counts = metric.kind == MetricKind::Counter || metric.kind == MetricKind::Derived;
    return counts && metric.unit != Unit::Ticks ? Scale::Errors : Scale::Wait;
}

} // namespace ibscope::theme

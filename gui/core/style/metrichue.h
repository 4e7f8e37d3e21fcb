// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/metric.h"
#include "gui/core/style/theme.h"

namespace ibscope::theme {

/// Traffic has the hue of load, and the sweeps' error counters that of errors. The rest have the hue of waiting, since
/// events such as FEC's corrections are normal, except that a gauge `belowUsual` takes that of load.
inline Scale hueOf(const Metric& metric, bool belowUsual = false)
{
    if (belowUsual || metric.unit == Unit::Words || metric.unit == Unit::Packets)
        return Scale::Load;
    return metric.isSwept() && metric.unit != Unit::Ticks ? Scale::Errors : Scale::Wait;
}

} // namespace ibscope::theme

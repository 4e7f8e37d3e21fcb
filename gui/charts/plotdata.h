// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/event.h"
#include "gui/charts/valueaxis.h"
#include "gui/core/workspace/chartlink.h"

#include <QColor>

namespace ibscope {

/// One series, ready to draw.
struct PlotLine {
    QString label;
    /// Invalid takes the palette's colour for `style`.
    QColor color;
    /// Chooses the marker's shape.
    std::size_t style = 0;
    ValueScale scale;
    Trace trace;
    bool hidden = false;
    /// These two are those of its ChartSeries.
    unsigned shade = 0;
    bool bars = false;

    bool isSteps() const { return scale.isOf(MetricKind::Setting); }
    bool isUnsupported() const;
    /// Absent if no point has a value.
    std::optional<ValueBounds> bounds() const;
    /// The point of the sweep that tables show with the cursor at `time`; null before the trace and well after it.
    const TracePoint* pointAt(Time time) const;
    /// On either side; null well outside the trace.
    const TracePoint* pointNearest(Time time) const;
};

inline bool isLowerBound(const TracePoint& point)
{
    return point.lowerBound || point.state == SampleState::Saturated;
}

struct PlotEvent {
    Time time;
    EventKind kind = EventKind::Marker;
    /// Plain text: a marker's label, or a sentence.
    QString text;
};

struct PlotData {
    std::vector<PlotLine> lines;
    std::vector<PlotEvent> events;
    /// Why a line could not be had.
    QString problem;
    /// The end of the range that was asked for. A live plot may have moved on while the lines were worked out.
    Time until = Time::max();
};

} // namespace ibscope

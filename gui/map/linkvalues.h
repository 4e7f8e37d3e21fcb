// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/metricscale.h"
#include "history/history.h"

#include <QString>

#include <cmath>

namespace ibscope {

/// Of some ports, the one whose value stands out most.
struct WorstPort {
    /// Absent if none has a value.
    std::optional<double> value;
    /// See MetricScale::level().
    double level = 0;
    /// The port that has `value` or, without a value, the first port that was included.
    PortIndex port = noPort;
    /// Some have no value, so the true worst may stand out more.
    bool partial = false;

    void include(const WorstPort& other);
    /// Absent also for zero or the usual where some ports have no value, since that would call them all clean.
    std::optional<double> shown() const { return partial && level == 0 ? std::nullopt : value; }
    std::optional<double> shownLevel() const { return shown() ? std::optional(level) : std::nullopt; }
};

/// One metric of one frame, on the scale that suits it.
struct LinkValues {
    /// With the metric's column, if it comes from readings.
    FramePtr frame;
    MetricScale scale;

    /// For a metric that comes from readings it waits for `history`, which may otherwise be null.
    static LinkValues of(const FramePtr& frame, const Measurement& measurement, const HistoryPtr& history,
                         const std::stop_token& stop = {});

    WorstPort ofPort(PortIndex port) const;
    /// Over both ends of the port's cable.
    WorstPort ofLink(PortIndex port) const;
    QString text(const WorstPort& worst) const;
    /// Plain text for a tooltip: the cable's two ends, its rate, and load, wait, errors and the metric at each.
    QString describeLink(PortIndex port) const;
};

} // namespace ibscope

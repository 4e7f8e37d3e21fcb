// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"

#include <QStringList>

namespace ibscope {

/// Enough for every uplink of the largest switches.
constexpr std::size_t mostComparedPorts = 64;

/// By GUID and number, so that it means the same port in another run.
struct ComparedPort {
    PortId id;
    /// The file to read it from; empty for the window's own source.
    QString recording;
    /// Added to its times. A recording's is chosen when it is opened, and not kept here.
    Duration shift{0};

    bool operator==(const ComparedPort&) const = default;
};

struct Comparison {
    std::vector<ComparedPort> ports;
    Measurement measurement = Measurement::of(metricOf(Counter::XmitData));
    bool overlay = false;
    bool sharedScale = true;
    /// Set for a comparison of two particular times.
    std::optional<TimeRange> range;

    bool operator==(const Comparison&) const = default;
};

// Named comparisons are kept in the user's settings.

QStringList savedComparisonNames();
std::optional<Comparison> loadComparison(const QString& name);
void saveComparison(const QString& name, const Comparison& comparison);
void deleteComparison(const QString& name);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/prometheus/metricnames.h"
#include "files/prometheus/metricsstate.h"

namespace ibscope {

constexpr const char* metricsContentType = "text/plain; version=0.0.4; charset=utf-8";

/// A state in Prometheus's text format, written piece by piece: the text of a large fabric takes ten times the memory
/// of its sweep. What is not known is left out.
class MetricsPage {
public:
    struct Position {
        std::size_t family = 0;
        std::size_t item = 0;
        bool announced = false;
    };

    static std::unique_ptr<const MetricsPage> create(MetricsState state, Time now);
    virtual ~MetricsPage() = default;

    /// Appends whole lines until `text` has `enough` bytes. False once the page has ended.
    virtual bool write(Position& position, std::string& text, std::size_t enough) const = 0;
};

/// A whole page.
std::string formatMetrics(const MetricsState& state, Time now = monotonicNow());

} // namespace ibscope

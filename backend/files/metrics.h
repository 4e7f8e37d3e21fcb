// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

/// What a scrape reports. It follows a source's updates.
struct MetricsState {
    Shard shard;
    bool simulated = false;
    /// Added to reply times to give the wall clock's. Without it counters carry no timestamps.
    std::optional<Duration> toWallClock;

    TopologyPtr topology;
    SweepPtr sweep;
    SourceStatus status;
    std::uint64_t sweeps = 0;

    void observe(const Update& update);
};

constexpr const char* metricsContentType = "text/plain; version=0.0.4; charset=utf-8";

/// "ibscope_port_xmit_data_bytes_total" for PortXmitData.
std::string metricName(Counter counter);

/// Prometheus's text format. What is not known is left out.
std::string formatMetrics(const MetricsState& state);

} // namespace ibscope

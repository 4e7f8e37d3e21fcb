// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/derived/readingseries.h"
#include "history/derived/recentsweeps.h"

namespace ibscope {

/// The present values of some metrics, from a stream of updates and without a history. Totals count from the first
/// update. A copy is cheap and keeps the values that it was made with, so another thread may read it.
class MetricFollower final : private Frame {
public:
    /// Totals are counted for `ports` alone, if there are any.
    explicit MetricFollower(std::vector<Measurement> wanted = {}, std::vector<PortIndex> ports = {});

    void take(const Update& update);
    /// Totals count from here: those of one port, or with noPort of all.
    void restartTotals(PortIndex port = noPort);

    const std::vector<Measurement>& wanted() const { return m_wanted; }
    /// `position` is in wanted().
    MetricValue valueOf(PortIndex port, std::size_t position) const;

private:
    struct Growth {
        std::optional<std::uint64_t> last;
        std::optional<Total> total;
    };

    Time time() const override { return sweep() ? sweep()->started : Time(); }
    const TopologyPtr& topology() const override { return m_topology; }
    const SweepPtr& sweep() const override { return m_sweeps.newest(); }
    Time baseline() const override { return m_baseline; }
    Sample sample(PortIndex port, Counter counter) const override { return m_sweeps.sample(port, counter); }
    std::optional<double> rate(PortIndex port, Counter counter) const override { return m_sweeps.rate(port, counter); }
    std::optional<Total> total(PortIndex port, Counter counter) const override;

    void takeSweep(const SweepPtr& sweep);
    void takeReadings(const Readings& readings);
    void withdraw(const WithdrawnSamples& withdrawn);

    std::vector<Measurement> m_wanted;
    std::vector<PortIndex> m_ports;
    bool m_wantsSweeps = false;
    TopologyPtr m_topology;
    RecentSweeps m_sweeps;
    Time m_baseline;
    Time m_now;
    /// One for each of m_wanted; null for what is swept.
    std::vector<std::shared_ptr<FabricSeries>> m_read;
    /// By counter and port; null unless its total is wanted.
    std::array<std::shared_ptr<std::vector<Growth>>, counterCount> m_growth;
};

} // namespace ibscope

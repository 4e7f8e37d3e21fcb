// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/messages.h"

namespace ibscope {

/// The samples of the first `ports` ports, as they differ from those of any other sweep of the same source.
SweepDelta packSweep(const Sweep& before, const Sweep& sweep, std::size_t ports);
/// Turns `before` into that sweep, but for its topology. False if the delta does not fit, or has an implausible time.
bool unpackSweep(const SweepDelta& delta, std::size_t ports, TimeRange plausible, Sweep& before);

/// Turns updates into messages, sending of topologies and sweeps only what has changed.
class UpdatePacker {
public:
    /// Nothing for an update that is made on the client's side.
    std::optional<FromAgent> pack(Update update);

private:
    TopologyPtr m_topology = std::make_shared<const Topology>();
    SweepPtr m_sweep = std::make_shared<const Sweep>();
};

/// Follows an UpdatePacker. After a failure it is of no more use.
class UpdateUnpacker {
public:
    /// Fails unless every index in the result is one that exists.
    Result<void> apply(TopologyDelta delta);
    Result<void> apply(const SweepDelta& delta);

    const Topology& topology() const { return m_topology; }
    /// Has a sample for each port that topology() had at the time, and no topology of its own.
    const Sweep& sweep() const { return m_sweep; }

private:
    Topology m_topology;
    Sweep m_sweep;
};

} // namespace ibscope

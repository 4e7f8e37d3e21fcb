// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/sourceclient.h"
#include "files/export/export.h"

namespace ibscope {

/// What `counters` and `record` both ask: which sweeps, of which ports.
struct SweepOptions {
    std::optional<std::uint64_t> sweeps;
    std::optional<Duration> interval;
    std::optional<Time> from;
    std::optional<Time> to;
    std::optional<std::string> nodes;
    std::vector<AttributeId> groups;

    /// The options fill this in, so it must outlive them.
    std::vector<Option> options();

    /// Fails for options that this kind of source would ignore, and for a range that a recording does not reach.
    Result<void> check(const SourceSpec& spec, const SourceClient& client) const;

    TimeRange range() const { return {from.value_or(Time::min()), to.value_or(Time::max())}; }

    /// Every port of the chosen nodes; none if all are meant. Names that match nothing are reported on stderr.
    Result<std::vector<PortIndex>> choosePorts(const Topology& topology) const;

    /// The same in a recording, where the nodes may have left the fabric by its end.
    Result<std::vector<PortIndex>> choosePorts(const History& history) const;
};

/// Where a group is read for `ports`, or for all if there are none: the linked ones that it applies to, or their
/// endports.
std::vector<PortIndex> portsWithGroup(const Topology& topology, const std::vector<PortIndex>& ports, AttributeId group);

} // namespace ibscope

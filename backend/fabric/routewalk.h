// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/explorer.h"
#include "fabric/forwardingtables.h"

namespace ibscope {

/// The number of the port by which a switch sends on what is bound for the route's end.
using ExitOf = std::function<Result<std::uint8_t>(NodeIndex)>;

/// Follows the exits from switch to switch. A failure says where the route breaks, or is that of `exitOf`.
Result<Route> walkRoute(const Topology& topology, PortIndex from, PortIndex to, const ExitOf& exitOf);

/// Looks up exits in forwarding tables that are in force. They must outlive it.
class RecordedExits {
public:
    explicit RecordedExits(const ForwardingTables& tables);

    /// Absent unless the switch's entry has been read since the fabric last changed.
    std::optional<std::uint8_t> find(Guid node, Lid lid) const;
    /// The same, with the reason.
    Result<std::uint8_t> exitOf(const Node& node, Lid lid) const;

private:
    /// Only the current blocks, by number.
    std::unordered_map<std::uint16_t, std::unordered_map<Guid, const SharedBlock*>> m_blocks;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/search/portsearch.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// One topology's nodes and ports in the natural order of their names. Slow to make, so it is kept and handed on.
struct NameOrder {
    TopologyPtr topology;
    std::vector<NodeIndex> nodes;
    /// By PortIndex: the port's position among all, by node and then by number.
    std::vector<std::uint32_t> portRank;
};

using NameOrderPtr = std::shared_ptr<const NameOrder>;

/// Gives `known` back if it is of this topology.
NameOrderPtr nameOrderOf(const TopologyPtr& topology, const NameOrderPtr& known);

/// Where to look for the serials of modules and nodes.
struct SerialSource {
    HistoryPtr history;
    Time time = Time::max();

    bool operator==(const SerialSource&) const = default;
};

SerialSource serialsAtCursor(const Workspace& workspace);

/// A text that names nothing is looked for among the serials, which waits for the history.
Result<SearchMatches> findMatches(const Topology& topology, std::string_view text, const SerialSource& serials = {});

/// What Enter opens: the host or chassis that was named in full, or else the best match. Empty if there is none.
Selection selectionOfMatches(const Topology& topology, const SearchMatches& matches);

} // namespace ibscope

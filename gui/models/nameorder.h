// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "gui/core/workspace/selection.h"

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

/// What the text of a search box names.
struct SearchMatches {
    /// Best first.
    std::vector<NodeIndex> nodes;
    /// Set if the text ends in a port, as "leaf07 port 33", "leaf07:33" and "leaf07/33" do.
    std::optional<std::uint8_t> portNumber;
    /// The text without the port.
    std::string name;
};

Result<SearchMatches> findMatches(const Topology& topology, std::string_view text);

/// What Enter opens: every adapter of a host that was named in full, or else the best match. Empty if there is none.
Selection selectionOfMatches(const Topology& topology, const SearchMatches& matches);

} // namespace ibscope

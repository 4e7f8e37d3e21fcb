// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/models/nameorder.h"

namespace ibscope {

/// Which rows the tree has and where each node and port is among them. Made off the GUI thread.
struct TreeLayout {
    static constexpr std::uint32_t absent = std::numeric_limits<std::uint32_t>::max();

    struct Group {
        NodeType type = NodeType::Switch;
        std::vector<NodeIndex> nodes;

        bool operator==(const Group&) const = default;
    };

    struct Place {
        /// A position in `groups` for a node, a NodeIndex for a port.
        std::uint32_t parent = absent;
        std::uint32_t row = absent;

        bool operator==(const Place&) const = default;
    };

    /// Only those that have nodes.
    std::vector<Group> groups;
    /// The ports under node n are children[firstChild[n]] up to children[firstChild[n + 1]].
    std::vector<PortIndex> children;
    std::vector<std::uint32_t> firstChild;
    std::vector<Place> nodePlaces;
    std::vector<Place> portPlaces;

    std::span<const PortIndex> portsUnder(NodeIndex node) const
    {
        return std::span(children).subspan(firstChild[node], firstChild[node + 1] - firstChild[node]);
    }
    bool operator==(const TreeLayout&) const = default;
};

using TreeLayoutPtr = std::shared_ptr<const TreeLayout>;

/// An aggregation node's port is listed under its switch. Null for `scope` or `matches` leaves nothing out.
TreeLayout layOutTree(const NameOrder& order, const Scope* scope, const SearchMatches* matches);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/models/nameorder.h"

#include <QHash>

namespace ibscope {

/// What the sections of the tree are. The settings store these numbers.
enum class TreeGrouping : std::uint8_t { HostAndChassis, Tier, Pod, Rail };

/// Which rows the tree has and where each node and port is among them. Made off the GUI thread.
struct TreeLayout {
    static constexpr std::uint32_t absent = std::numeric_limits<std::uint32_t>::max();

    struct Place {
        /// A NodeIndex for a port, and otherwise a position in `groups`. Absent for a section.
        std::uint32_t parent = absent;
        std::uint32_t row = absent;

        bool operator==(const Place&) const = default;
    };

    struct Row {
        bool isGroup = false;
        /// A position in `groups`, or a NodeIndex.
        std::uint32_t index = 0;

        bool operator==(const Row&) const = default;
    };

    /// A section at the top of the tree, or a host or a chassis within one.
    struct Group {
        QString title;
        /// The same in the next layout.
        QString key;
        Place place;
        std::vector<Row> rows;
        /// All that are under it, at any depth.
        std::vector<NodeIndex> nodes;
        /// The first and last host of a pod, whose number alone says little.
        QString caption;

        bool isSection() const { return place.parent == absent; }
        bool operator==(const Group&) const = default;
    };

    /// The sections come first. Only those that have nodes.
    std::vector<Group> groups;
    std::uint32_t sectionCount = 0;
    QHash<QString, std::uint32_t> groupByKey;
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
TreeLayout layOutTree(const NameOrder& order, TreeGrouping grouping, const Scope* scope, const SearchMatches* matches);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/scope.h"
#include "gui/map/mapgaps.h"

#include <QPointF>

namespace ibscope {

/// A position in MapLayout::boxes.
using BoxIndex = std::uint32_t;
constexpr BoxIndex noBox = ~BoxIndex{0};

/// A switch, a switch that is missing, or a node that hangs on none.
struct MapBox {
    /// Absent for a missing switch that the source has never seen.
    std::optional<NodeIndex> node;
    QString name;
    /// Without the name of its chassis, which the frame around it shows.
    QString label;
    std::uint8_t tier = 1;
    /// A position in MapLayout::groups.
    GroupIndex group = noGroup;
    /// Set if it is missing.
    const AbsentSwitch* absent = nullptr;
    /// Its own ports that lead to no other box: to a host or a router, to a silent device, or into a dead cable. A
    /// host with several cables is under each of its switches.
    std::vector<PortIndex> hostPorts;
};

/// All the live cables between two boxes or from one box back to itself, or all the dead ones.
struct MapBundle {
    /// Never on a higher tier than `to`.
    BoxIndex from = 0;
    BoxIndex to = 0;
    /// The ends at `from`, or at `to` if `from` is missing.
    std::vector<PortIndex> ports;
    bool dead = false;
    /// For dead cables, the other end of each, or noPort.
    std::vector<PortIndex> farEnds;
};

/// What folds into one box: a pod, a chassis, or a run of neighbours in a tier that has very many switches.
struct MapGroup {
    QString name;
    /// Its first and last host, or the model of a chassis.
    QString caption;
    /// Set for a pod of switches with factory names, which only its hosts tell from the others.
    QString firstHost;
    bool isChassis = false;
    /// One for each tier, the highest first.
    std::vector<std::vector<BoxIndex>> rows;
};

/// One level of a tree.
struct MapBand {
    /// Names each tier that it has switches of.
    QString title;
    std::vector<GroupIndex> groups;
    /// Those that are in no group.
    std::vector<BoxIndex> boxes;
};

/// What the map shows and in which order, whatever the size of the view.
struct MapLayout {
    TopologyPtr topology;
    ScopePtr scope;
    FabricGaps gaps;
    bool isTree = true;
    std::uint8_t highestTier = 0;
    /// Those of a group are together.
    std::vector<MapBox> boxes;
    std::vector<MapBundle> bundles;
    /// These two are empty unless it is a tree. The highest band is first.
    std::vector<MapGroup> groups;
    std::vector<MapBand> bands;
    /// By box, unless it is a tree. No two are closer than 1.
    std::vector<QPointF> meshPlaces;
    /// By NodeIndex: its own box, or the one it is folded into.
    std::vector<BoxIndex> boxOfNode;
    /// The tiers that cables join, the lower first.
    std::vector<std::pair<std::uint8_t, std::uint8_t>> joinedTiers;
    std::size_t switchCount = 0;
    std::size_t hostCount = 0;

    /// The box that shows the port or its cable.
    BoxIndex boxOfPort(PortIndex port) const;
};

using MapLayoutPtr = std::shared_ptr<const MapLayout>;

/// Slow on a large fabric. `scope` may be null.
MapLayoutPtr layOutMap(const TopologyPtr& topology, const ScopePtr& scope, FabricGaps gaps = {});

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QPointF>
#include <QSizeF>

namespace ibscope {

/// A switch, or a node that hangs on none.
struct MapBox {
    NodeIndex node = 0;
    /// The name without what every switch of its make has in it.
    QString label;
    std::uint8_t tier = 0;
    /// On a map of 1 by 1.
    QPointF centre;
    /// The room that it and its hosts have to themselves.
    QSizeF room;
    /// Its own ports that lead to hosts and routers. A host with several cables is under each of its switches.
    std::vector<PortIndex> hostPorts;
    /// In a tree: its place in its pod's part of the row, and how many are there.
    std::uint32_t placeInPod = 0;
    std::uint32_t podSize = 1;
};

/// All the cables between two boxes, or from one box back to itself.
struct MapBundle {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// The ends at `from`.
    std::vector<PortIndex> ports;
};

struct MapLayout {
    static constexpr std::uint32_t noBox = ~0U;

    TopologyPtr topology;
    ScopePtr scope;
    /// In rows by tier, which zoom only sideways.
    bool isTree = true;
    std::uint8_t highestTier = 0;
    std::vector<MapBox> boxes;
    std::vector<MapBundle> bundles;
    /// By NodeIndex: its own box, or the one it is folded into.
    std::vector<std::uint32_t> boxOfNode;
    /// The least room that any box has.
    QSizeF leastRoom{1, 1};
    std::size_t switchCount = 0;
    std::size_t hostCount = 0;

    /// The box that shows the port or its cable.
    std::uint32_t boxOfPort(PortIndex port) const;
};

using MapLayoutPtr = std::shared_ptr<const MapLayout>;

/// For a name that many share: its first word and the last digits of the GUID.
QString labelWithGuid(const QString& name, Guid guid);

/// Slow on a large fabric. `scope` may be null.
MapLayoutPtr layOutMap(const TopologyPtr& topology, const ScopePtr& scope);

} // namespace ibscope

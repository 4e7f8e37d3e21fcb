// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <QRect>

namespace ibscope {

/// Where a switch's cages and ports are drawn: odd cages above even ones, the two ports of a twin-port cage one above
/// the other, and the halves of a split side by side. A port without a label counts as a cage of its own.
struct CageLayout {
    struct Cage {
        /// "1/17"; empty for a port without a label.
        std::string label;
        QRect area;
        /// In the order of their labels.
        std::vector<PortIndex> ports;
    };

    std::vector<Cage> cages;
    /// By port number. Empty for a port that has no place on the front.
    std::vector<QRect> cells;
};

/// Goes on in further banks below where one would be too narrow. `headingHeight` is kept free in a labelled cage.
CageLayout layOutCages(const Topology& topology, const Node& node, QRect room, int headingHeight);

} // namespace ibscope

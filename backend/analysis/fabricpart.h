// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <vector>

namespace ibscope {

/// Some nodes and all that lies between them.
struct FabricPart {
    /// By NodeIndex and by PortIndex.
    std::vector<bool> nodes;
    std::vector<bool> ports;
    /// By NodeIndex, the switches whose uplinks the nodes need to reach each other. Empty if they share one switch.
    std::vector<bool> needUplinks;
    /// The entries of the host list that name no node in sight.
    std::vector<std::string> unmatched;

    bool operator==(const FabricPart&) const = default;
};

} // namespace ibscope

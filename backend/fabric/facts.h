// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

/// Text that says what a node or port is, such as its firmware's version.
struct Fact {
    /// Number 0 stands for the node.
    PortId owner;
    /// English and stable, such as "firmware".
    std::string name;
    /// From the device. Empty once the fact no longer holds.
    std::string text;

    bool operator==(const Fact&) const = default;
};

/// Facts that are new or have changed. Each holds until another of its owner and name comes.
struct Facts {
    std::vector<Fact> list;

    bool operator==(const Facts&) const = default;
};

/// Leaves `inForce` in order of owner and name.
void carryForward(Facts& inForce, const Facts& change);

} // namespace ibscope

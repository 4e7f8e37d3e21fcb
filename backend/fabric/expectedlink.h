// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "fabric/topology.h"

#include <array>

namespace ibscope {

/// By GUID and with its name, since the node may be in no topology of this run.
struct ExpectedEnd {
    PortId id;
    NodeType type = NodeType::Adapter;
    std::string description;

    bool operator==(const ExpectedEnd&) const = default;
};

/// A cable as it has been seen, and so should be.
struct ExpectedLink {
    std::array<ExpectedEnd, 2> ends;
    LinkRate rate;
    /// When it was first found missing or slower.
    Time since;
    /// Whether it went while it was watched, as opposed to being gone when a run began.
    bool seenToGo = false;

    bool operator==(const ExpectedLink&) const = default;
};

/// From `time` on, these are all the expected cables that are missing or slower. It replaces the list before.
struct UnmetLinks {
    Time time;
    std::vector<ExpectedLink> links;

    bool operator==(const UnmetLinks&) const = default;
};

} // namespace ibscope

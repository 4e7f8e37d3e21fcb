// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedlink.h"

#include <span>

namespace ibscope {

/// A switch that has left the fabric. It points into the links that it was found in.
struct MissingSwitch {
    /// Any of its ports.
    const ExpectedEnd* end = nullptr;
    /// Its cables to switches that are still there.
    std::vector<const ExpectedLink*> boundaryLinks;
    /// Its other cables, and those of the switches that were reached through it.
    std::vector<const ExpectedLink*> behind;
};

/// Every link that has an end that is gone belongs to exactly one of them.
std::vector<MissingSwitch> findMissingSwitches(std::span<const ExpectedLink> unmet);

} // namespace ibscope

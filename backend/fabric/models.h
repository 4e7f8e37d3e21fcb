// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

struct Chip {
    std::uint16_t deviceId = 0;
    /// Empty for one that is not listed.
    std::string_view name;
    /// Some were also sold for a lower speed under the same device id.
    LinkSpeed topSpeed = LinkSpeed::Unknown;
};

Chip chipOf(const Node& node);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/access/accessmethod.h"

#include <set>

namespace ibscope {

bool areOfManyDevices(const Topology& topology, std::span<const ReadItem> items)
{
    constexpr std::size_t mostLookedAt = 8;
    std::set<NodeIndex> devices;
    for (const ReadItem& item : items) {
        if (!attribute(item.attribute).perPort && devices.size() <= mostLookedAt)
            devices.insert(topology.port(item.port).node);
    }
    return devices.size() > mostLookedAt;
}

AccessMethods::AccessMethods(PollingContext& context, CapabilityCache& capabilities)
{
    m_byClass[MadClass::Performance] = makePerformanceAccess(context, capabilities);
    m_byClass[MadClass::Congestion] = makeCongestionAccess(context, capabilities);
}

} // namespace ibscope

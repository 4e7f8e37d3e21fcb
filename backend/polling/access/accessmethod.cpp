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

bool isPartOfFabric(const PollingContext& context, ReadItem item)
{
    const Attribute& wanted = attribute(item.attribute);
    const Port& port = context.topology().port(item.port);
    const Node& node = context.topology().node(port.node);
    const bool hasIt = !node.isSwitch()    ? port.linked()
                       : !wanted.perPort   ? port.number == 0
                       : wanted.evenIfDown ? port.number != 0
                                           : port.linked();
    return hasIt && wanted.appliesTo != (node.isSwitch() ? AppliesTo::Adapter : AppliesTo::Switch) && node.present &&
           !node.isAggregationNode() && context.schedule.shard.owns(node.guid);
}

void sendInTurn(PollingContext& context, const ReadOptions& options, std::size_t sentBefore, MadRequest request,
                ReplyHandler handler)
{
    request.priority = options.priority;
    if (!options.budget || sentBefore < options.paidMads)
        return context.engine.submit(std::move(request), std::move(handler));
    const Time turn = options.budget->nextTurn();
    options.budget->spend(context.now(), 1);
    context.timers.at(turn, [&engine = context.engine, request = std::move(request), handler = std::move(handler)] {
        engine.submit(request, handler);
    });
}

AccessMethods::AccessMethods(PollingContext& context, CapabilityCache& capabilities)
{
    m_byClass[MadClass::Performance] = makePerformanceAccess(context, capabilities);
    m_byClass[MadClass::Congestion] = makeCongestionAccess(context, capabilities);
    m_byClass[MadClass::Subnet] = makeSubnetAccess(context, capabilities);
    m_byClass[MadClass::Vendor] = makeRegisterAccess(context, capabilities);
}

void AccessMethods::forget(PortIndex port) const
{
    for (const auto& [madClass, method] : m_byClass)
        method->forget(port);
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Network that decides whether a MAD leaves, and where it ends up.
#include "mad/wire.h"
#include "simulator/network/network.h"

namespace ibscope::sim {
namespace {

// Byte offsets in a directed-route SMP.
constexpr std::size_t hopPointerAt = 6;
constexpr std::size_t hopCountAt = 7;
constexpr std::size_t directedSourceAt = 32;
constexpr std::size_t directedDestinationAt = 34;
constexpr std::size_t initialPathAt = 128;
constexpr std::size_t returnPathAt = 192;

} // namespace

std::uint64_t Network::requestIdOf(const MadBytes& mad)
{
    return (mad[1] + std::uint64_t{1}) << 32 | transactionIdOf(mad);
}

Result<void> Network::checkSendable(const Attachment& sender, const Address& address, const MadBytes& mad) const
{
    const auto madClass = static_cast<MadClass>(mad[1]);
    const Port& port = model.topology.port(sender.endport);
    if (isSmp(madClass) && model.virtualFunction)
        return failure("The simulated adapter is a virtual function and cannot send SMPs.");
    if (!isSmp(madClass) && model.requiredPath.globalRoute && !address.gid)
        return failure("The simulated adapter sends nothing without a global route header.");
    const bool leavesElsewhere = madClass == MadClass::SubnetDirected && address.lid == permissiveLid &&
                                 mad[hopCountAt] > 0 && port.number != 0 && mad[initialPathAt + 1] != port.number;
    const std::uint64_t id = requestIdOf(mad);
    if (leavesElsewhere || isSmp(madClass) != (address.queuePair == 0) ||
        sender.pendingIds[id % sender.pendingIds.size()] == id)
        return failure("The simulated adapter refused a MAD with a wrong first hop, queue pair or transaction id.");
    return {};
}

void Network::locate(PortIndex from, const Address& address, Exchange& exchange)
{
    exchange.queuePair = address.queuePair;
    exchange.entry = exchange.madClass() == MadClass::SubnetDirected
                         ? followDirectedRoute(from, address.lid, exchange.mad)
                         : followLid(from, address.lid);
    exchange.endport = exchange.entry != noPort ? model.topology.endportOf(exchange.entry) : noPort;
}

PortIndex Network::followLid(PortIndex from, Lid lid)
{
    if (!isUnicastLid(lid))
        return noPort;
    if (lid >= m_ways.size())
        m_ways.resize(lid + 1U);
    KnownWay& way = m_ways[lid];
    if (way.routesVersion != model.routesVersion() || way.from != from) {
        way = {model.routesVersion(), from, model.follow(from, lid)};
        const PortIndex back = way.entry == noPort
                                   ? noPort
                                   : model.follow(model.topology.endportOf(way.entry), model.topology.port(from).lid);
        if (back == noPort || model.topology.endportOf(back) != from)
            way.entry = noPort;
    }
    return way.entry;
}

PortIndex Network::followDirectedRoute(PortIndex from, Lid lid, MadBytes& mad)
{
    const bool startsHere = readBigEndian<Lid>(mad, directedSourceAt) == permissiveLid;
    const bool outbound = (mad[4] & 0x80) == 0;
    if (!outbound || mad[hopPointerAt] != 0 || mad[hopCountAt] > maxRouteHops || (startsHere && lid != permissiveLid) ||
        readBigEndian<Lid>(mad, directedDestinationAt) != permissiveLid)
        return noPort;
    PortIndex at = startsHere ? from : followLid(from, lid);
    for (std::size_t hop = 1; hop <= mad[hopCountAt] && at != noPort; ++hop) {
        const Node& node = model.topology.nodeOf(at);
        const std::uint8_t exit = mad[initialPathAt + hop];
        const bool mayLeave = node.isSwitch() ? exit != 0 && exit < node.ports.size() : hop == 1 && at == from;
        if (!mayLeave)
            return noPort;
        at = model.topology.port(node.isSwitch() ? node.ports[exit] : at).peer;
        mad[returnPathAt + hop] = at != noPort ? model.topology.port(at).number : 0;
    }
    return at;
}

bool Network::isAdmitted(const Address& address, const Exchange& exchange)
{
    constexpr std::uint16_t partitionBits = 0x7fff;
    constexpr std::uint8_t responseFlag = 0x80;
    const SetMadBehaviour& behaviour = model.nodeOf(exchange.entry).behaviour;
    if ((exchange.mad[3] & responseFlag) != 0 || m_random.chance(behaviour.lostShare))
        return false;
    if (isSmp(exchange.madClass()))
        return !behaviour.silentToSmps;
    if (address.qKey != generalServicesQKey ||
        (address.queuePair != 1 && address.queuePair != behaviour.redirectQueuePair))
        return false;
    if (exchange.madClass() == MadClass::Administration)
        return model.manager() == Manager::BuiltIn && exchange.endport == model.managerPort();
    const RequirePath& required = model.requiredPath;
    return !behaviour.silent && model.sharesPartition(exchange.endport) &&
           address.serviceLevel == required.serviceLevel.value_or(address.serviceLevel) &&
           (address.pKey.value_or(partitionBits) & partitionBits) ==
               (required.pKey.value_or(partitionBits) & partitionBits) &&
           (!address.gid || *address.gid == Gid{simulatedSubnetPrefix, model.topology.port(exchange.endport).guid});
}

} // namespace ibscope::sim

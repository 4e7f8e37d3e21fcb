// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/workingtopology.h"

#include <algorithm>

namespace ibscope::discovery {
namespace {

Port withPortInfo(Port port, const PortInfo& info, bool isEndport)
{
    if (port.rate != info.rate)
        port.rsFec.reset();
    port.state = info.state;
    port.physicalState = info.physicalState;
    port.rate = info.rate;
    port.enabledRate = info.enabledRate;
    if (isEndport) {
        port.lid = info.lid;
        port.lmc = info.lmc;
        port.capabilityMask = info.capabilityMask;
        port.capabilityMask2 = info.capabilityMask2;
    }
    return port;
}

} // namespace

std::optional<PortIndex> WorkingTopology::findEntry(const NodeInfo& info) const
{
    return clashesInType(info) ? std::nullopt : m_topology.findPort({info.guid, info.entryPort});
}

std::optional<PortIndex> WorkingTopology::findKnown(const NodeInfo& info) const
{
    const auto entry = findEntry(info);
    if (!entry)
        return std::nullopt;
    const Node& node = m_topology.nodeOf(*entry);
    const bool alike = info.portCount <= node.portCount() && info.systemImageGuid == node.systemImageGuid &&
                       info.vendorId == node.vendorId && info.deviceId == node.deviceId &&
                       info.portGuid == m_topology.port(m_topology.endportOf(*entry)).guid;
    return alike ? entry : std::nullopt;
}

bool WorkingTopology::clashesInType(const NodeInfo& info) const
{
    const auto node = m_topology.findNode(info.guid);
    return node && m_topology.node(*node).type != info.type;
}

PortIndex WorkingTopology::admit(const NodeInfo& info)
{
    Node& node = m_topology.node(m_topology.addNode(info.guid, info.type, info.portCount));
    if (m_notes.size() != m_topology.ports().size()) {
        m_notes.resize(m_topology.ports().size());
        ++m_topology.version;
    }
    const PortIndex entry = node.ports[info.entryPort];
    if (!node.present && node.isSwitch()) {
        // Only its own PortInfo shows a port to be down.
        for (const PortIndex port : node.ports)
            m_topology.port(port).state = PortState::Unknown;
    }
    change(node.present, true);
    change(node.systemImageGuid, info.systemImageGuid);
    change(node.vendorId, info.vendorId);
    change(node.deviceId, info.deviceId);
    change(m_topology.port(m_topology.endportOf(entry)).guid, info.portGuid);
    return entry;
}

void WorkingTopology::setLocalPort(PortIndex port)
{
    if (m_topology.localPort == port)
        return;
    change(m_topology.localPort, port);
    for (const NodeIndex node : m_routes.rebuild())
        vanish(node);
}

bool WorkingTopology::differs(PortIndex port, const PortInfo& info) const
{
    return m_topology.port(port) != withPortInfo(m_topology.port(port), info, m_topology.endportOf(port) == port);
}

void WorkingTopology::apply(PortIndex port, const Observed<PortInfo>& seen)
{
    const PortInfo& info = seen.value;
    const bool isEndport = m_topology.endportOf(port) == port;
    if (m_topology.port(port).number != 0 && !info.up()) {
        if (m_topology.port(port).linked())
            unlink(port, seen.stamp);
        m_notes[port].linkSeen = std::max(m_notes[port].linkSeen, seen.stamp);
    }
    if (m_topology.port(port).state != info.state)
        resumeProbing(port);
    if (isEndport)
        setLid(port, info.lid, seen.time);
    if (port == m_topology.localPort)
        managerLid = info.managerLid;
    change(m_topology.port(port), withPortInfo(m_topology.port(port), info, isEndport));
    m_notes[port].read = std::max(m_notes[port].read, seen.stamp);
}

void WorkingTopology::setLid(PortIndex endport, Lid lid, Time time)
{
    PortNotes& notes = m_notes[endport];
    if (m_topology.port(endport).lid != lid) {
        change(m_topology.port(endport).lid, lid);
        // Whoever had this LID has probably been given another.
        if (const auto owner = ownerOf(lid); owner && *owner != endport && m_routes.reachesPort(*owner))
            m_toRecheck.urgent.push_back(*owner);
        if (lid != 0)
            m_lidOwners[lid] = endport;
    }
    notes.lidConfirmed = std::max(notes.lidConfirmed, time);
}

void WorkingTopology::link(PortIndex exit, PortIndex entry, Stamp stamp)
{
    if (m_topology.port(exit).peer != entry) {
        const PortIndex formerEntry = m_topology.port(exit).peer;
        const PortIndex formerExit = m_topology.port(entry).peer;
        if (Port& far = m_topology.port(entry); !far.linked()) {
            far.state = PortState::Unknown;
            far.rate = m_topology.port(exit).rate;
        }
        m_topology.connect(exit, entry);
        ++m_topology.version;
        extendRoutes(exit);
        for (const PortIndex end : {exit, entry}) {
            m_notes[end].lastPeer = m_topology.port(end).peer;
            resumeProbing(end);
            resumeProbing(m_topology.endportOf(end));
            dropClaim(end);
        }
        for (const PortIndex displaced : {formerEntry, formerExit}) {
            if (displaced == noPort)
                continue;
            if (m_routes.canLeaveBy(displaced))
                m_toRecheck.urgent.push_back(displaced);
            else
                markDown(displaced, stamp);
        }
        settle({formerEntry, formerExit});
    }
    for (const PortIndex end : {exit, entry}) {
        m_notes[end].linkSeen = std::max(m_notes[end].linkSeen, stamp);
        m_routes.trustLink(end);
    }
}

void WorkingTopology::extendRoutes(PortIndex exit)
{
    const PortIndex endport = m_topology.endportOf(m_topology.port(exit).peer);
    const bool rejoins = m_wasCutOff && m_topology.nodeOf(endport).isSwitch() && m_notes[endport].read != 0 &&
                         !m_routes.reaches(m_topology.port(endport).node);
    m_routes.extend(exit);
    if (rejoins) {
        // The local link is back. Routes use the links as last seen, and probes that failed while it was down do not
        // count.
        m_routes.rebuild();
        resumeAllProbing();
    }
}

void WorkingTopology::concludeSurvey(bool partial)
{
    if (m_topology.isCutOff())
        return;
    m_seenFabric = true;
    if (m_wasCutOff && m_topology.port(m_topology.localPort).peer != noPort) {
        m_wasCutOff = false;
        m_routes.rebuild();
        for (NodeIndex node = 0; node < m_topology.nodes().size(); ++node) {
            if (m_topology.node(node).present && !m_routes.reaches(node))
                vanish(node);
        }
    }
    change(m_topology.limits.partial, partial || m_wasCutOff);
}

void WorkingTopology::unlink(PortIndex port, Stamp stamp)
{
    const PortIndex peer = m_topology.port(port).peer;
    markDown(port, stamp);
    if (peer == noPort)
        return;
    markDown(peer, stamp);
    m_topology.disconnect(port);
    if (m_topology.isCutOff()) {
        m_wasCutOff = m_topology.limits.partial = true;
        m_routes.rebuild();
        return;
    }
    settle({port, peer});
    if (!m_routes.canLeaveBy(peer))
        return;
    // If the far switch has died, its other links are down too: this follows them one by one, without a timeout.
    if (const PortIndex lastHop = m_routes.lastHopTo(peer); lastHop != noPort)
        m_toRecheck.urgent.push_back(lastHop);
    m_toRecheck.later.push_back(peer);
}

void WorkingTopology::markDown(PortIndex index, Stamp stamp)
{
    Port& port = m_topology.port(index);
    port.state = PortState::Down;
    port.physicalState = PhysicalState::Unknown;
    port.rate = {};
    port.rsFec.reset();
    ++m_topology.version;
    m_notes[index].linkSeen = std::max(m_notes[index].linkSeen, stamp);
    resumeProbing(index);
    dropClaim(index);
}

/// Finds what has left the fabric now that these ports have lost their peers.
void WorkingTopology::settle(std::initializer_list<PortIndex> parted)
{
    bool routesBroken = false;
    for (const PortIndex port : parted) {
        if (port == noPort)
            continue;
        const NodeIndex index = m_topology.port(port).node;
        const auto hasPeer = [&](PortIndex other) { return other != noPort && m_topology.port(other).peer != noPort; };
        if (m_topology.node(index).isSwitch()) {
            // A route may have entered the switch by this port, or left by it.
            const PortIndex formerPeer = m_notes[port].lastPeer;
            routesBroken |= m_routes.lastHopTo(port) == formerPeer ||
                            (m_topology.nodeOf(formerPeer).isSwitch() && m_routes.lastHopTo(formerPeer) == port);
        } else if (index == m_topology.port(m_topology.localPort).node) {
            routesBroken = true;
        } else if (std::ranges::none_of(m_topology.node(index).ports, hasPeer)) {
            m_routes.forget(index);
            vanish(index);
        }
    }
    if (routesBroken) {
        for (const NodeIndex node : m_routes.rebuild())
            vanish(node);
    }
}

void WorkingTopology::vanish(NodeIndex node)
{
    const Stamp stamp = nextStamp();
    change(m_topology.node(node).present, false);
    m_routes.trust(node);
    for (const PortIndex port : m_topology.node(node).ports) {
        if (port == noPort)
            continue;
        if (const PortIndex peer = m_topology.port(port).peer; peer != noPort)
            markDown(peer, stamp);
        markDown(port, stamp);
        m_topology.disconnect(port);
        m_notes[port].read = 0;
    }
}

void WorkingTopology::resumeProbing(PortIndex port)
{
    m_notes[port].quietUntil = Time::min();
    m_notes[port].silentWalks = 0;
    m_notes[port].graceUntil = Time::min();
}

void WorkingTopology::resumeAllProbing()
{
    for (PortIndex port = 0; port < m_notes.size(); ++port)
        resumeProbing(port);
}

bool WorkingTopology::ignoresProbes(PortIndex endport, Time now) const
{
    const auto probePort = probePortOf(endport);
    return probePort && now < m_notes[*probePort].quietUntil;
}

void WorkingTopology::setDescription(NodeIndex index, const std::string& description)
{
    Node& node = m_topology.node(index);
    change(node.description, description);
    change(node.name, defaultName(node));
}

void WorkingTopology::markDuplicate(PortIndex exit, NodeIndex node)
{
    if (const PortIndex former = m_topology.port(exit).peer; former != noPort) {
        m_topology.disconnect(exit);
        markDown(former, nextStamp());
        settle({exit, former});
    }
    m_duplicateClaims[exit] = node;
    change(m_topology.node(node).duplicateGuid, true);
}

void WorkingTopology::dropClaim(PortIndex exit)
{
    const auto claim = m_duplicateClaims.extract(exit);
    if (claim.empty())
        return;
    const auto onSameNode = [&](const auto& other) { return other.second == claim.mapped(); };
    change(m_topology.node(claim.mapped()).duplicateGuid, std::ranges::any_of(m_duplicateClaims, onSameNode));
}

std::optional<PortIndex> WorkingTopology::ownerOf(Lid lid) const
{
    const auto found = m_lidOwners.find(lid);
    return found != m_lidOwners.end() && m_topology.port(found->second).lid == lid ? std::optional(found->second)
                                                                                   : std::nullopt;
}

std::optional<PortIndex> WorkingTopology::probePortOf(PortIndex port) const
{
    for (const PortIndex candidate : {port, m_notes[port].lastPeer}) {
        if (candidate != noPort && m_routes.canLeaveBy(candidate))
            return candidate;
    }
    return std::nullopt;
}

} // namespace ibscope::discovery

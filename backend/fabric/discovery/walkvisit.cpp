// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/walk.h"

#include <algorithm>

namespace ibscope::discovery {

void Walk::begin(Visit visit)
{
    const PortIndex endport = m_topology.endportOf(visit.port);
    if (!m_fabric.routes().canLeaveBy(visit.port))
        return finish();
    if (m_topology.nodeOf(endport).isSwitch() && isQuiet(endport)) {
        followUp(m_fabric.routes().lastHopTo(endport), m_started);
        return finish();
    }
    if (seemsSilent(m_topology.port(endport).node))
        return defer(visit, Answer::Silent, noPort);
    if (m_topology.port(visit.port).number != 0 && endport != visit.port && m_fabric.notes(endport).read == 0) {
        // Its ports cannot be decoded before its port 0.
        enterSwitch(m_topology.port(endport).node);
        return finish();
    }
    visit.trusted |= m_fabric.notes(visit.port).read == 0;
    readPort(visit, visit.port,
             m_topology.port(visit.port).number == 0 ? &Walk::describeSwitch
             : endport == visit.port                 ? &Walk::describeLocalAdapter
                                                     : &Walk::probe);
}

/// Only NodeInfo says who answered, and a cable moved anywhere on a directed route leads it to another node. So news
/// that contradicts what is known counts only if it is heard again straight after the node has been identified.
void Walk::lookAgain(Visit visit)
{
    constexpr unsigned secondLookLimit = 4;
    if (++visit.secondLooks > secondLookLimit)
        return defer(visit, Answer::Silent, noPort);
    visit.trusted = true;
    visit.since = m_fabric.nextStamp();
    confirmIdentity(visit, visit.port, [this, visit] { begin(visit); });
}

bool Walk::mayOverrule(const Visit& visit, Stamp asked, Stamp known) const
{
    return visit.trusted && asked > known;
}

void Walk::confirmIdentity(const Visit& visit, PortIndex port, std::function<void()> next)
{
    m_prober->identify(port, [=, this, self = shared_from_this(), next = std::move(next)](const auto& seen) {
        if (seen.given() && seen.value.guid == m_topology.nodeOf(port).guid)
            next();
        else
            failAtNode(visit, seen.given() ? Answer::Silent : seen.answer, port);
    });
}

void Walk::readPort(const Visit& visit, PortIndex port, Step next)
{
    m_prober->readPort(port, visit.freshness(), [=, this, self = shared_from_this()](const Observed<PortInfo>& seen) {
        if (!m_fabric.routes().reachesPort(port))
            return finish();
        const bool behind = port != visit.port;
        // An adapter that answers through a link cannot be right in calling it down.
        if (behind && (!seen.given() || !seen.value.up()))
            return failBehind(visit, seen.given() ? Answer::Silent : seen.answer);
        if (!seen.given())
            return failAtNode(visit, seen.answer, port);
        noteAnswer(m_topology.port(port).node);

        const PortNotes& notes = m_fabric.notes(port);
        const bool changesLink = m_topology.port(port).number != 0 && seen.value.up() != m_topology.port(port).linked();
        const Stamp known = std::max(notes.read, changesLink ? notes.linkSeen : 0);
        if (m_fabric.differs(port, seen.value) && !mayOverrule(visit, seen.stamp, known))
            return lookAgain(visit);
        m_fabric.apply(port, seen);
        (this->*next)(visit);
    });
}

void Walk::readDescription(const Visit& visit, PortIndex endport, Step next)
{
    m_prober->readDescription(endport, [=, this, self = shared_from_this()](const Observed<std::string>& seen) {
        if (seen.answer == Answer::Silent || seen.answer == Answer::Unasked)
            return endport == visit.port ? failAtNode(visit, seen.answer, endport) : failBehind(visit, seen.answer);
        if (seen.given() && seen.value != m_topology.nodeOf(endport).description) {
            if (!visit.trusted)
                return lookAgain(visit);
            m_fabric.setDescription(m_topology.port(endport).node, seen.value);
        }
        (this->*next)(visit);
    });
}

void Walk::describeSwitch(Visit visit)
{
    m_fabric.notes(visit.port).silentWalks = 0;
    if (!m_toScan.contains(m_topology.port(visit.port).node))
        return finish();
    readDescription(visit, visit.port, &Walk::readSwitchInfo);
}

void Walk::readSwitchInfo(Visit visit)
{
    m_prober->readSwitch(visit.port, [=, this, self = shared_from_this()](const Observed<SwitchInfo>& seen) {
        const NodeIndex node = m_topology.port(visit.port).node;
        if (seen.answer == Answer::Silent || seen.answer == Answer::Unasked)
            return failAtNode(visit, seen.answer, visit.port);
        if (seen.given() && seen.value.enhancedPort0 != m_topology.node(node).enhancedPort0) {
            if (!visit.trusted)
                return lookAgain(visit);
            m_fabric.setEnhancedPort0(node, seen.value.enhancedPort0);
        }
        if (m_toScan.erase(node) > 0)
            scanPorts(node);
        finish();
    });
}

void Walk::describeLocalAdapter(Visit visit)
{
    readDescription(visit, visit.port, &Walk::probe);
}

void Walk::probe(Visit visit)
{
    const Port& port = m_topology.port(visit.port);
    if (!port.linked() || isQuiet(visit.port))
        return finish();
    if (port.peer != noPort) {
        const Node& peer = m_topology.nodeOf(port.peer);
        if (m_fabric.notes(visit.port).linkSeen > visit.since)
            return visitPeer(visit);
        if (peer.isSwitch() && m_fabric.notes(peer.ports[0]).quietUntil == Time::max())
            return finish();
        if (seemsSilent(m_topology.port(port.peer).node))
            return defer(visit, Answer::Silent, visit.port);
    }
    const Time asked = m_clock.now();
    m_prober->lookThrough(visit.port, visit.freshness(), [=, this, self = shared_from_this()](const auto& seen) {
        if (seen.answer == Answer::Silent || seen.answer == Answer::Refused)
            noteUnansweredProbe(seen.time - asked);
        if (!m_fabric.routes().canLeaveBy(visit.port) || !m_topology.port(visit.port).linked())
            finish();
        else if (seen.given())
            matchPeer(visit, seen);
        else
            failBehind(visit, seen.answer);
    });
}

void Walk::matchPeer(Visit visit, const Observed<NodeInfo>& seen)
{
    const NodeInfo& info = seen.value;
    const auto entry = m_fabric.findEntry(info);
    if (entry && m_topology.port(visit.port).peer == *entry)
        return visit.trusted || m_fabric.findKnown(info) ? acceptLink(visit, seen) : lookAgain(visit);
    const Stamp known = std::max(m_fabric.notes(visit.port).linkSeen, entry ? m_fabric.notes(*entry).linkSeen : 0);
    if (entry && *entry == visit.disprovedPeer)
        reportDuplicate(visit, m_topology.port(*entry).node);
    else if (!mayOverrule(visit, seen.stamp, known) || (m_fabric.clashesInType(info) && visit.secondLooks == 0))
        lookAgain(visit);
    else if (m_fabric.clashesInType(info))
        reportDuplicate(visit, *m_topology.findNode(info.guid));
    else if (entry && *entry != visit.port && isContested(*entry))
        crossCheck(visit, *entry, seen);
    else
        acceptLink(visit, seen);
}

/// Whether what is known of this port speaks against a new link to it.
bool Walk::isContested(PortIndex entry) const
{
    const Port& port = m_topology.port(entry);
    if (port.peer != noPort)
        return true;
    return m_topology.nodeOf(entry).isSwitch() && m_fabric.routes().reaches(port.node) &&
           (m_topology.nodeOf(entry).duplicateGuid || (m_fabric.notes(entry).read != 0 && !port.linked()));
}

/// Tells a cable that has moved from a second device with the same GUID, by looking at the known device's link.
void Walk::crossCheck(const Visit& visit, PortIndex entry, const Observed<NodeInfo>& seen)
{
    const bool fromInside = m_topology.nodeOf(entry).isSwitch();
    const PortIndex knownEnd = fromInside ? entry : m_topology.port(entry).peer;
    const auto onProbe = [=, this, self = shared_from_this()](const Observed<NodeInfo>& other) {
        if (other.given()) {
            const auto arrival = m_fabric.findEntry(other.value);
            endCrossCheck(visit, entry, seen, fromInside ? arrival != visit.port : arrival == entry);
        } else if (m_round > 2 && !m_topology.nodeOf(entry).duplicateGuid) {
            endCrossCheck(visit, entry, seen, false);
        } else {
            defer(visit, Answer::Silent, noPort);
        }
    };
    const auto onPort = [=, this](const Observed<PortInfo>& port) {
        if (!port.given())
            failAtNode(visit, port.answer, knownEnd);
        else if (port.value.up())
            m_prober->lookThrough(knownEnd, Freshness::Live, onProbe);
        else
            endCrossCheck(visit, entry, seen, fromInside);
    };
    confirmIdentity(visit, knownEnd, [=, this] { m_prober->readPort(knownEnd, Freshness::Live, onPort); });
}

void Walk::endCrossCheck(Visit visit, PortIndex entry, const Observed<NodeInfo>& seen, bool entryIsElsewhere)
{
    if (!m_fabric.routes().canLeaveBy(visit.port) || !m_topology.port(visit.port).linked())
        return finish();
    if (!entryIsElsewhere)
        return acceptLink(visit, seen);
    visit.disprovedPeer = entry;
    lookAgain(visit);
}

void Walk::reportDuplicate(const Visit& visit, NodeIndex index)
{
    const Node& node = m_topology.node(index);
    const bool linksMayBeMixed =
        node.isSwitch() && m_arrivals.contains(index) && m_rescannedDuplicates.insert(index).second;
    m_fabric.markDuplicate(visit.port, index);
    if (linksMayBeMixed && m_fabric.routes().reaches(index)) {
        // Links that were learnt from the neighbours may lead to the other switch with this GUID, so they are probed
        // again from this one.
        const PortIndex lastHop = m_fabric.routes().lastHopTo(node.ports[0]);
        for (const PortIndex port : node.ports) {
            if (const PortIndex peer = m_topology.port(port).peer; peer != noPort && peer != lastHop)
                m_fabric.unlink(port, m_fabric.nextStamp());
        }
        m_followedUp.clear();
        scanPorts(index);
    }
    finish();
}

void Walk::acceptLink(Visit visit, const Observed<NodeInfo>& seen)
{
    const PortIndex entry = m_fabric.admit(seen.value);
    const NodeIndex node = m_topology.port(entry).node;
    if (m_topology.node(node).isSwitch() && !m_fabric.routes().reaches(node)) {
        // A switch that keeps coming and going must not keep the walk from ending.
        constexpr unsigned mostScans = 3;
        if (++m_arrivals[node] <= mostScans)
            m_entered.erase(node);
        enterSwitch(node);
    }
    const bool isNew = m_topology.port(visit.port).peer != entry;
    m_fabric.link(visit.port, entry, seen.stamp);
    noteAnswer(node);
    if (m_topology.node(node).isSwitch()) {
        m_fabric.notes(visit.port).silentWalks = 0;
        m_fabric.notes(m_topology.endportOf(entry)).quietUntil = Time::min();
        if (isNew && m_fabric.notes(entry).read != 0)
            followUp(entry, m_started);
    } else {
        m_adapterAnswered |= entry != m_topology.localPort;
    }
    visit.trusted |= m_fabric.notes(entry).read == 0;
    visitPeer(visit);
}

void Walk::visitPeer(Visit visit)
{
    const PortIndex peer = m_topology.port(visit.port).peer;
    if (peer == noPort || peer == m_topology.localPort)
        return finish();
    if (!m_topology.nodeOf(peer).isSwitch())
        return readPort(visit, peer, &Walk::describePeer);
    if (m_wholeFabric)
        enterSwitch(m_topology.port(peer).node);
    else if (!m_entered.contains(m_topology.port(peer).node) && m_fabric.notes(peer).read < m_started)
        followUp(peer, m_started);
    finish();
}

void Walk::describePeer(Visit visit)
{
    const PortIndex peer = m_topology.port(visit.port).peer;
    if (peer == noPort)
        return finish();
    // A card with several ports is met once for each, and has one description.
    const auto readBefore = [&](PortIndex port) {
        return port != noPort && port != peer && m_fabric.notes(port).read > m_started;
    };
    if (m_round == 1 && visit.secondLooks == 0 && std::ranges::any_of(m_topology.nodeOf(peer).ports, readBefore))
        return end(visit);
    readDescription(visit, peer, &Walk::end);
}

void Walk::end(Visit visit)
{
    m_fabric.notes(visit.port).silentWalks = 0;
    finish();
}

} // namespace ibscope::discovery

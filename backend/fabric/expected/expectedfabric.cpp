// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/expected/expectedfabric.h"

#include "fabric/expected/expectedrecabling.h"
#include "fabric/expected/expectedswitches.h"
#include "fabric/nodenames.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace ibscope {
namespace {

ExpectedEnd expectedEndAt(const Topology& topology, PortIndex port)
{
    const Node& node = topology.nodeOf(port);
    return {topology.idOf(port), node.type, node.description};
}

bool leadsToCable(const Topology& topology, PortIndex port)
{
    const PortIndex peer = topology.port(port).peer;
    return peer != noPort && topology.nodeOf(port).present && !topology.nodeOf(port).isAggregationNode() &&
           !topology.nodeOf(peer).isAggregationNode();
}

bool isCableUnchanged(const Topology& before, const Topology& after, PortIndex port)
{
    const PortIndex peer = after.port(port).peer;
    return port < before.ports().size() && before.port(port).peer == peer &&
           linkRateOf(before, port) == linkRateOf(after, port) &&
           before.nodeOf(port).description == after.nodeOf(port).description &&
           before.nodeOf(peer).description == after.nodeOf(peer).description;
}

/// noPort if the port cannot be looked at. An adapter tells only of the port that it was reached by.
PortIndex findPortInSight(const Topology& topology, const ExpectedEnd& end)
{
    const auto port = topology.findPort(end.id);
    return port && topology.nodeOf(*port).present && (end.isSwitch() || topology.port(*port).linked()) ? *port : noPort;
}

bool isUpAtEitherEnd(const Topology& topology, const ExpectedLink& link)
{
    return std::ranges::any_of(link.ends, [&](const ExpectedEnd& end) {
        const PortIndex port = findPortInSight(topology, end);
        return port != noPort && topology.port(port).linked();
    });
}

bool isInSight(const Topology& topology, const ExpectedLink& link)
{
    return findPortInSight(topology, link.ends[0]) != noPort || findPortInSight(topology, link.ends[1]) != noPort;
}

/// The switches that are absent, and to which no cable leads that may be up.
std::unordered_set<Guid> findGoneSwitches(const Topology& topology, const std::vector<const ExpectedLink*>& unconnected)
{
    std::unordered_set<Guid> gone;
    std::unordered_multimap<Guid, Guid> neighbours;
    std::vector<Guid> mayBeThere;
    for (const ExpectedLink* link : unconnected) {
        const bool mayBeUp = !link->down || isUpAtEitherEnd(topology, *link);
        for (std::size_t side = 0; side < 2; ++side) {
            const ExpectedEnd& end = link->ends[side];
            const ExpectedEnd& far = link->ends[1 - side];
            const auto node = topology.findNode(end.id.node);
            if (!end.isSwitch() || (node && topology.node(*node).present))
                continue;
            gone.insert(end.id.node);
            if (mayBeUp && findPortInSight(topology, far) != noPort)
                mayBeThere.push_back(end.id.node);
            else if (mayBeUp && far.isSwitch())
                neighbours.emplace(far.id.node, end.id.node);
        }
    }
    while (!mayBeThere.empty()) {
        const Guid guid = mayBeThere.back();
        mayBeThere.pop_back();
        if (gone.erase(guid) == 0)
            continue;
        for (auto [next, last] = neighbours.equal_range(guid); next != last; ++next)
            mayBeThere.push_back(next->second);
    }
    return gone;
}

} // namespace

bool isSlowerThan(LinkRate rate, LinkRate best)
{
    // Only a vendor's attribute tells FDR10 from QDR, and not every way of discovery can read it.
    if (rate.speed == LinkSpeed::Qdr && best.speed == LinkSpeed::Fdr10)
        rate.speed = best.speed;
    const auto carried = payloadBitsPerSecond(rate);
    const auto possible = payloadBitsPerSecond(best);
    return carried && possible ? *carried < *possible : rate.lanes != 0 && rate.lanes < best.lanes;
}

void ExpectedFabric::observe(const TopologyPtr& topology, Time now)
{
    const TopologyPtr before = std::exchange(m_topology, topology);
    if (topology->isCutOff())
        return;
    learn(before.get());
    judge(before.get(), now);
}

void ExpectedFabric::adopt(ExpectedState state, Time now)
{
    for (const auto& [id, link] : state.links) {
        const auto own = m_state.links.find(id);
        if (own == m_state.links.end() || (own->second.since == Time{} && isSlowerThan(own->second.rate, link.rate)))
            m_unconfirmed.insert(id);
    }
    m_state = std::move(state);
    if (m_topology && !m_topology->isCutOff())
        judge(m_topology.get(), now);
}

/// Only what has changed is learnt: a topology that is out of date must not bring back what another run has accepted.
void ExpectedFabric::learn(const Topology* before)
{
    const Topology& topology = *m_topology;
    m_wasConnected.resize(topology.ports().size());
    std::vector<ExpectedLink> fresh;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const PortIndex peer = topology.port(port).peer;
        if (port >= peer || !leadsToCable(topology, port) ||
            (before != nullptr && isCableUnchanged(*before, topology, port)))
            continue;
        m_wasConnected[port] = m_wasConnected[peer] = true;
        ExpectedLink seen = linkBetween(expectedEndAt(topology, port), expectedEndAt(topology, peer));
        seen.rate = linkRateOf(topology, port);
        if (const auto known = m_state.links.find(cableIdOf(seen)); known != m_state.links.end()) {
            refresh(known->second, seen);
        } else {
            releaseAcceptances(seen);
            fresh.push_back(std::move(seen));
        }
    }
    if (!fresh.empty()) {
        addNewCables(m_state.links, fresh, topology);
        ++m_revision;
    }
}

void ExpectedFabric::refresh(ExpectedLink& link, const ExpectedLink& seen)
{
    ExpectedLink current = seen;
    // A host has its factory description until it has booted, and one that was not read is empty.
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string& description = seen.ends[side].description;
        if (!link.ends[side].description.empty() &&
            (description.empty() || description.find(factoryMark) != std::string::npos))
            current.ends[side].description = link.ends[side].description;
    }
    if (isSlowerThan(link.rate, seen.rate))
        releaseAcceptances(link);
    else if (payloadBitsPerSecond(link.rate) || isSlowerThan(seen.rate, link.rate))
        current.rate = link.rate;
    if (!link.down && isSlowerThan(seen.rate, current.rate))
        current.since = link.since;
    change(link, current);
}

/// What has been put right is no longer accepted, so that it is a finding if it goes wrong again.
void ExpectedFabric::releaseAcceptances(const ExpectedLink& link)
{
    for (auto entry = m_state.acceptances.begin(); entry != m_state.acceptances.end();) {
        std::vector<PortId>& ports = entry->second.ports;
        const std::size_t released = std::erase(ports, link.ends[0].id) + std::erase(ports, link.ends[1].id);
        entry = released > 0 && ports.empty() ? m_state.acceptances.erase(entry) : std::next(entry);
    }
}

void ExpectedFabric::judge(const Topology* before, Time now)
{
    const Topology& topology = *m_topology;
    m_unmet.clear();
    std::vector<const ExpectedLink*> unconnected;
    for (auto& [id, link] : m_state.links) {
        const PortIndex port = findCable(topology, id);
        const bool slower = port != noPort && isSlowerThan(linkRateOf(topology, port), link.rate);
        if ((port != noPort && !slower) || link.down || link.since != Time{})
            m_unconfirmed.erase(id);
        if ((port != noPort && !slower) || m_unconfirmed.contains(id))
            continue;
        if (slower) {
            change(link.since, link.since == Time{} ? now : link.since);
            m_unmet.push_back({.ends = link.ends, .rate = link.rate, .since = link.since});
        } else if (!link.accepted) {
            judgeUnconnected(link, before, now);
            unconnected.push_back(&link);
        } else if (isInSight(topology, link)) {
            m_unmet.push_back(link);
        }
    }

    const std::unordered_set<Guid> gone = findGoneSwitches(topology, unconnected);
    for (const ExpectedLink* link : unconnected) {
        ExpectedLink unmet = *link;
        for (ExpectedEnd& end : unmet.ends)
            end.gone = gone.contains(end.id.node);
        if (unmet.ends[0].gone || unmet.ends[1].gone || (link->down && !isUpAtEitherEnd(topology, *link)))
            m_unmet.push_back(std::move(unmet));
    }
}

void ExpectedFabric::judgeUnconnected(ExpectedLink& link, const Topology* before, Time now)
{
    const Topology& topology = *m_topology;
    const bool justWent = before != nullptr && findCable(*before, cableIdOf(link)) != noPort;
    const auto far = topology.findPort(link.ends[1].id);
    const bool seenToGo = far && m_wasConnected[*far];
    // The ports of a switch that has come back are Down until they have been read. In a partial view, only a link that
    // is watched as it goes counts.
    const bool seenDown = std::ranges::any_of(link.ends, [&](const ExpectedEnd& end) {
        const PortIndex port = findPortInSight(topology, end);
        if (port == noPort || topology.port(port).state != PortState::Down)
            return false;
        const bool read = topology.port(port).physicalState != PhysicalState::Unknown;
        return topology.limits.partial ? read && seenToGo : read || justWent;
    });
    if (seenDown && (justWent || !link.down) && !isUpAtEitherEnd(topology, link)) {
        change(link.down, true);
        change(link.seenToGo, seenToGo);
        change(link.since, now);
    } else if (link.down && link.since == Time{}) {
        change(link.since, now);
    }
}

void ExpectedFabric::accept(const AcceptRequest& request, Time now)
{
    const std::set<PortId> chosen(request.cables.begin(), request.cables.end());
    const auto isChosenSwitch = [&](const ExpectedEnd& end) { return end.gone && chosen.contains({end.id.node, 0}); };
    std::unordered_set<Guid> hidden;
    for (const MissingSwitch& missing : findMissingSwitches(m_unmet)) {
        for (const ExpectedLink* link : missing.behind) {
            if (isChosenSwitch(*missing.end))
                hidden.insert({link->ends[0].id.node, link->ends[1].id.node});
        }
    }
    for (const ExpectedLink& link : m_unmet) {
        if (request.wholeFabric || chosen.contains(link.ends[0].id) || std::ranges::any_of(link.ends, isChosenSwitch))
            acceptLink(link);
    }
    judge(m_topology.get(), now);

    // What was behind a switch goes with it, unless another missing switch leads there too.
    for (const MissingSwitch& missing : findMissingSwitches(m_unmet)) {
        for (const ExpectedLink* link : missing.behind) {
            if (missing.boundaryLinks.empty() && hidden.contains(missing.end->id.node))
                acceptLink(*link);
        }
    }
    judge(m_topology.get(), now);

    for (const Acceptance& acceptance : request.findings)
        m_state.acceptances[acceptance.finding] = acceptance;
    m_state.lastAccepted = request.wholeFabric ? std::vector<PortId>() : request.shownAt;
    ++m_state.acceptCount;
    ++m_revision;
}

void ExpectedFabric::acceptLink(const ExpectedLink& unmet)
{
    const CableId id = cableIdOf(unmet);
    ExpectedLink& link = m_state.links.at(id);
    if (const PortIndex port = findCable(*m_topology, id); port != noPort) {
        link.rate = linkRateOf(*m_topology, port);
        link.since = {};
    } else if (isInSight(*m_topology, link)) {
        link.accepted = true;
    } else {
        m_state.links.erase(id);
    }
}

} // namespace ibscope

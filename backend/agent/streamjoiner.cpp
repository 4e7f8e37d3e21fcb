// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/streamjoiner.h"

#include "base/overloaded.h"

#include <algorithm>
#include <utility>

namespace ibscope {

namespace {

/// How long before its end an agent may last have confirmed a LID: the pause between its surveys, and two of them.
Duration longestUnconfirmed(const Topology& topology)
{
    constexpr int smpsPerPort = 2;
    return std::chrono::minutes(1) +
           EngineLimits{}.backgroundSmpGap * 2 * smpsPerPort * static_cast<Duration::rep>(topology.ports().size());
}

} // namespace

Result<void> StreamJoiner::take(FromAgent message)
{
    const auto passOn = [this](bool sound, Update update) -> Result<void> {
        if (!sound)
            return failure("It names a port that is not in its topology.");
        m_output.push_back(std::move(update));
        return {};
    };
    const auto adoptPort = [this](PortIndex& port) { return adopt(port); };
    return std::visit(
        Overloaded{
            [&](TopologyDelta& delta) { return m_agent.apply(std::move(delta)).map([this] { takeTopology(); }); },
            [&](SweepDelta& delta) -> Result<void> {
                if (m_fromAgent.empty() || (m_gapOpen && m_lastSwept && delta.started <= *m_lastSwept))
                    return failure("Its frames are out of order.");
                return m_agent.apply(delta).map([this] { takeSweep(); });
            },
            [&](Readings& readings) {
                const bool sound = adopt(readings);
                return passOn(sound, std::move(readings));
            },
            [&](Event& event) {
                m_latest = std::max(m_latest, event.time);
                const bool sound = event.port == noPort || adopt(event.port);
                return passOn(sound, std::move(event));
            },
            [&](WithdrawnSamples& withdrawn) {
                const bool sound = adopt(withdrawn.port);
                m_resets.forget(withdrawn.port);
                return passOn(sound, withdrawn);
            },
            [&](Response& response) {
                const bool sound = adopt(response.readings) && std::ranges::all_of(response.ports, adoptPort);
                return passOn(sound, std::move(response));
            },
            [&](SlurmJobs& jobs) { return passOn(true, std::move(jobs)); },
            [&](ForwardingTables& tables) { return passOn(true, std::move(tables)); },
            [&](Facts& facts) { return passOn(true, std::move(facts)); },
            [](auto&) -> Result<void> { return failure("Its frames are out of order."); },
        },
        message);
}

void StreamJoiner::agentEnded(const std::vector<Watch>& watches)
{
    if (!std::exchange(m_gapOpen, true)) {
        const auto gap = blankSweep(tick());
        gap->portsAsked = m_portsAsked;
        m_output.emplace_back(SweepPtr(gap));
        Readings missing;
        for (const auto& [item, period] : watches) {
            if (item.port < m_topology->ports().size())
                missing.push_back(
                    {.port = attribute(item.attribute).perPort ? item.port : m_topology->endportOf(item.port),
                     .attribute = item.attribute,
                     .time = gap->started});
        }
        if (!missing.empty())
            m_output.emplace_back(std::move(missing));
    }
    m_agent = {};
    m_fromAgent.clear();
    m_toAgent.clear();
}

void StreamJoiner::addEvent(EventKind kind)
{
    if (m_topology)
        m_output.emplace_back(Event{.time = tick(), .kind = kind});
}

bool StreamJoiner::translate(Request& request) const
{
    const auto port = [this](PortIndex& index) {
        index = index < m_toAgent.size() ? m_toAgent[index] : noPort;
        return index != noPort;
    };
    const auto item = [&](auto& each) { return port(each.port); };
    return std::visit(Overloaded{[&](ReadRequest& read) { return std::ranges::all_of(read.items, item); },
                                 [&](ResetRequest& reset) { return std::ranges::all_of(reset.items, item); },
                                 [&](HardwareSampleRequest& sample) { return port(sample.port); },
                                 [&](RouteRequest& route) { return port(route.from) && port(route.to); },
                                 [](ResolveRequest&) { return true; }, [](SurveyRequest&) { return true; }},
                      request.body);
}

WatchList StreamJoiner::translate(const std::vector<Watch>& watches) const
{
    WatchList list;
    for (const auto& [item, period] : watches) {
        if (item.port < m_toAgent.size() && m_toAgent[item.port] != noPort)
            list.watches.push_back({{m_toAgent[item.port], item.attribute}, period});
    }
    return list;
}

void StreamJoiner::takeTopology()
{
    const bool firstOfAgent = m_fromAgent.empty();
    const TopologyPtr before = m_topology;
    auto merged = before ? std::make_shared<Topology>(*before) : std::make_shared<Topology>();
    mergeInto(*merged);
    ++merged->version;
    m_output.emplace_back(m_topology = std::move(merged));
    // Each agent reports the changes it sees, but none sees those between two of them.
    if (firstOfAgent && before && m_lastSwept) {
        for (Event& event : changesBetween(*before, *m_topology, tick()))
            m_output.emplace_back(std::move(event));
        withdrawMovedLids(*before);
    }
}

void StreamJoiner::mergeInto(Topology& merged)
{
    const Topology& seen = m_agent.topology();
    for (NodeIndex index = 0; index < merged.nodes().size(); ++index)
        merged.node(index).present = false;
    for (PortIndex index = 0; index < merged.ports().size(); ++index) {
        Port& port = merged.port(index);
        port = {.node = port.node, .number = port.number, .guid = port.guid, .lid = port.lid};
    }
    std::vector<NodeIndex> nodes;
    for (Node node : seen.nodes()) {
        nodes.push_back(merged.addNode(node.guid, node.type, 0));
        node.ports = std::move(merged.node(nodes.back()).ports);
        merged.node(nodes.back()) = std::move(node);
    }
    m_fromAgent.clear();
    for (const Port& port : seen.ports())
        m_fromAgent.push_back(merged.addPort(nodes[port.node], port.number));
    m_toAgent.assign(merged.ports().size(), noPort);
    for (PortIndex index = 0; index < seen.ports().size(); ++index) {
        m_toAgent[m_fromAgent[index]] = index;
        Port& port = merged.port(m_fromAgent[index]) = seen.port(index);
        port.node = nodes[port.node];
        adopt(port.peer);
    }
    merged.localPort = seen.localPort;
    adopt(merged.localPort);
    merged.subnetManager = seen.subnetManager;
    merged.limits = seen.limits;
    applyNames(merged, {});
}

/// The LID may have moved before the last agent ended, unnoticed.
void StreamJoiner::withdrawMovedLids(const Topology& before)
{
    const TimeRange unconfirmed{*m_lastSwept - longestUnconfirmed(before), *m_lastSwept};
    for (PortIndex port = 0; port < before.ports().size(); ++port) {
        const Lid former = before.port(before.endportOf(port)).lid;
        const Lid present = m_topology->port(m_topology->endportOf(port)).lid;
        if (before.port(port).linked() && isUnicastLid(former) && isUnicastLid(present) && former != present) {
            m_resets.forget(port);
            m_output.emplace_back(WithdrawnSamples{port, unconfirmed});
        }
    }
}

void StreamJoiner::takeSweep()
{
    const Sweep& seen = m_agent.sweep();
    const auto sweep = blankSweep(seen.started);
    sweep->finished = seen.finished;
    sweep->portsAsked = m_portsAsked = seen.portsAsked;
    sweep->portsAnswered = seen.portsAnswered;
    sweep->madsSent = seen.madsSent;
    sweep->afterPause = seen.afterPause || (m_gapOpen && m_lastSwept);
    // A new agent cannot know that a counter used to be higher. Which fields it reads is its own concern.
    const SweepPlan& anyPlan = SweepPlan::of({});
    for (PortIndex index = 0; index < seen.ports.size(); ++index) {
        const PortIndex port = m_fromAgent[index];
        m_resets.accept(port, sweep->ports[port] = seen.ports[index], anyPlan, m_topology->port(port).rate);
    }
    m_latest = std::max(m_latest, seen.finished);
    m_lastSwept = seen.finished;
    m_gapOpen = false;
    m_output.emplace_back(SweepPtr(sweep));
}

std::shared_ptr<Sweep> StreamJoiner::blankSweep(Time started) const
{
    auto sweep = std::make_shared<Sweep>(Sweep{started, started, m_topology});
    sweep->ports.assign(m_topology->ports().size(), {.trafficTime = started, .errorTime = started});
    return sweep;
}

bool StreamJoiner::adopt(PortIndex& port) const
{
    port = port < m_fromAgent.size() ? m_fromAgent[port] : noPort;
    return port != noPort;
}

bool StreamJoiner::adopt(Readings& readings)
{
    return std::ranges::all_of(readings, [this](Reading& reading) {
        m_latest = std::max(m_latest, reading.time);
        return adopt(reading.port);
    });
}

Time StreamJoiner::tick()
{
    return m_latest = std::max(monotonicNow(), m_latest + Duration(1));
}

} // namespace ibscope

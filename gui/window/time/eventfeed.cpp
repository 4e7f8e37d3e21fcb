// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/eventfeed.h"

#include "gui/core/style/theme.h"

#include <algorithm>
#include <ranges>

namespace ibscope {
namespace {

bool concernsScope(const Incident& incident, const Topology& topology, const Scope& scope)
{
    if (incident.finding)
        return concerns(*incident.finding, topology, scope);
    return std::ranges::any_of(incident.events, [&](const Event& event) {
        return event.port == noPort || scope.hasPort(event.port) ||
               (topology.port(event.port).number == 0 && scope.hasNode(topology.port(event.port).node));
    });
}

/// A new topology can be dated as early as the sweep before its events.
TopologyPtr topologyBeforeEvent(const Event& event, const History& history)
{
    return history.topologyAt(history.sweepBefore(event.time).value_or(event.time) - std::chrono::milliseconds(1));
}

/// Only an earlier topology knows the ends of a link that is still down. Those are large, so only a few are asked for.
void addFormerPeers(FormerPeers& peers, std::span<const Event> events, const Topology& topology, const History& history)
{
    constexpr int mostTopologies = 16;
    int asked = 0;
    TopologyPtr before;
    std::optional<Time> beforeOf;
    for (const Event& event : events | std::views::reverse) {
        if (event.kind != EventKind::LinkDown || event.port == noPort || topology.port(event.port).peer != noPort ||
            peers.contains(event.port))
            continue;
        if (std::exchange(beforeOf, event.time) != event.time)
            before = ++asked <= mostTopologies ? topologyBeforeEvent(event, history) : nullptr;
        const PortIndex peer = before && event.port < before->ports().size() ? before->port(event.port).peer : noPort;
        peers[event.port] = peer < topology.ports().size() ? peer : noPort;
        if (peer < topology.ports().size())
            peers[peer] = event.port;
    }
}

} // namespace

EventFeed::EventFeed(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_findings(workspace)
{
    m_pace.setSingleShot(true);
    m_pace.setInterval(250);
    connect(&m_pace, &QTimer::timeout, this, &EventFeed::fetchIfChanged);
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (!m_pace.isActive())
            m_pace.start();
    });
    connect(&workspace, &Workspace::scopeChanged, this, &EventFeed::compose);
    connect(&m_findings, &FindingStarts::changed, this, &EventFeed::compose);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_fetchJob.cancel();
        m_composeJob.cancel();
        m_seen.reset();
        m_fetched = std::make_shared<const Fetched>();
        m_incidents = std::make_shared<const Incidents>();
        emit changed();
    });
}

void EventFeed::setFilter(IncidentFilter filter)
{
    m_filter = std::move(filter);
    compose();
    emit changed();
}

void EventFeed::fetchIfChanged()
{
    if (!m_workspace.topology())
        return;
    const auto& span = m_workspace.state()->span;
    const HistorySpan held = span.value_or(HistorySpan());
    const auto& attached = m_workspace.state()->attached;
    const std::tuple now(held.eventsEdition, m_workspace.topology()->ports().size(), held.range.from,
                         attached ? attached->connections : 0);
    if (std::exchange(m_seen, now) != now || !span)
        fetch();
}

void EventFeed::fetch()
{
    if (!m_workspace.history())
        return;
    m_fetchJob.run(
        [history = m_workspace.history(), known = m_fetched, topology = m_workspace.topology()] {
            auto events = history->events({});
            if (!events) // they are fetched again when the link is back
                return known;
            Fetched fetched{std::move(*events), known->formerPeers};
            // Those of ports that the window has not heard of yet come with the next state.
            std::erase_if(fetched.events, [&](const Event& event) {
                return event.port != noPort && event.port >= topology->ports().size();
            });
            if (!std::ranges::is_sorted(fetched.events, {}, &Event::time))
                std::ranges::sort(fetched.events, {},
                                  [](const Event& event) { return std::tuple(event.time, event.port, event.kind); });
            addFormerPeers(fetched.formerPeers, fetched.events, *topology, *history);
            return std::make_shared<const Fetched>(std::move(fetched));
        },
        [this](std::shared_ptr<const Fetched> fetched) {
            m_fetched = std::move(fetched);
            compose();
        });
}

void EventFeed::compose()
{
    if (!m_workspace.topology())
        return;
    const auto& span = m_workspace.state()->span;
    // A file of one instant has findings, but nothing begins in it.
    const Time from = span && span->range.to > span->range.from ? span->range.from : Time::max();
    m_composeJob.run(
        [fetched = m_fetched, findings = m_findings.all(), from, known = m_incidents, filter = m_filter,
         topology = m_workspace.topology(), scope = m_workspace.scope()] {
            Incidents incidents = foldEvents(fetched->events, *topology, fetched->formerPeers);
            for (const FindingDataPtr& finding : findings) {
                if (finding->since >= from)
                    incidents.push_back(startOfFinding(finding, *topology));
            }
            std::erase_if(incidents, [&](const Incident& incident) {
                return (scope && !concernsScope(incident, *topology, *scope)) || !filter.accepts(incident, *topology);
            });
            std::ranges::stable_sort(incidents, {}, &Incident::time);
            return incidents == *known ? known : std::make_shared<const Incidents>(std::move(incidents));
        },
        [this](const IncidentsPtr& incidents) {
            if (std::exchange(m_incidents, incidents) != incidents)
                emit changed();
        });
}

QIcon iconOf(const Incident& incident)
{
    return incident.kind == Incident::Kind::Marker ? theme::icon(theme::Icon::Marker)
                                                   : theme::severityIcon(incident.severity);
}

} // namespace ibscope

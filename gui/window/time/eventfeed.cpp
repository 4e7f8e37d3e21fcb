// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/eventfeed.h"

#include <algorithm>

namespace ibscope {
namespace {

bool concernsScope(const Event& event, const Topology& topology, const Scope& scope)
{
    return event.port == noPort || scope.hasPort(event.port) ||
           (topology.port(event.port).number == 0 && scope.hasNode(topology.port(event.port).node));
}

} // namespace

EventFeed::EventFeed(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    m_pace.setSingleShot(true);
    m_pace.setInterval(250);
    connect(&m_pace, &QTimer::timeout, this, &EventFeed::fetchIfChanged);
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (!m_pace.isActive())
            m_pace.start();
    });
    connect(&workspace, &Workspace::scopeChanged, this, &EventFeed::fetch);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_seen.reset();
        m_events = std::make_shared<const std::vector<Event>>();
        emit changed();
    });
}

void EventFeed::fetchIfChanged()
{
    if (!m_workspace.topology())
        return;
    const auto& span = m_workspace.state()->span;
    const HistorySpan held = span.value_or(HistorySpan());
    const std::tuple now(held.eventsEdition, m_workspace.topology()->ports().size(), held.range.from);
    if (std::exchange(m_seen, now) != now || !span)
        fetch();
}

void EventFeed::fetch()
{
    if (!m_workspace.history() || !m_workspace.topology())
        return;
    m_job.run(
        [history = m_workspace.history(), known = m_events, topology = m_workspace.topology(),
         scope = m_workspace.scope()] {
            std::vector<Event> events = history->events({});
            // Those of ports that the window has not heard of yet come with the next state.
            std::erase_if(events, [&](const Event& event) {
                return (event.port != noPort && event.port >= topology->ports().size()) ||
                       (scope && !concernsScope(event, *topology, *scope));
            });
            if (!std::ranges::is_sorted(events, {}, &Event::time))
                std::ranges::sort(events, {},
                                  [](const Event& event) { return std::tuple(event.time, event.port, event.kind); });
            return events == *known ? known : std::make_shared<const std::vector<Event>>(std::move(events));
        },
        [this](EventsPtr events) {
            if (std::exchange(m_events, events) != events)
                emit changed();
        });
}

Severity severityOf(EventKind kind)
{
    switch (kind) {
    case EventKind::LinkDown:
    case EventKind::SourceLost:
    case EventKind::SubnetManagerLost:
        return Severity::Error;
    case EventKind::NodeVanished:
    case EventKind::NodeSilent:
    case EventKind::LinkRateChanged:
    case EventKind::LidChanged:
    case EventKind::SettingChanged:
        return Severity::Warning;
    default:
        return Severity::Info;
    }
}

} // namespace ibscope

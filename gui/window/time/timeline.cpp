// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/timeline.h"

#include "gui/core/text/format.h"

#include <algorithm>

namespace ibscope {
namespace {

constexpr Duration longestFlap = std::chrono::minutes(2);

Severity severityOfEvent(const Event& event)
{
    switch (event.kind) {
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

bool isLinkEvent(const Event& event)
{
    return event.kind == EventKind::LinkDown || event.kind == EventKind::LinkUp ||
           event.kind == EventKind::LinkRateChanged || event.kind == EventKind::PortStateChanged;
}

/// A host comes and goes with its link. A switch, whose events are on its port 0, does not.
bool followsItsLink(const Event& event, const Topology& topology)
{
    const bool ofNode = event.kind == EventKind::NodeVanished || event.kind == EventKind::NodeAppeared ||
                        event.kind == EventKind::NodeSilent || event.kind == EventKind::NodeAnswering;
    return event.port != noPort && topology.port(event.port).number != 0 && (ofNode || isLinkEvent(event));
}

/// At a switch if there is one, since that is where people look for a cable. Null if there is none.
const Event* eventOfKind(const Incident& incident, EventKind kind)
{
    const Event* found = nullptr;
    for (const Event& event : incident.events) {
        if (event.kind == kind && (!found || (event.port == incident.port && found->port != incident.port)))
            found = &event;
    }
    return found;
}

bool continuesIncident(const Incident& incident, const Event& event)
{
    const Duration gap = event.time - incident.events.back().time;
    if (gap == Duration::zero())
        return true;
    const bool isBack = eventOfKind(incident, EventKind::LinkUp) != nullptr;
    if (gap > longestFlap || (!isBack && !eventOfKind(incident, EventKind::LinkDown)))
        return false;
    // Once the link is up, only its way to Active belongs to the same change.
    return !isBack || severityOfEvent(event) == Severity::Info;
}

/// Absent unless the link went down and came back.
std::optional<Duration> outageOf(const Incident& incident)
{
    const Event* down = eventOfKind(incident, EventKind::LinkDown);
    const Event* up = eventOfKind(incident, EventKind::LinkUp);
    return down && up && up->time > down->time ? std::optional(up->time - down->time) : std::nullopt;
}

const Event& chiefEventOf(const Incident& incident)
{
    for (const EventKind kind : {EventKind::LinkUp, EventKind::LinkDown, EventKind::LinkRateChanged}) {
        if (const Event* event = eventOfKind(incident, kind))
            return *event;
    }
    return *eventOfKind(incident, std::ranges::max_element(incident.events, {}, severityOfEvent)->kind);
}

void classifyIncident(Incident& incident, const Topology& topology)
{
    const auto hasEventAt = [&](PortIndex port) { return std::ranges::count(incident.events, port, &Event::port) > 0; };
    if (incident.peer != noPort && !topology.nodeOf(incident.port).isSwitch() && hasEventAt(incident.peer))
        std::swap(incident.port, incident.peer);
    incident.severity = outageOf(incident) ? Severity::Warning
                                           : severityOfEvent(std::ranges::max(incident.events, {}, severityOfEvent));
    if (std::ranges::any_of(incident.events, isLinkEvent))
        incident.kind = Incident::Kind::Link;
    else if (incident.events.front().kind == EventKind::Marker)
        incident.kind = Incident::Kind::Marker;
}

} // namespace

Incidents foldEvents(std::span<const Event> events, const Topology& topology, const FormerPeers& formerPeers)
{
    Incidents incidents;
    // For each cable, by its lesser end, the position of its latest incident.
    std::map<PortIndex, std::size_t> latest;
    for (const Event& event : events) {
        PortIndex peer = noPort;
        if (followsItsLink(event, topology)) {
            const auto former = formerPeers.find(event.port);
            peer = topology.port(event.port).peer;
            peer = peer == noPort && former != formerPeers.end() ? former->second : peer;
            const auto [known, isNew] = latest.try_emplace(std::min(event.port, peer));
            if (!isNew && continuesIncident(incidents[known->second], event)) {
                incidents[known->second].events.push_back(event);
                continue;
            }
            known->second = incidents.size();
        }
        incidents.push_back({.time = event.time, .port = event.port, .peer = peer, .events = {event}});
    }
    for (Incident& incident : incidents)
        classifyIncident(incident, topology);
    return incidents;
}

Incident startOfFinding(FindingDataPtr finding, const Topology& topology)
{
    Incident incident{finding->since, Incident::Kind::Finding, finding->severity};
    if (!finding->ports.empty() && finding->ports.front() < topology.ports().size()) {
        incident.port = finding->ports.front();
        incident.peer = topology.port(incident.port).peer;
    }
    incident.finding = std::move(finding);
    return incident;
}

Phrase describeIncident(const Incident& incident, const Topology& topology)
{
    if (incident.finding)
        return phrase("A finding began: {}", incident.finding->summary);
    const Event& chief = chiefEventOf(incident);
    const auto outage = outageOf(incident);
    if (!outage)
        return describeEvent(chief, topology);
    const Phrase port = namePort(topology, incident.port);
    return chief.detail.empty() ? phrase("The link on {} was down for {}.", port, durationPhrase(*outage))
                                : phrase("The link on {} was down for {}, and came back at {}.", port,
                                         durationPhrase(*outage), chief.detail);
}

bool IncidentFilter::accepts(const Incident& incident, const Topology& topology) const
{
    const std::array shown{true, incident.severity != Severity::Info, incident.kind == Incident::Kind::Finding,
                           incident.kind == Incident::Kind::Link, incident.kind == Incident::Kind::Marker};
    if (!shown[std::size_t(show)] || text.isEmpty())
        return shown[std::size_t(show)];
    std::string words = wordsOf(describeIncident(incident, topology), topology);
    for (const Event& event : incident.events)
        words += ' ' + wordsOf(describeEvent(event, topology), topology);
    if (incident.peer != noPort)
        words += ' ' + wordsOf(namePort(topology, incident.peer), topology);
    return std::ranges::all_of(text.split(u' ', Qt::SkipEmptyParts), [all = toQString(words)](const QString& word) {
        return all.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "fabric/event.h"

#include <QString>

#include <map>

namespace ibscope {

/// One thing that happened: the start of a finding, an event, or all the events of one change of a cable.
struct Incident {
    enum class Kind : std::uint8_t { Finding, Link, Marker, Other };

    Time time;
    Kind kind = Kind::Other;
    /// How much it should catch the eye.
    Severity severity = Severity::Info;
    /// Either may be noPort.
    PortIndex port = noPort;
    PortIndex peer = noPort;
    /// In time order. Empty for a finding.
    std::vector<Event> events;
    FindingDataPtr finding;

    bool operator==(const Incident&) const = default;
};

using Incidents = std::vector<Incident>;

/// The other ends that ports had before their links went down.
using FormerPeers = std::map<PortIndex, PortIndex>;

/// `events` are in time order. A link that is back within two minutes makes one incident, with what both its ends and
/// its host reported meanwhile.
Incidents foldEvents(std::span<const Event> events, const Topology& topology, const FormerPeers& formerPeers);

Incident startOfFinding(FindingDataPtr finding, const Topology& topology);

Phrase describeIncident(const Incident& incident, const Topology& topology);

struct IncidentFilter {
    /// In the order of the event list's choices.
    enum class Show : std::uint8_t { All, Trouble, Findings, Links, Markers };

    Show show = Show::All;
    /// Each of its words is in the incident's sentence, or in that of one of its events.
    QString text;

    bool empty() const { return show == Show::All && text.isEmpty(); }
    bool accepts(const Incident& incident, const Topology& topology) const;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/event.h"

#include "fabric/portfacts.h"
#include "fabric/structure/structure.h"

#include <algorithm>

namespace ibscope {
namespace {

Phrase sentenceOf(const Event& event, const Phrase& node, const Phrase& port)
{
    const std::string& detail = event.detail;
    switch (event.kind) {
    case EventKind::Marker:
        return detail.empty() ? phrase("Marker") : detail;
    case EventKind::NodeAppeared:
        return phrase("{} joined the fabric.", node);
    case EventKind::NodeVanished:
        return detail.empty()
                   ? phrase("{} left the fabric.", node)
                   : phrase("{} can no longer be reached, since the switches on the way to it have gone.", node);
    case EventKind::LinkUp:
        return detail.empty() ? phrase("The link on {} came up.", port)
                              : phrase("The link on {} came up at {}.", port, detail);
    case EventKind::LinkDown:
        return phrase("The link on {} went down.", port);
    case EventKind::LinkRateChanged:
        return phrase("The link on {} changed its rate: {}.", port, detail);
    case EventKind::PortStateChanged:
        return phrase("{} changed its state: {}.", port, detail);
    case EventKind::LidChanged:
        return phrase("{} changed its LID: {}.", port, detail);
    case EventKind::SubnetManagerLost:
        return phrase("The subnet manager stopped answering.");
    case EventKind::SubnetManagerFound:
        return phrase("A subnet manager is running.");
    case EventKind::NodeSilent:
        return phrase("{} stopped answering.", node);
    case EventKind::NodeAnswering:
        return phrase("{} answers again.", node);
    case EventKind::CountersCleared:
        return detail.empty() ? phrase("Counters of {} were cleared on request.", port)
                              : phrase("Counters of {} were cleared on request: {}.", port, detail);
    case EventKind::HardwareSampleStarted:
        return phrase("A hardware sample was started on {}.", port);
    case EventKind::SettingChanged:
        return event.port == noPort
                   ? phrase("{} is changing on many devices. The further changes of this round are not listed.", detail)
                   : phrase("A setting of {} changed: {}.", port, detail);
    case EventKind::ModelLeftAlone:
        return phrase("{} and other devices of its model ignore queries that may need a {}. A wrong key raises "
                      "traps, so the rest are not asked for a day, or until you give other keys.",
                      node, detail);
    case EventKind::ModuleReplaced:
        return phrase("The cable or module in {} was replaced: {}.", port, detail);
    case EventKind::SourceLost:
        return detail.empty() ? phrase("Contact with the fabric was lost.")
                              : phrase("Contact with the fabric was lost: {}", detail);
    case EventKind::SourceRestored:
        return phrase("Contact with the fabric was restored.");
    case EventKind::ClockStepped:
        return phrase("The clock was set by {}.", detail);
    case EventKind::SamplesDropped:
        return phrase("The disk could not keep up, so the recording has a gap. Sweeps left out: {}.", detail);
    case EventKind::Accepted: {
        Phrase accepted = event.port == noPort ? phrase("The fabric was accepted as it is.")
                                               : phrase("The change at {} was accepted.", port);
        return detail.empty() ? accepted : phrase("{} ({})", std::move(accepted), detail);
    }
    }
    return detail;
}

/// The port that stands for a node in an event.
PortIndex representativeOf(const Node& node, const Topology& whilePresent)
{
    for (const PortIndex port : node.ports) {
        if (port != noPort && (node.isSwitch() || whilePresent.port(port).linked()))
            return port;
    }
    return node.ports.back();
}

class ChangeFinder {
public:
    ChangeFinder(const Topology& before, const Topology& after, Time time)
        : m_before(before), m_after(after), m_time(time)
    {
    }

    std::vector<Event> find() &&
    {
        if (m_after.isCutOff()) {
            findLocalCableChanges();
            return std::move(m_events);
        }
        findManagerChange();
        for (NodeIndex node = 0; node < m_after.nodes().size(); ++node)
            findNodeChange(node);
        for (PortIndex port = 0; port < m_after.ports().size(); ++port)
            findPortChanges(port);
        return std::move(m_events);
    }

private:
    void add(EventKind kind, PortIndex port, std::string detail = {})
    {
        m_events.push_back({m_time, kind, port, std::move(detail)});
    }

    template <typename Value>
    void addTransition(EventKind kind, PortIndex port, const Value& from, const Value& to)
    {
        add(kind, port, fmt::format("{} -> {}", from, to));
    }

    /// Nothing else can be known without the local link.
    void findLocalCableChanges()
    {
        findPortChanges(m_after.localPort);
        if (const PortIndex peer = portBefore(m_after.localPort).peer; peer != noPort)
            findPortChanges(peer);
    }

    /// Whether a node that is still there can speak for the link that this port had.
    bool isInSight(PortIndex port) const
    {
        if (port == noPort)
            return false;
        const PortIndex peer = portBefore(port).peer;
        return m_after.nodeOf(port).present || (peer != noPort && m_after.nodeOf(peer).present);
    }

    void findManagerChange()
    {
        if (m_before.subnetManager == SubnetManager::Running && m_after.subnetManager == SubnetManager::Missing)
            add(EventKind::SubnetManagerLost, noPort);
        if (m_before.subnetManager == SubnetManager::Missing && m_after.subnetManager == SubnetManager::Running)
            add(EventKind::SubnetManagerFound, noPort);
    }

    void findNodeChange(NodeIndex index)
    {
        const bool was = index < m_before.nodes().size() && m_before.node(index).present;
        if (m_after.node(index).present && !was)
            add(EventKind::NodeAppeared, representativeOf(m_after.node(index), m_after));
        if (!m_after.node(index).present && was) {
            const Node& node = m_before.node(index);
            const bool seenToGo = std::ranges::any_of(node.ports, [this](PortIndex port) { return isInSight(port); });
            add(EventKind::NodeVanished, representativeOf(node, m_before), seenToGo ? "" : "unreachable");
        }
    }

    Port portBefore(PortIndex index) const { return index < m_before.ports().size() ? m_before.port(index) : Port(); }

    /// Each end has its own event, so that it shows on the charts of either.
    void findPortChanges(PortIndex index)
    {
        const Port was = portBefore(index);
        const Port& is = m_after.port(index);
        const bool recabled = was.peer != noPort && is.peer != noPort && was.peer != is.peer;
        if (was.linked() && (!is.linked() || recabled) && isInSight(index))
            add(EventKind::LinkDown, index);
        if (is.linked() && (!was.linked() || recabled)) {
            add(EventKind::LinkUp, index, rateName(is.rate));
        } else if (is.linked()) {
            // Learning what was unknown is no change.
            const bool wasUnknown = was.rate == LinkRate{} || was.rate == LinkRate{is.rate.lanes, LinkSpeed::Unknown};
            if (was.rate != is.rate && !wasUnknown)
                addTransition(EventKind::LinkRateChanged, index, rateName(was.rate), rateName(is.rate));
            if (was.state != is.state && was.state != PortState::Unknown && is.state != PortState::Unknown)
                addTransition(EventKind::PortStateChanged, index, portStateName(was.state), portStateName(is.state));
        }
        if (was.lid != is.lid && was.lid != 0)
            addTransition(EventKind::LidChanged, index, was.lid, is.lid);
    }

    const Topology& m_before;
    const Topology& m_after;
    Time m_time;
    std::vector<Event> m_events;
};

} // namespace

Phrase describeEvent(const Event& event, const Topology& topology)
{
    if (event.port >= topology.ports().size())
        return sentenceOf(event, phrase("A node"), phrase("a port"));
    return sentenceOf(event, nameNodeOf(topology, event.port), namePortOrSwitch(topology, event.port));
}

std::vector<Event> changesBetween(const Topology& before, const Topology& after, Time time)
{
    return ChangeFinder(before, after, time).find();
}

} // namespace ibscope

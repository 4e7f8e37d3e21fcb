// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/cablecoverage.h"

#include "catalog/registers.h"
#include "fabric/portfacts.h"

#include <utility>

namespace ibscope::detection {
namespace {

bool isCoveredLink(const Topology& topology, PortIndex port)
{
    return topology.port(port).linked() && topology.nodeOf(port).present && !isInternalLink(topology, port);
}

} // namespace

void CableCoverage::take(const Update& update, const Hardware& hardware, const Hardware::Changes& changes)
{
    m_started = m_started || !changes.ends.empty() || !changes.nodes.empty();
    if (!m_started)
        return;
    const Topology& topology = *hardware.topology();
    if (m_topology != &topology || std::holds_alternative<TopologyPtr>(update)) {
        m_topology = &topology;
        m_states.resize(std::max(m_states.size(), topology.ports().size()));
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            if (isCoveredLink(topology, port) != (m_states[port] != State::Unlinked))
                judge(port, hardware);
        }
    }
    for (const PortIndex port : changes.ends)
        judge(port, hardware);
    for (const NodeIndex node : changes.nodes) {
        for (const PortIndex port : topology.node(node).ports) {
            if (port != noPort)
                judge(port, hardware);
        }
    }
    // A reading becomes overdue without any news, so each sweep looks at a few ports again.
    constexpr std::size_t revisited = 128;
    const std::size_t count =
        std::holds_alternative<SweepPtr>(update) ? std::min(revisited, topology.ports().size()) : 0;
    for (std::size_t i = 0; i < count; ++i) {
        m_nextRevisited = static_cast<PortIndex>((m_nextRevisited + 1) % topology.ports().size());
        judge(m_nextRevisited, hardware);
    }
}

void CableCoverage::judge(PortIndex port, const Hardware& hardware)
{
    State state = State::Unlinked;
    if (isCoveredLink(*m_topology, port)) {
        const CableEnd end = hardware.end(port);
        const auto isMissing = [&](const ReadOutcome& outcome) {
            return outcome.state ? outcome.state == SampleState::NoReply
                                 : m_topology->nodeOf(port).vendorId == nvidiaVendorId;
        };
        state = isMissing(end.module.read) || isMissing(end.countersRead) ? State::Unread
                : end.module.read.valid() && end.countersRead.valid()     ? State::Read
                                                                          : State::Unsupported;
    }
    --m_counts[static_cast<std::size_t>(std::exchange(m_states[port], state))];
    ++m_counts[static_cast<std::size_t>(state)];
}

} // namespace ibscope::detection

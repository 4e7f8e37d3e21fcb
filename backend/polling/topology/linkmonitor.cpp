// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/linkmonitor.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

constexpr Duration linkRoundPeriod = std::chrono::seconds(2);
constexpr Duration managerCheckPeriod = std::chrono::seconds(4);
constexpr std::size_t linksPerRound = 64;

} // namespace

void LinkMonitor::swept(const Sweep& sweep)
{
    const Topology& topology = *sweep.topology;
    m_entries.resize(std::max(m_entries.size(), sweep.ports.size()));
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        Entry& entry = m_entries[port];
        const Sample received = sweep.ports[port][Counter::RcvData];
        entry.wasLinked |= topology.port(port).linked();
        entry.answered = hasValue(received.state);
        // An adapter's reply has come over its link, whereas a switch answers for all its ports.
        entry.showedLife = entry.answered && (std::exchange(entry.received, received.value) != received.value ||
                                              !topology.nodeOf(port).isSwitch());
    }
}

LinkMonitor::CheckReason LinkMonitor::reasonToCheck(PortIndex port) const
{
    const Topology& topology = m_context.topology();
    const Port& near = topology.port(port);
    const Node& node = topology.nodeOf(port);
    const Entry& entry = m_entries[port];
    const bool local = port == topology.localPort;
    if (near.number == 0 || !node.present || (!local && (!node.isSwitch() || topology.isCutOff())))
        return CheckReason::None;
    if (!near.linked())
        return local || entry.wasLinked || near.state == PortState::Unknown ? CheckReason::Dropped : CheckReason::None;
    if (near.peer == noPort || near.state == PortState::Init || near.state == PortState::Armed)
        return CheckReason::NotReady;
    const Port& far = topology.port(near.peer);
    if (far.state == PortState::Init || far.state == PortState::Armed ||
        !isUnicastLid(topology.port(topology.endportOf(near.peer)).lid))
        return CheckReason::NotReady;

    // A link between switches is looked at from one end: one that answers, if there is one.
    const Entry& other = m_entries[near.peer];
    const bool fromFarEnd = topology.node(far.node).isSwitch() && !local &&
                            std::pair(other.answered, port) > std::pair(entry.answered, near.peer);
    const bool quiet = !entry.showedLife && !other.showedLife && m_context.schedule.shard.owns(node.guid);
    return quiet && !fromFarEnd ? CheckReason::Quiet : CheckReason::None;
}

/// Where there are too many for a round, the time between looks at a link grows with the age of its CheckReason.
std::vector<PortIndex> LinkMonitor::choosePorts()
{
    const Time now = m_context.now();
    m_entries.resize(m_context.topology().ports().size());
    std::vector<PortIndex> ports;
    for (PortIndex port = 0; port < m_entries.size(); ++port) {
        Entry& entry = m_entries[port];
        if (const CheckReason reason = reasonToCheck(port); std::exchange(entry.reason, reason) != reason) {
            entry.since = now;
            entry.lastLook = now - linkRoundPeriod;
        }
        if (entry.reason != CheckReason::None)
            ports.push_back(port);
    }
    if (ports.size() > linksPerRound) {
        const auto urgency = [&](PortIndex port) {
            const Entry& entry = m_entries[port];
            const double weight = entry.reason == CheckReason::Quiet ? 1 : 8;
            return weight * toSeconds(now - entry.lastLook) / toSeconds(now - entry.since + linkRoundPeriod / 2);
        };
        std::ranges::nth_element(ports, ports.begin() + linksPerRound, std::greater(), urgency);
        ports.resize(linksPerRound);
    }
    return ports;
}

void LinkMonitor::work()
{
    // Questions about links would only queue up for an administrator that does not answer.
    const bool managerUnconfirmed =
        m_nextManagerCheck == Time::max() || m_context.topology().subnetManager == SubnetManager::Missing;
    checkManager();
    if (managerUnconfirmed && m_context.explorer.usesAdministrator())
        return;
    if (m_underWay > 0 || m_context.now() < m_nextRound)
        return;
    // A little early, since calls come about once a second and jitter would otherwise delay the round to the next one.
    m_nextRound = m_context.now() + linkRoundPeriod * 9 / 10;
    for (const PortIndex port : choosePorts())
        look(port);
}

void LinkMonitor::checkManager()
{
    const SubnetManager before = m_context.topology().subnetManager;
    if (m_context.now() < m_nextManagerCheck || m_context.topology().isCutOff())
        return;
    m_nextManagerCheck = Time::max();
    m_context.explorer.recheckManager([this, before](const Result<void>&) {
        const bool running = m_context.topology().subnetManager == SubnetManager::Running;
        m_nextManagerCheck = m_context.now() + (running ? managerCheckPeriod : linkRoundPeriod);
        // A subnet manager that has just started may have changed any LID or link state.
        if (running && before == SubnetManager::Missing)
            m_refresher.requestSurvey();
    });
}

void LinkMonitor::look(PortIndex port)
{
    ++m_underWay;
    m_entries[port].lastLook = m_context.now();
    const auto recheckIf = [this, port](bool suspect) {
        if (suspect)
            m_context.explorer.recheck(port, [this](const Result<void>&) { --m_underWay; });
        else
            --m_underWay;
    };
    if (m_entries[port].reason == CheckReason::NotReady)
        recheckIf(true);
    else
        m_context.explorer.checkLink(port, recheckIf);
}

} // namespace ibscope

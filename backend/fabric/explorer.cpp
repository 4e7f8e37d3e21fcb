// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/explorer.h"

#include "fabric/discovery/lookup.h"
#include "fabric/discovery/routetrace.h"
#include "fabric/discovery/survey.h"

namespace ibscope {

Explorer::Explorer(Engine& engine, DiscoveryMethod method)
    : m_access(std::make_unique<discovery::Access>(engine, method))
{
}

Explorer::~Explorer() = default;

const Topology& Explorer::topology() const
{
    return m_access->fabric.topology();
}

Result<LocalPort> Explorer::readLocalPort()
{
    return m_access->readLocalPort();
}

const LocalPort& Explorer::localPort() const
{
    return m_access->localPort();
}

void Explorer::survey(Priority priority, Done done)
{
    discovery::surveyFabric(*m_access, priority, std::move(done));
}

void Explorer::recheck(PortIndex port, Done done)
{
    discovery::recheckPort(*m_access, port, std::move(done));
}

void Explorer::checkLink(PortIndex port, std::function<void(bool)> done)
{
    discovery::checkLinkState(*m_access, port, std::move(done));
}

void Explorer::recheckManager(Done done)
{
    discovery::recheckManager(*m_access, std::move(done));
}

bool Explorer::hasSeenFabric() const
{
    return m_access->fabric.hasSeenFabric();
}

bool Explorer::usesAdministrator() const
{
    return m_access->usesAdministrator();
}

void Explorer::resumeProbing(PortIndex endport)
{
    discovery::WorkingTopology& fabric = m_access->fabric;
    for (const PortIndex port : {endport, fabric.topology().port(endport).peer}) {
        // A port that refused an SMP is not probed again, since it would refuse again.
        if (port != noPort && fabric.notes(port).quietUntil != Time::max())
            fabric.resumeProbing(port);
    }
}

void Explorer::resolve(const Target& target, std::function<void(Result<PortIndex>)> done)
{
    discovery::resolveTarget(*m_access, target, std::move(done));
}

void Explorer::confirmLid(PortIndex endport, Done done)
{
    discovery::confirmLidOwner(*m_access, endport, std::move(done));
}

Time Explorer::lidConfirmedAt(PortIndex endport) const
{
    return m_access->fabric.notes(endport).lidConfirmed;
}

void Explorer::readFecMode(PortIndex port, Done done, Priority priority)
{
    discovery::learnFecMode(*m_access, port, priority, std::move(done));
}

void Explorer::traceRoute(PortIndex from, PortIndex to, std::function<void(Result<Route>)> done)
{
    discovery::followForwardingTables(*m_access, from, to, std::move(done));
}

void Explorer::readForwarding(NodeIndex node, std::uint16_t block,
                              std::function<void(std::optional<std::vector<std::uint8_t>>)> done)
{
    using namespace discovery;
    const ProberPtr prober = m_access->prober(Priority::Normal);
    prober->readForwarding(topology().node(node).ports[0], block,
                           [prober, done = std::move(done)](const Observed<ForwardingBlock>& seen) {
                               if (seen.given())
                                   done(std::vector(seen.value.begin(), seen.value.end()));
                               else if (seen.answer == Answer::Refused || seen.answer == Answer::NoRecord)
                                   done(std::vector<std::uint8_t>());
                               else
                                   done(std::nullopt);
                           });
}

Lid Explorer::managerLid() const
{
    return m_access->fabric.managerLid;
}

Address Explorer::addressOf(PortIndex endport) const
{
    const auto& paths = m_access->fabric.paths;
    const auto path = paths.find(endport);
    Address address = path == paths.end() ? Address() : path->second;
    address.lid = topology().port(endport).lid;
    return address;
}

void Explorer::setCapabilities(PortIndex endport, const PmaCapabilities& capabilities, Priority priority)
{
    m_access->fabric.setCapabilities(endport, capabilities, priority);
}

void Explorer::setLabel(PortIndex port, const std::string& label)
{
    m_access->fabric.setLabel(port, label);
}

void Explorer::announceBackgroundChanges()
{
    m_access->fabric.announceBackgroundChanges();
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/access.h"

namespace ibscope::discovery {

Result<LocalPort> Access::readLocalPort()
{
    auto port = transport().localPort();
    if (!port)
        return port;
    fabric.setLimitedMember(port->limitedMember);
    const PortIndex local = fabric.topology().localPort;
    const bool wentDown = m_localPort && m_localPort->linkUp && !port->linkUp;
    if (wentDown && local != noPort && fabric.topology().port(local).linked())
        fabric.unlink(local, fabric.nextStamp());
    m_localPort = *port;
    return port;
}

const LocalPort& Access::localPort()
{
    static const LocalPort unknown;
    return m_localPort || readLocalPort() ? *m_localPort : unknown;
}

bool Access::usesAdministrator()
{
    if (m_method != DiscoveryMethod::Automatic)
        return m_method == DiscoveryMethod::SubnetAdministrator;
    return m_prefersAdministrator || !localPort().canSendSmps;
}

ProberPtr Access::prober(Priority priority)
{
    return usesAdministrator() ? ProberPtr(saProber()) : smpProber(priority);
}

std::shared_ptr<SmpProber> Access::smpProber(Priority priority)
{
    return std::make_shared<SmpProber>(m_engine, fabric, priority);
}

std::shared_ptr<SaProber> Access::saProber(Lid managerLid)
{
    return std::make_shared<SaProber>(administrator(managerLid), fabric);
}

std::shared_ptr<Administrator> Access::administrator(Lid managerLid)
{
    LocalPort local = localPort();
    if (managerLid != 0)
        local.managerLid = managerLid;
    else if (!usesAdministrator() && fabric.managerLid != 0)
        local.managerLid = fabric.managerLid;
    return std::make_shared<Administrator>(m_engine, fabric, std::move(local));
}

std::optional<Error> Access::smpObstacle()
{
    const auto port = readLocalPort();
    if (port && !port->canSendSmps) {
        return Error{localized("{} port {} cannot send SMPs, as is usual on a virtual function. Discover through the "
                               "subnet administrator instead.",
                               port->adapter, port->number)};
    }
    if (port && m_engine.counts().smpsSent == 0) {
        return Error{localized("The driver of {} port {} refuses SMPs. On a virtual function that is usual: discover "
                               "through the subnet administrator instead. Otherwise the port may be protected by an "
                               "M_Key: give the key file.",
                               port->adapter, port->number)};
    }
    return std::nullopt;
}

} // namespace ibscope::discovery

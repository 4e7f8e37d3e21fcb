// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/access.h"

namespace ibscope::discovery {

bool Access::usesAdministrator() const
{
    if (m_method != DiscoveryMethod::Automatic)
        return m_method == DiscoveryMethod::SubnetAdministrator;
    if (!m_canSendSmps) {
        if (const auto local = transport().localPort())
            m_canSendSmps = local->canSendSmps;
    }
    return m_prefersAdministrator || !m_canSendSmps.value_or(true);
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
    LocalPort local = transport().localPort().value_or(LocalPort());
    if (managerLid != 0)
        local.managerLid = managerLid;
    else if (!usesAdministrator() && fabric.managerLid != 0)
        local.managerLid = fabric.managerLid;
    return std::make_shared<Administrator>(m_engine, fabric, std::move(local));
}

} // namespace ibscope::discovery

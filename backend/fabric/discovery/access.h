// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/saprober.h"
#include "fabric/discovery/smpprober.h"
#include "fabric/explorer.h"

namespace ibscope::discovery {

/// The ways there are to ask about the fabric, and which of them is in use.
class Access {
public:
    Access(Engine& engine, DiscoveryMethod method) : m_engine(engine), m_method(method) {}

    Transport& transport() const { return m_engine.transport(); }

    /// Asks the transport about the local port, and takes what it says into the topology.
    Result<LocalPort> readLocalPort();
    /// As it was last read.
    const LocalPort& localPort();

    bool usesAdministrator();
    bool mayUseAdministrator() const { return m_method != DiscoveryMethod::DirectedRoute; }
    void preferAdministrator() { m_prefersAdministrator = true; }

    /// Why no SMP has left the local port so far; nothing if one has.
    std::optional<Error> smpObstacle();

    /// The one in use.
    ProberPtr prober(Priority priority);
    std::shared_ptr<SmpProber> smpProber(Priority priority);
    std::shared_ptr<SaProber> saProber(Lid managerLid = 0);

    /// At `managerLid`, or where the local port says that the manager is.
    std::shared_ptr<Administrator> administrator(Lid managerLid = 0);

    WorkingTopology fabric;
    /// Once a survey has got through by SMPs, later silence is a fault and no reason to change the method.
    bool smpsServe = false;
    bool managerSeen = false;

private:
    Engine& m_engine;
    DiscoveryMethod m_method;
    bool m_prefersAdministrator = false;
    std::optional<LocalPort> m_localPort;
};

} // namespace ibscope::discovery

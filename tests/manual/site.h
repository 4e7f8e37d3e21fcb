// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/sshserver.h"
#include "support/steppedcollector.h"

namespace ibscope::test {

/// What the manual takes for granted: an adapter, a management host, sudo, and the files that it names. The adapter is
/// the demo's, and every host and address is one of this test's own servers.
class Site {
public:
    Site();

    /// Puts the files that the command reads into its folder, and gives the command as it is to run there.
    Launch prepare(const std::string& command, const ScratchFolder& folder) const;

    /// A copied agent is preferred, and being static it cannot reach the simulator.
    void removeCopies() const { std::filesystem::remove_all(m_ssh.home() / ".local/libexec"); }

    std::size_t agentsStarted() const { return m_agent.starts().size(); }

private:
    std::string withOwnAddresses(std::string command) const;

    ScratchFolder m_folder;
    ServedSimulation m_fabric{{"--demo", "--reply-time", "10us", "--timeout", "10ms"}};
    AgentOnFabric m_agent{m_fabric};
    SshServer m_ssh;
    SteppedCollector m_collector;
    int m_metricsPort = freeLoopbackPort();
};

} // namespace ibscope::test

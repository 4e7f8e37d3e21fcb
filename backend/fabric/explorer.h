// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "mad/engine.h"

#include <variant>

namespace ibscope {

namespace discovery {
class Access;
}

enum class DiscoveryMethod : std::uint8_t {
    Automatic, ///< Directed routes, or the subnet administrator where SMPs cannot be sent or are refused
    DirectedRoute,
    SubnetAdministrator,
};

/// A port as the diagnostics' command lines name it.
struct Target {
    enum class Kind : std::uint8_t { Local, Lid, PortGuid };

    Kind kind = Kind::Local;
    std::uint64_t value = 0;
    /// Reach it with a global route header to this GID.
    std::optional<Gid> gid;
    /// The subnet manager to ask for a GUID; 0 for the one that the local port names.
    Lid managerLid = 0;
};

/// The ports that packets leave by, first to last, by the switches' forwarding tables.
using Route = std::vector<PortIndex>;

/// Learns the topology and keeps it current. Operations may overlap. Each ends by calling its handler exactly once,
/// possibly before it returns. The engine must not be pumped once the explorer is gone.
class Explorer {
public:
    using Done = std::function<void(Result<void>)>;

    Explorer(Engine& engine, DiscoveryMethod method);
    ~Explorer();

    /// The working copy. It is consistent between any two calls to Engine::pump(), and its version grows with every
    /// change and only then.
    const Topology& topology() const;

    /// Asks the transport about the local port, and takes what it says into the topology.
    Result<LocalPort> readLocalPort();
    /// As it was last read.
    const LocalPort& localPort() const;

    /// Looks at the whole fabric.
    void survey(Priority priority, Done done);

    /// Looks again at one port, the link on it, its endport's LID, and whatever has appeared or vanished behind it.
    void recheck(PortIndex port, Done done);

    /// Reads one PortInfo, at this end of the link if it can, and tells whether a recheck is called for.
    void checkLink(PortIndex port, std::function<void(bool suspect)> done);

    /// Brings Topology::subnetManager up to date. That takes one MAD while the manager answers.
    void recheckManager(Done done);

    /// Whether a survey has ever ended with the local link up.
    bool hasSeenFabric() const;

    bool usesAdministrator() const;

    /// The endport has shown life, so probes need no longer be held back from it.
    void resumeProbing(PortIndex endport);

    /// Adds one node without its links, for commands that need no survey. Gives the port that was named.
    void resolve(const Target& target, std::function<void(Result<PortIndex>)> done);

    /// Asks who is behind the endport's LID now, and fails unless it is still that port.
    void confirmLid(PortIndex endport, Done done);

    /// When the endport was last seen to own the LID that topology() gives it.
    Time lidConfirmedAt(PortIndex endport) const;

    /// Fills in Port::rsFec.
    void readFecMode(PortIndex port, Done done, Priority priority = Priority::Urgent);

    void traceRoute(PortIndex from, PortIndex to, std::function<void(Result<Route>)> done);

    /// Gives the exit ports for the 64 LIDs of one block of a switch's forwarding table. They are empty if it has no
    /// such block, and absent if nothing answered.
    void readForwarding(NodeIndex node, std::uint16_t block,
                        std::function<void(std::optional<std::vector<std::uint8_t>>)> done);

    /// As the local port last gave it in an SMP; 0 if it never has.
    Lid managerLid() const;

    /// Where to send performance and congestion MADs: LID, and the SL, P_Key and GID that the fabric needs.
    Address addressOf(PortIndex endport) const;

    void setCapabilities(PortIndex endport, const PmaCapabilities& capabilities, Priority priority = Priority::Normal);

    /// As a change in the background.
    void setLabel(PortIndex port, const std::string& label);

    /// FEC modes and capabilities that are learnt at background priority trickle in for minutes, so they make no new
    /// version of the topology until this is called.
    void announceBackgroundChanges();

private:
    std::unique_ptr<discovery::Access> m_access;
};

} // namespace ibscope

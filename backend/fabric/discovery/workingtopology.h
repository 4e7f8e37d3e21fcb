// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/prober.h"
#include "fabric/discovery/routetree.h"
#include "mad/request.h"

#include <map>
#include <utility>

namespace ibscope::discovery {

/// What discovery remembers of a port besides what it publishes.
struct PortNotes {
    /// The newest PortInfo; 0 if there has been none since the node appeared.
    Stamp read = 0;
    /// The newest evidence of who is, or that nobody is, at the other end.
    Stamp linkSeen = 0;
    PortIndex lastPeer = noPort;
    Time lidConfirmed;

    /// No probes leave by this port, or go to this switch if it is a port 0, until then.
    Time quietUntil = Time::min();
    std::uint8_t silentWalks = 0;
    /// Until then silence behind this port is put down to loss or a restart, and holds no probes back.
    Time graceUntil = Time::min();
    /// On an endport: the device has no Mellanox port information.
    bool lacksVendorInfo = false;
};

/// Ports that must be read again because of a change nearby.
struct PortsToRecheck {
    std::vector<PortIndex> urgent;
    /// Far ends of links that went down. Their node may be dead, so they wait until the urgent ones have been read.
    std::vector<PortIndex> later;
};

/// The topology as it is being learnt. Each change leaves it consistent and raises its version. A link goes only on
/// evidence, never on silence, and a node only when no link leads to it any more. The loss of the local link
/// is no evidence of the rest, which stays as it was last seen.
class WorkingTopology {
public:
    WorkingTopology() { change(m_topology.limits.partial, true); }

    const Topology& topology() const { return m_topology; }
    RouteTree& routes() { return m_routes; }
    PortNotes& notes(PortIndex port) { return m_notes[port]; }
    const PortNotes& notes(PortIndex port) const { return m_notes[port]; }
    Stamp nextStamp() { return ++m_stamp; }

    /// The entry port of a known node of the same type.
    std::optional<PortIndex> findEntry(const NodeInfo& info) const;
    /// The same, if `info` holds nothing new.
    std::optional<PortIndex> findKnown(const NodeInfo& info) const;
    bool clashesInType(const NodeInfo& info) const;

    /// Adds or updates the node and gives its entry port. It must not clash in type.
    PortIndex admit(const NodeInfo& info);
    void setLocalPort(PortIndex port);

    /// Whether `info` would change the port.
    bool differs(PortIndex port, const PortInfo& info) const;
    void apply(PortIndex port, const Observed<PortInfo>& seen);
    void setLid(PortIndex endport, Lid lid, Time time);
    void link(PortIndex exit, PortIndex entry, Stamp stamp);
    void unlink(PortIndex port, Stamp stamp);
    void setDescription(NodeIndex node, const std::string& description);
    void setEnhancedPort0(NodeIndex node, bool enhanced) { change(m_topology.node(node).enhancedPort0, enhanced); }
    void setRsFec(PortIndex port, bool rsFec, Priority priority)
    {
        change(m_topology.port(port).rsFec, std::optional(rsFec), priority);
    }
    void setCapabilities(PortIndex endport, const PmaCapabilities& capabilities, Priority priority)
    {
        change(m_topology.port(endport).pma, std::optional(capabilities), priority);
    }
    void setLabel(PortIndex port, const std::string& label)
    {
        change(m_topology.port(port).label, label, Priority::Background);
    }
    void announceBackgroundChanges() { m_topology.version += std::exchange(m_changedInBackground, false) ? 1 : 0; }
    void setLimitedMember(bool limited) { change(m_topology.limits.limitedMember, limited); }
    void setSubnetManager(SubnetManager state) { change(m_topology.subnetManager, state); }

    /// A survey has run to its end. `partial` is whether its method may have left nodes out.
    void concludeSurvey(bool partial);
    /// Whether one has ever done so with the local link up.
    bool hasSeenFabric() const { return m_seenFabric; }

    /// The device behind `exit` has the GUID of `node`, and is not that node.
    void markDuplicate(PortIndex exit, NodeIndex node);

    /// The port to ask about this one's link: itself if probes can leave by it, else its present or last peer.
    std::optional<PortIndex> probePortOf(PortIndex port) const;

    /// Whether probes of this endport are being held back.
    bool ignoresProbes(PortIndex endport, Time now) const;
    void resumeProbing(PortIndex port);
    void resumeAllProbing();

    /// The endport last seen with this base LID.
    std::optional<PortIndex> ownerOf(Lid lid) const;

    PortsToRecheck takePortsToRecheck() { return std::exchange(m_toRecheck, {}); }

    /// The subnet manager's LID as the local port has it.
    Lid managerLid = 0;
    /// By endport, where the fabric needs more than the LID.
    std::unordered_map<PortIndex, Address> paths;

private:
    template <typename Value>
    void change(Value& field, const Value& value, Priority priority = Priority::Normal)
    {
        if (field == value)
            return;
        field = value;
        if (priority == Priority::Background)
            m_changedInBackground = true;
        else
            ++m_topology.version;
    }

    void extendRoutes(PortIndex exit);
    void markDown(PortIndex port, Stamp stamp);
    void settle(std::initializer_list<PortIndex> parted);
    void vanish(NodeIndex node);
    void dropClaim(PortIndex exit);

    Topology m_topology;
    RouteTree m_routes{m_topology};
    std::vector<PortNotes> m_notes;
    std::unordered_map<Lid, PortIndex> m_lidOwners;
    std::map<PortIndex, NodeIndex> m_duplicateClaims;
    PortsToRecheck m_toRecheck;
    Stamp m_stamp = 0;
    bool m_seenFabric = false;
    bool m_changedInBackground = false;
    /// The local link has been down, so there may be nodes that no route reaches.
    bool m_wasCutOff = false;
};

} // namespace ibscope::discovery

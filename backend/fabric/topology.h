// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/numbers.h"
#include "catalog/catalog.h"
#include "fabric/linkrate.h"

#include <atomic>
#include <limits>
#include <memory>
#include <unordered_map>
#include <vector>

namespace ibscope {

/// Dense, and kept for good within one source: a later version of the topology only appends.
using NodeIndex = std::uint32_t;
using PortIndex = std::uint32_t;
constexpr PortIndex noPort = std::numeric_limits<PortIndex>::max();

/// Port::lid for what a device or a file says: 0 stands for none.
constexpr Lid unicastOrNone(std::uint64_t lid)
{
    return isUnicastLid(lid) ? static_cast<Lid>(lid) : Lid{0};
}

/// A port's identity across sources and runs.
struct PortId {
    Guid node = 0;
    std::uint8_t number = 0;

    auto operator<=>(const PortId&) const = default;
};

/// These enumerations have their wire values.
enum class NodeType : std::uint8_t { Adapter = 1, Switch = 2, Router = 3 };
enum class PortState : std::uint8_t { Unknown, Down, Init, Armed, Active };
enum class PhysicalState : std::uint8_t { Unknown, Sleep, Polling, Disabled, Training, LinkUp, Recovery, PhyTest };

struct Node {
    Guid guid = 0;
    Guid systemImageGuid = 0;
    NodeType type = NodeType::Adapter;
    std::uint32_t vendorId = 0;
    std::uint16_t deviceId = 0;
    /// Outside text, already passed through printable(). Not unique.
    std::string description;
    /// What to show: from the name map, else the description, else the GUID.
    std::string name;
    /// By port number. Element 0 is noPort except on a switch.
    std::vector<PortIndex> ports;
    bool enhancedPort0 = false;
    /// False once the node has left the fabric.
    bool present = true;
    /// Another device claims this GUID too.
    bool duplicateGuid = false;

    bool isSwitch() const { return type == NodeType::Switch; }
    bool isAggregationNode() const;
    std::uint8_t portCount() const { return static_cast<std::uint8_t>(ports.size() - 1); }
    bool operator==(const Node&) const = default;
};

struct Port {
    NodeIndex node = 0;
    std::uint8_t number = 0;
    PortState state = PortState::Unknown;
    PhysicalState physicalState = PhysicalState::Unknown;
    /// Unknown while the link is down.
    LinkRate rate;
    /// The most lanes and the highest speed that this end has enabled.
    LinkRate enabledRate;
    /// noPort if the link is down, or up with a peer that does not answer.
    PortIndex peer = noPort;
    /// Whether the link runs Reed-Solomon FEC; absent until someone has needed to know.
    std::optional<bool> rsFec;

    // On a switch, only port 0 has the rest: see Topology::endportOf().
    Guid guid = 0;
    Lid lid = 0;
    std::uint8_t lmc = 0;
    std::uint32_t capabilityMask = 0;
    std::uint16_t capabilityMask2 = 0;
    std::optional<PmaCapabilities> pma;

    /// What a switch or a file says is printed beside the cage, such as "1/17/2". Show labelOf() instead.
    std::string label;

    /// Whether a cable is up here. These are the ports that sweeps read and tables list.
    bool linked() const { return number != 0 && physicalState == PhysicalState::LinkUp; }
    bool operator==(const Port&) const = default;
};

enum class SubnetManager : std::uint8_t { Unknown, Running, Missing };

/// What keeps a source from seeing the whole fabric.
struct ViewLimits {
    /// The local port is only a limited member of the default partition, so other limited members cannot answer it.
    bool limitedMember = false;
    /// Nodes may be left out, as when the administrator lists only those that share a partition with this host.
    bool partial = false;
    /// Lines of a file that describe nodes, links or counters and could not be read.
    std::uint32_t unreadLines = 0;

    bool operator==(const ViewLimits&) const = default;
};

struct Structure;
class Topology;

/// Holds what structureOf() has worked out. A copy starts empty, and it is no part of a topology's value.
class StructureCache {
public:
    StructureCache() = default;
    StructureCache(const StructureCache&) noexcept {}
    StructureCache& operator=(const StructureCache&) noexcept // NOLINT(bugprone-unhandled-self-assignment)
    {
        clear();
        return *this;
    }
    ~StructureCache() { clear(); }

    void clear()
    {
        if (m_structure.load(std::memory_order_relaxed) != nullptr)
            reset();
    }
    bool operator==(const StructureCache&) const { return true; }

private:
    friend const Structure& structureOf(const Topology& topology);
    void reset();

    mutable std::atomic<const Structure*> m_structure = nullptr;
};

/// One version of the fabric. Shared as TopologyPtr and then never changed.
class Topology {
public:
    std::uint64_t version = 0;
    /// Where the fabric is seen from.
    PortIndex localPort = noPort;
    SubnetManager subnetManager = SubnetManager::Unknown;
    ViewLimits limits;

    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<Port>& ports() const { return m_ports; }
    const Node& node(NodeIndex index) const { return m_nodes[index]; }
    const Port& port(PortIndex index) const { return m_ports[index]; }
    Node& node(NodeIndex index)
    {
        m_structureCache.clear();
        return m_nodes[index];
    }
    Port& port(PortIndex index)
    {
        m_structureCache.clear();
        return m_ports[index];
    }
    const Node& nodeOf(PortIndex index) const { return m_nodes[m_ports[index].node]; }
    PortId idOf(PortIndex index) const { return {nodeOf(index).guid, m_ports[index].number}; }

    /// The port that has the LID, the GUID and the management agents for this one: port 0 of a switch, otherwise
    /// itself.
    PortIndex endportOf(PortIndex index) const { return nodeOf(index).isSwitch() ? nodeOf(index).ports[0] : index; }

    /// The link of the port that the fabric is seen from is down, so nothing is known of the rest.
    bool isCutOff() const { return localPort != noPort && !nodeOf(localPort).isSwitch() && !port(localPort).linked(); }

    std::optional<NodeIndex> findNode(Guid guid) const;
    std::optional<PortIndex> findPort(PortId id) const;

    /// Finds or appends the node, and gives it at least `portCount` ports.
    NodeIndex addNode(Guid guid, NodeType type, std::uint8_t portCount);

    /// Appends one port. For readers that must reproduce stored indices, after addNode() with no ports.
    PortIndex addPort(NodeIndex node, std::uint8_t number);

    /// Makes the two each other's peer and physically up; former peers lose theirs.
    void connect(PortIndex first, PortIndex second);

    /// Parts a port from its peer, leaving their states to the caller.
    void disconnect(PortIndex index);

    bool operator==(const Topology&) const = default;

private:
    friend const Structure& structureOf(const Topology& topology);

    std::vector<Node> m_nodes;
    std::vector<Port> m_ports;
    std::unordered_map<Guid, NodeIndex> m_nodeByGuid;
    StructureCache m_structureCache;
};

using TopologyPtr = std::shared_ptr<const Topology>;

using NameMap = std::unordered_map<Guid, std::string>;

/// The description, or the GUID if that is blank.
std::string defaultName(const Node& node);

/// Sets every Node::name anew.
void applyNames(Topology& topology, const NameMap& names);

/// The rate of the link on this port: where its ends disagree, the fewer lanes and the lower speed.
LinkRate linkRateOf(const Topology& topology, PortIndex port);

/// Port::label, or else the label by the documented rule of the switch's model. Empty where neither is certain.
std::string labelOf(const Topology& topology, PortIndex port);

/// "33 (1/17/1)", or just the number where there is no label.
std::string numberAndLabel(const Topology& topology, PortIndex port);

/// "leaf07 port 33 (1/17/1)".
std::string describePort(const Topology& topology, PortIndex port);

/// "switch", "ca" or "router".
std::string_view nodeTypeName(NodeType type);
std::string_view portStateName(PortState state);
std::string_view physicalStateName(PhysicalState state);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/changes.h"
#include "simulator/model/cages.h"
#include "simulator/model/modules.h"
#include "simulator/model/random.h"
#include "simulator/model/receivers.h"
#include "simulator/model/routes.h"
#include "simulator/model/traffic.h"
#include "simulator/scenarios/scenarios.h"

#include <algorithm>
#include <map>

namespace ibscope::sim {

constexpr std::uint64_t simulatedSubnetPrefix = 0xfe80000000000000;
constexpr std::uint32_t mellanoxVendorId = 0x2c9;

struct SimulatedPort {
    PortCounts counts;
    /// The other end, even while the link is down.
    PortIndex cable = noPort;
    /// What the link runs at whenever it is up.
    LinkRate rate;
    std::uint8_t fecMode = 0;
    bool unplugged = false;
    bool heldInInit = false;
    std::uint8_t downReason = 0;
    std::uint8_t mtu = SetLinkLimits().mtu;
    std::uint8_t virtualLanes = SetLinkLimits().virtualLanes;
    ModuleSlot module;
};

struct SimulatedNode {
    DeviceProfile profile;
    SetMadBehaviour behaviour;
    std::shared_ptr<const SetVendorBehaviour> vendorBehaviour;
    Protect protection;
    /// In the model's seconds, so negative until it reboots.
    double bootedAt = 0;
    Guid claimedGuid = 0;
    std::uint32_t clockOffset = 0;
    std::uint16_t managementKeyViolations = 0;
    bool poweredOff = false;
    bool announcedReboot = false;
    bool portStateChanged = false;
    /// Every field starts at a value of its own, so that a test notices when two fields are confused.
    bool distinctValues = false;
    /// What an outside subnet manager has written; empty if none has.
    std::vector<std::uint8_t> forwardingTable;
};

/// How a node's registers differ from those of its product.
struct AlteredNode {
    std::optional<FirmwareNumbers> firmware;
    std::string psid;
    std::optional<double> celsius;
    std::map<unsigned, std::uint16_t> fans;
    /// A bit for each slot.
    unsigned enabledAlgorithms = 1;
    /// By slot and parameter.
    std::map<std::pair<unsigned, std::size_t>, std::uint32_t> parameters;
    std::map<std::uint32_t, std::uint32_t> configSpace;
};

/// The ways in which healthy hardware varies.
enum class Trait : std::uint8_t {
    Uptime,
    Copper,
    Length,
    Received,
    Sent,
    Bias,
    Temperature,
    Voltage,
    RawBer,
    Bursts,
    ChipTemperature,
    Fan,
    DriftPeriod,
    DriftPhase,
};

enum class Manager : std::uint8_t { None, BuiltIn, Outside };

/// An attribute that has been written to, and so differs from its default.
struct StoredKey {
    PortIndex endport = noPort;
    MadClass madClass = MadClass::Performance;
    std::uint16_t wireId = 0;
    std::uint32_t modifier = 0;

    auto operator<=>(const StoredKey&) const = default;
};

/// The room for an attribute in a MAD, at its largest.
using AttributeBytes = std::array<std::uint8_t, 224>;

/// The state of a simulated fabric, and its passage through time.
class Model {
public:
    Topology topology;
    std::vector<SimulatedNode> nodes;
    std::vector<SimulatedPort> ports;
    Traffic traffic;
    Modules modules;
    Receivers receivers;
    Random random;
    std::map<NodeIndex, AlteredNode> alteredNodes;
    std::map<PortIndex, RunStandbyManager> standbyManagers;
    std::map<StoredKey, AttributeBytes> stored;
    RequirePath requiredPath;
    LimitedMember membership{.enabled = false, .fullMembers = {}};
    Intercept intercept;
    bool virtualFunction = false;
    bool adapterLost = false;
    unsigned adapterLosses = 0;
    bool keepsCongestionLogs = false;
    const bool frozen;

    /// Whether an attached adapter and this endport may talk in the default partition.
    bool sharesPartition(PortIndex endport) const
    {
        return !membership.enabled || endport == managerPort() ||
               std::ranges::count(membership.fullMembers, topology.nodeOf(endport).guid) > 0;
    }

    /// `complete` has been through completeTopology().
    Model(Topology complete, const SimulationSettings& settings, Time start);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    SimulatedNode& nodeOf(PortIndex port) { return nodes[topology.port(port).node]; }
    const SimulatedNode& nodeOf(PortIndex port) const { return nodes[topology.port(port).node]; }

    /// These throw std::out_of_range.
    NodeIndex findNode(Guid guid) const;
    NodeIndex findNode(std::string_view name) const;
    PortIndex findPort(PortId id) const;

    /// A value in the range that depends only on the seed, the trait and what has it, and so needs no memory.
    double trait(Trait trait, std::uint64_t owner, double low, double high) const;
    /// Swings between -1 and 1 over some tens of minutes, as the temperature of a room does.
    double drift(std::uint64_t owner) const;
    /// Its integral.
    double driftBetween(std::uint64_t owner, double from, double to) const;

    Time now() const { return m_now; }
    double seconds() const { return m_seconds; }
    void advanceTo(Time time);
    void at(Time time, std::function<void()> action);
    void after(Duration delay, std::function<void()> action) { at(m_now + delay, std::move(action)); }
    /// First after `delay`, then once a period for as long as `action` gives true.
    void repeat(Duration delay, Duration period, std::function<bool()> action);

    void setProfile(NodeIndex node, const DeviceProfile& profile);
    void setLinkRate(PortIndex port, LinkRate rate, bool enabledToo);
    void setErrorRate(PortIndex port, Counter error, double perSecond);
    /// Takes the link up or down, as its cable and its two nodes now allow.
    void updateLink(PortIndex port);
    void setPortState(PortIndex port, PortState state);
    void setLid(PortIndex endport, Lid lid, std::uint8_t lmc);

    Manager manager() const { return m_manager; }
    PortIndex managerPort() const { return m_managerPort; }
    Lid managerLid() const { return topology.port(m_managerPort).lid; }
    void setManager(Manager manager, PortIndex port);
    void setStandbyManager(PortIndex endport, const RunStandbyManager& change);

    /// Changes whenever a packet might take another way.
    std::uint32_t routesVersion() const { return m_routesVersion; }
    void routesChanged();
    Lid highestLid();
    PortIndex ownerOf(Lid lid);
    std::uint8_t exitPort(NodeIndex switchNode, Lid lid);
    void setForwarding(NodeIndex switchNode, std::size_t firstLid, std::span<const std::uint8_t> exits);

    /// Follows the forwarding tables. Gives the port by which the packet enters the node that takes it, or noPort.
    PortIndex follow(PortIndex from, Lid lid, std::vector<PortIndex>* exits = nullptr);
    /// The ports left on the way from one endport to another; empty if it does not arrive.
    std::vector<PortIndex> path(PortIndex from, PortIndex to);

private:
    void moveTo(Time time);
    std::pair<double, double> driftFrequencyAndPhase(std::uint64_t owner) const;
    void announceCapabilities(PortIndex endport);
    void refreshRoutes();
    void listOwners();
    void assignMissingLids();

    Routes m_routes;
    std::vector<PortIndex> m_owners;
    /// The ports whose LID was changed, the latest last: of two claims to a LID the older holds.
    std::vector<PortIndex> m_lidChanges;
    std::multimap<Time, std::function<void()>> m_agenda;
    /// Of the errors that are counted only while the link is up.
    std::map<PortIndex, std::map<Counter, double>> m_errorRates;
    std::uint64_t m_seed;
    Time m_start;
    Time m_now;
    double m_seconds = 0;
    Manager m_manager = Manager::BuiltIn;
    PortIndex m_managerPort;
    std::uint32_t m_routesVersion = 1;
    bool m_routesStale = true;
    bool m_reroutingFlows = false;
};

/// Checks the limits and fills in what a file leaves open: ports, GUIDs, rates, states and the local port.
Result<Topology> completeTopology(Topology topology);

/// By node: whether cables that are up join it to `start`.
std::vector<bool> nodesJoinedTo(const Topology& topology, PortIndex start);

void applyChange(Model& model, const Change& change);

} // namespace ibscope::sim

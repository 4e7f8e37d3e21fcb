// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/counters.h"
#include "fabric/topology.h"
#include "mad/transport.h"
#include "simulator/model/profiles.h"
#include "simulator/vendorchanges.h"

#include <functional>
#include <variant>

/// What can happen to a simulated fabric. Nodes and ports go by the GUIDs they were built with.
namespace ibscope::sim {

struct SetProfile {
    Guid node = 0;
    DeviceProfile profile;
};

/// Both widths read `value` now, or all ones if it does not fit, and go on counting.
struct SetCounter {
    PortId port;
    Counter counter{};
    std::uint64_t value = 0;
};

/// Any field of the catalog, counter or congestion setting. For what a switch has once, the port is 0.
/// `block` is the modifier of SwitchPortCongestionSetting and CongestionControlTable.
struct SetField {
    PortId port;
    AttributeId attribute{};
    std::string field;
    std::uint64_t value = 0;
    std::uint32_t block = 0;
};

/// Another tool's reset, of both widths. No counters means all.
struct ClearCounters {
    PortId port;
    std::vector<Counter> counters;
};

/// Steady growth of one error counter; 0 ends it. All but link-downs and discards pause while the link is down. A
/// switch passes the packets behind RcvErrors on, and the ports downstream count them as RcvRemotePhysicalErrors.
struct GrowCounter {
    PortId port;
    Counter counter{};
    double perSecond = 0;
};

/// Like GrowCounter for RcvErrors, but only while the port receives packets.
struct DamagePackets {
    PortId port;
    double perSecond = 0;
};

enum class DiscardCause : std::uint8_t { Inactive, NeighborMtu, SwitchLifetime, HeadOfQueue };

/// Grows XmitDiscards and the cause in PortXmitDiscardDetails.
struct Discard {
    PortId port;
    DiscardCause cause{};
    double perSecond = 0;
};

/// Adds a flow between two adapter ports, or replaces the one with the same id.
struct SetFlow {
    std::uint32_t id = 0;
    PortId from;
    PortId to;
    /// What the sender offers; 0 switches the flow off.
    double bitsPerSecond = 0;
    double packetBytes = 2048;
};

/// Ends every flow, and the jobs that a scenario would start later.
struct StopTraffic {};

/// The senders each offer their full rate to one port. No senders ends it.
struct Incast {
    PortId to;
    std::vector<PortId> from;
};

/// An adapter port that takes in only this share of its link's rate; 1 ends it.
struct SlowReceiver {
    PortId port;
    double share = 1;
};

/// Some of the reasons that a device gives for a link-down.
struct DownReason {
    static constexpr std::uint8_t HighBer = 2;
    static constexpr std::uint8_t LostBlockLock = 3;
    static constexpr std::uint8_t RemoteFault = 20;
    static constexpr std::uint8_t Command = 22;
    static constexpr std::uint8_t CableUnplugged = 23;
    static constexpr std::uint8_t PeerReset = 37;
};

/// Takes the port's link down, as a cable does that fails: its modules stay. Both ends count one LinkDowned.
struct Unplug {
    PortId port;
    std::uint8_t reason = DownReason::LostBlockLock;
};

/// Brings the port's cable up again, to where it led or else to the free port `to`.
struct Plug {
    PortId port;
    std::optional<PortId> to;
};

/// Down now and then once a period, for `downFor` each time. 0 times is for ever.
struct Flap {
    PortId port;
    Duration period = std::chrono::seconds(20);
    Duration downFor = std::chrono::seconds(2);
    unsigned times = 0;
};

/// All its links go down and its counters restart from 0. Its peers count one LinkDowned.
struct Reboot {
    Guid node = 0;
    Duration downFor = std::chrono::seconds(60);
    /// Whether it tells its peers. After a power cut they know only that the signal went.
    bool announced = true;
};

/// The link runs at this rate. Unless `enabledToo`, both ends still have the old one enabled: a degraded link.
struct SetLinkRate {
    PortId port;
    LinkRate rate;
    bool enabledToo = false;
};

/// FECModeActive of the link: 0 none, 1 Fire code, 2 or 4 Reed-Solomon, 3 low-latency Reed-Solomon.
struct SetFecMode {
    PortId port;
    std::uint8_t mode = 0;
};

/// The link stays up but never becomes Active.
struct HoldInInit {
    PortId port;
    bool held = true;
};

/// On a switch any port stands for port 0. A LID in use becomes a duplicate, and its first owner keeps answering.
struct SetLid {
    PortId port;
    Lid lid = 0;
    std::uint8_t lmc = 0;
};

struct SwapLids {
    PortId first;
    PortId second;
};

/// The node reports this GUID as its own; another node's makes a duplicate.
struct ClaimGuid {
    Guid node = 0;
    Guid claimed = 0;
};

struct Rename {
    Guid node = 0;
    std::string description;
};

/// Without a manager LIDs and routes stay as they are, the administrator is silent and new links stay in Init.
struct RunManager {
    bool running = true;
};

/// A further subnet manager on this port, which answers SMInfo and does nothing else.
struct RunStandbyManager {
    PortId port;
    std::uint8_t priority = 0;
    /// SMState: 1 discovering, 2 standby, 3 master.
    std::uint8_t state = 2;
    bool running = true;
};

/// NeighborMTU and OperationalVLs of both ends, as PortInfo codes them.
struct SetLinkLimits {
    PortId port;
    std::uint8_t mtu = 5;
    std::uint8_t virtualLanes = 4;
};

/// How a node's management agents behave; it replaces what was set before. Shares are between 0 and 1.
struct SetMadBehaviour {
    /// May be everyNode.
    Guid node = everyNode;
    Duration serviceTime{200};
    /// Up to this much is added to each service time.
    Duration jitter{0};
    /// Answers no performance, congestion or vendor MAD.
    bool silent = false;
    /// Answers no SMP. It still forwards them.
    bool silentToSmps = false;
    double lostShare = 0;
    double busyShare = 0;
    double duplicateShare = 0;
    /// Delivered after the timeout has been reported.
    double lateShare = 0;
    double shortShare = 0;
    /// The reply's header is damaged, apart from the transaction id.
    double corruptShare = 0;
    /// The performance agent redirects to this queue pair, at its own LID; 0 for no redirect.
    std::uint32_t redirectQueuePair = 0;
};

/// Sees every reply before it is delivered and may alter it; false drops it. It must not call the fabric.
struct Intercept {
    std::function<bool(Guid node, MadBytes& reply)> filter;
};

/// Someone else's hardware sample, running on the port's node from now on.
struct ForeignHardwareSample {
    PortId port;
    Duration length = std::chrono::seconds(10);
    std::uint16_t tag = 0xbeef;
};

/// MADs without the right key are dropped and counted as violations. A key of 0 lifts the protection.
struct Protect {
    /// May be everyNode.
    Guid node = everyNode;
    std::uint64_t managementKey = 0;
    std::uint64_t congestionKey = 0;
    /// At 0 and 1 a Get needs no M_Key; at 0 PortInfo even shows it.
    std::uint8_t managementLevel = 2;
    std::uint64_t vendorKey = 0;
};

/// What performance and congestion MADs must carry to arrive. Path records tell.
struct RequirePath {
    std::optional<std::uint8_t> serviceLevel;
    std::optional<std::uint16_t> pKey;
    /// Any send to QP1 without one fails.
    bool globalRoute = false;
};

/// The attached adapters are limited members of the default partition. Only the manager's port and these nodes are
/// full members, so no other answers for its counters or is listed by the administrator.
struct LimitedMember {
    bool enabled = true;
    std::vector<Guid> fullMembers;
};

/// The attached adapters have no QP0.
struct VirtualFunction {
    bool enabled = true;
};

/// Every transport fails with ErrorKind::AdapterLost until the adapter is back and it has been reopened.
struct LoseAdapter {
    bool lost = true;
};

using Change =
    std::variant<SetProfile, SetCounter, SetField, ClearCounters, GrowCounter, DamagePackets, Discard, SetFlow,
                 StopTraffic, Incast, SlowReceiver, Unplug, Plug, Flap, Reboot, SetLinkRate, SetFecMode, HoldInInit,
                 SetLid, SwapLids, ClaimGuid, Rename, RunManager, SetMadBehaviour, Intercept, ForeignHardwareSample,
                 Protect, RequirePath, LimitedMember, VirtualFunction, LoseAdapter, RunStandbyManager, SetLinkLimits,
                 SetVendorBehaviour, SetModule, PullCable, ReplaceCable, SetBitErrors, SetLight, Fade, ClearPhyCounters,
                 SetDiagnosis, SetModuleTemperature, SetChipTemperature, SetFan, SetFirmware, EnableAlgorithm,
                 SetAlgorithmParameter>;

} // namespace ibscope::sim

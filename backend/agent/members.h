// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/messages.h"

#include <tuple>

// What each message consists of, in the order it is sent. A change here needs a new revision in protocolName().
namespace ibscope::frames {

// clang-format off
inline auto members(AdapterChoice& v) { return std::tie(v.adapter, v.port, v.pKeyIndex, v.serviceLevel); }
inline auto members(KeySet& v) { return std::tie(v.forAll, v.byPortGuid); }
inline auto members(KeyRing& v) { return std::tie(v.management, v.congestion); }
inline auto members(AgentSetup& v) { return std::tie(v.adapter, v.keys, v.discovery, v.timeout); }
inline auto members(Acknowledgement& v) { return std::tie(v.frames); }
inline auto members(Shard& v) { return std::tie(v.index, v.count); }
inline auto members(Schedule& v) { return std::tie(v.activity, v.period, v.shard, v.allowWrites, v.clearBeforeFull); }
inline auto members(ReadItem& v) { return std::tie(v.port, v.attribute); }
inline auto members(Watch& v) { return std::tie(v.item, v.period); }
inline auto members(WatchList& v) { return std::tie(v.watches); }
inline auto members(Gid& v) { return std::tie(v.prefix, v.guid); }
inline auto members(Target& v) { return std::tie(v.kind, v.value, v.gid, v.managerLid); }
inline auto members(ResolveRequest& v) { return std::tie(v.target); }
inline auto members(ReadRequest& v) { return std::tie(v.items, v.allPorts, v.ignoreOptionMask, v.revealKeys); }
inline auto members(ResetItem& v) { return std::tie(v.port, v.attribute, v.fields); }
inline auto members(ResetRequest& v) { return std::tie(v.items, v.allPorts, v.readFirst); }
inline auto members(SampleRequest& v) { return std::tie(v.port, v.selects, v.intervalTicks, v.rounds); }
inline auto members(RouteRequest& v) { return std::tie(v.from, v.to); }
inline auto members(SurveyRequest&) { return std::tie(); }
inline auto members(Request& v) { return std::tie(v.id, v.body); }
inline auto members(Cancel& v) { return std::tie(v.id); }

inline auto members(Welcome& v) { return std::tie(v.now, v.allowsWrites); }
inline auto members(Error& v) { return std::tie(v.message, v.kind); }
inline auto members(Heartbeat&) { return std::tie(); }
inline auto members(LinkRate& v) { return std::tie(v.lanes, v.speed); }
inline auto members(PmaCapabilities& v) { return std::tie(v.mask, v.mask2, v.responseTimeValue, v.optionMask, v.tick); }
inline auto members(Node& v) { return std::tie(v.guid, v.systemImageGuid, v.type, v.vendorId, v.deviceId, v.description,
                                               v.enhancedPort0, v.present, v.duplicateGuid); }
inline auto members(Port& v) { return std::tie(v.node, v.number, v.state, v.physicalState, v.rate, v.enabledRate, v.peer,
                                               v.rsFec, v.guid, v.lid, v.lmc, v.capabilityMask, v.capabilityMask2, v.pma); }
inline auto members(TopologyDelta& v) { return std::tie(v.localPort, v.subnetManager, v.nodes, v.ports); }
inline auto members(SweepDelta& v) { return std::tie(v.started, v.finished, v.portsAsked, v.portsAnswered, v.madsSent,
                                                    v.afterPause, v.samples); }
inline auto members(Reading& v) { return std::tie(v.port, v.attribute, v.block, v.time, v.state, v.values, v.states, v.afterPause); }
inline auto members(Event& v) { return std::tie(v.time, v.kind, v.port, v.detail); }
inline auto members(TimeRange& v) { return std::tie(v.from, v.to); }
inline auto members(VoidedSamples& v) { return std::tie(v.port, v.range); }
inline auto members(Response& v) { return std::tie(v.id, v.error, v.readings, v.ports); }
inline auto members(SourceStatus& v) { return std::tie(v.phase, v.origin, v.problem, v.period, v.nodesFound); }

template <typename First, typename Second>
auto members(std::pair<First, Second>& v) { return std::tie(v.first, v.second); }

// Which values may be received.
inline bool isSound(DiscoveryMethod v) { return v <= DiscoveryMethod::SubnetAdministrator; }
inline bool isSound(Schedule::Activity v) { return v <= Schedule::Activity::Sweep; }
inline bool isSound(AttributeId v) { return static_cast<std::size_t>(v) < allAttributes().size(); }
inline bool isSound(Target::Kind v) { return v <= Target::Kind::PortGuid; }
inline bool isSound(ErrorKind v) { return v >= ErrorKind::Other && v <= ErrorKind::Cancelled; }
inline bool isSound(LinkSpeed v) { return v <= LinkSpeed::Xdr; }
inline bool isSound(NodeType v) { return v >= NodeType::Adapter && v <= NodeType::Router; }
inline bool isSound(PortState v) { return v <= PortState::Active; }
inline bool isSound(PhysicalState v) { return v <= PhysicalState::PhyTest; }
inline bool isSound(SubnetManager v) { return v <= SubnetManager::Missing; }
inline bool isSound(SampleState v) { return v <= SampleState::Unsupported; }
inline bool isSound(EventKind v) { return v <= EventKind::SourceRestored; }
inline bool isSound(SourceStatus::Phase v) { return v <= SourceStatus::Phase::Interrupted; }
inline bool isSound(const AdapterChoice& v) { return v.serviceLevel.value_or(0) <= 15; }
inline bool isSound(const Shard& v) { return v.index < v.count; }
inline bool isSound(const Request& v) { return v.id != 0; }
inline bool isSound(const Port& v) { return v.lmc <= 7; }
inline bool isSound(const PmaCapabilities& v) { return v.responseTimeValue <= 31; }
// clang-format on

inline bool isSound(const Reading& reading)
{
    const std::size_t fields = reading.state == SampleState::Valid ? attribute(reading.attribute).fields.size() : 0;
    return reading.values.size() == fields && reading.states.size() == fields;
}

} // namespace ibscope::frames

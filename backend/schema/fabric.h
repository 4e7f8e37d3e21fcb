// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedlink.h"
#include "fabric/facts.h"
#include "fabric/forwardingtables.h"
#include "fabric/slurmjobs.h"
#include "schema/description.h"
#include "schema/topologydelta.h"

namespace ibscope::schema {

constexpr Enumerators enumerators(Of<LinkSpeed>)
{
    return {LinkSpeed::Unknown, LinkSpeed::Xdr, Outcome::Read};
}

constexpr Enumerators enumerators(Of<NodeType>)
{
    return {NodeType::Adapter, NodeType::Router, Outcome::Malformed};
}

constexpr Enumerators enumerators(Of<PortState>)
{
    return {PortState::Unknown, PortState::Active, Outcome::Read};
}

constexpr Enumerators enumerators(Of<PhysicalState>)
{
    return {PhysicalState::Unknown, PhysicalState::PhyTest, Outcome::Read};
}

constexpr Enumerators enumerators(Of<SubnetManager>)
{
    return {SubnetManager::Unknown, SubnetManager::Missing, Outcome::Read};
}

constexpr Enumerators enumerators(Of<Recall>)
{
    return {Recall::NotKept, Recall::Recalled, Outcome::Read};
}

constexpr void describe(Of<LinkRate>, auto member)
{
    member(1, &LinkRate::lanes);
    member(2, &LinkRate::speed);
}

constexpr void describe(Of<PmaCapabilities>, auto member)
{
    member(1, &PmaCapabilities::mask);
    member(2, &PmaCapabilities::mask2);
    member(3, &PmaCapabilities::responseTimeValue);
    member(4, &PmaCapabilities::optionMask);
    member(5, &PmaCapabilities::tick);
}

inline bool isSound(Of<PmaCapabilities>, const PmaCapabilities& capabilities)
{
    return capabilities.responseTimeValue <= 31;
}

constexpr void describe(Of<Node>, auto member)
{
    member(1, &Node::guid);
    member(2, &Node::systemImageGuid);
    member(3, &Node::type);
    member(4, &Node::vendorId);
    member(5, &Node::deviceId);
    member(6, &Node::description);
    member(7, &Node::name);
    member(untagged, &Node::ports);
    member(8, &Node::enhancedPort0);
    member(9, &Node::present);
    member(10, &Node::duplicateGuid);
}

constexpr void describe(Of<Port>, auto member)
{
    member(1, &Port::node);
    member(2, &Port::number);
    member(3, &Port::state);
    member(4, &Port::physicalState);
    member(5, &Port::rate);
    member(6, &Port::enabledRate);
    member(7, &Port::peer);
    member(8, &Port::rsFec);
    member(9, &Port::guid);
    member(10, &Port::lid);
    member(11, &Port::lmc);
    member(12, &Port::capabilityMask);
    member(13, &Port::capabilityMask2);
    member(14, &Port::pma);
    member(15, &Port::label);
}

inline bool isSound(Of<Port>, const Port& port)
{
    return port.lmc <= 7;
}

constexpr void describe(Of<ViewLimits>, auto member)
{
    member(1, &ViewLimits::limitedMember);
    member(2, &ViewLimits::partial);
    member(3, &ViewLimits::unreadLines);
}

template <typename Element>
constexpr void describe(Of<Changed<Element>>, auto member)
{
    member(1, &Changed<Element>::unchangedBefore);
    member(2, &Changed<Element>::element);
}

constexpr void describe(Of<TopologyDelta>, auto member)
{
    member(1, &TopologyDelta::version);
    member(2, &TopologyDelta::localPort);
    member(3, &TopologyDelta::subnetManager);
    member(4, &TopologyDelta::limits);
    member(5, &TopologyDelta::nodes);
    member(6, &TopologyDelta::ports);
}

constexpr void describe(Of<PortId>, auto member)
{
    member(1, &PortId::node);
    member(2, &PortId::number);
}

constexpr void describe(Of<ExpectedEnd>, auto member)
{
    member(1, &ExpectedEnd::id);
    member(2, &ExpectedEnd::type);
    member(3, &ExpectedEnd::description);
    member(4, &ExpectedEnd::gone);
}

constexpr void describe(Of<ExpectedLink>, auto member)
{
    member(1, &ExpectedLink::ends);
    member(2, &ExpectedLink::rate);
    member(3, &ExpectedLink::since);
    member(4, &ExpectedLink::seenToGo);
    member(5, &ExpectedLink::down);
    member(6, &ExpectedLink::accepted);
}

constexpr void describe(Of<Acceptance>, auto member)
{
    member(1, &Acceptance::finding);
    member(2, &Acceptance::extent);
    member(3, &Acceptance::wasNote);
    member(4, &Acceptance::ports);
}

constexpr void describe(Of<Fact>, auto member)
{
    member(1, &Fact::owner);
    member(2, &Fact::name);
    member(3, &Fact::text);
}

constexpr void describe(Of<Facts>, auto member)
{
    member(1, &Facts::list);
}

constexpr void describe(Of<UnmetLinks>, auto member)
{
    member(1, &UnmetLinks::time);
    member(2, &UnmetLinks::links);
    member(3, &UnmetLinks::acceptances);
    member(4, &UnmetLinks::recall);
    member(5, &UnmetLinks::problem);
}

constexpr void describe(Of<SlurmJob>, auto member)
{
    member(1, &SlurmJob::id);
    member(2, &SlurmJob::number);
    member(3, &SlurmJob::run);
    member(4, &SlurmJob::name);
    member(5, &SlurmJob::user);
    member(6, &SlurmJob::hosts);
    member(7, &SlurmJob::start);
    member(8, &SlurmJob::end);
    member(9, &SlurmJob::endUnseen);
}

constexpr void describe(Of<SlurmJobs>, auto member)
{
    member(1, &SlurmJobs::time);
    member(2, &SlurmJobs::list);
    member(3, &SlurmJobs::wholeSince);
    member(4, &SlurmJobs::problem);
}

constexpr void describe(Of<JobQuery>, auto member)
{
    member(1, &JobQuery::range);
    member(2, &JobQuery::id);
    member(3, &JobQuery::most);
}

constexpr void describe(Of<SharedBlock>, auto member)
{
    member(1, &SharedBlock::exits);
    member(2, &SharedBlock::switches);
}

inline bool isSound(Of<SharedBlock>, const SharedBlock& block)
{
    return block.exits.empty() || block.exits.size() == lidsInBlock;
}

constexpr void describe(Of<TableBlock>, auto member)
{
    member(1, &TableBlock::number);
    member(2, &TableBlock::current);
    member(3, &TableBlock::contents);
}

constexpr void describe(Of<ForwardingTables>, auto member)
{
    member(1, &ForwardingTables::standsAlone);
    member(2, &ForwardingTables::outdatesEarlier);
    member(3, &ForwardingTables::blocks);
}

} // namespace ibscope::schema

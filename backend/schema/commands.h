// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/adapters.h"
#include "mad/keyring.h"
#include "schema/updates.h"

namespace ibscope::schema {

constexpr Enumerators enumerators(Of<DiscoveryMethod>)
{
    return {DiscoveryMethod::Automatic, DiscoveryMethod::SubnetAdministrator, Outcome::Malformed};
}

constexpr Enumerators enumerators(Of<Schedule::Activity>)
{
    return {Schedule::Activity::Requests, Schedule::Activity::Sweep, Outcome::Malformed};
}

constexpr Enumerators enumerators(Of<Target::Kind>)
{
    return {Target::Kind::Local, Target::Kind::PortGuid, Outcome::Unknown};
}

constexpr void describe(Of<AdapterChoice>, auto member)
{
    member(1, &AdapterChoice::adapter);
    member(2, &AdapterChoice::port);
    member(3, &AdapterChoice::pKeyIndex);
    member(4, &AdapterChoice::serviceLevel);
}

inline bool isSound(Of<AdapterChoice>, const AdapterChoice& choice)
{
    return choice.serviceLevel.value_or(0) <= 15;
}

constexpr void describe(Of<KeySet>, auto member)
{
    member(1, &KeySet::forAll);
    member(2, &KeySet::byPortGuid);
}

constexpr void describe(Of<KeyRing>, auto member)
{
    member(1, &KeyRing::management);
    member(2, &KeyRing::congestion);
    member(3, &KeyRing::vendor);
}

constexpr void describe(Of<Shard>, auto member)
{
    member(1, &Shard::index);
    member(2, &Shard::count);
}

inline bool isSound(Of<Shard>, const Shard& shard)
{
    return shard.index < shard.count;
}

constexpr void describe(Of<Collection>, auto member)
{
    member(1, &Collection::attribute);
    member(2, &Collection::period);
    member(3, &Collection::ports);
}

constexpr bool isSkippable(Of<Collection>)
{
    return true;
}

constexpr void describe(Of<Schedule>, auto member)
{
    member(1, &Schedule::activity);
    member(2, &Schedule::period);
    member(3, &Schedule::shard);
    member(4, &Schedule::allowWrites);
    member(5, &Schedule::clearBeforeFull);
    member(6, &Schedule::collections);
    member(7, &Schedule::followsRoutes);
    member(8, &Schedule::followsJobs);
    member(9, &Schedule::sweepsEarly);
}

constexpr void describe(Of<ReadItem>, auto member)
{
    member(1, &ReadItem::port);
    member(2, &ReadItem::attribute);
}

constexpr void describe(Of<Watch>, auto member)
{
    member(1, &Watch::item);
    member(2, &Watch::period);
}

constexpr bool isSkippable(Of<Watch>)
{
    return true;
}

constexpr void describe(Of<WatchList>, auto member)
{
    member(1, &WatchList::watches);
}

constexpr void describe(Of<Gid>, auto member)
{
    member(1, &Gid::prefix);
    member(2, &Gid::guid);
}

constexpr void describe(Of<Target>, auto member)
{
    member(1, &Target::kind);
    member(2, &Target::value);
    member(3, &Target::gid);
    member(4, &Target::managerLid);
}

constexpr void describe(Of<ResolveRequest>, auto member)
{
    member(1, &ResolveRequest::target);
}

constexpr void describe(Of<ReadRequest>, auto member)
{
    member(1, &ReadRequest::items);
    member(2, &ReadRequest::allPorts);
    member(3, &ReadRequest::ignoreOptionMask);
    member(4, &ReadRequest::revealKeys);
    member(5, &ReadRequest::unattended);
    member(6, &ReadRequest::everywhere);
}

constexpr void describe(Of<ResetItem>, auto member)
{
    member(1, &ResetItem::port);
    member(2, &ResetItem::attribute);
    member(3, &ResetItem::fields);
}

/// An older agent skips a member that it does not know, so one that narrows a write needs a new kind of request.
constexpr void describe(Of<ResetRequest>, auto member)
{
    member(1, &ResetRequest::items);
    member(2, &ResetRequest::allPorts);
    member(3, &ResetRequest::readFirst);
}

constexpr void describe(Of<HardwareSampleRequest>, auto member)
{
    member(1, &HardwareSampleRequest::port);
    member(2, &HardwareSampleRequest::selects);
    member(3, &HardwareSampleRequest::intervalTicks);
    member(4, &HardwareSampleRequest::rounds);
}

constexpr void describe(Of<RouteRequest>, auto member)
{
    member(1, &RouteRequest::from);
    member(2, &RouteRequest::to);
}

constexpr void describe(Of<SurveyRequest>, auto) {}

constexpr void describe(Of<Request>, auto member)
{
    member(1, &Request::id);
    member(2, &Request::body);
}

inline bool isSound(Of<Request>, const Request& request)
{
    return request.id != 0;
}

constexpr void describe(Of<Cancel>, auto member)
{
    member(1, &Cancel::id);
}

} // namespace ibscope::schema

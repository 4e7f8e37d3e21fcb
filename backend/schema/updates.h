// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"
#include "schema/fabric.h"

namespace ibscope::schema {

inline Enumerators enumerators(Of<AttributeId>)
{
    return {allAttributes().front().id, allAttributes().back().id, Outcome::Unknown};
}

constexpr bool isSkippable(Of<AttributeId>)
{
    return true;
}

constexpr Enumerators enumerators(Of<SampleState>)
{
    return {SampleState::NoReply, SampleState::Damaged, Outcome::Read};
}

constexpr Enumerators enumerators(Of<EventKind>)
{
    return {EventKind::Marker, EventKind::ModuleReplaced, Outcome::Unknown};
}

constexpr Enumerators enumerators(Of<ErrorKind>)
{
    return {ErrorKind::Other, ErrorKind::Damaged, Outcome::Read};
}

constexpr Enumerators enumerators(Of<SourceStatus::Phase>)
{
    return {SourceStatus::Phase::Connecting, SourceStatus::Phase::Interrupted, Outcome::Unknown};
}

constexpr void describe(Of<Reading>, auto member)
{
    member(1, &Reading::port);
    member(2, &Reading::attribute);
    member(3, &Reading::block);
    member(4, &Reading::time);
    member(5, &Reading::state);
    member(6, &Reading::values);
    member(7, &Reading::states);
    member(8, &Reading::afterPause);
    member(9, &Reading::period);
}

constexpr bool isSkippable(Of<Reading>)
{
    return true;
}

inline bool isSound(Of<Reading>, const Reading& reading)
{
    return reading.values.size() == reading.states.size() && reading.period <= longestCollectionPeriod &&
           (reading.state == SampleState::Valid || reading.values.empty());
}

/// Another version's catalog may have fewer fields for the attribute, which are then unsupported, or more.
inline std::size_t adapt(Of<Reading>, Reading& reading)
{
    const std::size_t given = reading.values.size();
    const std::size_t known = reading.state == SampleState::Valid ? attribute(reading.attribute).fields.size() : 0;
    reading.values.resize(known);
    reading.states.resize(known, SampleState::Unsupported);
    return known > given ? (known - given) * (sizeof(std::uint64_t) + sizeof(SampleState)) : 0;
}

constexpr void describe(Of<Event>, auto member)
{
    member(1, &Event::time);
    member(2, &Event::kind);
    member(3, &Event::port);
    member(4, &Event::detail);
}

constexpr bool isSkippable(Of<Event>)
{
    return true;
}

constexpr void describe(Of<TimeRange>, auto member)
{
    member(1, &TimeRange::from);
    member(2, &TimeRange::to);
}

constexpr void describe(Of<WithdrawnSamples>, auto member)
{
    member(1, &WithdrawnSamples::port);
    member(2, &WithdrawnSamples::range);
}

constexpr void describe(Of<Error>, auto member)
{
    member(1, &Error::message);
    member(2, &Error::kind);
}

constexpr void describe(Of<Response>, auto member)
{
    member(1, &Response::id);
    member(2, &Response::error);
    member(3, &Response::readings);
    member(4, &Response::ports);
}

constexpr void describe(Of<SourceStatus>, auto member)
{
    member(1, &SourceStatus::phase);
    member(2, &SourceStatus::origin);
    member(3, &SourceStatus::problem);
    member(4, &SourceStatus::period);
    member(5, &SourceStatus::nodesFound);
}

} // namespace ibscope::schema

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/protocol.h"
#include "schema/commands.h"

namespace ibscope::schema {

constexpr Enumerators enumerators(Of<Measure>)
{
    return {Measure::Raw, Measure::Mean, Outcome::Unknown};
}

constexpr void describe(Of<attach::NamedMeasurement>, auto member)
{
    member(1, &attach::NamedMeasurement::metric);
    member(2, &attach::NamedMeasurement::measure);
}

constexpr void describe(Of<attach::SpanQuery>, auto) {}

constexpr void describe(Of<attach::SimulatedQuery>, auto) {}

constexpr void describe(Of<attach::TopologyQuery>, auto member)
{
    member(1, &attach::TopologyQuery::time);
}

constexpr void describe(Of<attach::FrameQuery>, auto member)
{
    member(1, &attach::FrameQuery::time);
    member(2, &attach::FrameQuery::baseline);
}

constexpr void describe(Of<attach::AroundQuery>, auto member)
{
    member(1, &attach::AroundQuery::times);
}

constexpr void describe(Of<attach::AwayQuery>, auto member)
{
    member(1, &attach::AwayQuery::time);
    member(2, &attach::AwayQuery::steps);
    member(3, &attach::AwayQuery::backwards);
}

constexpr void describe(Of<attach::EventsQuery>, auto member)
{
    member(1, &attach::EventsQuery::range);
}

constexpr void describe(Of<attach::StatesQuery>, auto member)
{
    member(1, &attach::StatesQuery::time);
}

constexpr void describe(Of<attach::FactsQuery>, auto member)
{
    member(1, &attach::FactsQuery::time);
    member(2, &attach::FactsQuery::nodes);
}

constexpr void describe(Of<attach::ForwardingQuery>, auto member)
{
    member(1, &attach::ForwardingQuery::time);
    member(2, &attach::ForwardingQuery::lids);
}

template <attach::SeriesForm Form>
constexpr void describe(Of<attach::SeriesQuery<Form>>, auto member)
{
    member(1, &attach::SeriesQuery<Form>::series);
    member(2, &attach::SeriesQuery<Form>::measure);
    member(3, &attach::SeriesQuery<Form>::range);
    member(4, &attach::SeriesQuery<Form>::points);
}

constexpr void describe(Of<attach::ReadingsQuery>, auto member)
{
    member(1, &attach::ReadingsQuery::item);
    member(2, &attach::ReadingsQuery::range);
}

constexpr void describe(Of<attach::LatestReadingsQuery>, auto member)
{
    member(1, &attach::LatestReadingsQuery::item);
    member(2, &attach::LatestReadingsQuery::time);
}

constexpr void describe(Of<attach::ColumnQuery>, auto member)
{
    member(1, &attach::ColumnQuery::measurement);
    member(2, &attach::ColumnQuery::time);
    member(3, &attach::ColumnQuery::baseline);
}

constexpr void describe(Of<attach::VerdictQuery>, auto member)
{
    member(1, &attach::VerdictQuery::time);
    member(2, &attach::VerdictQuery::perKind);
}

constexpr void describe(Of<attach::StretchQuery>, auto member)
{
    member(1, &attach::StretchQuery::range);
}

constexpr void describe(Of<attach::JobFiguresQuery>, auto member)
{
    member(1, &attach::JobFiguresQuery::job);
}

constexpr void describe(Of<attach::MapQuery>, auto member)
{
    member(1, &attach::MapQuery::metric);
    member(2, &attach::MapQuery::hottest);
    member(3, &attach::MapQuery::rows);
    member(4, &attach::MapQuery::top);
    member(5, &attach::MapQuery::height);
    member(6, &attach::MapQuery::range);
    member(7, &attach::MapQuery::filter);
}

constexpr void describe(Of<attach::LeadersQuery>, auto member)
{
    member(1, &attach::LeadersQuery::ports);
    member(2, &attach::LeadersQuery::counters);
    member(3, &attach::LeadersQuery::most);
    member(4, &attach::LeadersQuery::range);
    member(5, &attach::LeadersQuery::favoured);
}

constexpr Enumerators enumerators(Of<Combination>)
{
    return {Combination::Sum, Combination::Maximum, Outcome::Unknown};
}

constexpr void describe(Of<attach::CombinationQuery>, auto member)
{
    member(1, &attach::CombinationQuery::ports);
    member(2, &attach::CombinationQuery::measurement);
    member(3, &attach::CombinationQuery::combination);
    member(4, &attach::CombinationQuery::range);
    member(5, &attach::CombinationQuery::points);
}

constexpr void describe(Of<attach::AddMarker>, auto member)
{
    member(1, &attach::AddMarker::time);
    member(2, &attach::AddMarker::label);
}

constexpr void describe(Of<attach::AcceptFindings>, auto member)
{
    member(1, &attach::AcceptFindings::ids);
    member(2, &attach::AcceptFindings::note);
}

constexpr void describe(Of<attach::AcknowledgeFinding>, auto member)
{
    member(1, &attach::AcknowledgeFinding::id);
    member(2, &attach::AcknowledgeFinding::note);
}

constexpr void describe(Of<attach::SetCableBaseline>, auto member)
{
    member(1, &attach::SetCableBaseline::port);
}

constexpr void describe(Of<attach::ReplayQuery>, auto member)
{
    member(1, &attach::ReplayQuery::range);
    member(2, &attach::ReplayQuery::ports);
    member(3, &attach::ReplayQuery::withPeaks);
}

constexpr void describe(Of<attach::FollowPresent>, auto member)
{
    member(1, &attach::FollowPresent::baseline);
}

constexpr void describe(Of<attach::StreamMark>, auto member)
{
    member(1, &attach::StreamMark::sweep);
    member(2, &attach::StreamMark::reading);
    member(3, &attach::StreamMark::event);
}

constexpr void describe(Of<attach::FollowUpdates>, auto member)
{
    member(1, &attach::FollowUpdates::responsesOnly);
    member(2, &attach::FollowUpdates::since);
    member(3, &attach::FollowUpdates::schedule);
}

constexpr void describe(Of<attach::Call>, auto member)
{
    member(1, &attach::Call::id);
    member(2, &attach::Call::held);
    member(3, &attach::Call::query);
}

constexpr void describe(Of<attach::DropCall>, auto member)
{
    member(1, &attach::DropCall::id);
}

constexpr void describe(Of<attach::Arrived>, auto member)
{
    member(1, &attach::Arrived::bytes);
}

constexpr void describe(Of<attach::Consumed>, auto member)
{
    member(1, &attach::Consumed::call);
    member(2, &attach::Consumed::bytes);
}

constexpr void describe(Of<attach::Piece>, auto member)
{
    member(1, &attach::Piece::call);
    member(2, &attach::Piece::bytes);
    member(3, &attach::Piece::endsReply);
}

constexpr void describe(Of<attach::CallEnded>, auto member)
{
    member(1, &attach::CallEnded::call);
    member(2, &attach::CallEnded::error);
    member(3, &attach::CallEnded::reply);
}

} // namespace ibscope::schema

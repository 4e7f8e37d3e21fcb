// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/protocolschema.h"
#include "attach/replies.h"

namespace ibscope::schema {

constexpr Enumerators enumerators(Of<MetricScale::Kind>)
{
    return {MetricScale::Kind::Linear, MetricScale::Kind::Setting, Outcome::Unknown};
}

constexpr bool isSkippable(Of<StateUpdate>)
{
    return true;
}

constexpr void describe(Of<Reach>, auto member)
{
    member(1, &Reach::step);
    member(2, &Reach::from);
}

constexpr void describe(Of<HistorySpan>, auto member)
{
    member(1, &HistorySpan::range);
    member(2, &HistorySpan::fullResolutionFrom);
    member(3, &HistorySpan::eventsEdition);
    member(4, &HistorySpan::thinned);
}

constexpr void describe(Of<SweepsAround>, auto member)
{
    member(1, &SweepsAround::atOrBefore);
    member(2, &SweepsAround::after);
}

constexpr void describe(Of<Sample>, auto member)
{
    member(1, &Sample::time);
    member(2, &Sample::value);
    member(3, &Sample::state);
}

constexpr void describe(Of<TracePoint>, auto member)
{
    member(1, &TracePoint::time);
    member(2, &TracePoint::minimum);
    member(3, &TracePoint::mean);
    member(4, &TracePoint::maximum);
    member(5, &TracePoint::state);
    member(6, &TracePoint::unwatched);
    member(7, &TracePoint::lowerBound);
    member(8, &TracePoint::lead);
    member(9, &TracePoint::thinned);
}

constexpr void describe(Of<Statistics>, auto member)
{
    member(1, &Statistics::minimum);
    member(2, &Statistics::mean);
    member(3, &Statistics::percentile95);
    member(4, &Statistics::maximum);
    member(5, &Statistics::total);
    member(6, &Statistics::incomplete);
}

constexpr void describe(Of<MetricValue>, auto member)
{
    member(1, &MetricValue::number);
    member(2, &MetricValue::exact);
    member(3, &MetricValue::time);
    member(4, &MetricValue::state);
    member(5, &MetricValue::lowerBound);
}

constexpr void describe(Of<Coverage>, auto member)
{
    member(1, &Coverage::links);
    member(2, &Coverage::linksToSilentNodes);
    member(3, &Coverage::portsLinked);
    member(4, &Coverage::portsAsked);
    member(5, &Coverage::portsAnswered);
    member(6, &Coverage::cutOff);
    member(7, &Coverage::limits);
    member(8, &Coverage::nobodyAnswers);
}

constexpr void describe(Of<Peer>, auto member)
{
    member(1, &Peer::user);
    member(2, &Peer::mayAccept);
    member(3, &Peer::mayWrite);
}

constexpr void describe(Of<Acknowledgement>, auto member)
{
    member(1, &Acknowledgement::finding);
    member(2, &Acknowledgement::time);
    member(3, &Acknowledgement::user);
    member(4, &Acknowledgement::note);
}

constexpr void describe(Of<attach::PackedTopology>, auto member)
{
    member(1, &attach::PackedTopology::id);
    member(2, &attach::PackedTopology::delta);
    member(3, &attach::PackedTopology::base);
    member(4, &attach::PackedTopology::nodes);
    member(5, &attach::PackedTopology::ports);
}

constexpr void describe(Of<attach::PackedSamples>, auto member)
{
    member(1, &attach::PackedSamples::topology);
    member(2, &attach::PackedSamples::previous);
    member(3, &attach::PackedSamples::sweep);
    member(4, &attach::PackedSamples::figures);
}

constexpr void describe(Of<attach::PackedFrame>, auto member)
{
    member(1, &attach::PackedFrame::id);
    member(2, &attach::PackedFrame::base);
    member(3, &attach::PackedFrame::topology);
    member(4, &attach::PackedFrame::time);
    member(5, &attach::PackedFrame::baseline);
    member(6, &attach::PackedFrame::samples);
}

constexpr void describe(Of<attach::PackedVerdict>, auto member)
{
    member(1, &attach::PackedVerdict::topology);
    member(2, &attach::PackedVerdict::record);
    member(3, &attach::PackedVerdict::coverage);
    member(4, &attach::PackedVerdict::watched);
    member(5, &attach::PackedVerdict::damage);
}

constexpr void describe(Of<Total>, auto member)
{
    member(1, &Total::value);
    member(2, &Total::lowerBound);
}

constexpr void describe(Of<JobFigures>, auto member)
{
    member(1, &JobFigures::sent);
    member(2, &JobFigures::sentPerSecond);
    member(3, &JobFigures::wait);
    member(4, &JobFigures::rateIsLowerBound);
    member(5, &JobFigures::waitIsLowerBound);
    member(6, &JobFigures::errors);
    member(7, &JobFigures::warnings);
}

constexpr void describe(Of<attach::PackedStretch>, auto member)
{
    member(1, &attach::PackedStretch::findings);
    member(2, &attach::PackedStretch::quiet);
    member(3, &attach::PackedStretch::contactWasLost);
    member(4, &attach::PackedStretch::knownFrom);
}

constexpr void describe(Of<attach::PackedPeaks>, auto member)
{
    member(1, &attach::PackedPeaks::bytes);
}

constexpr void describe(Of<attach::PresentReply>, auto member)
{
    member(1, &attach::PresentReply::status);
    member(2, &attach::PresentReply::simulated);
    member(3, &attach::PresentReply::peer);
    member(4, &attach::PresentReply::acknowledgements);
    member(5, &attach::PresentReply::span);
    member(6, &attach::PresentReply::findingsPending);
    member(7, &attach::PresentReply::verdict);
    member(8, &attach::PresentReply::frame);
}

constexpr void describe(Of<attach::PackedMap>, auto member)
{
    member(1, &attach::PackedMap::kind);
    member(2, &attach::PackedMap::low);
    member(3, &attach::PackedMap::high);
    member(4, &attach::PackedMap::usual);
    member(5, &attach::PackedMap::unusual);
    member(6, &attach::PackedMap::start);
    member(7, &attach::PackedMap::gridStep);
    member(8, &attach::PackedMap::columns);
    member(9, &attach::PackedMap::rows);
    member(10, &attach::PackedMap::ports);
    member(11, &attach::PackedMap::heat);
    member(12, &attach::PackedMap::cellPorts);
    member(13, &attach::PackedMap::labelsEveryRow);
    member(14, &attach::PackedMap::tiers);
    member(15, &attach::PackedMap::highestTier);
    member(16, &attach::PackedMap::totalPorts);
    member(17, &attach::PackedMap::throughput);
    member(18, &attach::PackedMap::step);
    member(19, &attach::PackedMap::done);
    member(20, &attach::PackedMap::throughputSince);
}

} // namespace ibscope::schema

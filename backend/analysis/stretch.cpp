// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/stretch.h"

#include "analysis/detectors/report.h"
#include "analysis/path.h"
#include "history/store/joining.h"

#include <algorithm>

namespace ibscope {
namespace {

class MeansFrame final : public Frame {
public:
    explicit MeansFrame(FramePtr frame) : m_frame(std::move(frame)) {}

    Time time() const override { return m_frame->time(); }
    const TopologyPtr& topology() const override { return m_frame->topology(); }
    const SweepPtr& sweep() const override { return m_frame->sweep(); }
    Time baseline() const override { return m_frame->baseline(); }
    Sample sample(PortIndex port, Counter counter) const override { return m_frame->sample(port, counter); }
    std::optional<Total> total(PortIndex port, Counter counter) const override { return m_frame->total(port, counter); }

    std::optional<double> rate(PortIndex port, Counter counter) const override
    {
        const auto grown = total(port, counter);
        // "At least nothing" says nothing.
        if (!grown || time() <= baseline() || (grown->lowerBound && grown->value == 0))
            return std::nullopt;
        return static_cast<double>(grown->value) / toSeconds(time() - baseline());
    }

private:
    FramePtr m_frame;
};

/// This host's own if it answers, since nothing is seen while that is down.
PortIndex portThatWasRead(const Sweep& sweep)
{
    const auto answered = [&](PortIndex port) { return port < sweep.ports.size() && sweep.ports[port].answered(); };
    if (answered(sweep.topology->localPort))
        return sweep.topology->localPort;
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        if (answered(port) && sweep.topology->port(port).linked())
            return port;
    }
    return noPort;
}

/// Whether polling paused in `range`. Only a port's trace tells that for thinned time too.
Result<bool> pausesWithin(const History& history, const Sweep& last, TimeRange range, const std::stop_token& stop)
{
    constexpr std::size_t points = 2000;
    const PortIndex port = portThatWasRead(last);
    if (port == noPort)
        return false;
    return history.trace({port, Counter::XmitData}, Measure::Rate, range, points, stop).map([&](const Trace& trace) {
        for (std::size_t i = 0; i < trace.size(); ++i) {
            const Time until = i + 1 < trace.size() ? trace[i + 1].since() : Time::max();
            if (trace[i].unwatched && trace[i].since() <= range.to && until > range.from)
                return true;
        }
        return false;
    });
}

/// What a step of thinned time counted is known only at its end, so a stretch that reaches into one takes all of it.
Time endOfThinnedStep(const History& history, Time time)
{
    const auto span = history.span();
    if (!span || span->thinned.empty() || time >= span->fullResolutionFrom || time < span->range.from)
        return time;
    const auto end = history.sweepAfter(time - Duration(1));
    const auto reach = std::ranges::find_if(span->thinned, [&](const Reach& each) { return each.from <= end; });
    const bool within =
        reach != span->thinned.end() && *end < span->fullResolutionFrom && store::startOfStep(*end, reach->step) < time;
    return within ? *end : time;
}

} // namespace

Result<FramePtr> meansOver(const History& history, TimeRange range, const std::stop_token& stop)
{
    range.to = endOfThinnedStep(history, range.to);
    return history.frameAt(range.to, range.from, stop).and_then([](FramePtr frame) -> Result<FramePtr> {
        if (!frame)
            return failure("No fabric has been stored yet.");
        return std::make_shared<MeansFrame>(std::move(frame));
    });
}

Result<ChosenPart> partOverStretch(const History& history, const Topology& topology, TimeRange range,
                                   std::string_view hostList)
{
    std::optional<Topology> withDeparted;
    for (const Time time : {range.from, range.to}) {
        const TopologyPtr then = history.topologyAt(time);
        for (NodeIndex node = 0; then && node < std::min(then->nodes().size(), topology.nodes().size()); ++node) {
            if (then->node(node).present && !topology.node(node).present)
                (withDeparted ? *withDeparted : withDeparted.emplace(topology)).node(node).present = true;
        }
    }
    auto hosts = selectNodes(withDeparted ? *withDeparted : topology, hostList);
    if (!hosts)
        return failureOf(hosts);
    FabricPart part = partBetween(topology, hosts->nodes);
    part.unmatched = hosts->unmatched;
    for (const Time time : {range.from, range.to}) {
        if (const auto added = addRoutesAt(part, history, time, hosts->nodes); !added)
            return failureOf(added);
    }
    return ChosenPart{std::move(*hosts), std::move(part)};
}

TopLists topListsOf(const Frame& frame, const FabricSummary& summary, std::span<const PortIndex> mostErrors)
{
    const bool areMeans = dynamic_cast<const MeansFrame*>(&frame) != nullptr;
    const auto entriesOf = [&](const std::vector<PortIndex>& ports, Figure figure, Counter counter) {
        std::vector<TopEntry> entries;
        for (const PortIndex port : ports) {
            const MetricValue share = frame.value(port, Measurement::of(metricOf(figure)));
            entries.push_back(
                {port, share.number, frame.rate(port, counter).value_or(0), 0,
                 share.lowerBound || (areMeans && frame.total(port, counter).value_or(Total()).lowerBound)});
        }
        return entries;
    };
    TopLists lists{{frame.baseline(), frame.time()},
                   entriesOf(summary.busiest, Figure::XmitLoad, Counter::XmitData),
                   entriesOf(summary.mostStalled, Figure::WaitShare, Counter::XmitWait)};
    for (const PortIndex port : mostErrors) {
        const Total errors = frame.errorTotal(port).value_or(Total());
        lists.mostErrors.push_back({.port = port, .errors = errors.value, .lowerBound = errors.lowerBound});
    }
    return lists;
}

std::vector<FindingDataPtr> findingsThatCount(FindingsOfStretch found, const Frame& means)
{
    const auto countedErrors = [&](PortIndex port) {
        return port < means.topology()->ports().size() && means.errorTotal(port).value_or(Total()).value > 0;
    };
    std::ranges::copy_if(found.quiet, std::back_inserter(found.findings), [&](const FindingDataPtr& finding) {
        return std::ranges::any_of(finding->ports, countedErrors);
    });
    return std::move(found.findings);
}

Result<Verdict> judgeStretch(const History& history, const PastFindings& past, const Frame& means, TimeRange range,
                             std::size_t perKind, const std::stop_token& stop)
{
    const Topology& topology = *means.topology();
    const auto span = history.span();
    if (!span || !means.sweep())
        return failure("There are no counters, so there is no stretch of time to judge.");
    range = {range.from == Time::min() ? span->range.from : range.from,
             range.to == Time::max() ? span->range.to : range.to};
    const auto paused = pausesWithin(history, *means.sweep(), range, stop);
    if (!paused)
        return failureOf(paused);

    const auto found = past.during(range);
    if (!found)
        return failureOf(found);
    const Duration period = means.time() - history.sweepBefore(means.time()).value_or(means.time());
    const Duration slack = std::chrono::seconds(1) + std::min<Duration>(2 * period, std::chrono::minutes(2));
    const Time watchedFrom = std::max(range.from, span->range.from);
    Stretch stretch{.range = range};
    stretch.hasGaps =
        *paused || found->contactWasLost || range.from < span->range.from - slack || range.to > span->range.to + slack;
    // Where only peaks are left, the times of the sweeps are gone.
    stretch.hasSweeps = range.to >= span->range.from && range.from <= span->range.to &&
                        (means.time() >= range.from || range.from < span->fullResolutionFrom);
    if (found->knownFrom > watchedFrom + slack)
        stretch.findingsFrom = std::min(found->knownFrom, span->range.to);

    WatchState watch = found->watch;
    watch.since = watchedFrom;
    // Lost contact counts as a gap in the stretch, even at its end, and does not make the whole verdict blind.
    watch.contactLost = false;
    Verdict verdict =
        makeVerdict(detection::listFindings(findingsThatCount(*found, means), means.time(), topology, perKind), watch,
                    topology, means.sweep().get());
    verdict.watched = std::max(std::min(range.to, span->range.to) - watchedFrom, Duration::zero());
    verdict.stretch = stretch;
    return verdict;
}

} // namespace ibscope

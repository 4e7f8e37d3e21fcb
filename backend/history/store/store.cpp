// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/store.h"

#include "history/codec/portcodec.h"

#include <ranges>

namespace ibscope::store {

Segments& Contents::segmentsOf(SegmentKind kind)
{
    switch (kind) {
    case SegmentKind::Run:
        return runs;
    case SegmentKind::Bucket:
        return buckets;
    case SegmentKind::Topology:
        return topologies;
    case SegmentKind::State:
        return states;
    case SegmentKind::Spared:
        return spared;
    case SegmentKind::Readings:
        break;
    }
    return readings;
}

void Contents::addEvent(const Event& event)
{
    events.insert(std::ranges::upper_bound(events, event.time, {}, &Event::time), event);
    ++eventsEdition;
}

void Contents::addReading(const Reading& reading)
{
    openReadings.push_back(reading);
    coverReadings({reading.time, reading.time});
}

void Contents::coverSweeps(TimeRange sweeps)
{
    range = {swept ? std::min(range->from, sweeps.from) : sweeps.from, std::max(range.value_or(sweeps).to, sweeps.to)};
    swept = true;
}

void Contents::coverReadings(TimeRange times)
{
    const TimeRange held = range.value_or(times);
    range = {swept ? held.from : std::min(held.from, times.from), std::max(held.to, times.to)};
}

void Contents::erase(const std::function<bool(std::int64_t)>& isGone)
{
    for (Segments* segments : {&runs, &buckets, &readings, &spared})
        std::erase_if(*segments, [&](const Segment& segment) { return segment.entry != 0 && isGone(segment.entry); });
}

void Contents::addThinned(std::vector<Segment> thinned)
{
    std::map<SegmentKind, std::vector<Segment>> added;
    for (Segment& segment : thinned) {
        if (segment.kind == SegmentKind::Readings)
            coverReadings({segment.from, segment.to});
        if (segment.kind == SegmentKind::Bucket)
            coverSweeps({segment.from, segment.finished});
        std::vector<Segment>& ofKind = added[segment.kind];
        std::ranges::move(unbundled(std::move(segment)), std::back_inserter(ofKind));
    }
    // All at once, since inserting one by one takes quadratic time.
    for (auto& [kind, more] : added) {
        Segments& segments = segmentsOf(kind);
        std::ranges::stable_sort(more, {}, &Segment::from);
        // Readings may overlap, but those that are thinned come first.
        auto end =
            kind == SegmentKind::Readings ? std::ranges::find(segments, false, &Segment::thinned) : segments.end();
        end = segments.insert(end, std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
        std::ranges::inplace_merge(segments.begin(), end, end + std::ssize(more), {}, &Segment::from);
    }
}

std::vector<Reach> Contents::thinnedReach() const
{
    std::vector<Reach> reach;
    const auto whole = std::ranges::lower_bound(buckets, detailFrom(), {}, &Segment::from);
    for (const Segment& bucket : std::views::reverse(std::ranges::subrange(buckets.begin(), whole))) {
        if (bucket.step == Duration::zero())
            break;
        if (reach.empty() || bucket.step > reach.back().step)
            reach.push_back({bucket.step});
        reach.back().from = bucket.from;
    }
    return reach;
}

Time Contents::detailFrom() const
{
    if (runs.empty())
        return buckets.empty() ? Time::min() : buckets.back().to + Duration(1);
    const Time first = runs.front().from;
    const auto bucket = std::ranges::lower_bound(buckets, first, {}, &Segment::to);
    if (bucket == buckets.end() || bucket->from >= first)
        return first;
    return std::next(bucket) == buckets.end() ? bucket->to + Duration(1) : std::next(bucket)->from;
}

Segments segmentsIn(const Segments& segments, TimeRange range, std::size_t margin)
{
    const auto first = std::ranges::lower_bound(segments, range.from, {}, &Segment::to);
    const auto end = std::ranges::upper_bound(first, segments.end(), range.to, {}, &Segment::from);
    const auto more = static_cast<std::ptrdiff_t>(margin);
    return {first - std::min(more, first - segments.begin()), end + std::min(more, segments.end() - end)};
}

Segments sparedThroughout(const Segments& spared, PortIndex port, TimeRange range)
{
    Segments found;
    Time next = range.from;
    for (const Segment& run : segmentsIn(spared, range, 1)) {
        if (run.from <= next && next < run.to + run.step && std::ranges::binary_search(run.ports, port)) {
            found.push_back(run);
            next = run.to + run.step;
        }
    }
    return range.from <= range.to && next > range.to ? found : Segments();
}

Store::Store(const Store& whole, std::stop_token stop)
    : m_shared(whole.m_shared),
      m_stop(std::move(stop)),
      m_earlierRefusals(whole.refusals()),
      m_earlierOvertakings(whole.m_shared->overtakings),
      m_fileFormat(whole.m_fileFormat)
{
    m_memoryLimit.set(whole.m_memoryLimit.bytes());
}

SweepSegments Store::sweepsIn(TimeRange range) const
{
    return read([&](const Contents& contents) {
        return SweepSegments{segmentsIn(contents.runs, range, 1), segmentsIn(contents.buckets, range, 1),
                             contents.detailFrom(), segmentsIn(contents.spared, range, 1)};
    });
}

std::vector<Withdrawal> Store::withdrawalsOf(PortIndex port) const
{
    return read([&](const Contents& contents) {
        std::vector<Withdrawal> found;
        for (auto [each, end] = contents.withdrawals.equal_range(port); each != end; ++each)
            found.push_back(each->second);
        return found;
    });
}

Withdrawals Store::withdrawalsAffecting(TimeRange sweeps) const
{
    return read([&](const Contents& contents) {
        Withdrawals found;
        for (const auto& entry : contents.withdrawals) {
            if (entry.second.affects(sweeps))
                found.insert(found.end(), entry);
        }
        return found;
    });
}

std::optional<Time> Store::sweepBefore(Time time) const
{
    const SweepSegments near = sweepsIn({time, time});
    for (const Segment& run : std::views::reverse(near.runs)) {
        if (run.to < time)
            return run.to;
        const SweepHeads heads = run.from < time ? headsOf(run) : SweepHeads();
        if (const auto next = std::ranges::lower_bound(heads, time, {}, &SweepHead::started); next != heads.begin())
            return std::prev(next)->started;
    }
    const auto bucket = std::ranges::lower_bound(near.buckets, time, {}, &Segment::to);
    return bucket == near.buckets.begin() ? std::nullopt : std::optional(std::prev(bucket)->to);
}

std::optional<Time> Store::sweepAfter(Time time) const
{
    const SweepSegments near = sweepsIn({time, time});
    const auto bucket = std::ranges::upper_bound(near.buckets, time, {}, &Segment::to);
    if (bucket != near.buckets.end() && (near.runs.empty() || bucket->to < near.runs.front().from))
        return bucket->to;
    for (const Segment& run : near.runs) {
        if (run.from > time)
            return run.from;
        const SweepHeads heads = run.to > time ? headsOf(run) : SweepHeads();
        if (const auto next = std::ranges::upper_bound(heads, time, {}, &SweepHead::started); next != heads.end())
            return next->started;
    }
    return std::nullopt;
}

std::vector<Event> Store::events(TimeRange range) const
{
    return read([&](const Contents& contents) {
        const auto first = std::ranges::lower_bound(contents.events, range.from, {}, &Event::time);
        return std::vector(first, std::ranges::upper_bound(first, contents.events.end(), range.to, {}, &Event::time));
    });
}

bool visitCheckpoints(const Segments& runs, PortIndex port, TimeRange range, const CheckpointVisitor& visit)
{
    for (auto run = std::ranges::lower_bound(runs, range.from, {}, &Segment::to);
         run != runs.end() && run->from <= range.to; ++run) {
        const SweepHeads heads = headsOf(*run);
        const Block block(*run, port / portsPerBlock);
        PortDecoder decoder(block, port, run->from);
        // A run whose heads are damaged shows as one damaged sweep.
        if (heads.empty() && range.contains(run->from)) {
            PortCheckpoint nothing;
            nothing.advanceDamaged(run->from);
            if (!visit({.started = run->from, .finished = run->from}, nothing))
                return false;
        }
        for (const SweepHead& head : heads) {
            if (head.started > range.to)
                return true;
            decoder.advance(head.started);
            if (head.started >= range.from && !visit(head, decoder.checkpoint()))
                return false;
        }
    }
    return true;
}

} // namespace ibscope::store

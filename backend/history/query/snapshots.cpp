// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/snapshots.h"

#include "base/memory.h"
#include "history/codec/summary.h"

#include <cmath>
#include <future>

namespace ibscope::store {
namespace {

std::optional<SweepPlace> placeIn(const Segment& segment, Time time)
{
    SweepHeads heads = headsOf(segment);
    if (heads.empty())
        return std::nullopt;
    const auto later = std::ranges::upper_bound(heads, time, {}, &SweepHead::started);
    heads.erase(std::max(later, heads.begin() + 1), heads.end());
    return SweepPlace{segment, std::move(heads)};
}

void decodeFromRun(const Store& store, const SweepPlace& place, const TopologyPtr& topology, bool topologyDamaged,
                   HeldSweeps& held, Snapshot& snapshot)
{
    const SweepHead& own = place.heads.back();
    const std::span earlier = std::span(place.heads).first(place.heads.size() - 1);
    // Otherwise the run has only the samples of the sweep before, which do for rates but are no sweep to share.
    const bool knowsBefore = !earlier.empty() && earlier.back().topologySerial == own.topologySerial;
    const SweepHead before = earlier.empty() ? SweepHead{own.started - Duration(1), own.started} : earlier.back();

    snapshot.sweep = held.find(own.started, topology);
    snapshot.previous = knowsBefore && !own.afterPause ? held.find(before.started, topology) : nullptr;
    // Getting the memory of a large sweep takes milliseconds.
    constexpr std::size_t portsWorthAThread = 30'000;
    const bool inParallel = !snapshot.sweep && snapshot.totals.size() > portsWorthAThread;
    auto blanking = std::async(inParallel ? std::launch::async : std::launch::deferred, [&] {
        return snapshot.previous || own.afterPause ? nullptr : before.makeSweep(topology);
    });
    const auto sweep = snapshot.sweep ? nullptr : own.makeSweep(topology);
    const auto previous = blanking.get();
    forEachBlock(snapshot.totals.size(), [&](std::size_t number, PortIndex first, PortIndex end) {
        if (store.stopped())
            return;
        const Block block(place.segment, number);
        for (PortIndex port = first; port < end; ++port) {
            PortDecoder decoder(block, port, place.segment.from);
            if (decoder.unknown())
                continue;
            for (const SweepHead& head : earlier)
                decoder.advance(head.started);
            if (previous)
                previous->ports[port] = decoder.checkpoint().sample();
            decoder.advance(own.started);
            if (sweep)
                sweep->ports[port] = decoder.checkpoint().sample();
            snapshot.totals.set(port, decoder.checkpoint().totals);
        }
    });
    if (store.stopped())
        return;
    for (const auto& decoded : {sweep, previous}) {
        if (decoded && topologyDamaged)
            markUnansweredDamaged(*decoded);
    }
    if (sweep)
        held.add(snapshot.sweep = sweep);
    if (previous)
        snapshot.previous = previous;
    if (previous && knowsBefore)
        held.add(previous);
}

void decodeFromBucket(const Store& store, const SweepPlace& place, const TopologyPtr& topology, Snapshot& snapshot)
{
    const Segment& bucket = place.segment;
    const auto sweep = place.heads.back().makeSweep(topology);
    snapshot.sweep = sweep;
    reserveToFill(snapshot.meanRates, sweep->ports.size());
    snapshot.meanRates.resize(sweep->ports.size());
    snapshot.meansOver = bucket;
    forEachBlock(sweep->ports.size(), [&](std::size_t number, PortIndex first, PortIndex end) {
        if (store.stopped())
            return;
        const Block block(bucket, number);
        for (PortIndex port = first; port < end; ++port) {
            const PortSummary summary = readSummary(block, port, bucket.to);
            sweep->ports[port] = summary.end.sample();
            snapshot.totals.set(port, summary.end.totals);
            for (const Counter counter : allCounters)
                snapshot.meanRates[port][indexOf(counter)] = summary.peaks.meanRate(counter).value_or(NAN);
        }
    });
}

} // namespace

std::optional<SweepPlace> findSweep(const Store& store, Time time)
{
    const SweepSegments near = store.sweepsIn({time, time});
    const auto laterRun = std::ranges::upper_bound(near.runs, time, {}, &Segment::from);
    const auto laterBucket = std::ranges::upper_bound(near.buckets, time, {}, &Segment::to);
    std::optional<SweepPlace> place;
    if (laterRun != near.runs.begin())
        place = placeIn(*std::prev(laterRun), time);
    if (laterBucket != near.buckets.begin() && (!place || place->heads.back().started < std::prev(laterBucket)->to))
        place = placeIn(*std::prev(laterBucket), time);
    if (!place && laterBucket != near.buckets.end() &&
        (laterRun == near.runs.end() || laterBucket->to < laterRun->from))
        place = placeIn(*laterBucket, time);
    if (!place && laterRun != near.runs.end())
        place = placeIn(*laterRun, time);
    return place;
}

SweepPtr HeldSweeps::find(Time started, const TopologyPtr& topology)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_sweeps.find(started);
    const SweepPtr sweep = found == m_sweeps.end() ? nullptr : found->second.lock();
    return sweep && sweep->topology == topology ? sweep : nullptr;
}

void HeldSweeps::add(const SweepPtr& sweep)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_sweeps, [](const auto& entry) { return entry.second.expired(); });
    m_sweeps[sweep->started] = sweep;
}

SnapshotPtr decodeSnapshot(const Store& store, const SweepPlace& place, const TopologyCache& topologies,
                           HeldSweeps& held)
{
    const TopologyPtr topology = topologies.version(place.heads.back().topologySerial);
    if (!topology)
        return nullptr;
    auto snapshot = std::make_shared<Snapshot>(Snapshot{.topologySerial = place.heads.back().topologySerial});
    snapshot->totals = FabricTotals(topology->ports().size());
    if (place.segment.kind == SegmentKind::Run)
        decodeFromRun(store, place, topology, topologies.isDamaged(snapshot->topologySerial), held, *snapshot);
    else
        decodeFromBucket(store, place, topology, *snapshot);
    return store.stopped() ? nullptr : snapshot;
}

std::optional<std::pair<Time, PortTotals>> firstCompleteAfter(const Store& store, PortIndex port, Time time)
{
    const std::vector<Withdrawal> withdrawals = store.withdrawalsOf(port);
    const SweepSegments later = store.sweepsIn({time, Time::max()});
    const auto endOf = [&](const Segment& bucket) {
        return readSummary(Block(bucket, port / portsPerBlock), port, bucket.to).end;
    };
    // Buckets say in which of them the port came back, so only that one is searched.
    auto bucket = std::ranges::partition_point(
        later.buckets, [&](const Segment& each) { return each.to <= time || endOf(each).completeAt <= time; });
    const Time from = std::max(time, bucket == later.buckets.begin() ? time : std::prev(bucket)->to) + Duration(1);
    for (; bucket != later.buckets.end() && bucket->to < later.detailFrom; ++bucket) {
        const PortCheckpoint end = endOf(*bucket);
        if (!isAffected(withdrawals, {bucket->to, bucket->finished}) &&
            (later.runs.empty() || from < later.runs.front().from))
            return std::pair(bucket->to, end.totals);
    }
    std::optional<std::pair<Time, PortTotals>> found;
    visitCheckpoints(
        later.runs, port, {from, Time::max()}, [&](const SweepHead& head, const PortCheckpoint& checkpoint) {
            if (checkpoint.completeAt == head.started && !isAffected(withdrawals, {head.started, head.finished}))
                found = {head.started, checkpoint.totals};
            return !found && !store.stopped();
        });
    return found;
}

} // namespace ibscope::store

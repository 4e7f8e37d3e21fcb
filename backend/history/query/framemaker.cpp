// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/framemaker.h"

#include "history/dumpsweep.h"

#include <cmath>
#include <unordered_set>

namespace ibscope::store {

struct FrameMaker::Baseline {
    /// A port that gave no sound reply at the baseline counts from its next one.
    struct LateStart {
        CounterMask counters = 0;
        std::optional<std::pair<Time, PortTotals>> found;
    };
    using LateStarts = std::unordered_map<PortIndex, LateStart>;

    Time asked;
    TimeRange sweep;
    /// Empty when all growth counts.
    FabricTotals totals;

    std::mutex mutex;
    LateStarts lateStarts;
    std::size_t withdrawalsSeen = 0;
};

namespace {

class StoredFrame final : public Frame {
public:
    Time time() const override { return m_sweep ? m_sweep->started : m_time; }
    const TopologyPtr& topology() const override { return m_topology; }
    const SweepPtr& sweep() const override { return m_sweep; }
    Time baseline() const override { return m_baseline ? m_baseline->sweep.from : time(); }

    Sample sample(PortIndex port, Counter counter) const override
    {
        return m_sweep && port < m_sweep->ports.size() ? m_sweep->ports[port][counter] : Sample{time()};
    }

    std::optional<double> rate(PortIndex port, Counter counter) const override
    {
        if (m_previous && port < m_previous->ports.size())
            return ratePerSecond(m_previous->ports[port][counter], sample(port, counter));
        if (!m_snapshot || port >= m_snapshot->meanRates.size() || m_affectedMeans.contains(port))
            return std::nullopt;
        const double mean = m_snapshot->meanRates[port][indexOf(counter)];
        return std::isnan(mean) ? std::nullopt : std::optional(mean);
    }

    std::optional<Total> total(PortIndex port, Counter counter) const override;

    static FramePtr withoutSweep(TopologyPtr topology, Time time);
    static FramePtr make(const Store& store, TopologyPtr topology, SnapshotPtr snapshot,
                         std::shared_ptr<FrameMaker::Baseline> baseline);

private:
    void takeOutWithdrawals(const Store& store);
    void findLateStarts(const Store& store);

    TopologyPtr m_topology;
    Time m_time;
    SnapshotPtr m_snapshot;
    SweepPtr m_sweep;
    SweepPtr m_previous;
    std::shared_ptr<FrameMaker::Baseline> m_baseline;
    FrameMaker::Baseline::LateStarts m_lateStarts;
    std::unordered_set<PortIndex> m_affectedTotals;
    std::unordered_set<PortIndex> m_affectedMeans;
};

std::optional<Total> StoredFrame::total(PortIndex port, Counter counter) const
{
    const std::size_t index = indexOf(counter);
    if (!m_snapshot || port >= m_snapshot->totals.size() || m_sweep->started < m_baseline->sweep.from ||
        (!m_affectedTotals.empty() && m_affectedTotals.contains(port)))
        return std::nullopt;
    const FabricTotals& now = m_snapshot->totals;
    const std::uint64_t grown = now.grown(port, index);
    const SampleState state = sample(port, counter).state;
    if ((now.seen(port) & maskOf(index)) == 0 || state == SampleState::Unsupported ||
        (isFromDump(*m_sweep) && !rate(port, counter) && grown == 0))
        return std::nullopt;
    const auto late = m_lateStarts.empty() ? m_lateStarts.end() : m_lateStarts.find(port);
    if (late != m_lateStarts.end() && (late->second.counters & maskOf(index)) != 0) {
        if (!late->second.found || late->second.found->first > m_sweep->started)
            return std::nullopt;
        return Total{grown - late->second.found->second.grown[index], true};
    }
    const FabricTotals& then = m_baseline->totals;
    return Total{grown - then.grown(port, index), state == SampleState::Saturated || !hasValue(state) ||
                                                      now.hidden(port, index) != then.hidden(port, index)};
}

void StoredFrame::takeOutWithdrawals(const Store& store)
{
    const TimeRange own{m_sweep->started, m_sweep->finished};
    const auto& bucket = m_snapshot->meansOver;
    // Rates span two sweeps, so withdrawals that affect the earlier one count too.
    const Withdrawals withdrawals =
        store.withdrawalsAffecting({bucket ? bucket->from : store.sweepBefore(own.from).value_or(own.from), own.to});
    for (const auto& [port, each] : withdrawals) {
        if (each.affects(own))
            m_affectedTotals.insert(port);
        if (bucket && each.noticed >= bucket->withdrawalsAppliedAt)
            m_affectedMeans.insert(port);
    }
    m_sweep = withWithdrawalsApplied(m_sweep, withdrawals);
    m_previous = withWithdrawalsApplied(m_previous, withdrawals);
}

void StoredFrame::findLateStarts(const Store& store)
{
    FrameMaker::Baseline& baseline = *m_baseline;
    if (baseline.totals.size() == 0)
        return;
    const std::scoped_lock lock(baseline.mutex);
    const std::size_t withdrawalCount =
        store.read([](const Contents& contents) { return contents.withdrawals.size(); });
    if (withdrawalCount != std::exchange(baseline.withdrawalsSeen, withdrawalCount)) {
        for (auto& [port, late] : baseline.lateStarts) {
            if (late.found && isAffected(store.withdrawalsOf(port), {late.found->first, late.found->first}))
                late.found.reset();
        }
        for (const auto& [port, each] : store.withdrawalsAffecting(baseline.sweep))
            baseline.lateStarts[port].counters = everyCounter;
    }
    for (auto& [port, late] : baseline.lateStarts) {
        if (late.found || port >= std::min(m_sweep->ports.size(), m_snapshot->totals.size()))
            continue;
        // A port that is down is read in few sweeps, so its totals may be the only sign of a reply.
        if (m_sweep->ports[port].answered() || (port < baseline.totals.size() && m_snapshot->totals.seen(port) != 0 &&
                                                m_snapshot->totals.of(port) != baseline.totals.of(port)))
            late.found = firstCompleteAfter(store, port, baseline.sweep.from);
        if (store.stopped()) {
            late.found.reset();
            return;
        }
    }
    m_lateStarts = baseline.lateStarts;
}

FramePtr StoredFrame::withoutSweep(TopologyPtr topology, Time time)
{
    auto frame = std::make_shared<StoredFrame>();
    frame->m_topology = std::move(topology);
    frame->m_time = time;
    return frame;
}

FramePtr StoredFrame::make(const Store& store, TopologyPtr topology, SnapshotPtr snapshot,
                           std::shared_ptr<FrameMaker::Baseline> baseline)
{
    auto frame = std::make_shared<StoredFrame>();
    frame->m_topology = std::move(topology);
    frame->m_sweep = snapshot->sweep;
    frame->m_previous = snapshot->previous;
    frame->m_snapshot = std::move(snapshot);
    frame->m_baseline = std::move(baseline);
    frame->takeOutWithdrawals(store);
    frame->findLateStarts(store);
    return frame;
}

} // namespace

std::shared_ptr<FrameMaker::Slot> FrameMaker::slotOf(Time sweep) const
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_slots, [](const auto& entry) {
        if (entry.second.use_count() > 1)
            return false;
        const std::scoped_lock unused(entry.second->mutex);
        return entry.second->snapshot.expired();
    });
    return m_slots.try_emplace(sweep, std::make_shared<Slot>()).first->second;
}

SnapshotPtr FrameMaker::snapshotAt(const Store& store, Time time) const
{
    if (SnapshotPtr newest = store.read([](const Contents& contents) { return contents.newest; });
        newest && newest->sweep->started <= time) {
        const auto slot = slotOf(newest->sweep->started);
        const std::scoped_lock lock(slot->mutex);
        slot->snapshot = newest;
        return newest;
    }
    const auto place = findSweep(store, time);
    if (!place)
        return nullptr;
    const auto slot = slotOf(place->heads.back().started);
    const std::scoped_lock lock(slot->mutex);
    SnapshotPtr snapshot = slot->snapshot.lock();
    // A bucket that ends with this sweep may have replaced its run, or grown by merging.
    const bool summarised = place->segment.kind == SegmentKind::Bucket;
    if (!snapshot || (summarised && (!snapshot->meansOver || snapshot->meansOver->from != place->segment.from)))
        slot->snapshot = snapshot = decodeSnapshot(store, *place, m_topologies, m_sweeps);
    return snapshot;
}

std::shared_ptr<FrameMaker::Baseline> FrameMaker::baselineAt(const Store& store, Time time) const
{
    constexpr std::size_t baselinesKept = 3;
    const auto [first, newest] = store.read([](const Contents& contents) {
        const Segments& oldest = contents.buckets.empty() ? contents.runs : contents.buckets;
        const Segments& latest = contents.runs.empty() ? contents.buckets : contents.runs;
        return std::pair(oldest.front().from, latest.back().to);
    });
    auto baseline = std::make_shared<Baseline>();
    baseline->asked = std::min(time, newest);
    baseline->sweep = {first, first};
    // Totals are 0 in the first sweep.
    if (time <= first)
        return baseline;
    {
        const std::scoped_lock lock(m_mutex);
        const auto known = std::ranges::find(m_baselines, baseline->asked, &Baseline::asked);
        if (known != m_baselines.end()) {
            std::rotate(m_baselines.begin(), known, std::next(known));
            return m_baselines.front();
        }
    }
    const SnapshotPtr snapshot = snapshotAt(store, baseline->asked);
    // Where only the first bucket is left of that time, its start is the nearest earlier baseline.
    if (!snapshot || snapshot->sweep->started > time || store.stopped())
        return baseline;
    baseline->sweep = {snapshot->sweep->started, snapshot->sweep->finished};
    baseline->totals = snapshot->totals;
    for (PortIndex port = 0; port < std::min(baseline->totals.size(), snapshot->sweep->ports.size()); ++port) {
        const PortSample& sample = snapshot->sweep->ports[port];
        // Damage hides even which counters the port had.
        const CounterMask missing = sample.damaged() ? everyCounter
                                                     : baseline->totals.seen(port) & ~countersWithValue(sample.states) &
                                                           ~countersIn(sample.states, SampleState::Unsupported);
        if (missing != 0)
            baseline->lateStarts[port].counters = missing;
    }
    const std::scoped_lock lock(m_mutex);
    m_baselines.push_front(baseline);
    m_baselines.resize(std::min(m_baselines.size(), baselinesKept));
    return baseline;
}

FramePtr FrameMaker::frameAt(const Store& store, Time time, Time baseline) const
{
    const auto [range, swept] = store.read([](const Contents& all) { return std::pair(all.range, all.swept); });
    auto base = swept ? baselineAt(store, baseline) : nullptr;
    SnapshotPtr snapshot = swept ? snapshotAt(store, time) : nullptr;
    // Past the newest sweep, as in a pause, the fabric may have changed since.
    const bool beyond = !snapshot || !range || time > range->to;
    TopologyPtr topology = m_topologies.version(beyond ? m_topologies.serialAt(time) : snapshot->topologySerial);
    if (!topology)
        return nullptr;
    if (!snapshot)
        return StoredFrame::withoutSweep(std::move(topology),
                                         range ? std::clamp(time, range->from, range->to) : Time());
    return StoredFrame::make(store, std::move(topology), std::move(snapshot), std::move(base));
}

} // namespace ibscope::store

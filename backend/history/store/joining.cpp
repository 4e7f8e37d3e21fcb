// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/joining.h"

#include "history/codec/summary.h"

namespace ibscope::store {
namespace {

/// Neighbouring buckets that become one.
class BucketGroup {
public:
    explicit BucketGroup(std::span<const Segment> buckets) : m_buckets(buckets)
    {
        const SweepHeads heads = headsOf(buckets.back());
        m_head = heads.empty() ? SweepHead{buckets.back().to, buckets.back().finished} : heads.back();
        // Damage to the head must not cost the ports too.
        if (heads.empty())
            m_head.portCount = static_cast<std::uint32_t>((buckets.back().partCount - 1) * portsPerBlock);
    }

    const SweepHead& head() const { return m_head; }

    BundledBucket span() const
    {
        const bool holdsPause = std::ranges::any_of(m_buckets, &Segment::holdsPause) ||
                                std::ranges::any_of(m_buckets.subspan(1), &Segment::standsAlone);
        return {m_buckets.front().from, m_buckets.back().to, m_buckets.back().finished, m_buckets.front().standsAlone,
                holdsPause};
    }

    void openBlock(std::size_t number)
    {
        m_blocks.clear();
        for (const Segment& bucket : m_buckets)
            m_blocks.emplace_back(bucket, number);
    }

    bool isBlank(PortIndex port) const { return m_blocks.back().isBlank(port); }

    PortSummary join(PortIndex port, std::span<const Withdrawal> withdrawals) const
    {
        PortSummary joined;
        for (std::size_t i = 0; i < m_buckets.size(); ++i) {
            PortSummary more = readSummary(m_blocks[i], port, m_buckets[i].to);
            if (isAffected(withdrawals, m_buckets[i]))
                more.peaks.discard();
            joined.peaks.merge(more.peaks);
            joined.end = more.end;
        }
        // The totals may include another port's samples. They are blanked now, since the withdrawal may be dropped
        // later.
        if (isAffected(withdrawals, {m_head.started, m_head.finished}))
            joined.end.advanceWithoutReply(m_head.started);
        return joined;
    }

private:
    std::span<const Segment> m_buckets;
    SweepHead m_head;
    std::vector<Block> m_blocks;
};

Segment bucketOver(const BundledBucket& span, Duration step, Time now)
{
    return {.kind = SegmentKind::Bucket,
            .from = span.from,
            .to = span.to,
            .finished = span.finished,
            .standsAlone = span.standsAlone,
            .withdrawalsAppliedAt = now,
            .step = step,
            .holdsPause = span.holdsPause};
}

} // namespace

std::optional<std::size_t> pairToJoin(const Segments& segments, std::size_t count, Time now)
{
    std::optional<std::size_t> best;
    double least = 0;
    for (std::size_t i = 0; i + 1 < count; ++i) {
        const double cost = toSeconds(segments[i + 1].to - segments[i].from) / (toSeconds(now - segments[i].from) + 1);
        if (!best || cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}

Segment joinBuckets(const Store& store, std::span<const Segment> buckets, Time now, std::span<const PortIndex> ports)
{
    BucketGroup group(buckets);
    const auto join = [&](std::size_t block, PortIndex first, std::span<BitWriter> streams) {
        bool opened = false;
        for (PortIndex port = first; port < first + streams.size(); ++port) {
            if (!ports.empty() && !std::ranges::binary_search(ports, port))
                continue;
            if (!std::exchange(opened, true))
                group.openBlock(block);
            if (group.isBlank(port))
                continue;
            const PortSummary joined = group.join(port, store.withdrawalsOf(port));
            writeSummary(streams[port - first], joined.end, joined.peaks, buckets.back().to);
        }
    };
    Segment joined = bucketOver(group.span(), buckets.front().step, now);
    joined.setParts(packBucket(packHeads({&group.head(), 1}), group.head().portCount, join));
    return joined;
}

Segment bundleBuckets(const Store& store, std::span<const Segment> buckets, Duration step, Time now)
{
    Segment bundle = bucketOver(BucketGroup(buckets).span(), step, now);
    std::vector<BucketGroup> groups;
    SweepHeads heads;
    while (!buckets.empty()) {
        const Time from = buckets.front().from;
        const Time end = step > Duration::zero() ? startOfStep(from, step) + step : from + Duration(1);
        const auto count = std::ranges::lower_bound(buckets, end, {}, &Segment::from) - buckets.begin();
        const BucketGroup& group = groups.emplace_back(buckets.first(static_cast<std::size_t>(count)));
        heads.push_back(group.head());
        bundle.bundled.push_back(group.span());
        buckets = buckets.subspan(static_cast<std::size_t>(count));
    }
    const auto join = [&](std::size_t block, PortIndex first, std::span<BitWriter> streams) {
        for (BucketGroup& group : groups)
            group.openBlock(block);
        for (PortIndex port = first; port < first + streams.size(); ++port) {
            if (groups.back().isBlank(port))
                continue;
            const std::vector<Withdrawal> withdrawals = store.withdrawalsOf(port);
            PortSummary before;
            for (std::size_t i = 0; i < groups.size(); ++i) {
                const PortSummary summary = groups[i].join(port, withdrawals);
                PortPeaks::writeAfter(streams[port - first], summary, before, bundle.bundled[i].to);
                before = summary;
            }
        }
    };
    bundle.setParts(packBucket(packHeads(heads), heads.back().portCount, join));
    return bundle;
}

Segment joinReadings(const Store& store, std::span<const Segment> segments)
{
    return packThinned(segments, [&](Readings& readings) {
        store.read([&](const Contents& contents) { applyWithdrawals(readings, contents.withdrawals); });
    });
}

Segment sparePorts(const Segment& run, std::vector<PortIndex> ports)
{
    Segment spared{
        .kind = SegmentKind::Spared, .from = run.from, .to = run.to, .finished = run.finished, .step = run.step};
    const auto copy = [&](std::size_t number, PortIndex first, std::span<BitWriter> streams) {
        for (auto port = std::ranges::lower_bound(ports, first); port != ports.end() && *port < first + streams.size();
             ++port) {
            const Block block(run, number);
            for (BitReader bits = block.streamOf(*port); !bits.atEnd();)
                streams[*port - first].put(bits.get(1), 1);
            if (!block.damaged())
                spared.ports.push_back(*port);
        }
    };
    spared.setParts(packBucket(packHeads(headsOf(run)), (run.partCount - 1) * portsPerBlock, copy));
    return spared;
}

} // namespace ibscope::store

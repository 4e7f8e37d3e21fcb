// SPDX-License-Identifier: GPL-3.0-or-later
// The ways in which a StoreWriter carries on from what another has written.
#include "history/store/storewriter.h"

namespace ibscope::store {

StoreWriter::PortState& StoreWriter::stateOf(PortIndex port)
{
    if (!m_ports[port]) {
        m_ports[port] = std::make_unique<PortState>();
        ++m_knownPorts;
    }
    return *m_ports[port];
}

void StoreWriter::resume(std::shared_ptr<OpenRun> open)
{
    m_run = std::move(open);
    sealRun();
    sealReadings();
    std::optional<Segment> bucket;
    Segments runs;
    m_store.read([&](const Contents& contents) {
        m_earlierTopologies = contents.topologies.empty() ? 0 : contents.topologies.back().serial;
        m_topologySince = contents.topologies.empty() ? Time::min() : contents.topologies.back().from;
        if (!contents.buckets.empty())
            bucket = contents.buckets.back();
        runs = segmentsIn(contents.runs, {bucket ? bucket->to + Duration(1) : Time::min(), Time::max()}, 0);
    });
    if (!bucket && runs.empty())
        return;
    const Segment& last = runs.empty() ? *bucket : runs.back();
    const SweepHeads lastHeads = headsOf(last);
    m_head = lastHeads.empty() ? SweepHead{last.to, last.finished, m_earlierTopologies} : lastHeads.back();
    m_topologySince = std::max({m_topologySince, m_head->finished, m_head->started + Duration(1)});
    m_ports.resize(m_head->portCount);
    for (PortIndex port = 0; port < m_ports.size(); ++port)
        resumePort(port, bucket, runs);
    if (runs.empty())
        return;
    const SweepHeads heads = headsOf(runs.front());
    const auto first = std::ranges::upper_bound(heads, bucket ? bucket->to : Time::min(), {}, &SweepHead::started);
    m_bucket = Segment{.kind = SegmentKind::Bucket,
                       .from = first == heads.end() ? m_head->started : first->started,
                       .standsAlone = first == heads.end() || first->afterPause,
                       .step = m_settings.bucketStep};
    sealBucket();
}

/// Takes up the port's totals, and works out its peaks again from the sweeps that are in no bucket yet.
void StoreWriter::resumePort(PortIndex port, const std::optional<Segment>& bucket, const Segments& runs)
{
    if (const Block block = bucket ? Block(*bucket, port / portsPerBlock) : Block(); !block.isBlank(port))
        stateOf(port).encoder.restate(readSummary(block, port, bucket->to).end);
    BitWriter unused;
    std::uint32_t position = 0;
    const TimeRange since{bucket ? bucket->to + Duration(1) : Time::min(), Time::max()};
    visitCheckpoints(runs, port, since, [&](const SweepHead& head, const PortCheckpoint& stored) {
        if (!m_ports[port] && stored.totals.seen == 0)
            return true;
        PortState& state = stateOf(port);
        const PortStep step = state.encoder.add(unused, position++, head.started, stored.sample(), stored.link);
        state.peaks.add(step, state.encoder.checkpoint(), head.afterPause);
        // After a withdrawal, the stored totals differ from the sum of the samples.
        if (stored.damaged == 0 && state.encoder.checkpoint().totals != stored.totals)
            state.encoder.restate(stored);
        return true;
    });
}

void StoreWriter::addPeaks(Segment segment)
{
    SweepHeads heads = headsOf(segment);
    if (heads.empty() || m_topologies.empty())
        return;
    for (SweepHead& head : heads)
        head.topologySerial = m_topologies.back().second;
    if (segment.kind == SegmentKind::Spared) {
        std::vector<Blob> parts{packHeads(heads)};
        while (parts.size() < segment.partCount)
            parts.push_back(segment.part(parts.size()));
        segment.setParts(std::move(parts));
        return publish(std::move(segment));
    }
    const bool isFirst = !std::exchange(m_head, heads.back());
    m_topologySince = std::max(m_head->finished, m_head->started + Duration(1));
    m_ports.resize(std::max<std::size_t>(m_ports.size(), m_head->portCount));
    m_totalsBefore.resize(m_ports.size());
    const auto recount = [&](std::size_t number, PortIndex first, std::span<BitWriter> streams) {
        const Block block(segment, number);
        for (PortIndex port = first; port < first + streams.size(); ++port) {
            if (block.isBlank(port))
                continue;
            auto [end, peaks] = readSummary(block, port, segment.to);
            PortTotals& before = m_totalsBefore[port];
            for (const Counter counter : allCounters) {
                const std::size_t i = indexOf(counter);
                if (isFirst) {
                    before.grown[i] = end.totals.grown[i] - peaks[counter].grown;
                    before.hidden[i] = end.totals.hidden[i] - (peaks.mark(counter) == SampleState::Valid ? 0 : 1);
                }
                end.totals.grown[i] -= before.grown[i];
                end.totals.hidden[i] -= before.hidden[i];
            }
            writeSummary(streams[port - first], end, peaks, segment.to);
            stateOf(port).encoder.restate(end);
        }
    };
    segment.setParts(packBucket(packHeads(heads), m_head->portCount, recount));
    publish(std::move(segment));
}

} // namespace ibscope::store

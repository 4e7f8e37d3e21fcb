// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/portvisit.h"

#include "history/codec/portcodec.h"
#include "history/query/snapshots.h"

namespace ibscope::store {
namespace {

struct VisitedSweep {
    SweepHead head;
    /// Among the heads of its run.
    std::size_t position = 0;
    /// Among the sweeps asked for.
    std::size_t slot = 0;
    Time previousStarted;
    Withdrawals withdrawals;
};

struct VisitedRun {
    Segment segment;
    /// Up to the last that is wanted.
    SweepHeads heads;
    std::vector<VisitedSweep> sweeps;
};

void decodeVisited(const VisitedRun& run, const Block& block, PortIndex port, std::span<PortInSweep> found)
{
    PortDecoder decoder(block, port, run.segment.from);
    std::size_t position = 0;
    for (const VisitedSweep& sweep : run.sweeps) {
        for (; position < sweep.position; ++position)
            decoder.advance(run.heads[position].started);
        PortInSweep& own = found[sweep.slot];
        own.previous = sweep.head.afterPause ? blankSample(sweep.previousStarted) : decoder.checkpoint().sample();
        decoder.advance(run.heads[position++].started);
        own.sample = decoder.checkpoint().sample();
        if (sweep.withdrawals.empty())
            continue;
        applyWithdrawals(own.sample, port, sweep.withdrawals, sweep.head.started);
        applyWithdrawals(own.previous, port, sweep.withdrawals, sweep.previousStarted);
    }
}

} // namespace

std::vector<TopologyPtr> visitStoredPorts(const Store& store, const TopologyCache& topologies,
                                          std::span<const Time> sweeps, const PortVisitor& visit)
{
    std::vector<TopologyPtr> versions(sweeps.size());
    std::vector<VisitedRun> runs;
    std::size_t portCount = 0;
    for (std::size_t slot = 0; slot < sweeps.size() && !store.stopped(); ++slot) {
        auto place = findSweep(store, sweeps[slot]);
        if (!place || place->segment.kind != SegmentKind::Run || place->heads.back().started != sweeps[slot])
            continue;
        const SweepHead head = place->heads.back();
        versions[slot] = topologies.version(head.topologySerial);
        if (!versions[slot])
            continue;
        portCount = std::max(portCount, versions[slot]->ports().size());
        if (runs.empty() || runs.back().segment.from != place->segment.from)
            runs.emplace_back();
        const Time previous = place->heads.size() > 1 ? place->heads.end()[-2].started
                                                      : store.sweepBefore(head.started).value_or(head.started);
        runs.back().sweeps.push_back(
            {head, place->heads.size() - 1, slot, previous, store.withdrawalsAffecting({previous, head.finished})});
        runs.back().segment = std::move(place->segment);
        runs.back().heads = std::move(place->heads);
    }

    const auto visitBlock = [&](std::size_t number, PortIndex first, PortIndex end) {
        if (store.stopped())
            return;
        std::vector<Block> blocks;
        blocks.reserve(runs.size());
        for (const VisitedRun& run : runs)
            blocks.emplace_back(run.segment, number);
        std::vector<PortInSweep> found(sweeps.size());
        for (std::size_t slot = 0; slot < sweeps.size(); ++slot)
            found[slot].topology = versions[slot].get();
        for (PortIndex port = first; port < end && !store.stopped(); ++port) {
            if (std::ranges::all_of(blocks, [port](const Block& block) { return block.isBlank(port); }))
                continue;
            for (std::size_t run = 0; run < runs.size(); ++run)
                decodeVisited(runs[run], blocks[run], port, found);
            visit(port, found);
        }
    };
    forEachBlock(portCount, visitBlock, runs.size());
    return versions;
}

} // namespace ibscope::store

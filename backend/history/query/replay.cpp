// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/replay.h"

#include "history/codec/portcodec.h"
#include "history/codec/statecodec.h"
#include "history/query/readingqueries.h"
#include "history/store/joining.h"

namespace ibscope::store {
namespace {

struct BlockDecoder {
    Block block;
    std::vector<std::pair<PortIndex, PortDecoder>> ports;
};

/// A decoder is large, and a port without a stream stays blank, so it gets none.
BlockDecoder openWholeBlock(const Segment& run, std::size_t number)
{
    BlockDecoder opened{Block(run, number)};
    std::vector<PortIndex> ports;
    for (auto port = static_cast<PortIndex>(number * portsPerBlock); port < (number + 1) * portsPerBlock; ++port) {
        if (!opened.block.isBlank(port))
            ports.push_back(port);
    }
    opened.ports.reserve(ports.size());
    for (const PortIndex port : ports)
        opened.ports.emplace_back(port, PortDecoder(opened.block, port, run.from));
    return opened;
}

/// Each function gives false once the visitor has had enough.
class Replayer {
public:
    Replayer(const Store& store, const TopologyCache& topologies, TimeRange range, std::span<const PortIndex> ports,
             const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks)
        : m_store(store),
          m_topologies(topologies),
          m_range(range),
          m_ports(ports.begin(), ports.end()),
          m_visit(visit),
          m_peaks(peaks),
          m_events(store.events(range)),
          m_states(store.read([&](const Contents& all) { return segmentsIn(all.states, range, 0); })),
          m_batches(store, {}, range, false)
    {
        std::ranges::sort(m_ports);
        m_ports.erase(std::unique(m_ports.begin(), m_ports.end()), m_ports.end());
    }

    void run()
    {
        Segments runs;
        Segments buckets;
        Segments spared;
        m_store.read([&](const Contents& all) {
            m_sweepsFrom = m_peaks ? std::max(m_range.from, all.detailFrom()) : m_range.from;
            runs = segmentsIn(all.runs, {m_sweepsFrom, m_range.to}, 0);
            if (m_sweepsFrom > m_range.from) {
                const TimeRange thinned{m_range.from, std::min(m_range.to, m_sweepsFrom - Duration(1))};
                buckets = segmentsIn(all.buckets, thinned, 0);
                spared = segmentsIn(all.spared, thinned, 0);
            }
        });
        const std::uint64_t last = m_topologies.serialAt(m_range.to);
        m_serial = firstSerial(runs) - 1;
        if (last == 0 || !giveTopologiesUpTo(m_serial + 1) || !giveStatesInForce() || !givePeaks(buckets, spared))
            return;
        for (const Segment& run : runs) {
            if (!giveRun(run))
                return;
        }
        if (giveRestBefore(Time::max()))
            giveTopologiesUpTo(last);
    }

private:
    /// The first sweep may have begun with a version that was replaced while it ran.
    std::uint64_t firstSerial(const Segments& runs) const
    {
        std::uint64_t serial = m_range.from == Time::min() ? 1 : m_topologies.serialAt(m_range.from);
        const SweepHeads heads = runs.empty() ? SweepHeads() : headsOf(runs.front());
        if (const auto first = std::ranges::lower_bound(heads, m_range.from, {}, &SweepHead::started);
            first != heads.end())
            serial = std::min(serial, first->topologySerial);
        return std::max<std::uint64_t>(serial, 1);
    }

    bool givePeaks(const Segments& buckets, const Segments& spared)
    {
        auto next = spared.begin();
        for (const Segment& bucket : buckets) {
            const Segment peaks = joinBuckets(m_store, {&bucket, 1}, Time::max(), m_ports);
            const SweepHeads heads = headsOf(peaks);
            if (heads.empty() || !giveRestBefore(bucket.from) || !giveTopologiesUpTo(heads.back().topologySerial) ||
                m_store.stopped() || !m_peaks(peaks))
                return false;
            for (; next != spared.end() && next->from <= bucket.to; ++next) {
                std::vector<PortIndex> ports = next->ports;
                // Their withdrawals are not passed on.
                std::erase_if(ports, [&](PortIndex port) {
                    return !wants(port) || isAffected(m_store.withdrawalsOf(port), {next->from, next->finished});
                });
                const Segment samples = sparePorts(*next, std::move(ports));
                if (m_store.stopped() || (!samples.ports.empty() && !m_peaks(samples)))
                    return false;
            }
        }
        return true;
    }

    bool giveStatesInForce()
    {
        return m_range.from == Time::min() ||
               std::ranges::all_of(storedStatesAt(m_store, m_range.from - Duration(1)).updates(), m_visit);
    }

    /// Those whose sweep and topology have both been given.
    bool giveStatesDue()
    {
        for (; !m_states.empty() && m_states.front().from < m_nextSweep && m_states.front().serial <= m_serial;
             m_states.pop_front()) {
            auto state = unpackState(m_states.front(), m_store.memoryLimit());
            if (state && !m_visit(toUpdate(std::move(*state))))
                return false;
        }
        return true;
    }

    bool giveTopologiesUpTo(std::uint64_t serial)
    {
        while (m_serial < serial) {
            if (m_store.stopped())
                return false;
            // Numbers are skipped where old versions have been dropped.
            const auto next = m_store.read([&](const Contents& contents) {
                const auto later = std::ranges::upper_bound(contents.topologies, m_serial, {}, &Segment::serial);
                return later == contents.topologies.end() ? serial : later->serial;
            });
            m_serial = std::min(next, serial);
            const TopologyPtr topology = m_topologies.version(m_serial);
            if (topology && topology != std::exchange(m_topology, topology) && !m_visit(topology))
                return false;
            if (!giveStatesDue())
                return false;
        }
        return true;
    }

    /// Gives the versions in force by `time`, and more if it takes them to have `port`.
    bool giveTopologiesFor(Time time, PortIndex port)
    {
        if (!giveTopologiesUpTo(m_topologies.serialAt(time)))
            return false;
        const std::uint64_t newest = m_topologies.serialAt(Time::max());
        while (port != noPort && !knows(port) && m_serial < newest) {
            if (!giveTopologiesUpTo(m_serial + 1))
                return false;
        }
        return true;
    }

    bool knows(PortIndex port) const { return m_topology && port < m_topology->ports().size(); }

    const Reading* nextReading()
    {
        while (m_readingsGiven == m_readings.size() && m_batchesLoaded < m_batches.size()) {
            m_readings = m_batches.load(m_batchesLoaded++, [&](const ReadingKey& key) { return wants(key.port); });
            std::erase_if(m_readings, [&](const Reading& reading) { return !m_range.contains(reading.time); });
            m_readingsGiven = 0;
        }
        return m_readingsGiven < m_readings.size() ? &m_readings[m_readingsGiven] : nullptr;
    }

    bool giveReadingsBefore(Time end)
    {
        while (nextReading() && nextReading()->time < end) {
            const Time first = nextReading()->time;
            Readings batch;
            PortIndex highest = 0;
            for (; m_readingsGiven < m_readings.size() && m_readings[m_readingsGiven].time < end; ++m_readingsGiven) {
                batch.push_back(std::move(m_readings[m_readingsGiven]));
                highest = std::max(highest, batch.back().port);
            }
            if (!giveTopologiesFor(first, highest))
                return false;
            std::erase_if(batch, [&](const Reading& reading) { return !knows(reading.port); });
            if (!batch.empty() && !m_visit(std::move(batch)))
                return false;
        }
        return true;
    }

    /// States, readings and events.
    bool giveRestBefore(Time end)
    {
        m_nextSweep = end;
        if (!giveStatesDue())
            return false;
        for (; m_eventsGiven < m_events.size() && m_events[m_eventsGiven].time < end; ++m_eventsGiven) {
            const Event& event = m_events[m_eventsGiven];
            if (!giveReadingsBefore(event.time) || !giveTopologiesFor(event.time, event.port))
                return false;
            if ((event.port == noPort || knows(event.port)) && !m_visit(event))
                return false;
        }
        return giveReadingsBefore(end);
    }

    bool wants(PortIndex port) const { return m_ports.empty() || std::ranges::binary_search(m_ports, port); }

    /// Blanking a large fabric's sweep takes longer than decoding a few ports, so then it is used again.
    std::shared_ptr<Sweep> sweepFor(const SweepHead& head)
    {
        TopologyPtr topology = m_topologies.version(head.topologySerial);
        if (!topology)
            return nullptr;
        if (m_ports.empty())
            return head.makeSweep(std::move(topology));
        if (m_spare.use_count() != 1 || m_spare->topology != topology) {
            m_spare = head.makeSweep(std::move(topology));
        } else {
            *m_spare = {head.started,    head.finished,      std::move(topology), std::move(m_spare->ports),
                        head.portsAsked, head.portsAnswered, head.madsSent,       head.afterPause};
        }
        return m_spare;
    }

    std::vector<BlockDecoder> openBlocks(const Segment& run, std::size_t portCount) const
    {
        std::vector<BlockDecoder> blocks;
        for (const PortIndex port : m_ports) {
            if (blocks.empty() || blocks.back().ports.back().first / portsPerBlock != port / portsPerBlock)
                blocks.push_back({Block(run, port / portsPerBlock)});
            blocks.back().ports.emplace_back(port, PortDecoder(blocks.back().block, port, run.from));
        }
        for (std::size_t number = 0; m_ports.empty() && number < blocksFor(portCount) && !m_store.stopped(); ++number)
            blocks.push_back(openWholeBlock(run, number));
        return blocks;
    }

    bool giveRun(const Segment& run)
    {
        const SweepHeads heads = headsOf(run);
        // What is lost may have held a pause.
        m_sweepsLost |= heads.empty();
        // A damaged head could claim millions of ports, so the topology has the last word on how many there are.
        const TopologyPtr last = heads.empty() ? nullptr : m_topologies.version(heads.back().topologySerial);
        std::vector<BlockDecoder> blocks = openBlocks(run, last ? last->ports().size() : 0);
        for (const SweepHead& head : heads) {
            if (m_store.stopped())
                return false;
            if (head.started > m_range.to)
                break;
            const bool wanted = head.started >= m_sweepsFrom;
            if (wanted && !(giveRestBefore(head.started) && giveTopologiesUpTo(head.topologySerial)))
                return false;
            const auto sweep = wanted ? sweepFor(head) : nullptr;
            forEachBlock(blocks.size() * portsPerBlock, [&](std::size_t block, PortIndex, PortIndex) {
                for (auto& [port, decoder] : blocks[block].ports) {
                    decoder.advance(head.started);
                    if (sweep && port < sweep->ports.size())
                        sweep->ports[port] = decoder.checkpoint().sample();
                }
            });
            // Without any topology, the sweep is lost too.
            m_sweepsLost |= wanted && !sweep;
            if (!sweep)
                continue;
            sweep->afterPause |= std::exchange(m_sweepsLost, false);
            if (m_topologies.isDamaged(head.topologySerial))
                markUnansweredDamaged(*sweep, m_ports);
            applyWithdrawals(*sweep, m_store.withdrawalsAffecting({head.started, head.finished}));
            if (!m_visit(SweepPtr(sweep)))
                return false;
        }
        return true;
    }

    const Store& m_store;
    const TopologyCache& m_topologies;
    TimeRange m_range;
    std::vector<PortIndex> m_ports;
    const std::function<bool(const Update&)>& m_visit;
    const PeaksVisitor& m_peaks;
    Time m_sweepsFrom;

    std::uint64_t m_serial = 0;
    TopologyPtr m_topology;
    std::shared_ptr<Sweep> m_spare;
    std::vector<Event> m_events;
    std::size_t m_eventsGiven = 0;
    Segments m_states;
    Time m_nextSweep = Time::min();
    bool m_sweepsLost = false;
    ReadingBatches m_batches;
    std::size_t m_batchesLoaded = 0;
    Readings m_readings;
    std::size_t m_readingsGiven = 0;
};

} // namespace

void replayStore(const Store& store, const TopologyCache& topologies, TimeRange range, std::span<const PortIndex> ports,
                 const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks)
{
    Replayer(store, topologies, range, ports, visit, peaks).run();
}

} // namespace ibscope::store

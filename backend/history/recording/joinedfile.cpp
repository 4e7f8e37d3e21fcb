// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/joinedfile.h"

#include "history/codec/summary.h"
#include "history/codec/topologycodec.h"

#include <cstring>

namespace ibscope::store {

class JoinedFile::RecodedParts final : public Parts {
public:
    RecodedParts(const JoinedFile& file, Segment own) : m_file(file), m_own(std::move(own)) {}

    Blob part(std::size_t number) const override
    {
        const auto recode = [&] { return m_file.recode(m_own, number); };
        // The open run has no entry, and grows.
        return m_own.entry == 0 ? recode()
                                : m_file.m_cache.get(m_file.m_cacheOwner, partId(m_own.entry, number), recode);
    }

private:
    const JoinedFile& m_file;
    Segment m_own;
};

std::optional<TimeRange> JoinedFile::sweeps() const
{
    const auto last = m_store.sweepBefore(Time::max());
    if (!last)
        return std::nullopt;
    return TimeRange{m_store.read([](const Contents& contents) { return contents.range->from; }), *last};
}

void JoinedFile::follow(const JoinedFile* before)
{
    m_before = before;
    if (!before)
        return;
    const Time first = sweeps()->from;
    m_end = before->sweeps()->to;
    m_cut = m_store.sweepBefore(m_end + Duration(1)).value_or(first);
    m_first = first > m_end ? first : m_store.sweepAfter(m_end).value_or(m_end + Duration(1));
    m_earlierTopologies = before->m_earlierTopologies + before->m_topologies.serialAt(Time::max());
    m_earlierTopology = before->lastTopology();
    const TopologyPtr own = m_topologies.version(1);
    m_renumbered = !own || !extends(*own, *m_earlierTopology);
    renumber();
}

void JoinedFile::renumber()
{
    const TopologyPtr own = m_renumbered ? ownTopology() : nullptr;
    if (!own)
        return;
    auto made = std::make_shared<Numbering>();
    Topology& blank = made->blank;
    for (const Topology* each : {m_earlierTopology.get(), own.get()}) {
        for (const Node& node : each->nodes()) {
            Node& added = blank.node(blank.addNode(node.guid, node.type, 0));
            std::tie(added.description, added.name) = std::tie(node.description, node.name);
            added.present = false;
        }
        made->joinedOf.clear();
        for (const Port& port : each->ports())
            made->joinedOf.push_back(blank.addPort(*blank.findNode(each->node(port.node).guid), port.number));
    }
    made->ownOf.assign(blank.ports().size(), noPort);
    for (PortIndex port = 0; port < made->joinedOf.size(); ++port)
        made->ownOf[made->joinedOf[port]] = port;
    const std::scoped_lock lock(m_mutex);
    m_numbering = std::move(made);
}

std::shared_ptr<const JoinedFile::Numbering> JoinedFile::numbering() const
{
    const std::scoped_lock lock(m_mutex);
    return m_numbering;
}

PortIndex JoinedFile::joinedIndex(PortIndex own) const
{
    const auto known = numbering();
    return !known ? own : own < known->joinedOf.size() ? known->joinedOf[own] : noPort;
}

PortIndex JoinedFile::ownIndex(PortIndex joined) const
{
    const auto known = numbering();
    return !known ? joined : joined < known->ownOf.size() ? known->ownOf[joined] : noPort;
}

TopologyPtr JoinedFile::lastTopology() const
{
    return joinedTopology(m_topologies.serialAt(Time::max()));
}

TopologyPtr JoinedFile::joinedTopology(std::uint64_t serial) const
{
    TopologyPtr own = m_topologies.version(serial);
    const auto known = numbering();
    if (!own || !known)
        return own;
    auto joined = std::make_shared<Topology>(known->blank);
    joined->version = m_earlierTopology->version + own->version;
    joined->localPort = joinedIndex(own->localPort);
    joined->subnetManager = own->subnetManager;
    joined->limits = own->limits;
    for (Node node : own->nodes()) {
        if (const auto index = joined->findNode(node.guid)) {
            node.ports = joined->node(*index).ports;
            joined->node(*index) = std::move(node);
        }
    }
    for (PortIndex index = 0; index < std::min(own->ports().size(), known->joinedOf.size()); ++index) {
        Port& port = joined->port(known->joinedOf[index]);
        const NodeIndex node = port.node;
        port = own->port(index);
        port.node = node;
        port.peer = joinedIndex(port.peer);
    }
    return joined;
}

PortCheckpoint JoinedFile::checkpointAt(PortIndex own, Time sweep) const
{
    PortCheckpoint found;
    if (own == noPort)
        return found;
    const SweepSegments near = m_store.sweepsIn({sweep, sweep});
    if (const auto bucket = std::ranges::find(near.buckets, sweep, &Segment::to); bucket != near.buckets.end())
        return readSummary(Block(*bucket, own / portsPerBlock), own, sweep).end;
    visitCheckpoints(near.runs, own, {sweep, sweep}, [&](const SweepHead&, const PortCheckpoint& checkpoint) {
        found = checkpoint;
        return false;
    });
    return found;
}

/// The checkpoint at the cut. A counter among `wanted` that has had no value by then gets its first, if that comes
/// soon.
PortCheckpoint JoinedFile::firstValues(PortIndex own, CounterMask wanted) const
{
    PortCheckpoint cut = checkpointAt(own, m_cut);
    if (own == noPort || (wanted & ~cut.totals.seen) == 0)
        return cut;
    const auto take = [&](const SweepHead&, const PortCheckpoint& later) {
        for (CounterMask rest = later.totals.seen & ~cut.totals.seen; rest != 0; rest &= rest - 1)
            cut.last[firstOf(rest)] = later.last[firstOf(rest)];
        cut.totals.seen |= later.totals.seen;
        return (wanted & ~cut.totals.seen) != 0;
    };
    visitCheckpoints(m_store.sweepsIn({m_cut, m_cut}).runs, own, {m_cut, Time::max()}, take);
    return cut;
}

PortCheckpoint JoinedFile::Carry::applyTo(PortCheckpoint own) const
{
    for (CounterMask rest = before.totals.seen; rest != 0; rest &= rest - 1) {
        const std::size_t i = firstOf(rest);
        own.last[i] = (own.totals.seen & maskOf(i)) != 0 ? own.last[i] : before.last[i];
        own.totals.grown[i] += offset.grown[i];
        own.totals.hidden[i] += offset.hidden[i];
    }
    own.totals.seen |= before.totals.seen;
    return own;
}

JoinedFile::Carries JoinedFile::carriesOf(std::size_t block) const
{
    static_assert(std::is_trivially_copyable_v<Carry>);
    constexpr std::size_t size = portsPerBlock * sizeof(Carry);
    const auto workOut = [&] {
        Carries carries = m_before->carriesOf(block);
        for (std::size_t slot = 0; slot < portsPerBlock; ++slot) {
            const auto port = static_cast<PortIndex>(block * portsPerBlock + slot);
            Carry& carry = carries[slot];
            carry = {carry.applyTo(m_before->checkpointAt(m_before->ownIndex(port), m_end))};
            const PortCheckpoint cut = firstValues(ownIndex(port), carry.before.totals.seen);
            for (CounterMask rest = carry.before.totals.seen; rest != 0; rest &= rest - 1) {
                const std::size_t i = firstOf(rest);
                const bool known = (cut.totals.seen & maskOf(i)) != 0;
                const std::uint64_t between =
                    known ? leastGrowth(carry.before.last[i], cut.last[i], SampleState::Valid) : 0;
                carry.offset.grown[i] = carry.before.totals.grown[i] + between - cut.totals.grown[i];
                carry.offset.hidden[i] = carry.before.totals.hidden[i] - cut.totals.hidden[i] +
                                         (known && cut.last[i] >= carry.before.last[i] ? 0 : 1);
            }
        }
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(carries.data());
        return makeBlob({bytes, bytes + size});
    };
    Carries carries(portsPerBlock);
    if (m_before)
        std::memcpy(static_cast<void*>(carries.data()), m_cache.get(m_cacheOwner, partId(0, block), workOut)->data(),
                    size);
    return carries;
}

Blob JoinedFile::recodeHeads(const Segment& own) const
{
    SweepHeads heads = headsOf(own);
    std::erase_if(heads, [this](const SweepHead& head) { return head.started <= m_end; });
    for (SweepHead& head : heads) {
        head.topologySerial += m_earlierTopologies;
        head.afterPause |= m_before && head.started == m_first && m_cut != m_end;
        if (const auto known = numbering())
            head.portCount = static_cast<std::uint32_t>(known->ownOf.size());
    }
    return heads.empty() ? nullptr : packHeads(heads);
}

Blob JoinedFile::recodeBlock(const Segment& own, std::size_t number) const
{
    const Carries carries = carriesOf(number);
    const SweepHeads heads = headsOf(own);
    std::vector<BitWriter> streams(portsPerBlock);
    for (std::size_t slot = 0; slot < portsPerBlock; ++slot) {
        const Carry& carry = carries[slot];
        const PortIndex port = ownIndex(static_cast<PortIndex>(number * portsPerBlock + slot));
        const Block block = port == noPort ? Block() : Block(own, port / portsPerBlock);
        if (block.damaged())
            return nullptr;
        if (block.isBlank(port) && carry.before.totals.seen == 0)
            continue;
        if (own.kind == SegmentKind::Bucket) {
            const PortSummary summary = readSummary(block, port, own.to);
            writeSummary(streams[slot], carry.applyTo(summary.end), summary.peaks, own.to);
            continue;
        }
        PortDecoder decoder(block, port, own.from);
        PortEncoder encoder;
        std::uint32_t position = 0;
        for (const SweepHead& head : heads) {
            if (head.started > m_end && position == 0)
                encoder.restate(carry.applyTo(decoder.checkpoint()));
            decoder.advance(head.started);
            if (head.started <= m_end)
                continue;
            // Totals do not follow from the samples alone where a counter first shows, or after a withdrawal.
            const PortSample sample = decoder.checkpoint().sample();
            const PortTotals wanted = carry.applyTo(decoder.checkpoint()).totals;
            PortCheckpoint trial = encoder.checkpoint();
            trial.advance(sample, head.started);
            if (trial.totals != wanted) {
                PortCheckpoint restated = encoder.checkpoint();
                for (std::size_t i = 0; i < counterCount; ++i) {
                    restated.totals.grown[i] += wanted.grown[i] - trial.totals.grown[i];
                    restated.totals.hidden[i] += wanted.hidden[i] - trial.totals.hidden[i];
                }
                encoder.restate(restated);
            }
            encoder.add(streams[slot], position++, head.started, sample, decoder.checkpoint().link);
        }
    }
    return packBlock(streams);
}

Blob JoinedFile::recode(const Segment& own, std::size_t part) const
{
    if (own.kind == SegmentKind::Topology) {
        const TopologyPtr topology = m_topologies.isDamaged(own.serial) ? nullptr : joinedTopology(own.serial);
        return topology ? makeBlob(compress(encodeDifference({}, *topology))) : nullptr;
    }
    if (own.kind != SegmentKind::Readings)
        return part == 0 ? recodeHeads(own) : recodeBlock(own, part - 1);
    if (part > 0)
        return own.part(part);
    return renumberedSeries(own, MemoryUse(m_store.memoryLimit()), m_store.fileFormat(),
                            [this](PortIndex port) { return joinedIndex(port); });
}

void JoinedFile::addTo(Contents& joined)
{
    if (const auto known = numbering(); known && known->joinedOf.size() != ownTopology()->ports().size())
        renumber();
    const Contents own = m_store.read([](const Contents& contents) { return contents; });
    const bool asStored = !m_renumbered && m_store.fileFormat() == formatVersion;
    const auto add = [&](Segment segment, Time from, bool recoded) -> Segment& {
        if (recoded) {
            segment.parts = std::make_shared<RecodedParts>(*this, segment);
            segment.coding = SampleCoding::Current;
            segment.bundle = nullptr;
        }
        segment.from = std::max(segment.from, from);
        segment.to = std::max(segment.to, segment.from);
        return joined.segmentsOf(segment.kind).emplace_back(std::move(segment));
    };
    for (const Segments* segments : {&own.runs, &own.buckets}) {
        for (const Segment& segment : segmentsIn(*segments, {m_first, Time::max()}, 0)) {
            Segment& added = add(segment, m_first, m_before);
            added.standsAlone |= segment.kind == SegmentKind::Bucket && added.from == m_first && m_cut != m_end;
            if (const auto known = numbering())
                added.partCount = 1 + blocksFor(known->ownOf.size());
            joined.coverSweeps({added.from, std::max(added.to, added.finished)});
        }
    }
    const Time lastVersion = joined.topologies.empty() ? m_first : std::max(m_first, joined.topologies.back().from);
    for (const Segment& segment : own.topologies) {
        Segment& added = add(segment, lastVersion, !asStored);
        added.serial += m_earlierTopologies;
        added.standsAlone |= !asStored;
    }
    for (const Segment& segment : own.states)
        add(segment, m_first, false).serial += m_earlierTopologies;

    // A file begins by repeating the readings that are in force.
    if (!joined.openReadings.empty())
        joined.readings.push_back(packReadings(std::exchange(joined.openReadings, {})));
    const Time newReadings = joined.readings.empty() ? Time::min() : joined.readings.back().to + Duration(1);
    for (const Segment& segment : own.readings) {
        if (segment.to >= newReadings)
            joined.coverReadings({add(segment, newReadings, !asStored).from, segment.to});
    }
    for (Reading reading : own.openReadings) {
        reading.port = joinedIndex(reading.port);
        if (reading.time >= newReadings)
            joined.addReading(reading);
    }
    for (Event event : own.events) {
        event.port = joinedIndex(event.port);
        joined.addEvent(event);
    }
    for (auto [port, withdrawal] : own.withdrawals) {
        // After the clock was set back, it is not about the samples that the file before has for that time.
        if (m_before && m_cut != m_end)
            withdrawal.range.from = std::max(withdrawal.range.from, m_first);
        joined.withdrawals.emplace(joinedIndex(port), withdrawal);
    }
}

} // namespace ibscope::store

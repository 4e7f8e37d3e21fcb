// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/segment.h"

#include "base/memory.h"
#include "history/codec/checkpoint.h"
#include "history/codec/sensibletimes.h"

#include <atomic>
#include <future>
#include <thread>

namespace ibscope::store {
namespace {

class PartsInMemory final : public Parts {
public:
    explicit PartsInMemory(std::vector<Blob> blobs) : m_blobs(std::move(blobs)) {}

    Blob part(std::size_t number) const override { return m_blobs[number]; }

private:
    std::vector<Blob> m_blobs;
};

template <typename Stream, typename Head>
void transferHead(Stream& stream, Head& head, Time previous)
{
    stream.time(head.started, previous);
    stream.time(head.finished, head.started);
    stream.numbers(head.topologySerial, head.portCount, head.portsAsked, head.portsAnswered, head.madsSent,
                   head.afterPause);
}

} // namespace

Blob Segment::part(std::size_t number) const
{
    return number >= partCount ? nullptr : holdsPart(number) ? parts->part(number) : packBlock({});
}

bool Segment::holdsPart(std::size_t number) const
{
    return kind != SegmentKind::Spared || number == 0 ||
           std::ranges::binary_search(ports, number - 1, {}, [](PortIndex port) { return port / portsPerBlock; });
}

void Segment::setParts(std::vector<Blob> blobs)
{
    // What the allocator and the pointers take besides the bytes themselves.
    constexpr std::size_t blobOverhead = 96;
    partCount = blobs.size();
    bytes = sizeof(Segment) + blobOverhead;
    for (const Blob& blob : blobs)
        bytes += blob->size() + blobOverhead;
    parts = std::make_shared<PartsInMemory>(std::move(blobs));
}

std::vector<Segment> unbundled(Segment segment)
{
    std::vector<Segment> segments;
    if (segment.bundled.empty()) {
        segments.push_back(std::move(segment));
        return segments;
    }
    segment.bundle = std::make_shared<const Bundle>(std::exchange(segment.bundled, {}));
    segment.bytes /= segment.bundle->size();
    for (const BundledBucket& each : *segment.bundle) {
        std::tie(segment.from, segment.to, segment.finished, segment.standsAlone, segment.holdsPause) =
            std::tie(each.from, each.to, each.finished, each.standsAlone, each.holdsPause);
        segments.push_back(segment);
        ++segment.position;
    }
    return segments;
}

Blob packBlock(std::span<const BitWriter> streams)
{
    ByteWriter sizes;
    sizes.put(streams.size());
    std::size_t total = 0;
    for (const BitWriter& stream : streams) {
        sizes.put(stream.size());
        total += stream.bytes().size();
    }
    Bytes packed = sizes.take();
    packed.reserve(packed.size() + total);
    for (const BitWriter& stream : streams) {
        const ByteView bytes = stream.bytes();
        packed.insert(packed.end(), bytes.begin(), bytes.end());
    }
    return makeBlob(std::move(packed));
}

// A trace parses a block for each bucket and takes one stream of it, so this is a third of its time.
[[gnu::flatten]] Block::Block(const Segment& segment, std::size_t block)
    : m_blob(segment.part(block + 1)), m_damaged(!m_blob && block + 1 < segment.partCount), m_coding(segment.coding)
{
    if (!m_blob)
        return;
    m_bundle = segment.bundle;
    if (m_bundle)
        m_bundled = std::span(*m_bundle).first(segment.position + 1);
    ByteReader reader(*m_blob);
    const std::size_t count = std::min(reader.getCount(), portsPerBlock);
    std::array<std::uint64_t, portsPerBlock> sizes{};
    for (std::size_t i = 0; i < count; ++i)
        sizes[i] = reader.get();
    for (std::size_t i = 0; i < count; ++i) {
        // A reader may look ahead into the next stream, which spares it the slow way with its last word.
        const ByteView rest = reader.rest();
        reader.getBytes(sizes[i] / 8 + (sizes[i] % 8 != 0 ? 1 : 0));
        if (reader.good())
            m_streams[i] = BitReader(rest, sizes[i]);
    }
}

void forEachBlock(std::size_t ports, const std::function<void(std::size_t, PortIndex, PortIndex)>& work,
                  std::size_t segments)
{
    constexpr std::size_t blocksWorthAThread = 64;
    constexpr std::size_t mostThreads = 8;
    const std::size_t blocks = blocksFor(ports);
    const std::size_t cores = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, mostThreads);
    const std::size_t threads = std::clamp<std::size_t>(blocks * segments / blocksWorthAThread, 1, cores);
    // Taken as they come, since a thread may have to share its core with a sweep.
    std::atomic<std::size_t> nextBlock = 0;
    const auto share = [&] {
        const std::size_t blocksAtATime = 1 + 15 / std::max<std::size_t>(segments, 1);
        for (std::size_t first = 0; (first = nextBlock.fetch_add(blocksAtATime)) < blocks;) {
            for (std::size_t block = first; block < std::min(blocks, first + blocksAtATime); ++block) {
                work(block, static_cast<PortIndex>(block * portsPerBlock),
                     static_cast<PortIndex>(std::min(ports, (block + 1) * portsPerBlock)));
            }
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, share));
    share();
    for (auto& other : others)
        other.get();
}

std::vector<Blob> packBucket(Blob head, std::size_t ports,
                             const std::function<void(std::size_t, PortIndex, std::span<BitWriter>)>& write)
{
    constexpr std::size_t usualSummaryBytes = 256;
    std::vector<Blob> parts{std::move(head)};
    parts.reserve(1 + blocksFor(ports));
    for (std::size_t first = 0; first < ports; first += portsPerBlock) {
        std::vector<BitWriter> streams(std::min(portsPerBlock, ports - first));
        for (BitWriter& stream : streams)
            stream.reserveBytes(usualSummaryBytes);
        write(first / portsPerBlock, static_cast<PortIndex>(first), streams);
        parts.push_back(packBlock(streams));
    }
    return parts;
}

std::shared_ptr<Sweep> SweepHead::makeSweep(TopologyPtr topology) const
{
    const std::size_t count = topology->ports().size();
    auto sweep = std::make_shared<Sweep>(
        Sweep{started, finished, std::move(topology), {}, portsAsked, portsAnswered, madsSent, afterPause});
    reserveToFill(sweep->ports, count);
    sweep->ports.assign(count, blankSample(started));
    return sweep;
}

Blob packHeads(std::span<const SweepHead> heads)
{
    ByteWriter writer;
    writer.put(heads.size());
    Time previous;
    for (const SweepHead& head : heads) {
        transferHead(writer, head, previous);
        previous = head.started;
    }
    return makeBlob(writer.take());
}

SweepHeads unpackHeads(ByteView bytes)
{
    constexpr std::size_t mostSweeps = 1 << 16;
    ByteReader reader(bytes);
    SweepHeads heads(std::min(reader.getCount(), mostSweeps));
    Time previous;
    for (SweepHead& head : heads) {
        transferHead(reader, head, previous);
        previous = head.started;
        if (!reader.good() || head.portCount > mostPorts || !sensibleTimes.contains(head.started) ||
            !sensibleTimes.contains(head.finished))
            return {};
    }
    return heads;
}

SweepHeads headsOf(const Segment& segment)
{
    const Blob blob = segment.part(0);
    SweepHeads heads = blob ? unpackHeads(*blob) : SweepHeads();
    // The open run may have grown since the segment was looked up.
    std::erase_if(heads, [&](const SweepHead& head) {
        return head.started > segment.to || (segment.bundle && head.started < segment.from);
    });
    return heads;
}

Blob OpenRun::part(std::size_t number) const
{
    const std::scoped_lock lock(m_mutex);
    if (number == 0)
        return packHeads(m_heads);
    const std::size_t first = std::min((number - 1) * portsPerBlock, m_streams.size());
    return packBlock(std::span(m_streams).subspan(first, std::min(portsPerBlock, m_streams.size() - first)));
}

void OpenRun::addSweep(const SweepHead& head, const std::function<void(std::span<BitWriter>)>& write)
{
    const std::scoped_lock lock(m_mutex);
    m_streams.resize(std::max<std::size_t>(m_streams.size(), head.portCount));
    write(m_streams);
    m_heads.push_back(head);
    m_bytes = m_streams.capacity() * sizeof(BitWriter);
    for (const BitWriter& stream : m_streams)
        m_bytes += stream.capacityBytes();
}

Bytes OpenRun::journalSince(Mark& mark) const
{
    const std::scoped_lock lock(m_mutex);
    ByteWriter writer;
    const Blob heads = packHeads(std::span(m_heads).subspan(mark.heads));
    writer.numbers(mark.heads, heads->size());
    writer.putBytes(*heads);
    writer.put(m_streams.size());
    mark.heads = m_heads.size();
    mark.bits.resize(m_streams.size());
    for (std::size_t port = 0; port < m_streams.size(); ++port) {
        const BitWriter& stream = m_streams[port];
        writer.put(stream.size() - mark.bits[port]);
        if (stream.size() > mark.bits[port])
            writer.putBytes(stream.bytes().subspan(mark.bits[port] / 8));
        mark.bits[port] = stream.size();
    }
    return writer.take();
}

bool OpenRun::addJournal(ByteView entry)
{
    const std::scoped_lock lock(m_mutex);
    ByteReader reader(entry);
    const std::uint64_t earlier = reader.get();
    const SweepHeads heads = unpackHeads(reader.getBytes(reader.get()));
    const std::size_t ports = reader.getCount();
    if (earlier != m_heads.size() || heads.empty() || ports > mostPorts)
        return false;
    m_streams.resize(std::max(m_streams.size(), ports));
    for (BitWriter& stream : std::span(m_streams).first(ports)) {
        const std::uint64_t added = reader.get();
        if (added == 0)
            continue;
        const ByteView bytes = reader.getBytes(added / 8 + (stream.size() % 8 + added % 8 + 7) / 8);
        if (!reader.good())
            return false;
        stream.extend(bytes, stream.size() + added);
    }
    m_heads.insert(m_heads.end(), heads.begin(), heads.end());
    return true;
}

std::size_t OpenRun::sweepCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_heads.size();
}

Segment OpenRun::view(const std::shared_ptr<const OpenRun>& run)
{
    const std::scoped_lock lock(run->m_mutex);
    return {.from = run->m_heads.front().started,
            .to = run->m_heads.back().started,
            .finished = std::max(run->m_heads.back().started, run->m_heads.back().finished),
            .partCount = 1 + blocksFor(run->m_streams.size()),
            .bytes = run->m_bytes,
            .parts = run};
}

} // namespace ibscope::store

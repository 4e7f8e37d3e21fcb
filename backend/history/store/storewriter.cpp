// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/storewriter.h"

#include "base/memory.h"
#include "base/overloaded.h"
#include "history/codec/statecodec.h"
#include "history/codec/topologycodec.h"
#include "history/store/joining.h"

#include <ranges>

namespace ibscope::store {
namespace {

/// A frame decodes its run from the start, so runs are as long as leaves that quick.
std::size_t sweepsPerRun(std::size_t ports)
{
    constexpr std::size_t recordsPerRun = 600'000;
    return std::clamp<std::size_t>(std::bit_floor(recordsPerRun / (ports + 1)), 8, 256);
}

} // namespace

StoreWriter::StoreWriter(Store& store, Settings settings) : m_store(store), m_settings(std::move(settings)) {}

void StoreWriter::append(const Update& update)
{
    std::visit(
        Overloaded{[&](const TopologyPtr& topology) { addTopology(topology); },
                   [&](const SweepPtr& sweep) { addSweep(sweep); },
                   [&](const Readings& readings) { addReadings(readings); },
                   [&](const Event& event) { m_store.change([&](Contents& contents) { contents.addEvent(event); }); },
                   [&](const WithdrawnSamples& withdrawn) { addWithdrawal(withdrawn); }, [](const SourceStatus&) {},
                   [](const Response&) {}, [&](const UnmetLinks& unmet) { addState(unmet); },
                   [&](const Facts& facts) { addState(facts); }, [&](const SlurmJobs& jobs) { addState(jobs); },
                   [&](const ForwardingTables& tables) { addState(tables); }},
        update);
}

void StoreWriter::publish(Segment segment)
{
    if (m_settings.onSealed)
        m_settings.onSealed(segment);
    m_store.change([&](Contents& contents) {
        if (segment.kind == SegmentKind::Run)
            contents.runs.pop_back();
        if (segment.kind == SegmentKind::Bucket)
            contents.coverSweeps({segment.from, segment.finished});
        if (segment.kind == SegmentKind::Readings)
            contents.openReadings.clear();
        if (segment.kind == SegmentKind::Topology)
            contents.newestTopology = m_topologies.back().first;
        contents.segmentsOf(segment.kind).push_back(std::move(segment));
    });
}

void StoreWriter::addTopology(const TopologyPtr& topology)
{
    constexpr std::size_t versionsKept = 3;
    constexpr std::size_t longestChain = 1024;
    const Topology* before = m_topologies.empty() ? nullptr : m_topologies.back().first.get();
    if (!topology || before == topology.get() || (before && *before == *topology))
        return;
    const bool whole =
        !before || m_roomForDifferences == 0 || m_differences == longestChain || !extends(*topology, *before);
    const Topology nothing;
    const Bytes difference = encodeDifference(whole ? nothing : *before, *topology);
    // Reading a version applies all differences since the last whole one, so their total size is kept below that one's.
    m_differences = whole ? 0 : m_differences + 1;
    m_roomForDifferences =
        whole ? difference.size() : m_roomForDifferences - std::min(m_roomForDifferences, difference.size());

    const std::uint64_t serial = before ? m_topologies.back().second + 1 : m_earlierTopologies + 1;
    m_topologies.emplace_back(topology, serial);
    if (m_topologies.size() > versionsKept)
        m_topologies.pop_front();
    Segment segment{.kind = SegmentKind::Topology,
                    .from = m_topologySince,
                    .to = m_topologySince,
                    .serial = serial,
                    .standsAlone = whole};
    segment.setParts({makeBlob(compress(difference))});
    publish(std::move(segment));
}

std::uint64_t StoreWriter::serialOf(const TopologyPtr& topology)
{
    for (const auto& known : std::views::reverse(m_topologies)) {
        if (known.first == topology)
            return known.second;
    }
    if (!m_topologies.empty() && topology->version < m_topologies.back().first->version) {
        const auto& newest = m_topologies.back();
        // The topology is older than those kept. Each version since has taken at least one serial, so count back by
        // versions.
        return newest.second - std::min(newest.second - 1, newest.first->version - topology->version);
    }
    addTopology(topology);
    return m_topologies.back().second;
}

/// For a sweep that was under way when its samples were withdrawn.
SweepPtr StoreWriter::withoutWithdrawn(const SweepPtr& sweep)
{
    std::erase_if(m_withdrawalsAhead, [&](const auto& entry) { return entry.second.range.to < sweep->started; });
    return withWithdrawalsApplied(sweep, m_withdrawalsAhead);
}

void StoreWriter::addSweep(SweepPtr sweep)
{
    if (!sweep || !sweep->topology || (m_head && sweep->started <= m_head->started))
        return;
    sweep = withoutWithdrawn(sweep);
    const SweepHead head{sweep->started,
                         sweep->finished,
                         serialOf(sweep->topology),
                         static_cast<std::uint32_t>(std::max(sweep->ports.size(), m_ports.size())),
                         sweep->portsAsked,
                         sweep->portsAnswered,
                         sweep->madsSent,
                         sweep->afterPause};
    const Duration step = m_settings.bucketStep;
    if (head.afterPause ||
        (m_bucket && step > Duration::zero() && startOfStep(head.started, step) != startOfStep(m_bucket->from, step)))
        sealBucket();
    m_head = head;
    m_topologySince = std::max({m_topologySince, head.finished, head.started + Duration(1)});
    if (!m_bucket)
        m_bucket =
            Segment{.kind = SegmentKind::Bucket, .from = head.started, .standsAlone = head.afterPause, .step = step};
    if (!m_run)
        m_run = std::make_shared<OpenRun>();

    const auto position = static_cast<std::uint32_t>(m_run->sweepCount());
    std::shared_ptr<Snapshot> snapshot;
    if (m_settings.snapshots) {
        snapshot =
            std::make_shared<Snapshot>(Snapshot{sweep, head.afterPause ? nullptr : m_previous, head.topologySerial});
        m_previous = sweep;
    }
    m_run->addSweep(head,
                    [&](std::span<BitWriter> streams) { encodePorts(*sweep, streams, position, snapshot.get()); });
    const Segment view = OpenRun::view(m_run);
    SnapshotPtr replaced = std::move(snapshot);
    m_store.change([&](Contents& contents) {
        (position == 0 ? contents.runs.emplace_back() : contents.runs.back()) = view;
        contents.coverSweeps({head.started, view.finished});
        contents.newest.swap(replaced);
    });

    if (position + 1 >= sweepsPerRun(head.portCount) || view.bytes >= m_settings.openBytes)
        sealRun();
    if (++m_bucketSweeps == m_settings.sweepsPerBucket && step == Duration::zero())
        sealBucket();
}

void StoreWriter::encodePorts(const Sweep& sweep, std::span<BitWriter> streams, std::uint32_t position,
                              Snapshot* snapshot)
{
    m_ports.resize(m_head->portCount);
    if (m_linksOf != sweep.topology || m_links.size() != m_ports.size()) {
        m_linksOf = sweep.topology;
        m_links.assign(m_ports.size(), {});
        for (PortIndex port = 0; port < std::min(m_links.size(), m_linksOf->ports().size()); ++port)
            m_links[port] = LinkScale::of(*m_linksOf, port);
    }
    if (snapshot)
        snapshot->totals = FabricTotals(m_ports.size());
    const PortSample blank = blankSample(sweep.started);
    const std::size_t mostReserved = m_settings.openBytes / 2 / std::max<std::size_t>(m_ports.size(), 1);
    for (PortIndex port = 0; port < m_ports.size(); ++port) {
        const PortSample& sample = port < sweep.ports.size() ? sweep.ports[port] : blank;
        if (const std::size_t coming = port + 2; coming < m_ports.size() && m_ports[coming]) {
            prefetch(m_ports[coming]->encoder);
            m_ports[coming]->peaks.prefetchBusy();
            streams[coming].prefetchEnd();
        }
        std::unique_ptr<PortState>& state = m_ports[port];
        if (!state && sample != blank) {
            state = std::make_unique<PortState>();
            ++m_knownPorts;
            if (m_bucketSweeps > 0)
                state->peaks.markGap();
        }
        if (state) {
            BitWriter& stream = streams[port];
            if (position == 0)
                stream.reserveBytes(state->streamBytes + state->streamBytes / 8);
            const PortStep step = state->encoder.add(stream, position, sweep.started, sample, m_links[port]);
            state->peaks.add(step, state->encoder.checkpoint(), m_head->afterPause);
            state->streamBytes = std::min(stream.size() / 8, mostReserved);
            if (snapshot)
                snapshot->totals.set(port, state->encoder.checkpoint().totals);
        }
    }
}

void StoreWriter::sealRun()
{
    if (!m_run)
        return;
    Segment run = OpenRun::view(std::exchange(m_run, nullptr));
    std::vector<Blob> parts(run.partCount);
    for (std::size_t number = 0; number < parts.size(); ++number)
        parts[number] = run.part(number);
    run.setParts(std::move(parts));
    publish(std::move(run));
}

void StoreWriter::sealBucket()
{
    if (!m_bucket)
        return;
    const auto summarize = [&](std::size_t, PortIndex first, std::span<BitWriter> streams) {
        for (std::size_t i = 0; i < streams.size(); ++i) {
            if (const auto& state = m_ports[first + i]) {
                writeSummary(streams[i], state->encoder.checkpoint(), state->peaks, m_head->started);
                state->peaks = {};
            }
        }
    };
    m_bucket->to = m_head->started;
    m_bucket->finished = std::max(m_head->started, m_head->finished);
    m_bucket->setParts(packBucket(packHeads({&*m_head, 1}), m_ports.size(), summarize));
    m_bucketSweeps = 0;
    Segment bucket = *std::exchange(m_bucket, std::nullopt);
    if (m_settings.bucketsPerBundle == 1)
        return publish(std::move(bucket));
    m_store.change([&](Contents& contents) { contents.buckets.push_back(bucket); });
    m_unbundled.push_back(bucket);
    if (m_unbundled.size() == m_settings.bucketsPerBundle ||
        m_unbundled.size() * bucket.bytes > m_settings.openBytes / 4)
        sealBundle();
}

void StoreWriter::sealBundle()
{
    if (m_unbundled.empty())
        return;
    // Withdrawals do not count as applied, so that charts still turn to the samples around them.
    Segment bundle =
        m_unbundled.size() == 1 ? m_unbundled.front() : bundleBuckets(m_store, m_unbundled, {}, Time::min());
    if (m_settings.onSealed)
        m_settings.onSealed(bundle);
    m_store.change(
        [&](Contents& contents) { std::ranges::move_backward(unbundled(std::move(bundle)), contents.buckets.end()); });
    m_unbundled.clear();
}

void StoreWriter::addReadings(const Readings& readings)
{
    m_store.change([&](Contents& contents) {
        for (const Reading& reading : readings) {
            contents.addReading(reading);
            m_openReadingBytes += 2 * sizeof(Reading) + reading.values.size() * (sizeof(std::uint64_t) + 1);
        }
    });
    if (m_openReadingBytes >= std::min(m_settings.openReadingBytes, m_settings.openBytes))
        sealReadings();
}

void StoreWriter::sealReadings()
{
    Readings open = m_store.read([](const Contents& contents) { return contents.openReadings; });
    m_openReadingBytes = 0;
    if (!open.empty())
        publish(packReadings(std::move(open)));
}

void StoreWriter::addState(const StateUpdate& state)
{
    publish(packState(state, newestSweep(), m_topologies.empty() ? m_earlierTopologies : m_topologies.back().second));
}

void StoreWriter::addWithdrawal(const WithdrawnSamples& withdrawn)
{
    const Withdrawal added{withdrawn.range, newestSweep()};
    m_withdrawalsAhead.emplace(withdrawn.port, added);
    m_store.change([&](Contents& contents) { contents.withdrawals.emplace(withdrawn.port, added); });
    if (withdrawn.port < m_ports.size() && m_ports[withdrawn.port] &&
        added.affects({m_head->started, m_head->finished}))
        m_ports[withdrawn.port]->encoder.restate(checkpointWithoutWithdrawn(withdrawn.port));
}

/// Starts at the port's last checkpoint before any withdrawal, and adds the later samples that were not withdrawn.
PortCheckpoint StoreWriter::checkpointWithoutWithdrawn(PortIndex port) const
{
    const std::vector<Withdrawal> withdrawals = m_store.withdrawalsOf(port);
    const auto lastSoundBucket = [&](const Contents& contents) -> std::optional<Segment> {
        for (const Segment& bucket : std::views::reverse(contents.buckets)) {
            if (!isAffected(withdrawals, {bucket.to, bucket.finished}))
                return bucket;
        }
        return std::nullopt;
    };
    PortCheckpoint checkpoint;
    TimeRange since;
    if (const auto bucket = m_store.read(lastSoundBucket)) {
        checkpoint = readSummary(Block(*bucket, port / portsPerBlock), port, bucket->to).end;
        since.from = bucket->to + Duration(1);
    }
    visitCheckpoints(m_store.sweepsIn(since).runs, port, since,
                     [&](const SweepHead& head, const PortCheckpoint& stored) {
                         if (!isAffected(withdrawals, {head.started, head.finished})) {
                             checkpoint = stored;
                             return true;
                         }
                         PortSample sample = stored.sample();
                         applyWithdrawals(sample, withdrawals, head.started);
                         checkpoint.advance(sample, head.started);
                         return true;
                     });
    if (checkpoint.trafficTime < m_head->started)
        checkpoint.advanceWithoutReply(m_head->started);
    return checkpoint;
}

std::size_t StoreWriter::workingBytes() const
{
    constexpr std::size_t bytesPerNode = sizeof(Node) + 160;
    std::size_t bytes =
        m_knownPorts * sizeof(PortState) + m_openReadingBytes + m_ports.size() * (sizeof(void*) + sizeof(LinkScale));
    // The newest snapshot is ours. Readers hold more: the frames on show and beside it, and the sweeps on their way
    // here.
    constexpr std::size_t snapshotsInUse = 6;
    if (m_settings.snapshots)
        bytes += m_ports.size() * snapshotsInUse * (2 * sizeof(PortSample) + sizeof(PortTotals));
    for (const auto& [topology, serial] : m_topologies)
        bytes +=
            topology->ports().size() * (sizeof(Port) + sizeof(PortIndex)) + topology->nodes().size() * bytesPerNode;
    return bytes;
}

} // namespace ibscope::store

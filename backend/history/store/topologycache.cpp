// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/topologycache.h"

#include "fabric/soundness.h"
#include "history/codec/format1.h"
#include "history/codec/topologycodec.h"

namespace ibscope::store {
namespace {

/// The last version up to `serial`, or the first.
Segments::const_iterator findVersion(const Segments& versions, std::uint64_t serial)
{
    const auto later = std::ranges::upper_bound(versions, serial, {}, &Segment::serial);
    return later == versions.begin() ? later : std::prev(later);
}

bool applySegment(Topology& topology, const Segment& segment, MemoryUse& memory, int format)
{
    const Blob blob = segment.part(0);
    const auto difference = blob ? memory.unpack(*blob) : std::nullopt;
    return difference && applyDifference(topology, *difference, memory, format);
}

/// Applies as many of the chain as are sound, and says whether that was all of them.
std::pair<TopologyPtr, bool> applyChain(const TopologyPtr& base, std::span<const Segment> chain, const Store& store)
{
    if (chain.empty() || store.memoryLimit().exceeded())
        return {base, chain.empty()};
    auto topology = base ? std::make_shared<Topology>(*base) : std::make_shared<Topology>();
    MemoryUse memory(store.memoryLimit(), textBytes(*topology));
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const bool follows = i == 0 || chain[i].serial == chain[i - 1].serial + 1;
        if (!follows || !applySegment(*topology, chain[i], memory, store.fileFormat())) {
            topology.reset();
            return {applyChain(base, chain.first(i), store).first, false};
        }
    }
    if (store.fileFormat() == 1)
        topology->limits.partial = format1::isExcerpt(*topology);
    const bool sound = hasSoundIndices(*topology);
    // Excerpts of that format still name a local port that they leave out, which is not one whose link is down.
    if (sound && store.fileFormat() == 1 && topology->limits.partial && topology->isCutOff() &&
        topology->port(topology->localPort).physicalState == PhysicalState::Unknown)
        topology->localPort = noPort;
    return {sound ? topology : base, sound};
}

} // namespace

void TopologyCache::setNames(const NameMap& names)
{
    const std::scoped_lock lock(m_mutex);
    m_names = names;
    for (Version& version : m_recent)
        version.named = nullptr;
}

std::uint64_t TopologyCache::serialAt(Time time) const
{
    return m_store.read([&](const Contents& contents) -> std::uint64_t {
        const Segments& versions = contents.topologies;
        const auto later = std::ranges::upper_bound(versions, time, {}, &Segment::from);
        return versions.empty() ? 0 : (later == versions.begin() ? later : std::prev(later))->serial;
    });
}

TopologyPtr TopologyCache::version(std::uint64_t serial) const
{
    return find(serial).named;
}

bool TopologyCache::isDamaged(std::uint64_t serial) const
{
    // In memory, versions are only ever thinned.
    if (m_store.fileFormat() == 0)
        return false;
    const Version found = find(serial);
    return found.damaged || found.serial != serial;
}

TopologyCache::Version TopologyCache::find(std::uint64_t serial) const
{
    constexpr std::size_t versionsKept = 4;
    const std::scoped_lock lock(m_mutex);
    Version found = m_store.read([&](const Contents& contents) -> Version {
        if (contents.topologies.empty())
            return {};
        const auto version = findVersion(contents.topologies, serial);
        return {version->serial,
                version->serial == contents.topologies.back().serial ? contents.newestTopology : nullptr};
    });
    if (found.serial == 0)
        return {};
    if (const auto recent = std::ranges::find(m_recent, found.serial, &Version::serial); recent != m_recent.end()) {
        found = *recent;
        m_recent.erase(recent);
    } else if (!found.stored) {
        found = decode(found.serial);
    }
    if (!found.stored)
        return {};
    if (!found.named)
        found.named = withNames(found.stored);
    m_recent.push_front(found);
    m_recent.resize(std::min(m_recent.size(), versionsKept));
    return found;
}

TopologyCache::Version TopologyCache::decode(std::uint64_t serial) const
{
    TopologyPtr base;
    const std::vector<Segment> chain = m_store.read([&](const Contents& contents) {
        const auto last = findVersion(contents.topologies, serial);
        auto first = last;
        for (; !first->standsAlone && first != contents.topologies.begin(); --first) {
            const auto recent = std::ranges::find(m_recent, first->serial - 1, &Version::serial);
            if (recent != m_recent.end() && !recent->damaged) {
                base = recent->stored;
                break;
            }
        }
        return std::vector(first, std::next(last));
    });
    if (!base && !chain.front().standsAlone)
        return {serial};
    const Store decoding(m_store, {});
    auto [topology, complete] = applyChain(base, chain, decoding);
    // That is no damage, so no earlier version stands in for it.
    if (!complete && decoding.overMemoryLimit()) {
        m_store.noteRefusal();
        return {serial};
    }
    return {.serial = serial, .stored = std::move(topology), .damaged = !complete};
}

void markUnansweredDamaged(Sweep& sweep, std::span<const PortIndex> ports)
{
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        if (sweep.topology->port(port).linked() && sweep.ports[port].states == CounterStates{} &&
            (ports.empty() || std::ranges::binary_search(ports, port)))
            sweep.ports[port] = damagedSample(sweep.started);
    }
}

TopologyPtr TopologyCache::withNames(const TopologyPtr& stored) const
{
    if (!m_names)
        return stored;
    auto named = std::make_shared<Topology>(*stored);
    applyNames(*named, *m_names);
    bool renamed = false;
    for (NodeIndex index = 0; index < named->nodes().size(); ++index) {
        Node& node = named->node(index);
        if (m_unmapped == Unmapped::Kept && !m_names->contains(node.guid))
            node.name = stored->node(index).name;
        renamed |= node.name != stored->node(index).name;
    }
    return renamed ? named : stored;
}

} // namespace ibscope::store

// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/unpacker.h"

#include "agent/deltas.h"
#include "attach/encoding.h"
#include "attach/framecodec.h"
#include "base/overloaded.h"
#include "fabric/soundness.h"
#include "history/recording/entries.h"

#include <algorithm>

namespace ibscope::attach {

namespace {

template <typename Value>
std::shared_ptr<const Value> findHeld(const std::vector<Held<Value>>& all, HeldId id)
{
    const auto found = std::ranges::find(all, id, &Held<Value>::id);
    return found != all.end() ? found->value : nullptr;
}

/// Later versions only append, so an earlier one is the start of a later one with some changes.
std::optional<Topology> startOf(const Topology& topology, std::size_t nodes, std::size_t ports)
{
    if (topology.nodes().size() <= nodes && topology.ports().size() <= ports)
        return topology;
    Topology start;
    TopologyDelta whole = deltaBetween(start, topology);
    whole.nodes.resize(std::min(nodes, whole.nodes.size()));
    whole.ports.resize(std::min(ports, whole.ports.size()));
    return applyDelta(start, std::move(whole), mostRemotePorts) ? std::optional(std::move(start)) : std::nullopt;
}

} // namespace

void ReceivedFabric::setNames(NameMap names)
{
    const std::lock_guard lock(m_admitting);
    m_names = std::move(names);
    clear();
}

Result<TopologyPtr> ReceivedFabric::admit(Topology topology)
{
    const std::lock_guard lock(m_admitting);
    for (const auto& [guid, name] : m_names) {
        if (const auto node = topology.findNode(guid))
            topology.node(*node).name = name;
    }
    auto admitted = std::make_shared<const Topology>(std::move(topology));
    if (extends(*admitted, *m_largest))
        m_largest = admitted;
    else if (!extends(*m_largest, *admitted))
        return failure("The collector now has another archive. Attach to it anew.");
    return admitted;
}

TopologyPtr ReceivedFabric::largest() const
{
    const std::lock_guard lock(m_admitting);
    return m_largest;
}

Result<TopologyPtr> Unpacker::unpack(PackedTopology packed)
{
    Result<TopologyPtr> topology = findHeld(m_held.topologies, packed.delta ? packed.base : packed.id);
    if (!*topology && (!packed.delta || packed.base != 0))
        return malformedReply();
    if (packed.delta) {
        auto built = *topology ? startOf(**topology, packed.nodes, packed.ports) : Topology();
        if (!built || !applyDelta(*built, std::move(*packed.delta), mostRemotePorts) || !hasSoundIndices(*built))
            return malformedReply();
        topology = m_received.admit(std::move(*built));
    }
    if (topology) {
        m_held.use(Held<Topology>{packed.id, *topology});
        m_received.add({packed.id, *topology});
    }
    return topology;
}

Result<FramePtr> Unpacker::unpack(PackedFrame packed, FrameRole role)
{
    const auto topology = unpack(std::move(packed.topology));
    if (!topology)
        return failureOf(topology);
    const auto ofSweep = packed.samples ? unpack(std::move(packed.samples->topology)) : TopologyPtr();
    if (!ofSweep)
        return failureOf(ofSweep);
    const FramePtr base = findHeld(m_held.frames, packed.base);
    FramePtr frame = base || packed.base == 0 ? unpackFrame(packed, *topology, *ofSweep, base.get()) : nullptr;
    if (!frame)
        return malformedReply();
    m_held.use(Held<Frame>{packed.id, frame});
    m_received.add({packed.id, frame}, role);
    return frame;
}

Result<JudgedFabric> Unpacker::unpack(PackedVerdict packed)
{
    return unpack(std::move(packed.topology)).and_then([&](const TopologyPtr& topology) -> Result<JudgedFabric> {
        auto verdict = unpackFindings(packed.record, *topology);
        if (!verdict)
            return malformedReply();
        verdict->coverage = packed.coverage;
        verdict->watched = packed.watched;
        verdict->damage = std::move(packed.damage);
        return JudgedFabric{std::move(*verdict), topology};
    });
}

Result<std::optional<Update>> Unpacker::unpackUpdate(std::string_view compressed,
                                                     const std::function<void(const store::Segment&)>& peaks)
{
    auto packed = decodeReply<PackedUpdate>(compressed);
    if (!packed)
        return failureOf(packed);
    if (!*packed)
        return std::nullopt;
    if (const auto* bucket = std::get_if<PackedPeaks>(&**packed); bucket && peaks) {
        const auto segment = store::decodePeaks(bytesOf(bucket->bytes.bytes));
        if (!segment)
            return malformedReply();
        peaks(*segment);
        return std::nullopt;
    }
    return unpack(std::move(**packed)).map([](Update update) { return std::optional(std::move(update)); });
}

Result<Update> Unpacker::unpack(PackedUpdate packed)
{
    const auto topologyOf = [this](PackedTopology& topology) {
        return unpack(std::move(topology)).and_then([this](const TopologyPtr& whole) -> Result<Update> {
            if (m_streamTopology && whole->ports().size() < m_streamTopology->ports().size())
                return malformedReply();
            return m_streamTopology = whole;
        });
    };
    auto update = std::visit(Overloaded{topologyOf, [this](SweepDelta& sweep) { return unpackSweepOfStream(sweep); },
                                        [](StateUpdate& state) -> Result<Update> { return toUpdate(std::move(state)); },
                                        [](PackedPeaks&) -> Result<Update> { return malformedReply(); },
                                        [](auto& other) -> Result<Update> { return std::move(other); }},
                             packed);
    if (!update || namesKnownPorts(*update))
        return update;
    if (const auto* response = std::get_if<Response>(&*update))
        return Response{.id = response->id, .error = Error{localized("The fabric has just changed. Try again.")}};
    return malformedReply();
}

Result<Update> Unpacker::unpackSweepOfStream(const SweepDelta& delta)
{
    auto sweep = std::make_shared<Sweep>(*m_streamSweep);
    sweep->topology = m_streamTopology;
    if (!m_streamTopology || !unpackSweep(delta, m_streamTopology->ports().size(), store::sensibleTimes, *sweep))
        return malformedReply();
    return m_streamSweep = std::move(sweep);
}

bool Unpacker::namesKnownPorts(const Update& update) const
{
    // A window gets its topologies in another call than its responses.
    const std::size_t ports = (m_streamTopology ? m_streamTopology : m_received.largest())->ports().size();
    const auto isKnown = [ports](PortIndex port) { return port < ports; };
    const auto areKnown = [&](const Readings& readings) {
        return std::ranges::all_of(readings, isKnown, &Reading::port);
    };
    return std::visit(Overloaded{areKnown,
                                 [&](const Event& event) { return event.port == noPort || isKnown(event.port); },
                                 [&](const WithdrawnSamples& withdrawn) { return isKnown(withdrawn.port); },
                                 [&](const Response& response) {
                                     return areKnown(response.readings) && std::ranges::all_of(response.ports, isKnown);
                                 },
                                 [](const auto&) { return true; }},
                      update);
}

} // namespace ibscope::attach

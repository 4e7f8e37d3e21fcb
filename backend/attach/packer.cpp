// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/packer.h"

#include "agent/deltas.h"
#include "attach/framecodec.h"
#include "base/overloaded.h"

#include <algorithm>

namespace ibscope::attach {

Packer::Packer(HeldFabrics& sent, std::span<const HeldId> heldByClient) : m_sent(sent), m_held(sent.holdings())
{
    m_held.keepOnly(heldByClient);
}

PackedTopology Packer::pack(const TopologyPtr& topology)
{
    const auto& held = m_held.topologies;
    const auto same = std::ranges::find_if(
        held, [&](const Held<Topology>& each) { return each.value == topology || *each.value == *topology; });
    PackedTopology packed{.id = same != held.end() ? same->id : newHeldId()};
    if (same == held.end()) {
        const auto base = std::ranges::find_if(held, [&](const Held<Topology>& each) {
            return extends(*topology, *each.value) || extends(*each.value, *topology);
        });
        static const Topology empty;
        packed.delta = deltaBetween(base != held.end() ? *base->value : empty, *topology);
        packed.base = base != held.end() ? base->id : 0;
        packed.nodes = static_cast<std::uint32_t>(topology->nodes().size());
        packed.ports = static_cast<std::uint32_t>(topology->ports().size());
    }
    m_held.use(Held<Topology>{packed.id, topology});
    m_sent.add({packed.id, topology});
    return packed;
}

PackedFrame Packer::pack(const History& history, const FramePtr& frame, FrameRole role, const std::stop_token& stop)
{
    const auto nearest = std::ranges::min_element(m_held.frames, {}, [&](const Held<Frame>& each) {
        return std::chrono::abs(each.value->time() - frame->time());
    });
    const Held<Frame> base = nearest != m_held.frames.end() ? *nearest : Held<Frame>();
    PackedFrame packed{newHeldId(), base.id, pack(frame->topology()), frame->time(), frame->baseline()};
    if (frame->sweep()) {
        packed.samples.emplace().topology = pack(frame->sweep()->topology);
        packSamples(history, *frame, base.value.get(), *packed.samples, stop);
    }
    m_held.use(Held<Frame>{packed.id, frame});
    // The client does not get a frame that it has stopped waiting for, so the one before must stay.
    if (!stop.stop_requested())
        m_sent.add({packed.id, frame}, role);
    return packed;
}

PackedVerdict Packer::pack(const Verdict& verdict, const TopologyPtr& topology)
{
    return {pack(topology), packFindings(verdict.findings, verdict.watch), verdict.coverage, verdict.watched,
            verdict.damage};
}

std::vector<PackedUpdate> Packer::pack(const Update& update)
{
    std::vector<PackedUpdate> packed;
    const auto addTopology = [&](const TopologyPtr& topology) {
        if (topology == m_streamTopology ||
            (m_streamTopology && topology->ports().size() < m_streamTopology->ports().size()))
            return;
        m_streamTopology = topology;
        packed.emplace_back(pack(topology));
    };
    const auto addSweep = [&](const SweepPtr& sweep) {
        addTopology(sweep->topology);
        const std::size_t ports = m_streamTopology->ports().size();
        auto whole = sweep;
        if (sweep->ports.size() < ports) {
            auto grown = std::make_shared<Sweep>(*sweep);
            grown->ports.resize(ports, {.trafficTime = sweep->started, .errorTime = sweep->started});
            whole = std::move(grown);
        }
        packed.emplace_back(packSweep(*std::exchange(m_streamSweep, whole), *whole, ports));
    };
    const auto addOther = [&]<typename Kind>(const Kind& other) {
        if constexpr (std::is_constructible_v<StateUpdate, Kind>)
            packed.emplace_back(StateUpdate(other));
        else
            packed.emplace_back(other);
    };
    std::visit(Overloaded{addTopology, addSweep, addOther}, update);
    return packed;
}

} // namespace ibscope::attach

// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/traffic.h"

#include "simulator/devices/congestionagent.h"
#include "simulator/model/model.h"

#include <algorithm>

namespace ibscope::sim {
namespace {

constexpr double politeShare = 0.85;
constexpr double shortestNoiseSeconds = 0.5;
constexpr double markedPacketShare = 0.01;
constexpr double congestedTimeShare = 0.002;
constexpr std::uint64_t incastKeyBit = std::uint64_t{1} << 63;

} // namespace

Traffic::Traffic(Model& model) : m_model(model) {}

std::size_t Traffic::add(Flow flow)
{
    m_flows.push_back(std::move(flow));
    m_stale = true;
    return m_flows.size() - 1;
}

void Traffic::set(std::uint64_t key, Flow flow)
{
    const auto [entry, isNew] = m_flowByKey.try_emplace(key, m_flows.size());
    if (isNew) {
        add(std::move(flow));
        return;
    }
    flow.path = m_model.path(flow.from, flow.to);
    m_flows[entry->second] = std::move(flow);
    m_stale = true;
}

void Traffic::offer(std::size_t flow, double bitsPerSecond)
{
    m_flows[flow].offered = bitsPerSecond;
    m_stale = true;
}

void Traffic::setIncast(PortIndex to, std::span<const PortIndex> senders)
{
    const std::uint64_t prefix = incastKeyBit | std::uint64_t{to} << 32;
    for (const auto& [key, flow] : m_flowByKey) {
        if (key >> 32 == prefix >> 32)
            offer(flow, 0);
    }
    for (const PortIndex sender : senders)
        set(prefix | sender, {.from = sender, .to = to, .offered = capacity(sender), .packetBytes = 4096});
}

void Traffic::setIntake(PortIndex receiver, double share)
{
    m_intake[receiver] = std::clamp(share, 0.0, 1.0);
    m_stale = true;
}

void Traffic::setDamage(PortIndex receiver, Damage damage)
{
    m_damage[receiver] = damage;
    m_stale = true;
}

void Traffic::clear()
{
    m_flows.clear();
    m_flowByKey.clear();
    m_flowsRouted = 0;
    ++m_epoch;
    m_stale = true;
}

void Traffic::update()
{
    if (!m_stale)
        return;
    m_stale = false;
    if (m_flows.empty() && m_lanes.empty())
        return;
    followRoutes();
    restrainPoliteFlows();
    shareOut();
    sumUp();
    for (PortIndex port = 0; port < m_lanes.size(); ++port)
        publish(port);
    publishSideEffects();
}

void Traffic::touch(PortIndex port)
{
    if (!noisy || m_lanes.empty())
        return;
    for (const PortIndex sender : {port, m_model.topology.port(port).peer}) {
        if (sender != noPort && m_model.seconds() - m_lanes[sender].noiseDrawn >= shortestNoiseSeconds) {
            m_lanes[sender].noiseDrawn = m_model.seconds();
            publish(sender);
        }
    }
}

PortLoad Traffic::load(PortIndex port) const
{
    const PortCounts& counts = m_model.ports[port].counts;
    if (m_lanes.empty() || m_lanes[port].capacity == 0)
        return {};
    const Lane& lane = m_lanes[port];
    const double bits = counts.rate(Counter::XmitData) * 32;
    return {bits, bits / lane.capacity, counts.rate(Counter::XmitWait) * lane.bitsPerTick / lane.capacity};
}

double Traffic::capacity(PortIndex port) const
{
    const SimulatedPort& end = m_model.ports[port];
    if (end.cable == noPort)
        return 0;
    return std::min(*payloadBitsPerSecond(end.rate), *payloadBitsPerSecond(m_model.ports[end.cable].rate));
}

void Traffic::followRoutes()
{
    if (m_routesSeen != m_model.routesVersion()) {
        m_routesSeen = m_model.routesVersion();
        m_flowsRouted = 0;
        m_lanes.resize(m_model.ports.size());
        for (PortIndex port = 0; port < m_lanes.size(); ++port) {
            const SimulatedPort& end = m_model.ports[port];
            if (end.cable == noPort)
                continue;
            const DeviceProfile& profile = m_model.nodeOf(port).profile;
            const unsigned nominalBytes = (profile.pma.tick.value_or(0) + 1U) * end.rate.lanes;
            m_lanes[port].capacity = capacity(port);
            m_lanes[port].healthyCapacity =
                std::min(*payloadBitsPerSecond(m_model.topology.port(port).enabledRate),
                         *payloadBitsPerSecond(m_model.topology.port(end.cable).enabledRate));
            m_lanes[port].bitsPerTick = 8.0 * (profile.bytesPerWaitTick != 0 ? profile.bytesPerWaitTick : nominalBytes);
        }
    }
    for (; m_flowsRouted < m_flows.size(); ++m_flowsRouted) {
        Flow& flow = m_flows[m_flowsRouted];
        flow.path = m_model.path(flow.from, flow.to);
    }
}

void Traffic::restrainPoliteFlows()
{
    for (Lane& lane : m_lanes) {
        lane.room = lane.capacity;
        lane.demand = lane.bits = lane.packets = lane.heldBack = 0;
    }
    for (const Flow& flow : m_flows) {
        for (const PortIndex port : flow.path)
            m_lanes[port].demand += flow.polite ? flow.offered : 0;
    }
    for (Flow& flow : m_flows) {
        double scale = flow.path.empty() ? 0 : 1;
        for (const PortIndex port : flow.path) {
            if (const Lane& lane = m_lanes[port];
                flow.polite && lane.demand * scale > politeShare * lane.healthyCapacity)
                scale = politeShare * lane.healthyCapacity / lane.demand;
        }
        flow.wanted = flow.offered * scale;
        flow.carried = 0;
        flow.bottleneck.reset();
    }
}

/// Max-min fairness weighted by what each flow wants. A round settles the flows on every link that is the tightest
/// of all its flows, so a bottleneck ends up exactly full.
void Traffic::shareOut()
{
    for (const auto& [receiver, share] : m_intake) {
        if (const PortIndex sender = m_model.topology.port(receiver).peer; sender != noPort)
            m_lanes[sender].room *= share;
    }
    std::vector<Flow*> open;
    for (Flow& flow : m_flows) {
        if (flow.wanted > 0)
            open.push_back(&flow);
    }
    while (!open.empty()) {
        for (const Flow* flow : open) {
            for (const PortIndex port : flow->path) {
                m_lanes[port].demand = 0;
                m_lanes[port].limitedElsewhere = false;
            }
        }
        for (const Flow* flow : open) {
            for (const PortIndex port : flow->path)
                m_lanes[port].demand += flow->wanted;
        }
        for (Flow* flow : open)
            findBottleneck(*flow);
        std::erase_if(open, [&](const Flow* flow) {
            if (flow->bottleneck && m_lanes[flow->path[*flow->bottleneck]].limitedElsewhere)
                return false;
            for (const PortIndex port : flow->path)
                m_lanes[port].room = std::max(0.0, m_lanes[port].room - flow->carried);
            return true;
        });
    }
}

void Traffic::findBottleneck(Flow& flow)
{
    double share = 1;
    flow.bottleneck.reset();
    for (std::size_t hop = 0; hop < flow.path.size(); ++hop) {
        const Lane& lane = m_lanes[flow.path[hop]];
        if (lane.room < lane.demand && lane.room / lane.demand <= share) {
            share = lane.room / lane.demand;
            flow.bottleneck = hop;
        }
    }
    flow.carried = flow.wanted * share;
    if (!flow.bottleneck)
        return;
    for (const PortIndex port : flow.path)
        m_lanes[port].limitedElsewhere |= m_lanes[port].room / m_lanes[port].demand > share;
}

void Traffic::sumUp()
{
    for (const Flow& flow : m_flows) {
        const double packets = flow.carried / (8 * flow.packetBytes);
        for (std::size_t hop = 0; hop < flow.path.size(); ++hop) {
            Lane& lane = m_lanes[flow.path[hop]];
            lane.bits += flow.carried;
            lane.packets += packets;
            // The bottleneck itself has idle time to wait in only if a slow receiver is behind it.
            if (flow.bottleneck && hop <= *flow.bottleneck)
                lane.heldBack += flow.wanted - flow.carried;
        }
    }
}

void Traffic::publish(PortIndex port)
{
    const Lane& lane = m_lanes[port];
    double bits = lane.bits;
    double packets = lane.packets;
    double waitBits = lane.heldBack + ambientWait * bits;
    if (noisy && bits > 0) {
        const double factor = std::clamp(m_model.random.gaussian(1, 0.1), 0.0, lane.capacity / bits);
        bits *= factor;
        packets *= factor / m_model.random.gaussian(1, 0.02);
        waitBits *= m_model.random.gaussian(1, 0.1);
    }
    const double idleBits = lane.capacity - bits > lane.capacity * 1e-9 ? lane.capacity - bits : 0;
    waitBits = std::min(waitBits, idleBits);

    const double now = m_model.seconds();
    PortCounts& sender = m_model.ports[port].counts;
    sender.setRate(Counter::XmitData, bits / 32, now);
    sender.setRate(Counter::XmitPkts, packets, now);
    sender.setRate(Counter::XmitWait, waitBits > 0 ? waitBits / lane.bitsPerTick : 0, now);
    const PortIndex peer = m_model.ports[port].cable;
    PortCounts& receiver = m_model.ports[peer != noPort ? peer : port].counts;
    receiver.setRate(Counter::RcvData, bits / 32, now);
    receiver.setRate(Counter::RcvPkts, packets, now);
}

/// Congestion marks, and damaged packets on their way downstream.
void Traffic::publishSideEffects()
{
    std::map<std::pair<PortIndex, Detail>, double> rates;
    for (const auto& [effect, perSecond] : m_sideEffects)
        rates[effect] = 0;
    for (const Flow& flow : m_flows) {
        if (flow.bottleneck && marksPackets(m_model, flow.path[*flow.bottleneck])) {
            const PortIndex root = flow.path[*flow.bottleneck];
            const double marks = markedPacketShare * flow.carried / (8 * flow.packetBytes);
            rates[{flow.to, Detail::ForwardMarks}] += marks;
            rates[{flow.from, Detail::BackwardMarks}] += marks;
            rates[{root, Detail::CongestedTicks}] =
                congestedTimeShare * m_lanes[root].capacity / m_lanes[root].bitsPerTick;
            keepCongestionLogs(m_model);
        }
        double damaged = 0;
        for (std::size_t hop = 0; hop < flow.path.size() && flow.carried > 0 && !m_damage.empty(); ++hop) {
            const PortIndex receiver = m_model.ports[flow.path[hop]].cable;
            if (damaged > 0)
                rates[{receiver, Detail::PassedOnErrors}] += damaged;
            if (const auto found = m_damage.find(receiver); found != m_damage.end()) {
                const double here = found->second.packetsPerSecond * flow.carried / m_lanes[flow.path[hop]].bits;
                damaged += here;
                if (found->second.counted)
                    rates[{receiver, Detail::DamagedPackets}] += here;
            }
        }
    }
    for (const auto& [effect, perSecond] : rates)
        m_model.ports[effect.first].counts.setRate(effect.second, perSecond, m_model.seconds());
    std::erase_if(rates, [](const auto& entry) { return entry.second == 0; });
    m_sideEffects = std::move(rates);
}

} // namespace ibscope::sim

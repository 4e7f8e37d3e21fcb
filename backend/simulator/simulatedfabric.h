// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/changes.h"
#include "simulator/observations.h"
#include "simulator/scenarios/blueprints.h"
#include "simulator/scenarios/scenarios.h"

namespace ibscope {

namespace sim {
class Network;
}
struct SocketService;

/// A fabric that answers MADs, and the handle by which tests steer it and read the truth. Copies and transports share
/// the fabric and keep it alive. Any thread may call. Naming a node or port that does not exist throws
/// std::out_of_range.
class SimulatedFabric {
public:
    /// `demo`, `busy`, `legacy` or `fat-tree:HOSTS`, with its traffic and faults.
    static Result<SimulatedFabric> fromScenario(std::string_view what,
                                                const SimulationSettings& settings = {.fast = true});

    /// Healthy and idle, with all counters at 0. Ports without a LID get one; device ids choose the profiles.
    static Result<SimulatedFabric> fromTopology(Topology topology, const SimulationSettings& settings = {.fast = true});

    /// The same with jobs running and the traffic totals of some weeks.
    static Result<SimulatedFabric> fromTopologyWithTraffic(Topology topology, const SimulationSettings& settings);

    /// Healthy and idle, with all counters at 0.
    explicit SimulatedFabric(const sim::FatTree& shape, const SimulationSettings& settings = {.fast = true});

    /// The fabric that a transport is attached to; absent if the transport is not a simulated one.
    static std::optional<SimulatedFabric> behind(const Transport& transport);

    /// A transport on the topology's local port, or on another. All share one clock.
    std::unique_ptr<Transport> attach(std::optional<PortId> port = {}) const;

    /// Starts jobs that come and go on all hosts. Each host offers about `load` of its link's rate, and the jobs alone
    /// fill no link. Ports wait a little, as healthy ones do.
    void startJobs(double load = 0.5);

    void apply(const sim::Change& change);
    /// At one instant, so that routes and traffic are worked out again once, not after each.
    void applyTogether(std::span<const sim::Change> changes);
    void schedule(Time time, sim::Change change);
    void scheduleIn(Duration delay, sim::Change change) { schedule(now() + delay, std::move(change)); }

    Time now() const;

    /// Lets time pass, which takes that long unless the clock is fast.
    void advance(Duration duration);

    /// The fabric as it is now. Nodes cut off from the local port are not `present`.
    Topology topology() const;

    /// By description, or by its first word.
    Guid node(std::string_view name) const;
    PortId port(std::string_view name, std::uint8_t number = 1) const { return {node(name), number}; }

    /// The other end of the cable, plugged in or not.
    PortId peerOf(PortId port) const;
    Lid lidOf(PortId port) const;

    /// Everything counted since the fabric was built, untouched by widths, resets and SetCounter.
    std::uint64_t trueCount(PortId port, Counter counter) const;

    /// What a Get would return now.
    std::uint64_t fieldValue(PortId port, AttributeId attribute, std::string_view field, std::uint32_t block = 0) const;

    sim::PortLoad load(PortId port) const;

    /// The ports that a packet leaves by, the sender's first. Empty if it does not arrive.
    std::vector<PortId> route(PortId from, PortId to) const;

    sim::MadStatistics statistics() const;
    /// MADs of any class that were sent to this node and could reach it.
    std::uint64_t madsSentTo(Guid node) const;
    /// The most recent 65,536.
    std::vector<sim::ReceivedSet> receivedSets() const;
    /// Forgets the statistics, the counts per node and the Sets.
    void resetStatistics();

private:
    friend Result<void> serveOnSocket(const SimulatedFabric& fabric, const SocketService& service);
    explicit SimulatedFabric(std::shared_ptr<sim::Network> network);

    std::shared_ptr<sim::Network> m_network;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/event.h"
#include "fabric/explorer.h"
#include "simulator/simulatedfabric.h"
#include "support/topologyshape.h"

#include <gmock/gmock.h>

namespace ibscope::test {

/// Four leaves of three hosts under two spines. A leaf's ports 4 and 5 are its uplinks.
constexpr sim::FatTree fourLeaves{.leaves = 4, .spines = 2, .hostsPerLeaf = 3};

/// tests/fixtures/small.topo, brought to life.
SimulatedFabric simulateSmallFixture();

/// An explorer on a simulated fabric. Between any two pumps it checks what Explorer promises of its topology.
class Exploration {
public:
    explicit Exploration(SimulatedFabric simulated = SimulatedFabric(fourLeaves),
                         DiscoveryMethod method = DiscoveryMethod::Automatic, KeyRing keys = {});

    const Topology& topology() const { return explorer.topology(); }
    PortIndex port(std::string_view node, std::uint8_t number = 1) const;
    const Node& node(std::string_view name) const;
    std::string differenceFromTruth() const { return differenceBetween(topology(), fabric.topology()); }

    /// Calls `start` with a handler, and pumps until that has run.
    template <typename Value, typename Start>
    Result<Value> await(Start start)
    {
        std::optional<Result<Value>> result;
        start([&](Result<Value> outcome) {
            EXPECT_FALSE(result) << "a handler ran twice";
            result = std::move(outcome);
        });
        while (!result)
            pump();
        return *result;
    }

    Result<void> survey(Priority priority = Priority::Normal);
    Result<void> recheck(PortIndex port);
    Result<void> confirmLid(PortIndex endport);
    Result<PortIndex> resolve(const Target& target);
    Result<Route> traceRoute(PortIndex from, PortIndex to);
    void pump();

    /// Of the events since the last call of forgetEvents().
    std::size_t count(EventKind kind) const;
    void forgetEvents() { events.clear(); }

    SimulatedFabric fabric;
    std::unique_ptr<Transport> transport;
    Engine engine;
    Explorer explorer;
    std::vector<Event> events;

private:
    Topology m_previous;
};

} // namespace ibscope::test

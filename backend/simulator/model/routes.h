// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope::sim {

constexpr std::uint8_t noExit = 0xff;

/// Shortest-path forwarding tables, spread over equal paths by destination. Only the distances between switches are
/// stored, and only once needed: an entry is worked out when asked for.
class Routes {
public:
    explicit Routes(const Topology& topology);

    /// Routes anew over the Active links. `owners` gives each LID's port.
    void rebuild(const Topology& topology, std::span<const PortIndex> owners);

    /// 0 for the switch itself.
    std::uint8_t exitPort(NodeIndex switchNode, Lid lid);

private:
    static constexpr std::uint32_t noSwitch = ~0U;

    struct Edge {
        std::uint32_t neighbour = 0;
        std::uint8_t port = 0;

        bool operator==(const Edge&) const = default;
    };

    struct Destination {
        std::uint32_t lastSwitch = noSwitch;
        std::uint32_t rank = 0;
        std::uint8_t lastPort = 0;
    };

    const std::vector<std::uint8_t>& distancesTo(std::uint32_t target);
    void measureFrom(std::uint32_t firstTarget);

    std::vector<std::uint32_t> m_switchOfNode;
    std::vector<NodeIndex> m_switches;
    std::vector<bool> m_hasHosts;
    /// Hosts counted leaf by leaf. Fixed, so that one host's absence moves no other's route.
    std::vector<std::uint32_t> m_rankOfPort;
    std::vector<std::vector<Edge>> m_edges;
    std::vector<std::vector<std::uint8_t>> m_distances;
    std::vector<Destination> m_destinations;
};

} // namespace ibscope::sim

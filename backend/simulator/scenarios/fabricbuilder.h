// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "simulator/model/profiles.h"

namespace ibscope::sim {

/// Makes up a topology. GUIDs follow the order of adding, and so will the LIDs.
class FabricBuilder {
public:
    NodeIndex addSwitch(std::string name, Device device, unsigned ports, LinkRate best);
    NodeIndex addAdapter(std::string name, Device device, LinkRate best, unsigned ports = 1);
    /// On the switch's last port.
    void addAggregationNode(NodeIndex switchNode);

    /// The link runs at the best that both ends have enabled.
    void connect(NodeIndex first, unsigned firstPort, NodeIndex second, unsigned secondPort);

    Topology finish(NodeIndex localHost);

private:
    NodeIndex add(Guid firstGuid, NodeType type, std::string name, Device device, unsigned ports, LinkRate best);

    Topology m_topology;
};

} // namespace ibscope::sim

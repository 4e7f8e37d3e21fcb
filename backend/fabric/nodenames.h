// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "fabric/topology.h"

namespace ibscope {

/// In every description that Mellanox's firmware gives a node.
inline constexpr std::string_view factoryMark = "Mellanox Technologies";

/// The last six digits, which tell the nodes of one name apart.
std::string guidEnding(Guid guid);

/// Whether it goes by the description that it left the factory with, as all of its model do.
bool hasFactoryName(const Node& node);

/// Its name, and after a factory name the ending of its GUID.
std::string describeNode(const Node& node);

Phrase nameNode(const Node& node);
/// For a node that may be in no topology.
Phrase nameNode(Guid guid, std::string name);

/// "leaf07 port 33 (1/17/1)".
Phrase namePort(const Topology& topology, PortIndex port);

/// The same, except that port 0 stands for its whole switch.
Phrase namePortOrSwitch(const Topology& topology, PortIndex port);

/// Names the first few and counts the rest. Port 0 is its switch.
Phrase namePorts(const Topology& topology, const std::vector<PortIndex>& ports);

/// With the names that the topology gives the nodes.
std::string wordsOf(const Phrase& phrase, const Topology& topology, Wording wording = Wording::Translated);

} // namespace ibscope

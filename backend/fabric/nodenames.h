// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "fabric/structure/descriptions.h"

namespace ibscope {

/// The last six digits, which tell the nodes of one name apart.
std::string guidEnding(Guid guid);

/// Its short name as far as the node alone tells it. With a topology at hand use shortNameOf(), which is unique.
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

/// With the short names that the topology gives the nodes.
std::string wordsOf(const Phrase& phrase, const Topology& topology, Wording wording = Wording::Translated);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/facts.h"

#include <algorithm>
#include <functional>

namespace ibscope {

/// What the text of a search box names.
struct SearchMatches {
    /// Best first.
    std::vector<NodeIndex> nodes;
    /// Sorted. Not empty if the text names ports of these nodes, as "leaf07 port 33", "leaf07:33", "leaf07 1/17/1" and
    /// a module's serial do.
    std::vector<PortIndex> ports;
    /// The text without the port.
    std::string name;

    /// For a port of one of the nodes.
    bool covers(PortIndex port) const { return ports.empty() || std::ranges::binary_search(ports, port); }
    /// By PortIndex.
    std::vector<bool> namedPorts(const Topology& topology) const;
};

using FactSource = std::function<Result<std::shared_ptr<const Facts>>()>;

/// As searchNodes(), and also by a port's number or label. A text that names nothing is looked for among the serials,
/// if there are `facts`.
Result<SearchMatches> searchPorts(const Topology& topology, std::string_view text, const FactSource& facts = {});

} // namespace ibscope

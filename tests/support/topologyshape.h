// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <set>

namespace ibscope::test {

/// A line for each present node and each linked port, with names, LIDs, peers and rates. It does not depend on
/// indices, so it compares topologies from different sources, and a failed comparison reads well.
std::set<std::string> shapeOf(const Topology& topology);

/// The lines that only one of the two has; empty if they are alike.
std::string differenceBetween(const Topology& actual, const Topology& expected);

/// What is wrong with the topology's own structure; empty if nothing is.
std::string inconsistencyOf(const Topology& topology);

} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/structure/structure.h"

// The parts of structureOf(), in the order in which it takes them.
namespace ibscope::structure {

void findHosts(const Topology& topology, Structure& structure);
void findChassis(const Topology& topology, Structure& structure);
void findShortNames(const Topology& topology, Structure& structure);
void findPods(const Topology& topology, Structure& structure);
void findRails(const Topology& topology, Structure& structure);

} // namespace ibscope::structure

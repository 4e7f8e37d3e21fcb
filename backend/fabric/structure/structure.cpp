// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/steps.h"

namespace ibscope {

void StructureCache::reset()
{
    delete m_structure.exchange(nullptr);
}

const Structure& structureOf(const Topology& topology)
{
    std::atomic<const Structure*>& cached = topology.m_structureCache.m_structure;
    if (const Structure* known = cached.load(std::memory_order_acquire))
        return *known;
    auto made = std::make_unique<Structure>();
    made->tiers = findTiers(topology);
    made->nodes.resize(topology.nodes().size());
    using namespace structure;
    for (const auto step : {findHosts, findChassis, findShortNames, findPods, findRails})
        step(topology, *made);
    // Two threads may both have made one, since neither may wait for the other.
    const Structure* first = nullptr;
    return cached.compare_exchange_strong(first, made.get()) ? *made.release() : *first;
}

} // namespace ibscope

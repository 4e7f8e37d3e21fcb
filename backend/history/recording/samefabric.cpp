// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/samefabric.h"

#include <algorithm>

namespace ibscope::store {

bool isSameFabric(const Topology& earlier, const Topology& now)
{
    const auto isLocal = [](const Topology& topology, const Node& node) {
        return topology.localPort != noPort && topology.nodeOf(topology.localPort).guid == node.guid;
    };
    const auto known =
        std::ranges::count_if(earlier.nodes(), [&](const Node& node) { return !isLocal(earlier, node); });
    std::ptrdiff_t seen = 0;
    std::ptrdiff_t shared = 0;
    for (const Node& node : now.nodes()) {
        if (node.present && !isLocal(now, node)) {
            ++seen;
            shared += earlier.findNode(node.guid) ? 1 : 0;
        }
    }
    return 4 * shared >= std::min(known, seen);
}

} // namespace ibscope::store

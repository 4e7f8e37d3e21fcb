// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/topologycodec.h"

#include "history/codec/format1.h"
#include "history/codec/records.h"
#include "schema/fabric.h"

namespace ibscope::store {

Bytes encodeDifference(const Topology& before, const Topology& after)
{
    return encodeRecord(deltaBetween(before, after));
}

std::size_t textBytes(const Topology& topology)
{
    std::size_t bytes = 0;
    for (const Node& node : topology.nodes())
        bytes += node.description.size() + node.name.size();
    return bytes;
}

bool applyDifference(Topology& topology, ByteView difference, MemoryUse& memory, int format)
{
    // The delta is held only while it is applied, and its texts stay. The topology's nodes and ports are bounded by
    // mostPorts instead.
    MemoryUse whileHeld = memory;
    std::optional<TopologyDelta> delta;
    if (format == 1)
        delta = format1::readTopology(difference, whileHeld);
    else if (decodeRecord(difference, delta.emplace(), whileHeld) != schema::Outcome::Read)
        return false;
    return delta && memory.add(difference.size()) && applyDelta(topology, std::move(*delta), mostPorts);
}

} // namespace ibscope::store

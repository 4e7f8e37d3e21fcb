// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/entries.h"
#include "schema/topologydelta.h"

/// Reads what format 1 stored by position and later formats store by tag. For samples, see SampleCoding. Each
/// function gives nothing if the bytes are not sound, or take too much memory.
namespace ibscope::store::format1 {

std::optional<Entry> readEntry(ByteView bytes, MemoryUse& memory);
std::optional<TopologyDelta> readTopology(ByteView bytes, MemoryUse& memory);
std::optional<SeriesList> readSeriesList(ByteView bytes, MemoryUse& memory);
std::optional<Readings> readOpenReadings(ByteView bytes, MemoryUse& memory);

/// Format 1 did not store ViewLimits. An excerpt shows by the far ends of its cables, whose state it left out.
bool isExcerpt(const Topology& topology);

} // namespace ibscope::store::format1

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

namespace ibscope {

enum class TopologyFormat : std::uint8_t { Text, Json, Ibnetdiscover };

/// The nodes that are present and their links, in an order that does not depend on how they were found. For an
/// excerpt, give the `whole` that it is of: tiers and short names depend on the nodes that it leaves out.
Result<void> writeTopology(const Topology& topology, TopologyFormat format, const TextSink& sink,
                           const Topology* whole = nullptr);

/// The chosen nodes, their links, and the nodes at the other ends. The rest are no longer present.
Topology excerptOf(Topology topology, std::span<const NodeIndex> chosen);

} // namespace ibscope

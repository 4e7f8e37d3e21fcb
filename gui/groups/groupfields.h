// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/derived/latestreading.h"

// Which of a counter group's fields are worth showing.
namespace ibscope {

/// Whether the group has a counter for each virtual lane or service level.
bool isPerVirtualLane(AttributeId group);

/// The counters of a valid reading of `port`, without those of lanes that its link does not have. A lane that the link
/// has lost stays if it has counted.
std::vector<std::size_t> countersInUse(const LatestReading& latest, const Port& port);

/// Of `counters`, the first that grows, and one of a row before any other.
std::optional<std::size_t> growingCounter(const LatestReading& latest, std::span<const std::size_t> counters);

/// Those of `counters` to chart beside the chosen one: its row, or the counters that stand alone as it does.
std::vector<std::size_t> chartedCompanions(const Attribute& group, std::vector<std::size_t> counters,
                                           std::size_t chosen);

} // namespace ibscope

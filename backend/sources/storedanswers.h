// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <functional>

namespace ibscope {

/// The last that a file knows of its fabric.
struct StoredFabric {
    TopologyPtr topology;
    /// Null if the file has no counters. It is asked for one of the two widths, which a dump keeps apart.
    std::function<SweepPtr(AttributeId)> sweep;
    std::function<Readings(const ReadItem&)> readings;
    /// Empty for a kind of file that has no forwarding tables.
    std::function<Result<Route>(const RouteRequest&)> route;
};

/// Answers from what the file holds, and otherwise says what it lacks.
Response answerFromFile(const Request& request, const StoredFabric& fabric);

} // namespace ibscope

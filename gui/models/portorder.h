// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"
#include "gui/core/workspace/workspace.h"
#include "gui/models/nameorder.h"
#include "gui/models/portcolumns.h"

namespace ibscope {

enum class PortKind : std::uint8_t {
    Linked,
    All,
    WithFindings,
    WithErrors,
    Waiting,
    BetweenSwitches,
    OfHosts,
    NotActive,
    Silent
};

struct PortQuery {
    Filter filter;
    PortKind kind = PortKind::Linked;
    ScopePtr scope;
    PortColumn sortColumn;
    bool descending = false;
    /// The measure of the counters.
    Measure values = Measure::Rate;
    /// For the facts that the filter asks about. It may be null.
    HistoryPtr history;
    /// For PortKind::WithFindings.
    FindingsPtr findings;

    bool operator==(const PortQuery&) const = default;
};

/// The rows of the Ports table.
struct PortListing {
    NameOrderPtr names;
    std::vector<PortIndex> ports;
    /// By PortIndex; -1 for a port that is left out.
    std::vector<int> rowOfPort;
    /// Ports that are left out only because the filter lacks a value for them.
    std::size_t unknown = 0;
    /// What is wrong with the filter, if anything.
    std::string problem;
};

using PortListingPtr = std::shared_ptr<const PortListing>;

/// Ports without a value come last in either direction, and equal ones by name. `known` may be null.
PortListing orderPorts(const FramePtr& frame, const PortQuery& query, const NameOrderPtr& known,
                       const std::stop_token& stop = {});

/// The gravest warning or error that names each port. One about a whole switch is under its port 0.
std::unordered_map<PortIndex, const Finding*> gravestFindings(const Findings& findings);

} // namespace ibscope

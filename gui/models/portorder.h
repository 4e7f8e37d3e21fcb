// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/models/nameorder.h"
#include "gui/models/portcolumns.h"

namespace ibscope {

enum class PortKind : std::uint8_t { Linked, All, WithErrors, Waiting, BetweenSwitches, OfHosts, NotActive, Silent };

struct PortQuery {
    /// As for the search box.
    std::string text;
    PortKind filter = PortKind::Linked;
    ScopePtr scope;
    PortColumn sortColumn;
    bool descending = false;
    /// The measure of the counters.
    Measure values = Measure::Rate;
    SerialSource serials;

    bool operator==(const PortQuery&) const = default;
};

/// The rows of the Ports table.
struct PortListing {
    NameOrderPtr names;
    std::vector<PortIndex> ports;
    /// By PortIndex; -1 for a port that is left out.
    std::vector<int> rowOfPort;
    /// What is wrong with the query's text, if anything.
    std::string problem;
};

using PortListingPtr = std::shared_ptr<const PortListing>;

/// Ports without a value come last in either direction, and equal ones by name. `known` may be null.
PortListing orderPorts(const Frame& frame, const PortQuery& query, const NameOrderPtr& known);

} // namespace ibscope

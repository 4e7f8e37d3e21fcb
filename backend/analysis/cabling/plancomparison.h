// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/verdict.h"
#include "files/import/cablingplan.h"

namespace ibscope {

/// A planned cable, as far as its ends are found in the fabric.
struct PlacedCable {
    const PlannedCable* planned = nullptr;
    std::array<PortIndex, 2> ends{noPort, noPort};
    std::array<bool, 2> nodeIsPresent{};
};

/// One end of a cable is right, and the other is in the wrong port.
struct CableMove {
    const PlannedCable* planned = nullptr;
    PortIndex kept = noPort;
    PortIndex from = noPort;
    PortIndex to = noPort;
};

/// It points into the plan.
struct PlanComparison {
    /// In each list a cable frees the port that the next one needs.
    std::vector<std::vector<CableMove>> moves;
    std::vector<PlacedCable> missing;
    /// Cables that are as planned, but for their rate.
    std::vector<PlacedCable> slow;
    /// Cables that may be as planned: their far end has no name of its own, or is out of sight.
    std::vector<PlacedCable> unconfirmed;
    /// One end of each cable that the plan should have, and lacks.
    std::vector<PortIndex> unplanned;
    /// As PlanPorts::replacements().
    std::map<Guid, NodeIndex> replacements;
    /// By NodeIndex: whether the plan names it.
    std::vector<bool> plannedNodes;
    PlanCoverage coverage;
    /// About rows that cannot be judged.
    std::vector<std::string> warnings;
};

/// Takes time in proportion to the plan and the fabric. It fails if they have no node in common.
Result<PlanComparison> compareWithPlan(const CablingPlan& plan, const Topology& topology);

/// Adds a finding for each departure from the plan. The plan overrules what was guessed from the fabric's pattern.
void judgeByPlan(Verdict& verdict, const CablingPlan& plan, const PlanComparison& comparison, const Topology& topology);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/cablingplan.h"

#include <set>

namespace ibscope {

/// The numbers in a port's label.
using LabelNumbers = std::vector<std::uint64_t>;

/// What one end of a planned cable can mean in the fabric.
struct PortChoices {
    /// Sorted. Several if the plan leaves a host's adapter open, or if the name is ambiguous.
    std::vector<PortIndex> ports;
    bool nodeIsPresent = false;
    /// The name is that of several machines.
    bool ambiguous = false;
};

/// Finds the ends of a plan's cables in a fabric: by GUID, or else by any of the names that a node goes by.
class PlanPorts {
public:
    PlanPorts(const CablingPlan& plan, const Topology& topology);

    /// The answer lasts as long as this does.
    const PortChoices& find(const PlannedEnd& end);

    /// The nodes that were found by name since the plan's GUID is not in the fabric, by that GUID.
    const std::map<Guid, NodeIndex>& replacements() const { return m_replacements; }

    /// So many ends have had a name that many nodes share that no more are looked for.
    bool isOverwhelmed() const { return m_nodesTried > mostNodesTried; }

private:
    static constexpr std::size_t mostNodesTried = 5'000'000;

    using Nodes = std::vector<NodeIndex>;

    void addNames(NodeIndex node);
    std::optional<NodeIndex> findByGuid(const PlannedEnd& end) const;
    Nodes findReplacement(const PlannedEnd& end);
    const Nodes& named(const std::string& name) const;
    PortChoices choose(const PlannedEnd& end);
    PortChoices chooseOnHost(const PlannedEnd& end, const Nodes& adapters);
    PortChoices chooseOn(const Nodes& nodes, std::string_view port);
    PortIndex findLabelled(NodeIndex node, const LabelNumbers& wanted);

    const Topology& m_topology;
    /// The first has whole names, and the second the parts of them that name a host or a switch.
    std::array<std::unordered_map<std::string, Nodes>, 2> m_byName;
    std::unordered_map<Guid, NodeIndex> m_byPortGuid;
    /// Nodes that the plan names by their GUID, and those that have replaced one.
    std::vector<bool> m_taken;
    std::map<Guid, NodeIndex> m_replacements;
    /// The far ends that the plan has for each end as it is written. Where there are several, it means any adapter.
    std::unordered_map<std::string, std::set<std::string>> m_farEnds;
    std::unordered_map<std::string, PortChoices> m_found;
    /// Of the switches that have been asked for by a label.
    std::unordered_map<NodeIndex, std::map<LabelNumbers, PortIndex>> m_byLabel;
    std::size_t m_nodesTried = 0;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/uplinkgaps.h"

#include "base/disjointsets.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <tuple>

// A switch is compared with all the uplinks that any similar switch has. A comparison with the majority would report
// less as more cables fail.

namespace ibscope::detection {
namespace {

using PortNumbers = std::bitset<256>;

struct SwitchCabling {
    NodeIndex node = 0;
    PortNumbers up;
    /// Linked to hosts, or to switches that are not above it.
    PortNumbers other;
    /// Lost links, and links to devices that do not answer. Either may be an uplink.
    PortNumbers explained;
    PortNumbers down;
    /// By the switch that they lead to.
    std::map<NodeIndex, std::size_t> cables;
    std::size_t mostParallel = 0;
    std::size_t hosts = 0;
    /// Its uplinks lead to its own tier, as in a torus.
    bool sideways = false;
};

using Siblings = std::vector<const SwitchCabling*>;

/// A leaf without hosts is taken for a higher tier once its cabling differs from that of the other leaves. It shows by
/// leading only to switches that one leaf leads to as well.
void lowerEmptyLeaves(const Topology& topology, Tiers& tiers)
{
    const auto neighboursOf = [&](NodeIndex node) {
        std::vector<NodeIndex> found;
        for (const PortIndex port : topology.node(node).ports) {
            if (port != noPort && joinsSwitches(topology, port))
                found.push_back(topology.port(topology.port(port).peer).node);
        }
        std::ranges::sort(found);
        found.erase(std::ranges::unique(found).begin(), found.end());
        return found;
    };
    std::map<NodeIndex, std::vector<NodeIndex>> aboveLeaf;
    std::map<NodeIndex, std::vector<NodeIndex>> leavesBelow;
    for (NodeIndex node = 0; node < tiers.tier.size() && tiers.highest >= 3; ++node) {
        if (tiers.tier[node] != 1)
            continue;
        for (const NodeIndex spine : aboveLeaf[node] = neighboursOf(node))
            leavesBelow[spine].push_back(node);
    }
    for (NodeIndex node = 0; node < tiers.tier.size(); ++node) {
        const std::vector<NodeIndex> around = tiers.tier[node] == 3 ? neighboursOf(node) : std::vector<NodeIndex>();
        if (around.size() > 1 && std::ranges::any_of(leavesBelow[around.front()], [&](NodeIndex leaf) {
                return std::ranges::includes(aboveLeaf[leaf], around);
            }))
            tiers.tier[node] = 1;
    }
}

SwitchCabling cablingOf(const Topology& topology, const Tiers& tiers, NodeIndex node,
                        const std::function<bool(PortIndex)>& isExplained)
{
    SwitchCabling cabling{.node = node};
    for (const PortIndex port : uplinksOf(topology, tiers, node)) {
        const NodeIndex above = topology.port(topology.port(port).peer).node;
        cabling.up.set(topology.port(port).number);
        cabling.mostParallel = std::max(cabling.mostParallel, ++cabling.cables[above]);
        cabling.sideways = tiers.tier[above] == tiers.tier[node];
    }
    for (const PortIndex index : topology.node(node).ports) {
        if (index == noPort || topology.port(index).number == 0 || cabling.up[topology.port(index).number])
            continue;
        const Port& port = topology.port(index);
        if (port.peer == noPort) {
            const bool wasNotRead = port.state == PortState::Unknown && port.physicalState == PhysicalState::Unknown;
            (port.linked() || wasNotRead || isExplained(index) ? cabling.explained : cabling.down).set(port.number);
        } else {
            cabling.other.set(port.number);
            cabling.hosts += joinsSwitches(topology, index) || isInternalLink(topology, index) ? 0 : 1;
        }
    }
    return cabling;
}

/// How a group of like switches is meant to be cabled.
struct UplinkPlan {
    /// The most that one of them has.
    std::size_t best = 0;
    /// The number that each should have. It exceeds `best` if they lack different uplinks, or all lack the same.
    std::size_t usual = 0;
    PortNumbers ports;
    /// Those at which one of them has an uplink.
    PortNumbers inUse;
    std::size_t parents = 0;
    std::size_t mostOtherLinks = 0;
};

/// Ports that all of them leave down in the middle of their uplinks. Many such are a layout, as on every other port.
PortNumbers holesAmong(const PortNumbers& uplinks, const PortNumbers& used)
{
    PortNumbers above = uplinks;
    PortNumbers below = uplinks;
    for (std::size_t shift = 1; shift < uplinks.size(); shift *= 2) {
        above |= above << shift;
        below |= below >> shift;
    }
    const PortNumbers holes = above & below & ~uplinks;
    return (holes & used).none() && 2 * holes.count() < uplinks.count() ? holes : PortNumbers();
}

UplinkPlan planOf(const Siblings& group)
{
    UplinkPlan plan;
    PortNumbers used;
    std::map<NodeIndex, std::size_t> mostCables;
    std::vector<std::size_t> parallel;
    for (const SwitchCabling* member : group) {
        plan.best = std::max(plan.best, member->up.count());
        plan.usual = std::max(plan.usual, member->mostParallel * member->cables.size());
        plan.mostOtherLinks = std::max(plan.mostOtherLinks, member->other.count());
        plan.ports |= member->up;
        used |= member->other | member->explained;
        parallel.push_back(member->mostParallel);
        for (const auto& [parent, count] : member->cables)
            mostCables[parent] = std::max(mostCables[parent], count);
    }
    std::ranges::sort(parallel);
    const std::size_t usualParallel = parallel[parallel.size() / 2];
    plan.parents = mostCables.size();
    plan.usual = std::max(plan.usual, plan.parents * usualParallel);

    const PortNumbers holes = group.size() > 1 ? holesAmong(plan.ports, used) : PortNumbers();
    plan.usual = std::max(plan.usual, std::min(plan.usual, plan.ports.count()) + holes.count());
    plan.ports |= holes;
    // If all have too few cables to one switch, none shows the port, which then lies next to those in use.
    if (std::ranges::any_of(mostCables, [&](const auto& entry) { return entry.second < usualParallel; })) {
        for (std::size_t left = plan.usual; left > 0 && plan.ports.count() < plan.usual; --left)
            plan.ports |= (plan.ports << 1 | plan.ports >> 1) & ~used;
    }
    return plan;
}

class UplinkSurvey {
public:
    UplinkSurvey(const Topology& topology, Tiers tiers, const std::function<bool(PortIndex)>& isExplained)
        : m_topology(topology), m_tiers(std::move(tiers)), m_pods(topology.nodes().size())
    {
        lowerEmptyLeaves(topology, m_tiers);
        for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
            if (topology.node(node).isSwitch() && topology.node(node).present)
                m_switches.push_back(cablingOf(topology, m_tiers, node, isExplained));
        }
    }

    UplinkGaps findGaps()
    {
        std::map<std::tuple<std::uint8_t, std::uint16_t, std::uint8_t>, Siblings> families;
        std::map<NodeIndex, NodeIndex> firstBelow;
        for (const SwitchCabling& cabling : m_switches) {
            const Node& node = m_topology.node(cabling.node);
            if (cabling.up.any() || (m_tiers.tier[cabling.node] == 1 && cabling.hosts > 0) ||
                (m_tiers.tier[cabling.node] > 1 && m_tiers.tier[cabling.node] < m_tiers.highest))
                families[{m_tiers.tier[cabling.node], node.deviceId, node.portCount()}].push_back(&cabling);
            for (const auto& [parent, count] : cabling.cables)
                m_pods.join(cabling.node, firstBelow.try_emplace(parent, cabling.node).first->second);
        }
        for (auto& [key, family] : families)
            compareFamily(family);
        std::map<NodeIndex, Siblings> parentsOfPod;
        for (const SwitchCabling& cabling : m_switches) {
            if (const auto below = firstBelow.find(cabling.node); below != firstBelow.end())
                parentsOfPod[m_pods.setOf(below->second)].push_back(&cabling);
        }
        // A switch that is in sight without uplinks has its own gap, and may be the one that belongs there.
        if (std::ranges::all_of(m_gaps.switches, &UplinkGap::uplinks)) {
            for (const auto& [pod, parents] : parentsOfPod)
                findEmptyPlaces(parents);
        }
        return std::move(m_gaps);
    }

private:
    void findEmptyPlaces(const Siblings& parents)
    {
        PortNumbers downlinks;
        PortNumbers allDown = ~PortNumbers();
        std::size_t width = 0;
        for (const SwitchCabling* parent : parents) {
            allDown &= parent->down;
            std::map<NodeIndex, std::size_t> cables;
            for (const PortIndex port : m_topology.node(parent->node).ports) {
                if (port == noPort || !joinsSwitches(m_topology, port))
                    continue;
                const NodeIndex below = m_topology.port(m_topology.port(port).peer).node;
                if (m_tiers.tier[below] < m_tiers.tier[parent->node]) {
                    downlinks.set(m_topology.port(port).number);
                    width = std::max(width, ++cables[below]);
                }
            }
        }
        const PortNumbers holes = parents.size() > 1 ? holesAmong(downlinks, ~allDown) : PortNumbers();
        // A run of down ports that does not match one switch's number of cables is taken for spare ports.
        for (std::size_t first = 1, end = 1; first < holes.size(); first = ++end) {
            while (end < holes.size() && holes[end])
                ++end;
            if (end == first || end - first != width)
                continue;
            std::vector<PortIndex>& ports = m_gaps.emptyPlaces.emplace_back();
            for (const SwitchCabling* parent : parents) {
                for (std::size_t number = first; number < end; ++number)
                    ports.push_back(m_topology.node(parent->node).ports[number]);
            }
            std::ranges::sort(ports, {}, [this](PortIndex port) { return m_topology.idOf(port); });
        }
    }

    /// Switches of one tier and model. Those that lead to the same switches should be alike, but such pods may differ
    /// by design, so a pod is only held to what half of the family has.
    void compareFamily(Siblings& family)
    {
        std::ranges::stable_sort(family, {}, [](const SwitchCabling* member) { return member->up.count(); });
        const auto firstCabled = std::ranges::find_if(family, [](const auto* member) { return member->up.any(); });
        if (firstCabled == family.end())
            return;
        const SwitchCabling& median = *firstCabled[(family.end() - firstCabled) / 2];
        const auto likeMedian = static_cast<std::size_t>(std::ranges::count(
            family, median.up.count(), [](const SwitchCabling* member) { return member->up.count(); }));
        // The edges of a mesh or a chain have fewer links by design.
        if (median.sideways && (likeMedian < 2 || 3 * likeMedian < 2 * family.size()))
            return;

        std::map<NodeIndex, Siblings> pods;
        for (const SwitchCabling* member : family)
            pods[m_pods.setOf(member->node)].push_back(member);
        for (const auto& [first, pod] : pods) {
            const bool isTree = std::ranges::none_of(pod, &SwitchCabling::sideways);
            UplinkPlan plan = isTree ? planOf(pod) : UplinkPlan();
            const bool belowFamily = plan.best < median.up.count();
            if (belowFamily) {
                plan.best = median.up.count();
                plan.usual = std::max(plan.usual, plan.best);
                plan.ports |= median.up;
                plan.mostOtherLinks = std::max(plan.mostOtherLinks, median.other.count());
            }
            for (const SwitchCabling* member : pod)
                plan.inUse |= member->up;
            for (const SwitchCabling* member : pod)
                compare(*member, plan, belowFamily ? family : pod);
        }
    }

    void compare(const SwitchCabling& cabling, const UplinkPlan& plan, const Siblings& siblings)
    {
        const std::size_t accounted = cabling.up.count() + (cabling.explained & plan.ports).count();
        const auto shortOf = [](std::size_t wanted, std::size_t had) { return wanted - std::min(wanted, had); };
        PortNumbers vacant = plan.ports & cabling.down;
        // A cable can only be missing from a port that is down. Where the switches differ in layout, any such will do.
        const std::size_t missing =
            std::max(std::min(shortOf(plan.usual, accounted), vacant.count()),
                     std::min(shortOf(plan.best, (cabling.up | cabling.explained).count()), cabling.down.count()));
        if (missing == 0)
            return;

        UplinkGap gap{.node = cabling.node,
                      .uplinks = cabling.up.count(),
                      .usual = std::max(plan.best, accounted + missing),
                      .missing = missing,
                      .siblings = siblings.size() - 1,
                      .pod = static_cast<NodeIndex>(m_pods.setOf(cabling.node))};
        PortNumbers siblingPorts;
        PortNumbers ofSameLayout;
        for (const SwitchCabling* sibling : siblings) {
            if (sibling == &cabling)
                continue;
            gap.wholeSiblings += sibling->up.count() >= gap.usual ? 1 : 0;
            siblingPorts |= sibling->up;
            if ((cabling.up & ~sibling->up).none())
                ofSameLayout |= sibling->up;
        }
        if (vacant.count() != missing)
            vacant = ofSameLayout & cabling.down;
        const Node& node = m_topology.node(cabling.node);
        for (std::size_t number = 1; number < node.ports.size() && vacant.count() == missing; ++number) {
            if (vacant[number])
                gap.vacant.push_back(node.ports[number]);
            if (vacant[number] && !plan.inUse[number])
                gap.lackedByAll.push_back(node.ports[number]);
        }
        const bool isSmall =
            2 * gap.uplinks <= gap.usual && cabling.other.count() * gap.usual <= plan.mostOtherLinks * gap.uplinks;
        const bool isEven = gap.uplinks == cabling.mostParallel * plan.parents;
        gap.looksPlanned = (m_tiers.tier[cabling.node] == 1 && cabling.hosts == 0) ||
                           (isSmall && isEven && 2 * (cabling.up & siblingPorts).count() <= gap.uplinks);
        m_gaps.switches.push_back(std::move(gap));
    }

    const Topology& m_topology;
    Tiers m_tiers;
    DisjointSets m_pods;
    std::vector<SwitchCabling> m_switches;
    UplinkGaps m_gaps;
};

} // namespace

UplinkGaps findUplinkGaps(const Topology& topology, const Tiers& tiers,
                          const std::function<bool(PortIndex)>& isExplained)
{
    return UplinkSurvey(topology, tiers, isExplained).findGaps();
}

std::vector<std::vector<NodeIndex>> findCutOffSwitches(const Topology& topology)
{
    DisjointSets parts(topology.nodes().size());
    for (const Port& port : topology.ports()) {
        if (port.peer != noPort)
            parts.join(port.node, topology.port(port.peer).node);
    }
    std::map<NodeIndex, std::vector<NodeIndex>> switchesOfPart;
    for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
        if (topology.node(node).isSwitch() && topology.node(node).present)
            switchesOfPart[parts.setOf(node)].push_back(node);
    }
    std::vector<std::vector<NodeIndex>> cutOff;
    cutOff.reserve(switchesOfPart.size());
    for (auto& [part, switches] : switchesOfPart)
        cutOff.push_back(std::move(switches));
    if (!cutOff.empty())
        cutOff.erase(std::ranges::max_element(cutOff, {}, [](const auto& switches) { return switches.size(); }));
    return cutOff;
}

} // namespace ibscope::detection

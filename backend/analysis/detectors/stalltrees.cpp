// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/stalltrees.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

constexpr double fullLoad = 0.9;

class StallSearch {
public:
    StallSearch(const Observations& seen, const std::vector<PortIndex>& stalled,
                const std::function<bool(PortIndex)>& wasRoot)
        : m_seen(seen), m_topology(seen.topology()), m_wasRoot(wasRoot)
    {
        for (const PortIndex port : stalled) {
            const PortIndex peer = m_topology.port(port).peer;
            if (m_topology.nodeOf(peer).isSwitch()) {
                m_switches[m_topology.port(peer).node].waitingToEnter.push_back(port);
                if (m_topology.nodeOf(port).isSwitch())
                    m_switches[m_topology.port(port).node].waitsForSwitch = true;
            } else if (seen.track(port).load < fullLoad) {
                addTree({Kind::SlowReceiver, port, {}, {}, seen.track(port).wait});
            }
        }
    }

    std::vector<StallTree> run()
    {
        // What comes down into a leaf can only be bound for its hosts, whatever its own uplinks are waiting for.
        for (auto& [node, state] : m_switches) {
            const bool waitedForBySwitch = std::ranges::any_of(
                state.waitingToEnter, [this](PortIndex port) { return joinsSwitches(m_topology, port); });
            if (!state.waitsForSwitch || waitedForBySwitch)
                addTreeAtFullPort(node, state.waitsForSwitch);
        }
        spread();
        for (const auto& [node, state] : m_switches) {
            addTreeAtFullPort(node, false);
            spread();
        }

        StallTree rest{Kind::UnexplainedStalls, noPort, {}, {}, 0};
        for (const auto& [node, state] : m_switches) {
            if (!state.tree)
                addVictims(rest, state);
        }
        if (!rest.victims.empty())
            m_trees.push_back(std::move(rest));
        return std::move(m_trees);
    }

private:
    struct SwitchState {
        std::vector<PortIndex> waitingToEnter;
        bool waitsForSwitch = false;
        std::optional<std::size_t> tree;
    };

    void addTree(StallTree tree)
    {
        m_treeByRoot[tree.root] = m_trees.size();
        claim(m_topology.port(tree.root).node, m_trees.size());
        m_trees.push_back(std::move(tree));
    }

    void claim(NodeIndex node, std::size_t tree)
    {
        if (!m_topology.node(node).isSwitch() || m_switches[node].tree)
            return;
        m_switches[node].tree = tree;
        m_queue.push_back(node);
    }

    /// Fullest first.
    std::vector<PortIndex> fullPortsOf(NodeIndex node) const
    {
        std::vector<PortIndex> full;
        for (const PortIndex port : m_topology.node(node).ports) {
            if (port != noPort && m_topology.port(port).peer != noPort && m_seen.track(port).load >= fullLoad)
                full.push_back(port);
        }
        std::ranges::sort(full, std::greater(), [this](PortIndex port) {
            return std::pair(m_seen.track(port).load + (m_wasRoot(port) ? 0.02 : 0), port);
        });
        return full;
    }

    /// Routes to one host merge before they reach it, so an incast fills every link from there on and the waits stop
    /// short of its target. Gives the port to that host, or noPort if the full links lead to none.
    PortIndex hostAtEndOf(PortIndex port) const
    {
        constexpr int longestChain = 5;
        for (int hops = 0; hops < longestChain; ++hops) {
            if (!joinsSwitches(m_topology, port))
                return port;
            std::vector<PortIndex> onward = fullPortsOf(m_topology.port(m_topology.port(port).peer).node);
            std::erase_if(onward, [&](PortIndex next) {
                return m_topology.port(m_topology.port(next).peer).node == m_topology.port(port).node;
            });
            if (onward.empty())
                break;
            port = onward.front();
        }
        return noPort;
    }

    void addTreeAtFullPort(NodeIndex node, bool towardHostsOnly)
    {
        if (m_switches[node].tree || m_switches[node].waitingToEnter.empty())
            return;
        std::vector<PortIndex> full = fullPortsOf(node);
        std::erase_if(full, [&](PortIndex port) { return towardHostsOnly && joinsSwitches(m_topology, port); });
        if (full.empty())
            return;
        const PortIndex host = hostAtEndOf(full.front());
        const PortIndex root = host == noPort ? full.front() : host;
        const auto [entry, isNew] = m_treeByRoot.try_emplace(root, m_trees.size());
        if (isNew)
            m_trees.push_back({host == noPort ? Kind::OversubscribedLink : Kind::Incast, root, {}, {}, 0});
        StallTree& tree = m_trees[entry->second];
        if (root != full.front())
            tree.fullOnTheWay.push_back(full.front());
        tree.alsoFull.insert(tree.alsoFull.end(), full.begin() + 1, full.end());
        claim(node, entry->second);
    }

    void addVictims(StallTree& tree, const SwitchState& state) const
    {
        for (const PortIndex port : state.waitingToEnter) {
            tree.victims.push_back(port);
            tree.lostLinks += m_seen.track(port).wait;
        }
    }

    /// Upstream from all roots at once, so that each victim goes to the nearest.
    void spread()
    {
        for (; m_next < m_queue.size(); ++m_next) {
            const SwitchState& state = m_switches[m_queue[m_next]];
            const std::size_t tree = state.tree.value_or(0);
            addVictims(m_trees[tree], state);
            for (const PortIndex port : state.waitingToEnter)
                claim(m_topology.port(port).node, tree);
        }
    }

    const Observations& m_seen;
    const Topology& m_topology;
    const std::function<bool(PortIndex)>& m_wasRoot;
    std::map<NodeIndex, SwitchState> m_switches;
    std::vector<NodeIndex> m_queue;
    std::size_t m_next = 0;
    std::vector<StallTree> m_trees;
    std::map<PortIndex, std::size_t> m_treeByRoot;
};

} // namespace

std::vector<StallTree> findStallTrees(const Observations& seen, const std::vector<PortIndex>& stalled,
                                      const std::function<bool(PortIndex)>& wasRoot)
{
    return StallSearch(seen, stalled, wasRoot).run();
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPointF>

#include <cstdint>
#include <numeric>
#include <vector>

namespace ibscope {

/// For each vertex, its neighbours in rising order, each once and never itself.
using Adjacency = std::vector<std::vector<std::uint32_t>>;

/// Merges numbers into sets, each named by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0U); }

    std::uint32_t find(std::uint32_t member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void merge(std::uint32_t first, std::uint32_t second)
    {
        first = find(first);
        second = find(second);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::uint32_t> m_parents;
};

/// For each vertex, the lowest one that it reaches over the edges that `keep` accepts.
template <typename Keep>
std::vector<std::uint32_t> componentsOf(const Adjacency& graph, Keep keep)
{
    DisjointSets sets(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        for (const std::uint32_t other : graph[vertex]) {
            if (vertex < other && keep(vertex, other))
                sets.merge(vertex, other);
        }
    }
    std::vector<std::uint32_t> components(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        components[vertex] = sets.find(vertex);
    return components;
}

/// The vertices in the order of a depth-first walk, which goes round a ring and along a chain from its end.
std::vector<std::uint32_t> walkOrder(const Adjacency& graph);

/// Places a graph that is no tree, with no two vertices closer than 1: a ring as a circle, a dragonfly as a circle of
/// circles, a torus or a mesh as a grid, and anything else so that distances follow hops.
std::vector<QPointF> placeMesh(const Adjacency& graph);

/// Empty unless the graph is a product of rings and chains, give or take a few edges.
std::vector<QPointF> placeAsGrid(const Adjacency& graph);

} // namespace ibscope

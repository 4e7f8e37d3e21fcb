// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/disjointsets.h"

#include <QPointF>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ibscope {

/// For each vertex, its neighbours in rising order, each once and never itself.
using Adjacency = std::vector<std::vector<std::uint32_t>>;

/// For each vertex, the lowest one that it reaches over the edges that `keep` accepts.
template <typename Keep>
std::vector<std::uint32_t> componentsOf(const Adjacency& graph, Keep keep)
{
    DisjointSets sets(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        for (const std::uint32_t other : graph[vertex]) {
            if (vertex < other && keep(vertex, other))
                sets.join(vertex, other);
        }
    }
    std::vector<std::uint32_t> lowest(graph.size(), ~0U);
    std::vector<std::uint32_t> components(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        std::uint32_t& ofSet = lowest[sets.setOf(vertex)];
        components[vertex] = ofSet = std::min(ofSet, vertex);
    }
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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/graph.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace ibscope {
namespace {

/// Sorts the edges of a torus or a mesh by dimension. Opposite sides of a square run the same way, which gathers the
/// edges into cuts across the grid; two cuts that meet in a square belong to different dimensions.
class GridDimensions {
public:
    explicit GridDimensions(const Adjacency& graph) : m_graph(graph)
    {
        std::uint32_t edges = 0;
        for (const auto& neighbours : graph)
            m_firstEdge.push_back(std::exchange(edges, edges + std::uint32_t(neighbours.size())));
        DisjointSets cuts(edges);
        std::vector<std::pair<std::uint32_t, std::uint32_t>> corners;
        forEachSquare([&](std::uint32_t corner, std::uint32_t left, std::uint32_t right, std::uint32_t opposite) {
            cuts.join(edge(corner, left), edge(right, opposite));
            cuts.join(edge(corner, right), edge(left, opposite));
            corners.emplace_back(edge(corner, left), edge(corner, right));
        });
        std::map<std::uint32_t, std::set<std::uint32_t>> crossings;
        for (const auto& [first, second] : corners) {
            crossings[cuts.setOf(first)].insert(cuts.setOf(second));
            crossings[cuts.setOf(second)].insert(cuts.setOf(first));
        }
        const std::map<std::uint32_t, int> dimensions = separate(crossings);
        for (std::uint32_t index = 0; index < edges; ++index) {
            const auto found = dimensions.find(cuts.setOf(index));
            m_dimensions.push_back(found == dimensions.end() ? -1 : found->second);
        }
    }

    int count() const { return m_dimensions.empty() ? 0 : std::ranges::max(m_dimensions) + 1; }
    /// Negative for an edge in no square.
    int of(std::uint32_t first, std::uint32_t second) const { return m_dimensions[edge(first, second)]; }

private:
    std::uint32_t edge(std::uint32_t first, std::uint32_t second) const
    {
        const auto [low, high] = std::minmax(first, second);
        return m_firstEdge[low] + std::uint32_t(std::ranges::lower_bound(m_graph[low], high) - m_graph[low].begin());
    }

    template <typename Visit>
    void forEachSquare(Visit visit) const
    {
        const auto joined = [this](std::uint32_t first, std::uint32_t second) {
            return std::ranges::binary_search(m_graph[first], second);
        };
        for (std::uint32_t corner = 0; corner < m_graph.size(); ++corner) {
            for (const std::uint32_t left : m_graph[corner]) {
                for (const std::uint32_t right : m_graph[corner]) {
                    if (left <= corner || right <= left || joined(left, right))
                        continue;
                    for (const std::uint32_t opposite : m_graph[left]) {
                        if (opposite > corner && joined(right, opposite) && !joined(corner, opposite))
                            visit(corner, left, right, opposite);
                    }
                }
            }
        }
    }

    /// Gives each cut the lowest dimension that none crossing it has.
    static std::map<std::uint32_t, int> separate(const std::map<std::uint32_t, std::set<std::uint32_t>>& crossings)
    {
        std::map<std::uint32_t, int> dimensions;
        for (const auto& [cut, others] : crossings) {
            std::set<int> used;
            for (const std::uint32_t other : others) {
                if (const auto found = dimensions.find(other); found != dimensions.end())
                    used.insert(found->second);
            }
            int dimension = 0;
            while (used.contains(dimension))
                ++dimension;
            dimensions[cut] = dimension;
        }
        return dimensions;
    }

    const Adjacency& m_graph;
    std::vector<std::uint32_t> m_firstEdge;
    std::vector<int> m_dimensions;
};

struct GridAxis {
    std::size_t length = 0;
    /// By vertex.
    std::vector<std::size_t> coordinates;
};

GridAxis gridAxisOf(const Adjacency& graph, const GridDimensions& dimensions, int dimension)
{
    const auto layers = componentsOf(graph, [&](std::uint32_t first, std::uint32_t second) {
        return dimensions.of(first, second) != dimension && dimensions.of(first, second) >= 0;
    });
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (const std::uint32_t layer : layers)
        numbers.try_emplace(layer, std::uint32_t(numbers.size()));
    Adjacency chain(numbers.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        auto& neighbours = chain[numbers[layers[vertex]]];
        for (const std::uint32_t other : graph[vertex]) {
            const std::uint32_t layer = numbers[layers[other]];
            if (layers[other] != layers[vertex] && std::ranges::count(neighbours, layer) == 0)
                neighbours.insert(std::ranges::lower_bound(neighbours, layer), layer);
        }
    }
    std::vector<std::size_t> positions(chain.size());
    GridAxis axis;
    for (const std::uint32_t layer : walkOrder(chain))
        positions[layer] = axis.length++;
    for (const std::uint32_t layer : layers)
        axis.coordinates.push_back(positions[numbers[layer]]);
    return axis;
}

} // namespace

std::vector<QPointF> placeAsGrid(const Adjacency& graph)
{
    constexpr std::size_t mostNeighbours = 14;
    if (std::ranges::any_of(graph, [](const auto& neighbours) { return neighbours.size() > mostNeighbours; }))
        return {};
    const GridDimensions dimensions(graph);
    if (dimensions.count() < 2 || dimensions.count() > int(mostNeighbours))
        return {};
    std::multimap<std::size_t, GridAxis, std::greater<>> axes;
    for (int dimension = 0; dimension < dimensions.count(); ++dimension) {
        GridAxis axis = gridAxisOf(graph, dimensions, dimension);
        // A ring of four factors into two pairs; mirroring the second puts it together again.
        if (const auto pair = axes.find(2); axis.length == 2 && pair != axes.end() && dimensions.count() > 2) {
            for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
                const std::size_t inner = pair->second.coordinates[vertex];
                axis.coordinates[vertex] = axis.coordinates[vertex] == 0 ? inner : 3 - inner;
            }
            axis.length = 4;
            axes.erase(pair);
        }
        const std::size_t length = axis.length;
        axes.emplace(length, std::move(axis));
    }

    // Each further dimension repeats what there is, to the right or below, whichever keeps the map screen-shaped.
    std::vector<std::array<double, 2>> places(graph.size());
    std::array<double, 2> extent{1, 1};
    double cells = 1;
    for (const auto& [length, axis] : axes) {
        const std::size_t side = extent[0] <= extent[1] ? 0 : 1;
        const double pitch = extent[side] + (extent[side] == 1 ? 0 : 0.5);
        for (std::size_t vertex = 0; vertex < graph.size(); ++vertex)
            places[vertex][side] += pitch * double(axis.coordinates[vertex]);
        extent[side] += pitch * double(length - 1);
        cells *= double(length);
    }
    if (cells > 1.5 * double(graph.size()) || std::set(places.begin(), places.end()).size() != graph.size())
        return {};
    std::vector<QPointF> points;
    points.reserve(places.size());
    for (const auto& [x, y] : places)
        points.emplace_back(x, y);
    return points;
}

} // namespace ibscope

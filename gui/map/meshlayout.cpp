// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/graph.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <random>
#include <set>

namespace ibscope {
namespace {

/// Cards are boxes, so neighbours on a slant need more than 1 between their centres.
constexpr double slantSpacing = 1.25;

double circleRadius(std::size_t count, double spacing)
{
    return count < 2 ? 0 : spacing / 2 / std::sin(std::numbers::pi / double(count));
}

QPointF onCircle(std::size_t index, std::size_t count, double spacing)
{
    const double angle = 2 * std::numbers::pi * double(index) / double(count);
    return QPointF(std::sin(angle), -std::cos(angle)) * circleRadius(count, spacing);
}

std::vector<QPointF> placeOnCircle(const Adjacency& graph)
{
    std::vector<QPointF> places(graph.size());
    std::size_t next = 0;
    for (const std::uint32_t vertex : walkOrder(graph))
        places[vertex] = onCircle(next++, graph.size(), slantSpacing);
    return places;
}

std::size_t sharedNeighbours(const Adjacency& graph, std::uint32_t first, std::uint32_t second)
{
    return std::size_t(std::ranges::count_if(
        graph[first], [&](std::uint32_t vertex) { return std::ranges::binary_search(graph[second], vertex); }));
}

/// Groups in which nearly all are joined to all; empty unless the whole graph falls into such.
std::vector<std::vector<std::uint32_t>> cliquesOf(const Adjacency& graph)
{
    std::vector<std::size_t> mostShared(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        for (const std::uint32_t other : graph[vertex])
            mostShared[vertex] = std::max(mostShared[vertex], sharedNeighbours(graph, vertex, other));
    }
    const auto components = componentsOf(graph, [&](std::uint32_t first, std::uint32_t second) {
        const std::size_t shared = sharedNeighbours(graph, first, second);
        return shared > 0 && shared * 10 >= std::max(mostShared[first], mostShared[second]) * 6;
    });
    std::map<std::uint32_t, std::vector<std::uint32_t>> groups;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        groups[components[vertex]].push_back(vertex);
    std::vector<std::vector<std::uint32_t>> cliques;
    for (auto& [name, members] : groups) {
        std::size_t ends = 0;
        for (const std::uint32_t member : members)
            ends += std::size_t(
                std::ranges::count(graph[member], name, [&](std::uint32_t other) { return components[other]; }));
        if (members.size() < 3 || ends * 10 < members.size() * (members.size() - 1) * 8)
            return {};
        cliques.push_back(std::move(members));
    }
    return cliques;
}

std::vector<QPointF> placeAsCliques(const Adjacency& graph)
{
    const auto cliques = cliquesOf(graph);
    if (cliques.empty())
        return {};
    const std::size_t largest = std::ranges::max_element(cliques, {}, &std::vector<std::uint32_t>::size)->size();
    const double spacing = 2 * circleRadius(largest, slantSpacing) + 1.5;
    std::vector<QPointF> places(graph.size());
    for (std::size_t group = 0; group < cliques.size(); ++group) {
        for (std::size_t member = 0; member < cliques[group].size(); ++member) {
            places[cliques[group][member]] =
                onCircle(group, cliques.size(), spacing) + onCircle(member, cliques[group].size(), slantSpacing);
        }
    }
    return places;
}

/// What cannot be reached counts as a little further than the furthest that can.
std::vector<double> hopsFrom(const Adjacency& graph, std::uint32_t start)
{
    std::vector<double> hops(graph.size(), -1);
    std::vector<std::uint32_t> queue{start};
    hops[start] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const std::uint32_t other : graph[queue[next]]) {
            if (hops[other] < 0) {
                hops[other] = hops[queue[next]] + 1;
                queue.push_back(other);
            }
        }
    }
    std::ranges::replace(hops, -1.0, hops[queue.back()] + 1);
    return hops;
}

/// Stochastic descent on the stress to each vertex's neighbours and to a fixed number of pivots.
std::vector<QPointF> placeByDistance(const Adjacency& graph)
{
    struct Spring {
        std::uint32_t first;
        std::uint32_t second;
        double length;
    };
    const auto count = std::uint32_t(graph.size());
    const std::uint32_t pivots = std::min(count, 48U);
    std::vector<Spring> springs;
    for (std::uint32_t index = 0; index < pivots; ++index) {
        const std::uint32_t pivot = index * count / pivots;
        const std::vector<double> hops = hopsFrom(graph, pivot);
        for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
            if (hops[vertex] > 1)
                springs.push_back({vertex, pivot, hops[vertex]});
        }
    }
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        for (const std::uint32_t other : graph[vertex])
            springs.push_back({vertex, other, 1});
    }
    // Seeded by the graph, so that one fabric always gets one map.
    std::ranges::shuffle(springs, std::mt19937(count));
    std::vector<QPointF> places = placeOnCircle(graph);
    for (int round = 0; round < 30; ++round) {
        const double eagerness = 100 * std::pow(0.78, round);
        for (const auto& [first, second, length] : springs) {
            const QPointF apart = places[first] - places[second];
            const double distance = std::max(std::hypot(apart.x(), apart.y()), 1e-6);
            const QPointF move = apart * (std::min(eagerness / (length * length), 1.0) * (1 - length / distance) / 2);
            places[first] -= move;
            places[second] += move;
        }
    }
    return places;
}

/// Moves each to the nearest free cell of a grid with about three cells for each.
void snapToGrid(std::vector<QPointF>& places)
{
    double extent = 1e-6;
    const QPointF centre = std::accumulate(places.begin(), places.end(), QPointF()) / double(places.size());
    for (const QPointF& place : places)
        extent = std::max(extent, std::hypot(place.x() - centre.x(), place.y() - centre.y()));
    const double scale = std::sqrt(double(places.size())) / extent;
    std::set<std::pair<int, int>> taken;
    for (QPointF& place : places) {
        const QPointF wanted = (place - centre) * scale;
        for (int tries = 0;; ++tries) {
            const QPoint cell =
                (wanted + QPointF(std::sin(tries * 2.4), std::cos(tries * 2.4)) * std::sqrt(tries * 0.15)).toPoint();
            if (taken.emplace(cell.x(), cell.y()).second) {
                place = cell;
                break;
            }
        }
    }
}

} // namespace

std::vector<std::uint32_t> walkOrder(const Adjacency& graph)
{
    std::vector<std::uint32_t> order;
    std::vector<bool> seen(graph.size());
    for (const bool endsOnly : {true, false}) {
        for (std::uint32_t start = 0; start < graph.size(); ++start) {
            std::vector<std::uint32_t> stack;
            if (!endsOnly || graph[start].size() == 1)
                stack.push_back(start);
            while (!stack.empty()) {
                const std::uint32_t vertex = stack.back();
                stack.pop_back();
                if (seen[vertex])
                    continue;
                seen[vertex] = true;
                order.push_back(vertex);
                stack.insert(stack.end(), graph[vertex].rbegin(), graph[vertex].rend());
            }
        }
    }
    return order;
}

std::vector<QPointF> placeMesh(const Adjacency& graph)
{
    if (std::ranges::all_of(graph, [](const auto& neighbours) { return neighbours.size() <= 2; }))
        return placeOnCircle(graph);
    for (const auto place : {placeAsGrid, placeAsCliques}) {
        if (std::vector<QPointF> places = place(graph); !places.empty())
            return places;
    }
    if (graph.size() <= 10)
        return placeOnCircle(graph);
    std::vector<QPointF> places = placeByDistance(graph);
    snapToGrid(places);
    return places;
}

} // namespace ibscope

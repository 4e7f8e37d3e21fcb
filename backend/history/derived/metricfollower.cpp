// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/metricfollower.h"

#include "catalog/layouts.h"
#include "history/dumpsweep.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

/// Copies of a follower share their parts until one changes.
template <typename Part>
Part& unshared(std::shared_ptr<Part>& part)
{
    if (part.use_count() > 1)
        part = std::make_shared<Part>(*part);
    return *part;
}

bool totalNeeds(const Measurement& measurement, Counter counter)
{
    const Quantity& quantity = measurement.metric->quantity;
    return measurement.measure == Measure::Total &&
           (quantity == Quantity(counter) || (quantity == Quantity(ErrorSum{}) && isError(counter)));
}

} // namespace

MetricFollower::MetricFollower(std::vector<Measurement> wanted, std::vector<PortIndex> ports)
    : m_wanted(std::move(wanted)), m_ports(std::move(ports))
{
    std::ranges::sort(m_ports);
    m_ports.erase(std::unique(m_ports.begin(), m_ports.end()), m_ports.end());
    for (const Measurement& each : m_wanted) {
        m_wantsSweeps |= each.metric->isSwept();
        m_read.push_back(each.metric->isSwept() ? nullptr : std::make_shared<FabricSeries>(*each.metric));
        for (const Counter counter : allCounters) {
            if (totalNeeds(each, counter))
                m_growth[indexOf(counter)] = std::make_shared<std::vector<Growth>>();
        }
    }
}

void MetricFollower::take(const Update& update)
{
    if (m_wantsSweeps)
        m_sweeps.take(update);
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        m_topology = *topology;
    if (const auto* sweep = std::get_if<SweepPtr>(&update))
        takeSweep(*sweep);
    if (const auto* readings = std::get_if<Readings>(&update); readings && m_topology)
        takeReadings(*readings);
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update); withdrawn && m_topology)
        withdraw(*withdrawn);
}

void MetricFollower::takeSweep(const SweepPtr& sweep)
{
    if (!m_topology || m_topology->ports().size() < sweep->topology->ports().size())
        m_topology = sweep->topology;
    m_now = sweep->finished;
    if (!m_wantsSweeps)
        return;
    if (m_baseline == Time())
        m_baseline = sweep->started;
    for (const Counter counter : allCounters) {
        if (!m_growth[indexOf(counter)])
            continue;
        std::vector<Growth>& growth = unshared(m_growth[indexOf(counter)]);
        growth.resize(std::max(growth.size(), sweep->ports.size()));
        for (std::size_t i = 0; i < (m_ports.empty() ? sweep->ports.size() : m_ports.size()); ++i) {
            const PortIndex port = m_ports.empty() ? static_cast<PortIndex>(i) : m_ports[i];
            const Sample now = sample(port, counter);
            if (!hasValue(now.state))
                continue;
            const auto last = std::exchange(growth[port].last, now.value);
            const Total before = growth[port].total.value_or(Total{});
            const bool hidden =
                now.state == SampleState::Saturated || (last && (now.state == SampleState::Reset || now.value < *last));
            growth[port].total = Total{before.value + (last ? leastGrowth(*last, now.value, now.state) : 0),
                                       before.lowerBound || hidden};
        }
    }
}

void MetricFollower::takeReadings(const Readings& readings)
{
    for (const Reading& reading : readings)
        m_now = std::max(m_now, reading.time);
    const auto askedFor = [](const Reading& reading) { return mainLayoutOf(reading.attribute); };
    for (std::shared_ptr<FabricSeries>& series : m_read) {
        if (series && std::ranges::count(readings, mainLayoutOf(series->attributeId()), askedFor) > 0)
            unshared(series).take(*m_topology, readings);
    }
}

void MetricFollower::withdraw(const WithdrawnSamples& withdrawn)
{
    for (std::shared_ptr<FabricSeries>& series : m_read) {
        if (series)
            unshared(series).withdraw(*m_topology, withdrawn);
    }
    for (auto& growth : m_growth) {
        if (growth && withdrawn.port < growth->size())
            unshared(growth)[withdrawn.port] = {.total = Total{0, true}};
    }
}

void MetricFollower::restartTotals(PortIndex port)
{
    for (auto& shared : m_growth) {
        for (PortIndex each = 0; shared && each < shared->size(); ++each) {
            if (port == noPort || port == each)
                unshared(shared)[each].total.reset();
        }
    }
    for (std::shared_ptr<FabricSeries>& series : m_read) {
        if (series)
            unshared(series).restartTotals(port);
    }
}

MetricValue MetricFollower::valueOf(PortIndex port, std::size_t position) const
{
    if (!m_topology || port >= m_topology->ports().size())
        return {};
    const Measurement& measurement = m_wanted[position];
    return m_read[position] ? m_read[position]->value(*m_topology, port, measurement.measure, m_now)
                            : value(port, measurement);
}

std::optional<Total> MetricFollower::total(PortIndex port, Counter counter) const
{
    const auto& growth = m_growth[indexOf(counter)];
    if (!growth || port >= growth->size() ||
        (isFromDump(*sweep()) && !hasValue(m_sweeps.previous(port)[counter].state)))
        return std::nullopt;
    return (*growth)[port].total;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/readingseries.h"

#include "catalog/layouts.h"
#include "polling/commands.h"

#include <algorithm>
#include <utility>

namespace ibscope {

Duration staleAfter(Duration spacing)
{
    // A port that was watched closely for a while falls back to the slow collections.
    return 3 * std::max(spacing, usualCollectionPeriod);
}

std::uint64_t fieldGrowthAtLeast(const FieldRef& field, std::uint64_t last, const Sample& sample)
{
    // Some parts of a sum may have been spared by a reset.
    const bool reset = sample.state == SampleState::Reset || sample.value < last;
    return field.count > 1 && reset ? 0 : leastGrowth(last, sample.value, sample.state);
}

FieldReading FieldReading::of(const Reading& reading, const FieldRef& field)
{
    return {fieldSample(reading, field), field.per ? reading[*field.per].value : 0};
}

Quotient Quotient::between(const FieldRef& field, const FieldReading& earlier, const FieldReading& later)
{
    if (!hasValue(earlier.state) || !hasValue(later.state) || later.state == SampleState::Saturated)
        return {};
    const auto real = [](std::uint64_t count) { return static_cast<double>(count); };
    if (!field.per)
        return {real(fieldGrowthAtLeast(field, earlier.value, later)), toSeconds(later.time - earlier.time)};
    if (later.state == SampleState::Valid && later.value >= earlier.value && later.divisor >= earlier.divisor)
        return {real(later.value - earlier.value), real(later.divisor - earlier.divisor)};
    return mayHaveWrapped(earlier.divisor) ? Quotient{} : Quotient{real(later.value), real(later.divisor)};
}

void ReadingSeries::take(const Reading& reading)
{
    m_previous = std::exchange(m_latest, FieldReading::of(reading, m_field));
    m_afterPause = reading.afterPause;
    m_period = reading.isCollected() ? reading.period : m_period;
    m_count = m_count == 0 ? 1 : 2;
    countGrowth(reading);
}

void ReadingSeries::takeEarlier(const Reading& reading, Time since)
{
    const FieldReading sample = FieldReading::of(reading, m_field);
    if (hasValue(sample.state)) {
        if (m_counted.time > since)
            m_sum.add(Quotient::between(m_field, sample, m_counted));
        m_counted = sample;
    }
    if (reading.afterPause)
        m_counted = {{reading.time}};
    if (isComplete())
        return;
    m_period = m_period > Duration() ? m_period : reading.period;
    if (m_count++ > 0) {
        m_previous = sample;
        return;
    }
    m_latest = sample;
    m_afterPause = reading.afterPause;
}

void ReadingSeries::countGrowth(const Reading& reading)
{
    const FieldReading sample = FieldReading::of(reading, m_field);
    if (!hasValue(sample.state))
        return;
    const FieldReading last = std::exchange(m_counted, sample);
    if (m_field.per) {
        m_sum.add(Quotient::between(m_field, last, sample));
    } else if (hasValue(last.state)) {
        const Total before = m_total.value_or(Total{});
        const bool hidden = sample.state != SampleState::Valid || sample.value < last.value;
        m_total = Total{before.value + fieldGrowthAtLeast(m_field, last.value, sample), before.lowerBound || hidden};
    }
}

void ReadingSeries::restartTotal()
{
    m_total.reset();
    m_sum = {};
}

void ReadingSeries::withdraw(TimeRange range)
{
    if (m_count == 0 || m_latest.time < range.from)
        return;
    *this = ReadingSeries(m_field);
    // What had been counted may be another port's.
    m_total = Total{.lowerBound = true};
}

Duration ReadingSeries::spacing() const
{
    return std::max(m_period, isComplete() && !m_afterPause ? m_latest.time - m_previous.time : Duration());
}

MetricValue ReadingSeries::value(Measure measure, LinkScale link, Time now) const
{
    if (m_count == 0)
        return {};
    // What a device lacks is not asked for again.
    if (m_latest.state != SampleState::Unsupported && now > m_latest.time + staleAfter(spacing()))
        return {.time = m_latest.time};
    if (m_field.per)
        return ratio(measure);
    const Field& field = fieldOf(m_field);
    if (measure == Measure::Raw)
        return MetricValue::of(m_latest, field);

    MetricValue value{.time = m_latest.time, .state = m_latest.state};
    if (measure == Measure::Total && m_total) {
        value.setCount(m_total->value);
        value.lowerBound = m_total->lowerBound || !hasValue(m_latest.state);
    } else if (measure == Measure::Mean && m_sum.growth > 0 && m_latest.state != SampleState::Saturated) {
        value.number = m_sum.value();
    } else if (measure != Measure::Total && isComplete() && !m_afterPause) {
        value.number = ratePerSecond(m_previous, m_latest);
        if (value.number && measure == Measure::Share)
            value.number = link.share(*value.number, field.unit);
    }
    return value;
}

MetricValue ReadingSeries::ratio(Measure measure) const
{
    MetricValue value{.number = measure == Measure::Raw ? std::nullopt : m_sum.value(),
                      .time = m_latest.time,
                      .state = m_latest.state};
    if (!value.number && measure != Measure::Total && isComplete() && !m_afterPause)
        value.number = Quotient::between(m_field, m_previous, m_latest).value();
    return value;
}

ReadingSeries* FabricSeries::seriesOfBlock(const Topology& topology, PortIndex port, std::uint16_t block)
{
    if (port == noPort)
        return nullptr;
    const auto field = std::get<FieldRef>(seriesKeyOf(*m_metric, topology, port).quantity);
    if (field.block != block)
        return nullptr;
    m_places.resize(std::max(m_places.size(), topology.ports().size()));
    if (m_places[port] == 0) {
        m_series.emplace_back(field);
        m_places[port] = static_cast<std::uint32_t>(m_series.size());
    }
    return &m_series[m_places[port] - 1];
}

void FabricSeries::take(const Topology& topology, std::span<const Reading> readings)
{
    for (const Reading& reading : readings) {
        if (mainLayoutOf(reading.attribute) != mainLayoutOf(attributeId()))
            continue;
        visitSeries(topology, reading.port, reading.block, [&](ReadingSeries& series) {
            if (reading.attribute == attributeId())
                return series.take(reading);
            // A port that answers in the other layout does not have this one.
            const SampleState state = reading.state == SampleState::Valid ? SampleState::Unsupported : reading.state;
            series.take(Reading{reading.port, attributeId(), reading.block, reading.time, state});
        });
    }
}

void FabricSeries::withdraw(const Topology& topology, const WithdrawnSamples& withdrawn)
{
    if (withdrawn.port >= topology.ports().size())
        return;
    for (const PortIndex port : ownersOf(topology, withdrawn.port)) {
        if (port < m_places.size() && m_places[port] != 0)
            m_series[m_places[port] - 1].withdraw(withdrawn.range);
    }
}

void FabricSeries::restartTotals(PortIndex port)
{
    if (port == noPort)
        std::ranges::for_each(m_series, &ReadingSeries::restartTotal);
    else if (port < m_places.size() && m_places[port] != 0)
        m_series[m_places[port] - 1].restartTotal();
}

MetricValue FabricSeries::value(const Topology& topology, PortIndex port, Measure measure, Time now) const
{
    const PortIndex owner = m_metric->ofNode ? topology.endportOf(port) : port;
    if (owner < m_places.size() && m_places[owner] != 0) {
        const LinkScale link = measure == Measure::Share ? LinkScale::of(topology, port) : LinkScale{};
        return m_series[m_places[owner] - 1].value(measure, link, now);
    }
    const AppliesTo kind = attribute(attributeId()).appliesTo;
    const bool applies = kind == AppliesTo::Any || (kind == AppliesTo::Switch) == topology.nodeOf(port).isSwitch();
    return {.state = applies ? SampleState::NoReply : SampleState::Unsupported};
}

} // namespace ibscope

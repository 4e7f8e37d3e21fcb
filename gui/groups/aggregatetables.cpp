// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/aggregatetables.h"

#include "gui/core/text/format.h"
#include "gui/groups/groupfields.h"
#include "gui/tables/fieldrows.h"
#include "history/derived/aggregate.h"

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

/// From the first answer that has the counter: PortCountersExtended is asked first.
Sample deviceSumOf(const Readings& sums, const std::string& name)
{
    Sample found{Time(), 0, SampleState::Unsupported};
    for (const Reading& sum : sums) {
        const std::vector<Field>& fields = attribute(sum.attribute).fields;
        const auto field = std::ranges::find(fields, name, &Field::name);
        if (field != fields.end() && found.state == SampleState::Unsupported)
            found = sum[static_cast<std::size_t>(field - fields.begin())];
    }
    return found;
}

} // namespace

AggregateTables::AggregateTables(FramePtr frame, std::vector<PortIndex> ports)
    : m_frame(std::move(frame)),
      m_topology(m_frame->topology()),
      m_ports(std::move(ports)),
      m_counters(allCounters.begin(), allCounters.end())
{
    // A frame in the past knows nothing of ports that came later.
    std::erase_if(m_ports, [this](PortIndex port) { return port >= m_topology->ports().size(); });
}

AggregateTables::AggregateTables(TopologyPtr topology, std::vector<PortIndex> ports, AttributeId group,
                                 std::vector<LatestReading> readings)
    : m_topology(std::move(topology)), m_ports(std::move(ports)), m_readings(std::move(readings))
{
    if (const auto first = std::ranges::find_if(m_readings, &LatestReading::isValid); first != m_readings.end())
        group = first->blocks.front().attribute;
    std::set<std::size_t> inUse;
    for (std::size_t row = 0; row < m_ports.size(); ++row) {
        if (m_readings[row].isValid() && m_readings[row].blocks.front().attribute == group)
            std::ranges::copy(countersInUse(m_readings[row], m_topology->port(m_ports[row])),
                              std::inserter(inUse, inUse.end()));
    }
    for (const std::size_t field : inUse)
        m_counters.emplace_back(fieldRef(group, field));
}

std::pair<Sample, std::optional<double>> AggregateTables::valueAt(std::size_t row, const Quantity& counter) const
{
    if (const auto* swept = std::get_if<Counter>(&counter))
        return {m_frame->sample(m_ports[row], *swept), m_frame->rate(m_ports[row], *swept)};
    const auto& field = std::get<FieldRef>(counter);
    const LatestReading& latest = m_readings[row];
    if (latest.isValid() && latest.blocks.front().attribute != field.attribute)
        return {Sample{Time(), 0, SampleState::Unsupported}, std::nullopt};
    return {latest.sample(field.field), latest.rate(field.field)};
}

TableRow AggregateTables::sumRow(const Quantity& counter) const
{
    CounterSum sum;
    std::optional<double> rate;
    std::size_t rates = 0;
    for (std::size_t row = 0; row < m_ports.size(); ++row) {
        const auto [sample, portRate] = valueAt(row, counter);
        sum.add(sample);
        if (portRate) {
            rate = rate.value_or(0) + *portRate;
            ++rates;
        }
    }
    TableCell total = exactCell(missingText(), std::nullopt);
    if (sum.parts > 0 && sum.value <= allOnes(64))
        total = exactCell(atLeastText(countText(sum.cappedAt(64)), sum.isLowerBound()), sum.cappedAt(64));
    else if (sum.parts > 0)
        total = {.text = atLeastPhrase(fmt::to_string(sum.value), sum.isLowerBound())};

    std::vector<Phrase> notes;
    if (sum.saturated > 0)
        notes.push_back(phrase("{} saturated", countPhrase(sum.saturated)));
    if (sum.silent > 0)
        notes.push_back(phrase("{} without a reply", countPhrase(sum.silent)));
    if (sum.unsupported > 0)
        notes.push_back(phrase("{} unsupported", countPhrase(sum.unsupported)));
    if (sum.unusable > 0)
        notes.push_back(phrase("{} unreliable or damaged", countPhrase(sum.unusable)));
    if (const auto* swept = std::get_if<Counter>(&counter)) {
        const auto differing =
            std::ranges::count_if(m_ports, [&](PortIndex port) { return widthsDifferIn(*m_frame, port, *swept); });
        if (differing > 0)
            notes.push_back(phrase("{} whose widths differ", countPhrase(differing)));
    }
    const bool marked = sum.isLowerBound() && sum.parts > 0;
    return {
        .cells = {{.text = fieldOf(counter).name, .toolTip = quantityToolTip(counter)},
                  total,
                  numberCell(atLeastText(rateText(rate, fieldOf(counter).unit), rate && rates < m_ports.size()), rate),
                  {.text = phrase("{} of {}", countPhrase(sum.parts), countPhrase(m_ports.size()))},
                  {.text = std::move(notes), .icon = marked ? theme::icon(theme::Icon::Warning) : QIcon()}},
        .key = quantityName(counter)};
}

TableContent AggregateTables::summed(const Readings& deviceSums) const
{
    TableContent content;
    content.columns = {
        {.title = phrase("Counter")},
        {.title = phrase("Sum"),
         .toolTip =
             plainToolTip(tr("The true sum, however wide. ≥ marks one that lacks a part or holds a saturated one.")),
         .numeric = true},
        {.title = phrase("Rate"), .numeric = true},
        {.title = phrase("Ports"), .toolTip = plainToolTip(tr("How many of the ports gave a value.")), .numeric = true},
        {.title = phrase("Notes")}};
    if (!deviceSums.empty())
        content.columns.insert(
            content.columns.begin() + 2,
            {.title = phrase("Device's sum at {}", verbatim(timeText(deviceSums.front().time))),
             .toolTip = plainToolTip(
                 tr("The answer to AllPortSelect. It includes ports that are down, and stops at the counter's width.")),
             .numeric = true});
    for (const Quantity& counter : m_counters) {
        TableRow& row = content.rows.emplace_back(sumRow(counter));
        if (!deviceSums.empty())
            row.cells.insert(row.cells.begin() + 2, sampleCell(deviceSumOf(deviceSums, fieldOf(counter).name)));
    }
    return content;
}

TableContent AggregateTables::portByPort(bool rates) const
{
    TableContent content;
    content.columns.push_back({.title = phrase("Port")});
    for (const Quantity& counter : m_counters)
        content.columns.push_back(
            {.title = fieldOf(counter).name, .toolTip = quantityToolTip(counter), .numeric = true});
    for (std::size_t i = 0; i < std::min(m_ports.size(), mostPortRows); ++i) {
        TableRow row{.cells = {portCell(*m_topology, m_ports[i])},
                     .subject = Selection::ofPort(m_ports[i]),
                     .key = QString::number(m_ports[i])};
        for (const Quantity& counter : m_counters) {
            const auto [sample, rate] = valueAt(i, counter);
            const bool explained = !rate && sample.state != SampleState::Valid;
            row.cells.push_back(
                rates ? numberCell(explained ? stateText(sample.state) : rateText(rate, fieldOf(counter).unit), rate)
                      : sampleCell(sample));
        }
        content.rows.push_back(std::move(row));
    }
    return content;
}

} // namespace ibscope

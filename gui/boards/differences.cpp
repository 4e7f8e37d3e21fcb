// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/differences.h"

#include "analysis/remoteanalysis.h"

#include "catalog/amounts.h"
#include "catalog/congestion.h"
#include "gui/core/text/format.h"

#include <algorithm>
#include <map>

namespace ibscope {
namespace {

/// An entry's port, and its latest readings, at the moment of the query.
class EntryAtMoment {
public:
    EntryAtMoment(const FigureQuery& query, const CompareEntry& entry, std::stop_token stop)
        : m_history(&query.sourceOf(entry)),
          m_range(query.ownRangeOf(entry)),
          m_time(query.moment - entry.shift),
          m_topology(m_history->topologyAt(m_time)),
          m_port(entry.port),
          m_stop(std::move(stop))
    {
    }

    bool isInFabric() const { return m_topology && m_port < m_topology->ports().size(); }
    const Topology& topology() const { return *m_topology; }
    PortIndex port() const { return m_port; }

    const Readings& readings(const ReadItem& item)
    {
        const auto [known, isNew] = m_readings.try_emplace(item);
        if (isNew)
            known->second = fetchReadings(item);
        return known->second;
    }

    /// Adds the queries that are sure to be needed for the metric. They can run at once, for all entries and metrics.
    void plan(const Metric& metric, std::vector<std::function<void()>>& queries)
    {
        if (metric.isSwept()) {
            queries.emplace_back([this, &metric, &found = m_sweptRates[&metric]] { found = fetchStatistics(metric); });
        } else if (isInFabric()) {
            const SeriesKey key = seriesKeyOf(metric, *m_topology, m_port);
            const ReadItem item{key.port, std::get<FieldRef>(key.quantity).attribute};
            if (const auto [known, isNew] = m_readings.try_emplace(item); isNew)
                queries.emplace_back([this, item, &found = known->second] { found = fetchReadings(item); });
        }
    }

    /// Of a metric that comes from readings.
    std::optional<Sample> sample(const Metric& metric)
    {
        if (!isInFabric())
            return std::nullopt;
        const SeriesKey key = seriesKeyOf(metric, *m_topology, m_port);
        const auto& field = std::get<FieldRef>(key.quantity);
        return sampleIn(readings({key.port, field.attribute}), field);
    }

    /// Whether a counter of the readings was above 0 in the range, or may have been. One query serves an attribute.
    bool hasCounted(const Metric& metric)
    {
        if (!isInFabric())
            return false;
        const SeriesKey key = seriesKeyOf(metric, *m_topology, m_port);
        const auto& field = std::get<FieldRef>(key.quantity);
        const ReadItem item{key.port, field.attribute};
        auto known = m_readingsInRange.find(item);
        if (known == m_readingsInRange.end())
            known = m_readingsInRange.emplace(item, m_history->readings(item, m_range, m_stop)).first;
        return !known->second || std::ranges::any_of(*known->second, [&](const Reading& reading) {
            const Sample read = reading.block == field.block ? fieldSample(reading, field) : Sample();
            return hasValue(read.state) && read.value > 0;
        });
    }

    Statistics statistics(const Metric& metric) const
    {
        const auto planned = m_sweptRates.find(&metric);
        return planned != m_sweptRates.end() ? planned->second : fetchStatistics(metric);
    }

private:
    Readings fetchReadings(const ReadItem& item) const
    {
        return m_stop.stop_requested() ? Readings() : m_history->readingsAt(item, m_time, m_stop).value_or(Readings());
    }

    Statistics fetchStatistics(const Metric& metric) const
    {
        if (m_port == noPort || !(isInFabric() || metric.isSwept()))
            return {};
        const SeriesKey key =
            isInFabric() ? seriesKeyOf(metric, *m_topology, m_port) : SeriesKey{m_port, metric.quantity};
        Statistics found = m_history->statistics(key, metric.measures.front(), m_range, m_stop)
                               .value_or(Statistics{.incomplete = true});
        if (const auto* field = std::get_if<FieldRef>(&key.quantity))
            found.incomplete |=
                m_history->readingsAt({key.port, field->attribute}, m_range.from, m_stop).value_or(Readings()).empty();
        return found;
    }

    const History* m_history;
    TimeRange m_range;
    Time m_time;
    TopologyPtr m_topology;
    PortIndex m_port;
    std::stop_token m_stop;
    std::map<ReadItem, Readings> m_readings;
    std::map<const Metric*, Statistics> m_sweptRates;
    std::map<ReadItem, Result<Readings>> m_readingsInRange;
};

using PortProperties = std::vector<std::pair<Phrase, DifferenceCell>>;

DifferenceCell knownUnlessEmpty(const Phrase& text)
{
    return {text.empty() ? missingPhrase() : text, !text.empty()};
}

DifferenceCell flagCell(bool set)
{
    return {set ? phrase("yes") : phrase("no")};
}

PortProperties linkPropertiesOf(const Topology& topology, PortIndex index)
{
    const Port& port = topology.port(index);
    const Node& node = topology.nodeOf(index);
    PortProperties list{
        {phrase("State"), knownUnlessEmpty(verbatim(linkStateText(port)))},
        {phrase("Width"), knownUnlessEmpty(port.rate.lanes != 0 ? widthName(port.rate.lanes) : Phrase())},
        {phrase("Speed"),
         knownUnlessEmpty(port.rate.speed != LinkSpeed::Unknown ? speedName(port.rate.speed) : Phrase())},
        {phrase("Enabled up to"), knownUnlessEmpty(rateName(port.enabledRate))}};
    if (port.rsFec)
        list.emplace_back(phrase("Reed-Solomon FEC"), flagCell(*port.rsFec));
    list.emplace_back(phrase("Device ID"),
                      knownUnlessEmpty(node.deviceId != 0 ? fmt::format("{:#06x}", node.deviceId) : Phrase()));
    return list;
}

/// What follows from several fields, and so is no metric.
void addCongestionProperties(PortProperties& list, EntryAtMoment& entry)
{
    const std::vector<ReadItem> items = congestionItemsOf(entry.topology(), entry.port());
    const Readings& general = entry.readings(items.front());
    const Phrase summary = phrase("Congestion control");
    if (general.empty() || general.front().state != SampleState::Valid) {
        list.emplace_back(
            summary,
            DifferenceCell{general.empty() ? phrase("not read by then") : statePhrase(general.front().state), false});
        return;
    }
    const bool on = isCongestionControlOn(general.front().attribute, general.front().values);
    list.emplace_back(summary, DifferenceCell{on ? phrase("on") : phrase("off")});
    if (entry.topology().nodeOf(entry.port()).isSwitch()) {
        const SwitchCongestion settings = decodeSwitchCongestion(general.front().values);
        const unsigned number = entry.topology().port(entry.port()).number;
        list.emplace_back(phrase("In the victim mask"), flagCell(std::ranges::count(settings.victimPorts, number) > 0));
        list.emplace_back(phrase("In the credit mask"), flagCell(std::ranges::count(settings.creditPorts, number) > 0));
        return;
    }
    for (const Reading& block : entry.readings(items.back())) {
        if (block.state != SampleState::Valid)
            continue;
        for (const InjectionDelay& delay : decodeControlTable(block.values, block.block))
            list.emplace_back(phrase("Delay table entry {}", delay.index),
                              DifferenceCell{fmt::format("{} / 2^{}", delay.multiplier, delay.shift)});
    }
}

void markOddCells(DifferenceRow& row, const std::vector<bool>& odd)
{
    for (std::size_t column = 0; column < odd.size(); ++column)
        row.cells[column].odd = odd[column];
}

void markUncommonTexts(DifferenceRow& row)
{
    std::vector<std::optional<Phrase>> texts;
    texts.reserve(row.cells.size());
    for (const DifferenceCell& cell : row.cells)
        texts.push_back(cell.known && !cell.text.empty() ? std::optional(cell.text) : std::nullopt);
    markOddCells(row, uncommonValues(texts));
}

std::vector<DifferenceRow> propertyRows(std::vector<EntryAtMoment>& entries)
{
    std::vector<DifferenceRow> rows;
    std::map<std::string, std::size_t> rowByName;
    for (std::size_t column = 0; column < entries.size(); ++column) {
        if (!entries[column].isInFabric())
            continue;
        PortProperties properties = linkPropertiesOf(entries[column].topology(), entries[column].port());
        addCongestionProperties(properties, entries[column]);
        for (const auto& [name, cell] : properties) {
            const auto [row, isNew] = rowByName.try_emplace(wordsOf(name, Wording::English), rows.size());
            if (isNew)
                rows.push_back({name, nullptr, std::vector<DifferenceCell>(entries.size())});
            rows[row->second].cells[column] = cell;
        }
    }
    std::ranges::for_each(rows, markUncommonTexts);
    return rows;
}

bool countsErrors(const Metric& metric)
{
    const auto* counter = std::get_if<Counter>(&metric.quantity);
    return counter ? isError(*counter) : metric.unit == Unit::Events;
}

DifferenceRow counterRowOf(const Metric& metric, const std::vector<EntryAtMoment>& entries)
{
    DifferenceRow row{metric.key, &metric, {}};
    std::vector<std::optional<double>> rates;
    for (const EntryAtMoment& entry : entries) {
        const Statistics found = entry.statistics(metric);
        rates.push_back(found.mean);
        const auto total = found.total ? std::optional(Total{*found.total, found.incomplete}) : std::nullopt;
        row.cells.push_back(
            {countsErrors(metric) ? totalPhrase(total, metric.unit) : ratePhrase(found.mean, metric.unit),
             found.mean.has_value()});
    }
    markOddCells(row, oddValues(metric, rates));
    return row;
}

DifferenceRow ratioRowOf(const Metric& metric, const std::vector<EntryAtMoment>& entries)
{
    DifferenceRow row{phrase(metric.heading), &metric, {}};
    std::vector<std::optional<double>> means;
    for (const EntryAtMoment& entry : entries) {
        const auto mean = means.emplace_back(entry.statistics(metric).mean);
        row.cells.push_back(
            {mean ? figurePhrase(formatMetric(Measurement::of(metric), *mean)) : missingPhrase(), mean.has_value()});
    }
    markOddCells(row, oddValues(metric, means));
    return row;
}

/// What a device says of its abilities differs with its model, and would bury what an administrator has set.
bool isComparedReading(const Metric& metric)
{
    const auto* field = std::get_if<FieldRef>(&metric.quantity);
    return field && metric.listed && (metric.kind != MetricKind::Setting || holdsSettings(field->attribute));
}

/// The rest of a port's entry in a switch's table means nothing unless it is marked valid.
bool isInForce(const Metric& metric, EntryAtMoment& entry)
{
    const Metric* valid = metric.inPortTable ? findMetric(metric.group + ".Valid") : nullptr;
    return !valid || valid == &metric || entry.sample(*valid).value_or(Sample()).value != 0;
}

/// Absent if no entry has anything to show. That spares the history a query for each idle lane.
std::optional<DifferenceRow> readingRowOf(const Metric& metric, std::vector<EntryAtMoment>& entries)
{
    std::vector<std::optional<Sample>> samples;
    samples.reserve(entries.size());
    for (EntryAtMoment& entry : entries)
        samples.push_back(isInForce(metric, entry) ? entry.sample(metric) : std::nullopt);
    const bool counts = metric.kind == MetricKind::Counter;
    bool shown = false;
    for (std::size_t i = 0; i < entries.size() && !shown; ++i) {
        const std::optional<Sample>& sample = samples[i];
        // A counter that is 0 now may have been cleared.
        shown = sample && hasValue(sample->state) && (!counts || sample->value > 0 || entries[i].hasCounted(metric));
    }
    if (!shown)
        return std::nullopt;
    if (counts)
        return counterRowOf(metric, entries);
    if (metric.isRatio())
        return ratioRowOf(metric, entries);

    const Field& field = fieldOf(metric.quantity);
    const Attribute& owner = attribute(std::get<FieldRef>(metric.quantity).attribute);
    DifferenceRow row{metric.key, &metric, {}};
    std::vector<std::optional<double>> numbers;
    for (const std::optional<Sample>& sample : samples) {
        const auto number = sample ? MetricValue::of(*sample, field).number : std::nullopt;
        numbers.push_back(number);
        row.cells.push_back({number   ? describeValue(owner, field, sample->value)
                             : sample ? statePhrase(sample->state)
                                      : Phrase(),
                             number.has_value()});
    }
    if (metric.kind == MetricKind::Gauge)
        markOddCells(row, oddValues(metric, numbers));
    else
        markUncommonTexts(row);
    return row;
}

} // namespace

bool DifferenceRow::differs() const
{
    return std::ranges::any_of(cells, &DifferenceCell::odd);
}

std::vector<DifferenceRow> differencesOf(const FigureQuery& query, const std::stop_token& stop)
{
    std::vector<EntryAtMoment> entries;
    entries.reserve(query.entries.size());
    for (const CompareEntry& entry : query.entries)
        entries.emplace_back(query, entry, stop);
    std::vector<std::function<void()>> queries;
    for (EntryAtMoment& entry : entries) {
        for (const Counter counter : allCounters)
            entry.plan(metricOf(counter), queries);
        for (const Metric& metric : allMetrics()) {
            if (isComparedReading(metric))
                entry.plan(metric, queries);
        }
    }
    forEachQuery(query.history.get(), queries.size(), [&queries](std::size_t index) { queries[index](); });

    std::vector<DifferenceRow> rows;
    const auto addSweptCounters = [&](bool errors) {
        for (const Counter counter : allCounters) {
            if (isError(counter) == errors)
                rows.push_back(counterRowOf(metricOf(counter), entries));
        }
    };
    addSweptCounters(true);
    std::ranges::move(propertyRows(entries), std::back_inserter(rows));
    for (const Metric& metric : allMetrics()) {
        if (auto row = isComparedReading(metric) ? readingRowOf(metric, entries) : std::nullopt)
            rows.push_back(std::move(*row));
    }
    addSweptCounters(false);

    std::vector<DifferenceRow> ordered;
    for (const bool differing : {true, false})
        std::ranges::copy_if(rows, std::back_inserter(ordered),
                             [=](const auto& row) { return row.differs() == differing; });
    return ordered;
}

std::vector<ReadItem> congestionItemsOf(const Topology& topology, PortIndex port)
{
    using enum AttributeId;
    const PortIndex endport = topology.endportOf(port);
    if (topology.nodeOf(port).isSwitch())
        return {{endport, SwitchCongestionSetting}, {endport, SwitchPortCongestionSetting}};
    return {{endport, CaCongestionSetting}, {endport, CongestionControlTable}};
}

} // namespace ibscope

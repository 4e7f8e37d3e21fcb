// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/portcolumns.h"

#include "base/text.h"
#include "fabric/structure/structure.h"
#include "files/export/portrows.h"
#include "files/filter/suggestions.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"

#include <QCoreApplication>

#include <algorithm>

namespace ibscope {
namespace {

struct PortColumns {
    Q_DECLARE_TR_FUNCTIONS(PortColumns)
};

struct PortPropertyNames {
    const char* key;
    const char* title;
    const char* meaning;
};

constexpr std::array<PortPropertyNames, 8> portPropertyNames{{
    {"node", translatable("Node"),
     QT_TRANSLATE_NOOP("PortColumns", "From the node name map, or else the node's own description.")},
    {"port", translatable("Port"),
     QT_TRANSLATE_NOOP("PortColumns", "The port's number on its node, and the label of its cage where that is known.")},
    {"state", translatable("State"), QT_TRANSLATE_NOOP("PortColumns", "Only an Active port carries traffic.")},
    {"link", translatable("Link"), QT_TRANSLATE_NOOP("PortColumns", "The active width and speed.")},
    {"peer", translatable("Peer"), QT_TRANSLATE_NOOP("PortColumns", "The other end of the cable. Click to go there.")},
    {"lid", translatable("LID"),
     QT_TRANSLATE_NOOP("PortColumns", "The address given by the subnet manager. All ports of a switch share one.")},
    {"node_guid", translatable("Node GUID"),
     QT_TRANSLATE_NOOP("PortColumns", "With the port number, what identifies a port for good.")},
    {"error_counters", translatable("Which errors"),
     QT_TRANSLATE_NOOP("PortColumns", "The error counters that have grown since the baseline or are full, the greatest "
                                      "first. Among raw values, those that are not 0.")},
}};

Cell propertyCell(const Topology& topology, PortIndex port, PortProperty property)
{
    const Port& shown = topology.port(port);
    switch (property) {
    case PortProperty::Node:
        return shortNameOf(topology, shown.node);
    case PortProperty::Number:
        return std::uint64_t{shown.number};
    case PortProperty::State:
        return linkStateText(shown).toStdString();
    case PortProperty::Link:
        return shown.rate == LinkRate() ? Cell() : Cell(rateName(shown.rate));
    case PortProperty::Peer:
        if (shown.peer == noPort)
            return {};
        return wordsOf(namePort(topology, shown.peer), Wording::English);
    case PortProperty::Lid: {
        const Lid lid = topology.port(topology.endportOf(port)).lid;
        return lid == 0 ? Cell() : Cell(std::uint64_t{lid});
    }
    case PortProperty::NodeGuid:
        return formatGuid(topology.nodeOf(port).guid);
    case PortProperty::ErrorCounters:
        break;
    }
    return {};
}

/// "SymbolErrorCounter +12; LinkDownedCounter +1". Rates would be no use here, as errors are rare.
std::string errorCountersOf(const Frame& frame, PortIndex port, Measure counters, Wording wording)
{
    std::vector<std::pair<std::uint64_t, std::string>> found;
    for (const Counter counter : allCounters) {
        if (!isError(counter))
            continue;
        const Metric& metric = metricOf(counter);
        const MetricValue value = frame.value(port, {&metric, counters == Measure::Raw ? counters : Measure::Total});
        if (value.state == SampleState::Saturated)
            found.emplace_back(allOnes(64), wordsOf(phrase("{} saturated", metric.key), wording));
        else if (value.exact > 0U)
            found.emplace_back(*value.exact,
                               fmt::format("{} {}{}", metric.key, counters == Measure::Raw ? "" : "+", *value.exact));
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& each) { return each.first; });
    std::string text;
    for (const auto& [count, words] : found)
        text += (text.empty() ? "" : "; ") + words;
    return text;
}

QString propertyCellText(const Topology& topology, PortIndex port, PortProperty property)
{
    const Port& shown = topology.port(port);
    if (property == PortProperty::Peer && shown.linked())
        return portText(topology, shown.peer);
    if (property == PortProperty::Number)
        return toQString(numberAndLabel(topology, port));
    const Cell value = propertyCell(topology, port, property);
    if (const auto* text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return QString::number(*number);
    return shown.linked() ? missingText() : QString();
}

/// A reading that is missing may not have been asked for yet, so "no reply" could blame the device wrongly.
bool isUnread(const Metric& metric, const MetricValue& value)
{
    return !metric.isSwept() && value.state == SampleState::NoReply;
}

QString metricCellText(const Frame& frame, PortIndex port, const Measurement& measurement)
{
    const Metric& metric = *measurement.metric;
    const MetricValue value = frame.value(port, measurement);
    if (!frame.topology()->port(port).linked()) {
        // The empty ports of a switch are read too, and would fill the table with zeros.
        const bool counts = metric.kind == MetricKind::Counter || metric.kind == MetricKind::Derived;
        const bool counted = value.exact.value_or(0) > 0;
        return value.number && (counted || !counts) ? metricText(measurement, value) : QString();
    }
    const bool asked = metric.isSwept() ? frame.sweep() != nullptr : frame.column(measurement) != nullptr;
    if (value.number || !asked || metric.kind == MetricKind::Derived || value.state == SampleState::Valid)
        return metricText(measurement, value);
    return isUnread(metric, value) ? PortColumns::tr("not read") : stateText(value.state);
}

Cell exportedCell(const Measurement& measurement, const MetricValue& value)
{
    return value.exact ? Cell(*value.exact) : value.number ? Cell(measurement.exported(*value.number)) : Cell();
}

CellRemarks remarksOnPort(const Frame& frame, PortIndex port, const Measurement& measurement, const MetricValue& value)
{
    static constexpr const char* unread = "not read";
    static constexpr const char* lowerBound = "lower bound";
    if (!frame.topology()->port(port).linked() && !value.number)
        return {};
    CellRemarks remarks = remarksOn({.sample = {.state = value.state},
                                     .rate = value.number,
                                     .widthsDiffer = widthsDifferIn(frame, port, *measurement.metric)},
                                    measurement.measure == Measure::Rate);
    if (isUnread(*measurement.metric, value))
        remarks[0] = unread;
    if (value.lowerBound && measurement.measure != Measure::Raw)
        remarks[0] = lowerBound;
    return remarks;
}

std::vector<Cell> exportedPortRow(const Frame& frame, PortIndex port, std::span<const PortColumn> columns,
                                  Measure counters, const std::string& time)
{
    std::vector<Cell> row;
    row.reserve(columns.size() + 2);
    row.emplace_back(time);
    std::vector<CellRemarks> remarks;
    std::vector<const Metric*> metrics;
    remarks.reserve(columns.size());
    metrics.reserve(columns.size());
    for (const PortColumn column : columns) {
        if (!column.metric()) {
            row.push_back(portCellValue(frame, port, column, counters));
            continue;
        }
        const Measurement measurement = Measurement::of(*column.metric(), counters);
        const MetricValue value = frame.value(port, measurement);
        row.push_back(exportedCell(measurement, value));
        remarks.push_back(remarksOnPort(frame, port, measurement, value));
        metrics.push_back(column.metric());
    }
    std::string notes = notesOf(remarks, [&](std::size_t i) { return metrics[i]->key; });
    if (!frame.topology()->port(port).linked())
        notes.insert(0, notes.empty() ? "port down" : "port down; ");
    row.emplace_back(std::move(notes));
    return row;
}

} // namespace

std::optional<PortColumn> PortColumn::find(std::string_view key)
{
    for (std::size_t property = 0; property < portPropertyNames.size(); ++property) {
        if (key == portPropertyNames[property].key)
            return PortColumn(PortProperty(property));
    }
    const Metric* metric = findMetric(key);
    return metric ? std::optional(PortColumn(*metric)) : std::nullopt;
}

std::string PortColumn::key() const
{
    return m_metric ? m_metric->key : portPropertyNames[std::size_t(m_property)].key;
}

Phrase PortColumn::heading() const
{
    if (!m_metric)
        return phrase(portPropertyNames[std::size_t(m_property)].title);
    return m_metric->heading ? phrase(m_metric->heading) : m_metric->key;
}

QString PortColumn::title() const
{
    return shownText(heading());
}

QString PortColumn::toolTip() const
{
    return m_metric ? metricToolTip(*m_metric)
                    : plainToolTip(PortColumns::tr(portPropertyNames[std::size_t(m_property)].meaning));
}

std::size_t PortColumn::rank() const
{
    if (!m_metric)
        return m_property == PortProperty::ErrorCounters ? PortColumn(Figure::ErrorTotal).rank()
                                                         : std::size_t(m_property);
    // The swept counters follow each other among the metrics, though in another order.
    const bool isSweptCounter = m_metric->isSwept() && m_metric->kind == MetricKind::Counter;
    const Metric& first = isSweptCounter ? metricOf(allCounters.front()) : *m_metric;
    return portPropertyNames.size() + std::size_t(&first - allMetrics().data()) +
           (isSweptCounter ? indexOf(std::get<Counter>(m_metric->quantity)) : 0);
}

std::vector<PortColumn> sweptPortColumns()
{
    std::vector<PortColumn> columns;
    columns.reserve(portPropertyNames.size());
    for (std::size_t property = 0; property < portPropertyNames.size(); ++property)
        columns.emplace_back(PortProperty(property));
    for (const Metric& metric : allMetrics()) {
        if (metric.isSwept())
            columns.emplace_back(metric);
    }
    std::ranges::sort(columns, {}, [](PortColumn column) { return std::pair(column.rank(), !column.metric()); });
    return columns;
}

std::vector<PortColumn> defaultPortColumns()
{
    return {PortProperty::Node, PortProperty::Number,       PortProperty::State, PortProperty::Link,
            PortProperty::Peer, Figure::XmitLoad,           Figure::RcvLoad,     Figure::WaitShare,
            Figure::ErrorTotal, PortProperty::ErrorCounters};
}

std::vector<PortColumn> defaultExportedPortColumns()
{
    std::vector<PortColumn> columns = defaultPortColumns();
    std::erase(columns, PortColumn(PortProperty::ErrorCounters));
    columns.insert(columns.end(), {Counter::XmitData, Counter::RcvData, Counter::SymbolErrors, Counter::LinkDowned,
                                   Counter::RcvErrors, Counter::XmitDiscards, Counter::XmitWait});
    return columns;
}

std::vector<Measurement> readingsAmong(std::span<const PortColumn> columns, Measure counters)
{
    std::vector<Measurement> readings;
    for (const PortColumn column : columns) {
        if (column.metric() && !column.metric()->isSwept())
            readings.push_back(Measurement::of(*column.metric(), counters));
    }
    return readings;
}

std::vector<std::string> conditionsForCell(const FramePtr& frame, PortIndex port, PortColumn column, Measure counters)
{
    const auto like = [&](const std::string& name) {
        return conditionsLike(name, filterInputOf({}, frame, nullptr), port);
    };
    if (column == PortProperty::ErrorCounters)
        return like("errors");
    if (column.metric())
        return like(filterNameOf(Measurement::of(*column.metric(), counters)));
    return like(column.key());
}

QString portCellText(const Frame& frame, PortIndex port, PortColumn column, Measure counters)
{
    if (column == PortProperty::ErrorCounters)
        return toQString(errorCountersOf(frame, port, counters, Wording::Translated));
    return column.metric() ? metricCellText(frame, port, Measurement::of(*column.metric(), counters))
                           : propertyCellText(*frame.topology(), port, column.property());
}

Cell portCellValue(const Frame& frame, PortIndex port, PortColumn column, Measure counters)
{
    if (column == PortProperty::ErrorCounters)
        return errorCountersOf(frame, port, counters, Wording::English);
    if (!column.metric())
        return propertyCell(*frame.topology(), port, column.property());
    const Measurement measurement = Measurement::of(*column.metric(), counters);
    return exportedCell(measurement, frame.value(port, measurement));
}

bool widthsDifferIn(const Frame& frame, PortIndex port, PortColumn column)
{
    const Metric* metric = column.metric();
    return metric && metric->kind == MetricKind::Counter && metric->isSwept() &&
           widthsDifferIn(frame, port, std::get<Counter>(metric->quantity));
}

LazyTable tabulatePorts(FramePtr frame, std::vector<PortIndex> ports, std::span<const PortColumn> columns,
                        Measure counters)
{
    std::vector<PortColumn> listed{PortProperty::NodeGuid, PortProperty::Number, PortProperty::Node};
    for (const PortColumn column : columns) {
        if (std::ranges::count(listed, column) == 0)
            listed.push_back(column);
    }
    LazyTable table{.columns = {"time"}, .rowCount = ports.size()};
    for (const PortColumn column : listed)
        table.columns.push_back(column.metric() ? Measurement::of(*column.metric(), counters).key() : column.key());
    table.columns.emplace_back("notes");

    const std::string time = formatTime(frame->time());
    table.row = [frame = std::move(frame), ports = std::move(ports), listed, counters, time](std::size_t number) {
        return exportedPortRow(*frame, ports[number], listed, counters, time);
    };
    return table;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparefigures.h"

#include "base/english.h"
#include "catalog/amounts.h"
#include "catalog/congestion.h"
#include "gui/charts/valuescale.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct CompareText {
    Q_DECLARE_TR_FUNCTIONS(CompareText)
};

/// One port's link properties and settings, in the order to show them.
class PropertyList {
public:
    struct Property {
        QString name;
        DifferenceCell cell;
        std::optional<Quantity> quantity;
        QString englishName;
    };

    void add(const QString& name, const QString& text, std::optional<Quantity> quantity = {})
    {
        properties.push_back({name, {text.isEmpty() ? missingText() : text, !text.isEmpty()}, quantity});
    }
    void addNumber(const QString& name, unsigned number) { add(name, QString::number(number)); }
    void addFlag(const QString& name, bool set) { add(name, set ? CompareText::tr("yes") : CompareText::tr("no")); }
    void addUnknown(const QString& name, const QString& why) { properties.push_back({name, {why, false}, {}}); }

    std::vector<Property> properties;
};

void addLinkProperties(PropertyList& list, const Topology& topology, PortIndex index)
{
    const Port& port = topology.port(index);
    const Node& node = topology.nodeOf(index);
    list.add(CompareText::tr("State"), linkStateText(port));
    list.add(CompareText::tr("Width"), port.rate.lanes != 0 ? toQString(widthName(port.rate.lanes)) : QString());
    list.add(CompareText::tr("Speed"),
             port.rate.speed != LinkSpeed::Unknown ? toQString(speedName(port.rate.speed)) : QString());
    list.add(CompareText::tr("Enabled up to"), toQString(rateName(port.enabledRate)));
    if (port.rsFec)
        list.addFlag(CompareText::tr("Reed-Solomon FEC"), *port.rsFec);
    list.add(CompareText::tr("Device ID"),
             node.deviceId != 0 ? QStringLiteral("0x%1").arg(node.deviceId, 4, 16, QChar(u'0')) : QString());
}

void addSwitchSettings(PropertyList& list, const Reading& reading, unsigned port)
{
    const SwitchCongestion settings = decodeSwitchCongestion(reading.values);
    list.addNumber(CompareText::tr("Switch threshold"), settings.threshold);
    list.addNumber(CompareText::tr("Switch packet size"), settings.packetSize);
    list.addNumber(CompareText::tr("Switch marking rate"), settings.markingRate);
    list.addNumber(CompareText::tr("Credit starvation threshold"), settings.starvationThreshold);
    list.addNumber(CompareText::tr("Credit starvation return delay"), settings.starvationReturnDelay);
    list.addFlag(CompareText::tr("In the victim mask"), std::ranges::count(settings.victimPorts, port) > 0);
    list.addFlag(CompareText::tr("In the credit mask"), std::ranges::count(settings.creditPorts, port) > 0);
}

void addSwitchPortSettings(PropertyList& list, const Reading& reading, unsigned port)
{
    for (const PortCongestion& settings : decodePortCongestion(reading.values, reading.block, port)) {
        if (settings.port != port)
            continue;
        list.addFlag(CompareText::tr("Port has its own settings"), settings.valid);
        if (!settings.valid)
            continue;
        list.addNumber(CompareText::tr("Port threshold"), settings.threshold);
        list.addNumber(CompareText::tr("Port packet size"), settings.packetSize);
        list.addNumber(CompareText::tr("Port marking rate"), settings.markingRate);
        list.addFlag(CompareText::tr("Port setting is for credit starvation"), settings.creditStarvation);
    }
}

void addAdapterSettings(PropertyList& list, const Reading& reading)
{
    const Attribute& layout = attribute(reading.attribute);
    for (std::size_t field = 0; field < layout.fields.size(); ++field) {
        if (layout.fields[field].role == FieldRole::Value) {
            list.add(toQString(layout.fields[field].name), toQString(describeField(layout, field, reading.values)),
                     FieldRef{reading.attribute, std::uint16_t(field)});
        }
    }
}

void addDelayTable(PropertyList& list, const Reading& reading)
{
    for (const InjectionDelay& delay : decodeControlTable(reading.values, reading.block)) {
        list.add(CompareText::tr("Delay table entry %1").arg(delay.index),
                 QStringLiteral("%1 / 2^%2").arg(delay.multiplier).arg(delay.shift));
    }
}

void addCongestionSettings(PropertyList& list, const Topology& topology, PortIndex port, const Readings& general,
                           const Readings& blocks)
{
    const QString summary = CompareText::tr("Congestion control");

    if (general.empty() || general.front().state != SampleState::Valid) {
        list.addUnknown(summary,
                        general.empty() ? CompareText::tr("not read by then") : stateText(general.front().state));
        return;
    }
    const bool isSwitch = topology.nodeOf(port).isSwitch();
    const unsigned number = topology.port(port).number;
    const bool on = isCongestionControlOn(general.front().attribute, general.front().values);
    list.add(summary, on ? CompareText::tr("on") : CompareText::tr("off"));
    if (isSwitch)
        addSwitchSettings(list, general.front(), number);
    else
        addAdapterSettings(list, general.front());
    for (const Reading& block : blocks) {
        if (block.state == SampleState::Valid && isSwitch)
            addSwitchPortSettings(list, block, number);
        else if (block.state == SampleState::Valid)
            addDelayTable(list, block);
    }
}

std::vector<PropertyList::Property> propertiesOf(const History& history, const Topology& topology, PortIndex port,
                                                 Time time)
{
    const std::vector<ReadItem> items = congestionItemsOf(topology, port);
    const Readings general = history.readingsAt(items.front(), time);
    const Readings blocks = history.readingsAt(items.back(), time);
    const auto describe = [&] {
        PropertyList list;
        addLinkProperties(list, topology, port);
        addCongestionSettings(list, topology, port, general, blocks);
        return list.properties;
    };
    auto properties = describe();
    const auto english = inEnglish(describe);
    for (std::size_t i = 0; i < properties.size(); ++i) {
        properties[i].englishName = english[i].name;
        properties[i].cell.english = english[i].cell.text;
    }
    return properties;
}

/// Whatever is not the commonest text is odd; of equally common ones the first is usual.
void markOddTexts(DifferenceRow& row)
{
    const auto comparable = [](const DifferenceCell& cell) { return cell.known && !cell.text.isEmpty(); };
    const auto usual = std::ranges::max_element(row.cells, {}, [&](const DifferenceCell& cell) {
        return comparable(cell) ? std::ranges::count(row.cells, cell.text, &DifferenceCell::text) : 0;
    });
    for (DifferenceCell& cell : row.cells)
        cell.odd = comparable(cell) && cell.text != usual->text;
}

const History& sourceOf(const CompareEntry& entry, const FigureQuery& query)
{
    return entry.history ? *entry.history : *query.history;
}

TimeRange ownRangeOf(const CompareEntry& entry, const FigureQuery& query)
{
    return {query.range.from - entry.shift, query.range.to - entry.shift};
}

std::vector<DifferenceRow> propertyRows(const FigureQuery& query)
{
    std::vector<DifferenceRow> rows;
    QHash<QString, std::size_t> rowByName;
    for (std::size_t column = 0; column < query.entries.size(); ++column) {
        const CompareEntry& entry = query.entries[column];
        if (entry.port == noPort)
            continue;
        const History& history = sourceOf(entry, query);
        const TopologyPtr topology = history.topologyAt(query.moment - entry.shift);
        if (!topology || entry.port >= topology->ports().size())
            continue;
        for (const auto& [name, cell, quantity, englishName] :
             propertiesOf(history, *topology, entry.port, query.moment - entry.shift)) {
            if (!rowByName.contains(name)) {
                rowByName.insert(name, rows.size());
                rows.push_back({name, quantity, std::vector<DifferenceCell>(query.entries.size()), englishName});
            }
            rows[rowByName[name]].cells[column] = cell;
        }
    }
    std::ranges::for_each(rows, markOddTexts);
    return rows;
}

DifferenceRow counterRow(const FigureQuery& query, Counter counter, const std::stop_token& stop)
{
    DifferenceRow row{quantityName(counter), counter, {}, quantityName(counter)};
    std::vector<std::optional<double>> rates;
    for (const CompareEntry& entry : query.entries) {
        Statistics found;
        if (entry.port != noPort)
            found = sourceOf(entry, query)
                        .statistics({entry.port, counter}, Measure::Rate, ownRangeOf(entry, query), stop)
                        .value_or(Statistics{.incomplete = true});
        rates.push_back(found.mean);
        const Unit unit = wideField(counter).unit;
        const auto total = found.total ? std::optional(Total{*found.total, found.incomplete}) : std::nullopt;
        const auto text = [&] { return isError(counter) ? totalText(total, unit) : rateText(found.mean, unit); };
        row.cells.push_back({.text = text(), .known = found.mean.has_value(), .english = inEnglish(text)});
    }
    const std::vector<bool> odd = oddRates(rates);
    for (std::size_t column = 0; column < odd.size(); ++column)
        row.cells[column].odd = odd[column];
    return row;
}

} // namespace

bool DifferenceRow::differs() const
{
    return std::ranges::any_of(cells, &DifferenceCell::odd);
}

std::vector<EntryFigures> statisticsOf(const FigureQuery& query, const std::stop_token& stop)
{
    std::vector<EntryFigures> all;
    for (const CompareEntry& entry : query.entries) {
        EntryFigures& figures = all.emplace_back();
        if (entry.port == noPort)
            continue;
        const History& history = sourceOf(entry, query);
        const TimeRange range = ownRangeOf(entry, query);
        figures.statistics =
            history.statistics({entry.port, query.counter}, measureFor(query.counter, query.measure), range, stop)
                .value_or(Statistics{.incomplete = true});
        if (const auto span = history.span(); span && span->range.from <= range.to && range.from <= span->range.to)
            figures.covered = TimeRange{std::max(range.from, span->range.from), std::min(range.to, span->range.to)};
    }
    return all;
}

std::vector<DifferenceRow> differencesOf(const FigureQuery& query, const std::stop_token& stop)
{
    std::vector<DifferenceRow> rows;
    const auto addCounters = [&](bool errors) {
        for (const Counter counter : allCounters) {
            if (isError(counter) == errors)
                rows.push_back(counterRow(query, counter, stop));
        }
    };
    addCounters(true);
    std::ranges::move(propertyRows(query), std::back_inserter(rows));
    addCounters(false);

    std::vector<DifferenceRow> ordered;
    for (const bool differing : {true, false})
        std::ranges::copy_if(rows, std::back_inserter(ordered),
                             [=](const auto& row) { return row.differs() == differing; });
    return ordered;
}

std::vector<bool> oddRates(const std::vector<std::optional<double>>& rates)
{
    std::vector<double> known;
    for (const auto& rate : rates) {
        if (rate)
            known.push_back(*rate);
    }
    std::ranges::sort(known);
    std::vector<bool> odd;
    for (const auto& rate : rates) {
        const double middle = rate ? known[(known.size() - 1) / 2] : 0;
        odd.push_back(rate && std::abs(*rate - middle) > 0.25 * middle);
    }
    return odd;
}

std::vector<ReadItem> congestionItemsOf(const Topology& topology, PortIndex port)
{
    using enum AttributeId;
    const PortIndex agent = topology.agentOf(port);
    if (topology.nodeOf(port).isSwitch())
        return {{agent, SwitchCongestionSetting}, {agent, SwitchPortCongestionSetting}};
    return {{agent, CaCongestionSetting}, {agent, CongestionControlTable}};
}

} // namespace ibscope

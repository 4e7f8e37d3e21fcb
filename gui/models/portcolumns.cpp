// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/portcolumns.h"

#include "files/export/rowwriter.h"
#include "gui/core/text/format.h"
#include "gui/core/text/waitloss.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct PortColumns {
    Q_DECLARE_TR_FUNCTIONS(PortColumns)
};

struct FixedPortColumn {
    const char* exportName;
    const char* title;
    const char* meaning;
};

constexpr std::array<FixedPortColumn, FirstCounterColumn> fixedPortColumns{{
    {"node", QT_TRANSLATE_NOOP("PortColumns", "Node"),
     QT_TRANSLATE_NOOP("PortColumns", "From the node name map, or else the node's own description.")},
    {"port", QT_TRANSLATE_NOOP("PortColumns", "Port"),
     QT_TRANSLATE_NOOP("PortColumns", "The port's number on its node.")},
    {"state", QT_TRANSLATE_NOOP("PortColumns", "State"),
     QT_TRANSLATE_NOOP("PortColumns", "Only an Active port carries traffic.")},
    {"link", QT_TRANSLATE_NOOP("PortColumns", "Link"), QT_TRANSLATE_NOOP("PortColumns", "The active width and speed.")},
    {"peer", QT_TRANSLATE_NOOP("PortColumns", "Peer"),
     QT_TRANSLATE_NOOP("PortColumns", "The other end of the cable. Click to go there.")},
    {"lid", QT_TRANSLATE_NOOP("PortColumns", "LID"),
     QT_TRANSLATE_NOOP("PortColumns", "The address given by the subnet manager. All ports of a switch share one.")},
    {"node_guid", QT_TRANSLATE_NOOP("PortColumns", "Node GUID"),
     QT_TRANSLATE_NOOP("PortColumns", "With the port number, what identifies a port for good.")},
    {"xmit_share", QT_TRANSLATE_NOOP("PortColumns", "Sent"),
     QT_TRANSLATE_NOOP("PortColumns", "Data sent, as a share of the link's payload rate.")},
    {"rcv_share", QT_TRANSLATE_NOOP("PortColumns", "Received"),
     QT_TRANSLATE_NOOP("PortColumns", "Data received, as a share of the link's payload rate.")},
    {"wait_share", QT_TRANSLATE_NOOP("PortColumns", "Wait"),
     QT_TRANSLATE_NOOP("PortColumns", "The share of the link lost to waiting for credits, estimated from PortXmitWait. "
                                      "A lower bound where the length of the device's tick is not known.")},
    {"errors_since_baseline", QT_TRANSLATE_NOOP("PortColumns", "New errors"),
     QT_TRANSLATE_NOOP("PortColumns", "The growth of all error counters since the baseline.")},
}};

template <typename Value>
Cell cellOrNothing(const std::optional<Value>& value)
{
    return value ? Cell(*value) : Cell();
}

Cell totalAsCell(const std::optional<Total>& total)
{
    return total ? Cell(total->value) : Cell();
}

Cell counterCellValue(const Frame& frame, PortIndex port, Counter counter, PortValues values)
{
    if (values == PortValues::Rates)
        return cellOrNothing(frame.rate(port, counter));
    if (values == PortValues::Totals)
        return totalAsCell(frame.total(port, counter));
    const Sample sample = frame.sample(port, counter);
    return hasValue(sample.state) ? Cell(sample.value) : Cell();
}

/// The empty ports of a switch are read too, and would fill the table with zeros.
bool isWorthShowing(const std::optional<Total>& total, const Frame& frame, PortIndex port)
{
    return total && (total->value > 0 || frame.topology()->port(port).linked());
}

QString counterCellText(const Frame& frame, PortIndex port, Counter counter, PortValues values)
{
    if (!frame.sweep())
        return missingText();
    const Sample sample = frame.sample(port, counter);
    const Unit unit = wideField(counter).unit;
    if (const auto total = frame.total(port, counter);
        isWorthShowing(total, frame, port) && values == PortValues::Totals)
        return totalText(total, unit);
    if (!frame.topology()->port(port).linked())
        return values == PortValues::Raw && sample.value > 0 ? sampleText(sample) : QString();
    if (values == PortValues::Raw)
        return sampleText(sample);
    if (const auto rate = frame.rate(port, counter); rate && values == PortValues::Rates)
        return rateText(rate, unit);
    return sample.state == SampleState::Valid ? missingText() : stateText(sample.state);
}

std::string portExportName(int column, PortValues values)
{
    if (column < FirstCounterColumn)
        return fixedPortColumns[column].exportName;
    const Field& field = wideField(counterOf(column));
    if (values == PortValues::Rates)
        return columnName(field, Measure::Rate);
    return values == PortValues::Totals ? field.name + "_since_baseline" : field.name;
}

std::string portExportNotes(const Frame& frame, PortIndex port, std::span<const int> columns, PortValues values)
{
    std::vector<std::string> notes;
    const bool down = !frame.topology()->port(port).linked();
    if (down)
        notes.emplace_back("port down");
    for (const int column : columns) {
        const bool isCounter = column >= FirstCounterColumn;
        const auto total = column == ErrorsColumn                      ? frame.errorTotal(port)
                           : isCounter && values == PortValues::Totals ? frame.total(port, counterOf(column))
                                                                       : std::nullopt;
        const SampleState state = isCounter ? frame.sample(port, counterOf(column)).state : SampleState::Valid;
        if ((total && total->lowerBound) || (column == WaitColumn && WaitLoss::of(frame, port).lowerBound))
            notes.push_back(portExportName(column, values) + ": lower bound");
        else if (state != SampleState::Valid && !(down && state == SampleState::NoReply))
            notes.push_back(fmt::format("{}: {}", wideField(counterOf(column)).name, sampleStateName(state)));
        if (isCounter && widthsDifferIn(frame, port, counterOf(column)))
            notes.push_back(wideField(counterOf(column)).name + ": widths differ");
    }
    return fmt::format("{}", fmt::join(notes, "; "));
}

} // namespace

QString portColumnTitle(int column)
{
    return column < FirstCounterColumn ? PortColumns::tr(fixedPortColumns[column].title)
                                       : quantityName(counterOf(column));
}

QString portColumnToolTip(int column)
{
    return column < FirstCounterColumn ? plainToolTip(PortColumns::tr(fixedPortColumns[column].meaning))
                                       : quantityToolTip(counterOf(column));
}

QString portCellText(const Frame& frame, PortIndex port, int column, PortValues values)
{
    if (column >= FirstCounterColumn)
        return counterCellText(frame, port, counterOf(column), values);
    const Port& shown = frame.topology()->port(port);
    if (column == ErrorsColumn) {
        const auto total = frame.errorTotal(port);
        return shown.linked() || isWorthShowing(total, frame, port) ? totalText(total, Unit::Events) : QString();
    }
    if (column == WaitColumn && shown.linked())
        return WaitLoss::of(frame, port).text();
    if (column == PeerPortColumn && shown.linked())
        return portText(*frame.topology(), shown.peer);
    const Cell value = portCellValue(frame, port, column, values);
    if (const auto* text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return QString::number(*number);
    if (const auto* share = std::get_if<double>(&value))
        return shareText(*share);
    return shown.linked() ? missingText() : QString();
}

Cell portCellValue(const Frame& frame, PortIndex port, int column, PortValues values)
{
    const Topology& topology = *frame.topology();
    const Port& shown = topology.port(port);
    switch (column) {
    case NodeColumn:
        return topology.nodeOf(port).name;
    case NumberColumn:
        return std::uint64_t{shown.number};
    case StateColumn:
        return linkStateText(shown).toStdString();
    case RateColumn:
        return shown.rate == LinkRate() ? Cell() : Cell(rateName(shown.rate));
    case PeerPortColumn:
        if (shown.peer == noPort)
            return {};
        return fmt::format("{} port {}", topology.nodeOf(shown.peer).name, topology.port(shown.peer).number);
    case LidColumn: {
        const Lid lid = topology.port(topology.agentOf(port)).lid;
        return lid == 0 ? Cell() : Cell(std::uint64_t{lid});
    }
    case GuidColumn:
        return formatGuid(topology.nodeOf(port).guid);
    case XmitLoadColumn:
        return cellOrNothing(frame.load(port, Counter::XmitData));
    case RcvLoadColumn:
        return cellOrNothing(frame.load(port, Counter::RcvData));
    case WaitColumn:
        return cellOrNothing(WaitLoss::of(frame, port).share);
    case ErrorsColumn:
        return totalAsCell(frame.errorTotal(port));
    default:
        return counterCellValue(frame, port, counterOf(column), values);
    }
}

LazyTable tabulatePorts(FramePtr frame, std::vector<PortIndex> ports, std::span<const int> columns, PortValues values)
{
    std::vector<int> listed{GuidColumn, NumberColumn, NodeColumn};
    std::ranges::copy_if(columns, std::back_inserter(listed), [](int column) {
        return column != GuidColumn && column != NumberColumn && column != NodeColumn;
    });
    LazyTable table{.columns = {"time"}, .rowCount = ports.size()};
    for (const int column : listed)
        table.columns.push_back(portExportName(column, values));
    table.columns.emplace_back("notes");

    const std::string time = formatTime(frame->time());
    table.row = [frame = std::move(frame), ports = std::move(ports), listed, values, time](std::size_t number) {
        std::vector<Cell> row;
        row.reserve(listed.size() + 2);
        row.emplace_back(time);
        for (const int column : listed) {
            Cell& cell = row.emplace_back(portCellValue(*frame, ports[number], column, values));
            if (auto* rate = std::get_if<double>(&cell); rate && column >= FirstCounterColumn)
                *rate = *exportedRate(*rate, wideField(counterOf(column)));
        }
        row.emplace_back(portExportNotes(*frame, ports[number], listed, values));
        return row;
    };
    return table;
}

} // namespace ibscope

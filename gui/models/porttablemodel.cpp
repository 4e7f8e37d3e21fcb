// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/porttablemodel.h"

#include "gui/core/style/metrichue.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/tables/cellview.h"

#include <QCoreApplication>

#include <algorithm>

namespace ibscope {
namespace {

int portColumnAlignment(PortColumn column)
{
    const bool numeric = column == PortProperty::Lid || column.metric();
    return (numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

void PortTableModel::show(PortListingPtr order, FramePtr frame, Measure values)
{
    const int rows = order ? static_cast<int>(order->ports.size()) : 0;
    replaceRows(rows, [&] {
        m_order = std::move(order);
        m_frame = std::move(frame);
        m_values = values;
    });
}

void PortTableModel::setColumns(std::vector<PortColumn> columns)
{
    // As with rows, sections come and go at the end, and a reset would cost the view its scroll position.
    const int before = columnCount();
    const int after = static_cast<int>(columns.size());
    if (after < before)
        beginRemoveColumns({}, after, before - 1);
    else if (after > before)
        beginInsertColumns({}, before, after - 1);
    m_columns = std::move(columns);
    if (after < before)
        endRemoveColumns();
    else if (after > before)
        endInsertColumns();
    emit headerDataChanged(Qt::Horizontal, 0, after - 1);
}

void PortTableModel::setFindings(FindingsPtr findings)
{
    m_gravest = gravestFindings(*findings);
    m_findings = std::move(findings);
}

int PortTableModel::sectionOf(PortColumn column) const
{
    const auto found = std::ranges::find(m_columns, column);
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

int PortTableModel::rowOf(PortIndex port) const
{
    return m_order && port < m_order->rowOfPort.size() ? m_order->rowOfPort[port] : -1;
}

int PortTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant PortTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PortIndex port = portAt(index.row());
    const PortColumn column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return portCellText(*m_frame, port, column, m_values);
    case Qt::TextAlignmentRole:
        return portColumnAlignment(column);
    case Qt::DecorationRole:
        return iconOf(port, column);
    case Qt::ForegroundRole:
        return colorOf(port, column);
    case Qt::ToolTipRole:
        return toolTipOf(port, column);
    case BarShareRole: {
        const Measurement shown = column.metric() ? Measurement::of(*column.metric(), m_values) : Measurement();
        const auto share = shown.measure == Measure::Share ? m_frame->value(port, shown).number : std::nullopt;
        return share ? QVariant(*share) : QVariant();
    }
    case BarScaleRole:
        return int(column.metric() ? theme::hueOf(*column.metric()) : theme::Scale::Load);
    case LinkedPortRole: {
        const PortIndex target = column == PortProperty::Node ? port : m_frame->topology()->port(port).peer;
        return (column == PortProperty::Node || column == PortProperty::Peer) && target != noPort ? QVariant(target)
                                                                                                  : QVariant();
    }
    default:
        return {};
    }
}

QVariant PortTableModel::iconOf(PortIndex port, PortColumn column) const
{
    if (column == PortProperty::Node) {
        const auto gravest = m_gravest.find(port);
        return gravest != m_gravest.end() ? theme::severityIcon(gravest->second->severity)
                                          : theme::nodeIcon(m_frame->topology()->nodeOf(port));
    }
    if (widthsDifferIn(*m_frame, port, column))
        return theme::icon(theme::Icon::Info);
    return column == PortProperty::State ? theme::portIcon(m_frame->topology()->port(port)) : QVariant();
}

QVariant PortTableModel::colorOf(PortIndex port, PortColumn column) const
{
    const Metric* metric = column.metric();
    if (!metric)
        return column == PortProperty::ErrorCounters ? theme::severityColor(Severity::Error) : QVariant();
    const MetricValue value = m_frame->value(port, Measurement::of(*metric, m_values));
    if (metric->kind == MetricKind::Counter && value.state == SampleState::Saturated)
        return theme::severityColor(Severity::Warning);
    const bool counts = metric->kind == MetricKind::Counter || metric->kind == MetricKind::Derived;
    if (!value.number || (counts && value.number == 0.0))
        return theme::mutedText();
    const auto* counter = std::get_if<Counter>(&metric->quantity);
    if (metric->isSwept() && (!counter || isError(*counter)))
        return theme::severityColor(Severity::Error);
    return {};
}

QString PortTableModel::toolTipOf(PortIndex port, PortColumn column) const
{
    const Metric* metric = column.metric();
    QString cell = plainToolTip(portCellText(*m_frame, port, column, m_values));
    if (const auto gravest = m_gravest.find(port); column == PortProperty::Node && gravest != m_gravest.end())
        return cell +
               plainToolTip(severityText(gravest->second->severity) + u": "_qs + toQString(gravest->second->summary));
    if (column == Figure::ErrorTotal)
        return cell + plainToolTip(portCellText(*m_frame, port, PortProperty::ErrorCounters, Measure::Total));
    if (column == Figure::XmitLoad || column == Figure::RcvLoad)
        return cell + plainToolTip(rateText(m_frame->rate(port, std::get<Counter>(metric->quantity)), Unit::Words));
    if (!metric || metric->kind == MetricKind::Derived || !m_frame->sweep())
        return cell;
    if (!metric->isSwept()) {
        const MetricValue value = m_frame->value(port, Measurement::of(*metric, m_values));
        const QString remark =
            value.number ? QCoreApplication::translate("PortColumns", "Read at %1.")
                               .arg(timeTextSeenFrom(value.time, m_frame->time()))
            : value.state == SampleState::NoReply
                ? QCoreApplication::translate("PortColumns",
                                              "There is no recent reading: the port was not asked, or did not answer.")
                : stateExplanation(value.state);
        return metricToolTip(*metric) + cell + plainToolTip(remark);
    }
    const Sample sample = m_frame->sample(port, std::get<Counter>(metric->quantity));
    return metricToolTip(*metric) + plainToolTip(sampleText(sample)) + plainToolTip(stateExplanation(sample.state)) +
           plainToolTip(widthsDifferIn(*m_frame, port, column) ? widthsExplanation() : QString());
}

QVariant PortTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const PortColumn column = m_columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.title();
    case Qt::ToolTipRole:
        return column.toolTip();
    case Qt::TextAlignmentRole:
        return portColumnAlignment(column);
    case Qt::InitialSortOrderRole:
        return column.metric() || column == PortProperty::ErrorCounters ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

Qt::ItemFlags PortTableModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

} // namespace ibscope

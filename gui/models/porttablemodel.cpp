// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/porttablemodel.h"

#include "gui/core/text/format.h"
#include "gui/tables/cellview.h"

namespace ibscope {
namespace {

int portColumnAlignment(int column)
{
    const bool numeric = column == NumberColumn || column == LidColumn || column >= XmitLoadColumn;
    return (numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

void PortTableModel::show(PortListingPtr order, FramePtr frame, PortValues values)
{
    const int rows = order ? static_cast<int>(order->ports.size()) : 0;
    replaceRows(rows, [&] {
        m_order = std::move(order);
        m_frame = std::move(frame);
        m_values = values;
    });
}

int PortTableModel::rowOf(PortIndex port) const
{
    return m_order && port < m_order->rowOfPort.size() ? m_order->rowOfPort[port] : -1;
}

int PortTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : portColumnCount;
}

QVariant PortTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PortIndex port = portAt(index.row());
    const int column = index.column();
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
        const bool hasBar = column >= XmitLoadColumn && column <= WaitColumn;
        const Cell share = hasBar ? portCellValue(*m_frame, port, column, m_values) : Cell();
        return std::holds_alternative<double>(share) ? QVariant(std::get<double>(share)) : QVariant();
    }
    case BarScaleRole:
        return int(column == WaitColumn ? theme::Scale::Wait : theme::Scale::Load);
    case LinkedPortRole: {
        const PortIndex target = column == NodeColumn ? port : m_frame->topology()->port(port).peer;
        return (column == NodeColumn || column == PeerPortColumn) && target != noPort ? QVariant(target) : QVariant();
    }
    default:
        return {};
    }
}

QVariant PortTableModel::iconOf(PortIndex port, int column) const
{
    if (column == NodeColumn)
        return theme::nodeIcon(m_frame->topology()->nodeOf(port));
    if (column >= FirstCounterColumn && widthsDifferIn(*m_frame, port, counterOf(column)))
        return theme::icon(theme::Icon::Info);
    return column == StateColumn ? theme::portIcon(m_frame->topology()->port(port)) : QVariant();
}

QVariant PortTableModel::colorOf(PortIndex port, int column) const
{
    if (column < XmitLoadColumn)
        return {};
    const bool isCounter = column >= FirstCounterColumn;
    if (isCounter && m_frame->sample(port, counterOf(column)).state == SampleState::Saturated)
        return theme::severityColor(Severity::Warning);
    const Cell value = portCellValue(*m_frame, port, column, m_values);
    if (value == Cell() || value == Cell(0.0) || value == Cell(std::uint64_t{0}))
        return theme::mutedText();
    if (column == ErrorsColumn || (isCounter && isError(counterOf(column))))
        return theme::severityColor(Severity::Error);
    return {};
}

QString PortTableModel::toolTipOf(PortIndex port, int column) const
{
    if (column < FirstCounterColumn || !m_frame->sweep())
        return plainToolTip(portCellText(*m_frame, port, column, m_values));
    const Sample sample = m_frame->sample(port, counterOf(column));
    return quantityToolTip(counterOf(column)) + plainToolTip(sampleText(sample)) +
           plainToolTip(stateExplanation(sample.state)) +
           plainToolTip(widthsDifferIn(*m_frame, port, counterOf(column)) ? widthsExplanation() : QString());
}

QVariant PortTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= portColumnCount)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return portColumnTitle(section);
    case Qt::ToolTipRole:
        return portColumnToolTip(section);
    case Qt::TextAlignmentRole:
        return portColumnAlignment(section);
    case Qt::InitialSortOrderRole:
        return section >= XmitLoadColumn ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

Qt::ItemFlags PortTableModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

} // namespace ibscope

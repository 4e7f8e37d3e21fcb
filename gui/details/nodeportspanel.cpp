// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/nodeportspanel.h"

#include "gui/core/text/format.h"
#include "gui/details/tablepanel.h"
#include "gui/models/portcolumns.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

std::array<PortColumn, 9> nodePortColumns()
{
    return {PortProperty::Number, PortProperty::State, PortProperty::Link, PortProperty::Peer, Figure::XmitLoad,
            Figure::RcvLoad,      Figure::WaitShare,   Figure::ErrorTotal, Counter::XmitWait};
}

/// All ports of the selected node, down ones included.
class NodePortsPanel : public TablePanel {
    Q_DECLARE_TR_FUNCTIONS(NodePortsPanel)

public:
    explicit NodePortsPanel(Workspace& workspace) : TablePanel(workspace, tr("Node's Ports"))
    {
        table().setObjectName("nodePortsTable");
        table().setSortingEnabled(true);
        table().setStretchColumn(3);
    }

    bool appliesTo(const Selection& selection, const Topology&) const override { return selection.node.has_value(); }

protected:
    TableContent contentOf(const Selection& selection, const Frame& frame) const override
    {
        std::vector<TableRow> rows;
        for (const PortIndex port : std::span(frame.topology()->node(*selection.node).ports).subspan(1)) {
            if (port == noPort)
                continue;
            TableRow& row =
                rows.emplace_back(TableRow{.subject = Selection::ofPort(port), .key = QString::number(port)});
            for (const PortColumn column : nodePortColumns())
                row.cells.push_back(cellOf(frame, port, column));
        }
        return {columns(), std::move(rows)};
    }

private:
    static std::vector<TableColumn> columns()
    {
        std::vector<TableColumn> listed;
        listed.reserve(nodePortColumns().size());
        for (const PortColumn column : nodePortColumns())
            listed.push_back({column.heading(), column.toolTip(), column.metric() != nullptr});
        return listed;
    }

    static TableCell cellOf(const Frame& frame, PortIndex port, PortColumn column)
    {
        const Cell value = portCellValue(frame, port, column, Measure::Rate);
        TableCell cell{.text = verbatim(portCellText(frame, port, column, Measure::Rate)), .value = value};
        if (column == PortProperty::Number) {
            cell.text = phrase("Port {}", cell.text);
            cell.port = port;
        } else if (column == PortProperty::State) {
            cell.icon = theme::portIcon(frame.topology()->port(port));
        } else if (column == PortProperty::Peer) {
            cell.port = frame.topology()->port(port).peer;
        } else if (column == Figure::ErrorTotal && value > Cell(std::uint64_t{0})) {
            cell.color = theme::severityColor(Severity::Error);
        } else if (column != Counter::XmitWait && std::holds_alternative<double>(value)) {
            cell.bar = std::get<double>(value);
            cell.scale = column == Figure::WaitShare ? theme::Scale::Wait : theme::Scale::Load;
        }
        return cell;
    }
};

} // namespace

DetailsPanel* createNodePortsPanel(Workspace& workspace)
{
    return new NodePortsPanel(workspace);
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/nodeportspanel.h"

#include "gui/core/text/format.h"
#include "gui/details/tablepanel.h"
#include "gui/models/portcolumns.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

constexpr std::array<int, 9> nodePortColumns{NumberColumn,   StateColumn,    RateColumn,
                                             PeerPortColumn, XmitLoadColumn, RcvLoadColumn,
                                             WaitColumn,     ErrorsColumn,   columnOf(Counter::XmitWait)};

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
            for (const int column : nodePortColumns)
                row.cells.push_back(cellOf(frame, port, column));
        }
        return {columns(), std::move(rows)};
    }

private:
    static std::vector<TableColumn> columns()
    {
        std::vector<TableColumn> listed;
        listed.reserve(nodePortColumns.size());
        for (const int column : nodePortColumns)
            listed.push_back({portColumnTitle(column), portColumnToolTip(column), column >= XmitLoadColumn});
        return listed;
    }

    static TableCell cellOf(const Frame& frame, PortIndex port, int column)
    {
        const Cell value = portCellValue(frame, port, column, PortValues::Rates);
        TableCell cell{.text = portCellText(frame, port, column, PortValues::Rates), .value = value};
        if (column == NumberColumn) {
            cell.text = tr("Port %1").arg(cell.text);
            cell.port = port;
        } else if (column == StateColumn) {
            cell.icon = theme::portIcon(frame.topology()->port(port));
        } else if (column == PeerPortColumn) {
            cell.port = frame.topology()->port(port).peer;
        } else if (column == ErrorsColumn && value > Cell(std::uint64_t{0})) {
            cell.color = theme::severityColor(Severity::Error);
        } else if (column <= WaitColumn && std::holds_alternative<double>(value)) {
            cell.bar = std::get<double>(value);
            cell.scale = column == WaitColumn ? theme::Scale::Wait : theme::Scale::Load;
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

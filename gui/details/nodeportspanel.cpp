// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/nodeportspanel.h"

#include "fabric/structure/structure.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/enclosures.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/details/tablepanel.h"
#include "gui/models/portcolumns.h"

#include <QCoreApplication>

#include <unordered_map>

namespace ibscope {
namespace {

std::vector<PortColumn> nodePortColumns(bool withCounters)
{
    std::vector<PortColumn> columns{PortProperty::Number, PortProperty::State, PortProperty::Link, PortProperty::Peer};
    if (withCounters) {
        columns.insert(columns.end(),
                       {Figure::XmitLoad, Figure::RcvLoad, Figure::WaitShare, Figure::ErrorTotal, Counter::XmitWait});
    }
    return columns;
}

/// All ports of the selected node, or of the one selected port's, down ones included. Otherwise the selected ports.
class NodePortsPanel : public TablePanel {
    Q_DECLARE_TR_FUNCTIONS(NodePortsPanel)

public:
    explicit NodePortsPanel(Workspace& workspace) : TablePanel(workspace, tr("Ports"))
    {
        table().setObjectName("nodePortsTable");
        table().setSortingEnabled(true);
        connect(&workspace, &Workspace::findingsChanged, this, [this] { refreshSoon(); });
    }

    bool appliesTo(const Selection&, const Topology&) const override { return true; }

protected:
    TableContent contentOf(const Selection& selection, const Frame& frame) const override
    {
        constexpr std::size_t mostRows = 2000;
        const Topology& topology = *frame.topology();
        const bool ofOneNode = selection.ports.size() <= 1;
        const std::span ports = ofOneNode ? std::span(topology.node(*nodeOf(selection, topology)).ports).subspan(1)
                                          : std::span(selection.ports);
        const std::vector<PortColumn> columns = nodePortColumns(sourceHasCounters(workspace()));
        TableContent content;
        for (const PortColumn column : columns)
            content.columns.push_back({column.heading(), column.toolTip(), column.metric() != nullptr});
        const bool withRails = selection.isEnclosure && !topology.nodeOf(selection.ports.front()).isSwitch() &&
                               !structureOf(topology).rails.empty();
        if (withRails)
            content.columns.insert(content.columns.begin() + railColumn,
                                   {phrase("Rail"), plainToolTip(tr("The rail of the leaf that it is cabled to."))});
        const std::unordered_map<PortIndex, const Finding*> problems = worstProblems();
        for (const PortIndex port : ports.first(std::min(ports.size(), mostRows))) {
            if (port >= topology.ports().size())
                continue;
            TableRow& row =
                content.rows.emplace_back(TableRow{.subject = Selection::ofPort(port), .key = QString::number(port)});
            for (const PortColumn column : columns)
                row.cells.push_back(cellOf(frame, port, column));
            if (!ofOneNode)
                row.cells.front() = portCell(topology, port);
            if (!ofOneNode && selection.isEnclosure) {
                row.cells.front().text = phrase("{} port {}", nameWithinEnclosure(topology, topology.port(port).node),
                                                numberAndLabel(topology, port));
            }
            row.cells.front().bold = selection.ports == std::vector{port};
            if (const auto problem = problems.find(port); problem != problems.end()) {
                row.cells.front().icon = theme::severityIcon(problem->second->severity);
                row.cells.front().toolTip = plainToolTip(toQString(problem->second->summary));
            }
            if (withRails)
                row.cells.insert(row.cells.begin() + railColumn, railCell(topology, port));
        }
        if (ports.size() > mostRows)
            content.rows.push_back({{{.text = phrase("The Ports page lists the rest.")}}});
        return content;
    }

private:
    /// After the peer.
    static constexpr int railColumn = 4;

    std::unordered_map<PortIndex, const Finding*> worstProblems() const
    {
        std::unordered_map<PortIndex, const Finding*> worst;
        // The findings come worst first.
        for (const Finding& finding : *workspace().findings()) {
            if (finding.severity == Severity::Info)
                continue;
            for (const PortIndex port : finding.ports)
                worst.try_emplace(port, &finding);
        }
        return worst;
    }

    static TableCell railCell(const Topology& topology, PortIndex port)
    {
        const Structure& structure = structureOf(topology);
        const PortIndex peer = topology.port(port).peer;
        const GroupIndex rail = peer == noPort ? noGroup : structure.nodes[topology.port(peer).node].rail;
        return {.text = rail == noGroup ? missingPhrase() : structure.rails[rail].name};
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

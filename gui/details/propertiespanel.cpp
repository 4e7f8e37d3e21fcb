// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/propertiespanel.h"

#include "catalog/amounts.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/details/tablepanel.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

/// What discovery knows of the selection. A port is shown beside its peer.
class PropertiesPanel : public TablePanel {
    Q_DECLARE_TR_FUNCTIONS(PropertiesPanel)

public:
    explicit PropertiesPanel(Workspace& workspace) : TablePanel(workspace, tr("Properties"))
    {
        table().setObjectName("propertiesTable");
    }

    bool appliesTo(const Selection&, const Topology&) const override { return true; }

protected:
    TableContent contentOf(const Selection& selection, const Frame& frame) const override
    {
        const Topology& topology = *frame.topology();
        std::vector<TableColumn> columns{{tr("Property")}, {selection.node ? tr("Value") : tr("This end")}};
        std::vector<TableRow> rows;
        for (const auto& [name, value] :
             selection.node ? ofNode(topology, *selection.node) : ofPort(topology, selection.ports.front()))
            rows.push_back({{{.text = name, .color = theme::mutedText()}, {.text = value}}});
        if (const PortIndex peer = selection.node ? noPort : topology.port(selection.ports.front()).peer;
            peer != noPort) {
            columns.push_back({tr("Peer")});
            const Properties other = ofPort(topology, peer);
            for (std::size_t row = 0; row < rows.size(); ++row)
                rows[row].cells.push_back({.text = other[qsizetype(row)].second, .port = row == 0 ? peer : noPort});
        }
        return {std::move(columns), std::move(rows)};
    }

    void refreshed(const Frame* frame) override
    {
        const std::vector<PortIndex>& ports = workspace().selection().ports;
        if (!frame || ports.empty())
            return m_feed->follow({});
        const Topology& newest = *workspace().topology();
        m_feed->follow(watchesForFecMode(newest, {ports.front(), newest.port(ports.front()).peer}));
    }

private:
    using Properties = QList<std::pair<QString, QString>>;

    static QString orMissing(const QString& text, bool known)
    {
        return known && !text.isEmpty() ? text : missingText();
    }
    static QString hex(std::uint64_t value, int digits) { return toQString(fmt::format("0x{:0{}x}", value, digits)); }

    static Properties identityOf(const Node& node)
    {
        return {{tr("Description"), orMissing(toQString(node.description), true)},
                {tr("Type"), nodeTypeText(node)},
                {tr("Node GUID"), node.duplicateGuid ? tr("%1, claimed by another device too").arg(guidText(node.guid))
                                                     : guidText(node.guid)},
                {tr("System image GUID"), orMissing(guidText(node.systemImageGuid), node.systemImageGuid != 0)},
                {tr("Vendor ID"), orMissing(hex(node.vendorId, 6), node.vendorId != 0)},
                {tr("Device ID"), orMissing(hex(node.deviceId, 4), node.deviceId != 0)}};
    }

    static Properties agentOf(const Port& agent)
    {
        const Attribute& info = attribute(AttributeId::PmaClassPortInfo);
        const auto described = [&](const char* field, std::uint64_t value) {
            return orMissing(toQString(describeValue(info, info.fields[fieldIndex(info.id, field)], value)),
                             agent.pma.has_value());
        };
        const PmaCapabilities pma = agent.pma.value_or(PmaCapabilities());
        return {{tr("Port GUID"), orMissing(guidText(agent.guid), agent.guid != 0)},
                {tr("LID"), orMissing(QString::number(agent.lid), agent.lid != 0)},
                {tr("LMC"), orMissing(QString::number(agent.lmc), agent.lid != 0)},
                {tr("Capability mask"), orMissing(hex(agent.capabilityMask, 8), agent.capabilityMask != 0)},
                {tr("Counter capabilities"), described("CapabilityMask", pma.mask)},
                {tr("Further counter capabilities"), described("CapabilityMask2", pma.mask2)}};
    }

    static Properties ofNode(const Topology& topology, NodeIndex index)
    {
        const Node& node = topology.node(index);
        Properties properties{{tr("Name"), toQString(node.name)}};
        properties << identityOf(node);
        properties.append({tr("Ports"), QString::number(node.portCount())});
        const std::vector<PortIndex> linked = portsOf(Selection::ofNode(index), topology);
        if (const PortIndex agent = node.isSwitch()      ? node.ports[0]
                                    : linked.size() == 1 ? linked.front()
                                                         : noPort;
            agent != noPort)
            properties << agentOf(topology.port(agent));
        return properties;
    }

    static Properties ofPort(const Topology& topology, PortIndex index)
    {
        const Port& port = topology.port(index);
        const auto payload = payloadBitsPerSecond(port.rate);
        const Properties link{
            {tr("Port"), portText(topology, index)},
            {tr("State"), toQString(portStateName(port.state))},
            {tr("Physical state"), toQString(physicalStateName(port.physicalState))},
            {tr("Active width and speed"), orMissing(toQString(rateName(port.rate)), true)},
            {tr("Best enabled"), orMissing(toQString(rateName(port.enabledRate)), true)},
            {tr("Payload rate"),
             orMissing(tr("%1 Gb/s").arg(numberLocale().toString(payload.value_or(0) / 1e9, 'g', 4)),
                       payload.has_value())},
            {tr("Reed-Solomon FEC"), orMissing(port.rsFec == true ? tr("on") : tr("off"), port.rsFec.has_value())}};
        return link + agentOf(topology.port(topology.agentOf(index))) + identityOf(topology.nodeOf(index));
    }

    ReadingFeed* m_feed = new ReadingFeed(workspace(), this);
};

} // namespace

DetailsPanel* createPropertiesPanel(Workspace& workspace)
{
    return new PropertiesPanel(workspace);
}

} // namespace ibscope

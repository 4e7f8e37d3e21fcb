// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/propertiespanel.h"

#include "catalog/amounts.h"
#include "fabric/structure/structure.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/enclosures.h"
#include "gui/core/workspace/readingfeed.h"
#include "gui/details/tablepanel.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

/// What discovery knows of the selection. A port is shown beside its peer, and a host's ports side by side.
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
        TableContent content{{{phrase("Property")}}, {}};
        if (selection.node) {
            addColumn(content, phrase("Value"), ofNode(topology, *selection.node));
            return content;
        }
        const PortIndex first = selection.ports.front();
        if (!selection.isEnclosure) {
            addColumn(content, phrase("This end"), ofPort(topology, first));
            if (const PortIndex peer = topology.port(first).peer; peer != noPort)
                addColumn(content, phrase("Peer"), ofPort(topology, peer), peer);
        } else if (topology.nodeOf(first).isSwitch()) {
            addColumn(content, phrase("Value"), ofChassis(topology, topology.port(first).node));
        } else {
            for (const PortIndex port : selection.ports) {
                if (port < topology.ports().size())
                    addColumn(content, nameWithinEnclosure(topology, topology.port(port).node),
                              ofAdapter(topology, port), port);
            }
        }
        return content;
    }

    void refreshed(const Frame* frame) override
    {
        const std::vector<PortIndex>& ports = workspace().selection().ports;
        if (!frame || ports.empty())
            return m_feed->follow({});
        const Topology& newest = *workspace().topology();
        if (!workspace().selection().isEnclosure)
            return m_feed->follow(watchesForFecMode(newest, {ports.front(), newest.port(ports.front()).peer}));
        m_feed->follow(newest.nodeOf(ports.front()).isSwitch() ? std::vector<Watch>()
                                                               : watchesForFecMode(newest, ports));
    }

private:
    using Properties = QList<std::pair<Phrase, Phrase>>;

    /// All columns of a table have the same properties. The first cell leads to `link`.
    static void addColumn(TableContent& content, const Phrase& title, const Properties& properties,
                          PortIndex link = noPort)
    {
        content.columns.push_back({title});
        for (std::size_t row = 0; const auto& [name, value] : properties) {
            if (row == content.rows.size())
                content.rows.push_back({{{.text = name, .color = theme::mutedText()}}});
            content.rows[row].cells.push_back({.text = value, .port = row == 0 ? link : noPort});
            ++row;
        }
    }

    static Phrase orMissing(const Phrase& text, bool known) { return known && !text.empty() ? text : missingPhrase(); }
    static Phrase hex(std::uint64_t value, int digits) { return fmt::format("0x{:0{}x}", value, digits); }

    static Properties identityOf(const Node& node)
    {
        return {{phrase("Description"), orMissing(node.description, true)},
                {phrase("Type"), nodeTypePhrase(node)},
                {phrase("Node GUID"), node.duplicateGuid
                                          ? phrase("{}, claimed by another device too", formatGuid(node.guid))
                                          : formatGuid(node.guid)},
                {phrase("System image GUID"), orMissing(formatGuid(node.systemImageGuid), node.systemImageGuid != 0)},
                {phrase("Vendor ID"), orMissing(hex(node.vendorId, 6), node.vendorId != 0)},
                {phrase("Device ID"), orMissing(hex(node.deviceId, 4), node.deviceId != 0)}};
    }

    static Properties placeOf(const Topology& topology, NodeIndex index)
    {
        const Structure& structure = structureOf(topology);
        const NodePlace& place = structure.nodes[index];
        Properties properties;
        const auto add = [&properties](const Phrase& name, const auto& groups, GroupIndex group) {
            if (group != noGroup)
                properties.append({name, groups[group].name});
        };
        add(phrase("Host"), structure.hosts, place.host);
        add(phrase("Chassis"), structure.chassis, place.chassis);
        add(phrase("Pod"), structure.pods, place.pod);
        add(phrase("Rail"), structure.rails, place.rail);
        return properties;
    }

    static Properties addressOf(const Port& endport)
    {
        return {{phrase("Port GUID"), orMissing(formatGuid(endport.guid), endport.guid != 0)},
                {phrase("LID"), orMissing(std::to_string(endport.lid), endport.lid != 0)},
                {phrase("LMC"), orMissing(std::to_string(endport.lmc), endport.lid != 0)}};
    }

    static Properties endportOf(const Port& endport)
    {
        const Attribute& info = attribute(AttributeId::PmaClassPortInfo);
        const auto described = [&](const char* field, std::uint64_t value) {
            return orMissing(describeValue(info, info.fields[fieldIndex(info.id, field)], value),
                             endport.pma.has_value());
        };
        const PmaCapabilities pma = endport.pma.value_or(PmaCapabilities());
        return addressOf(endport) +
               Properties{
                   {phrase("Capability mask"), orMissing(hex(endport.capabilityMask, 8), endport.capabilityMask != 0)},
                   {phrase("Counter capabilities"), described("CapabilityMask", pma.mask)},
                   {phrase("Further counter capabilities"), described("CapabilityMask2", pma.mask2)}};
    }

    static Properties ofNode(const Topology& topology, NodeIndex index)
    {
        const Node& node = topology.node(index);
        Properties properties{{phrase("Name"), node.name}};
        properties << placeOf(topology, index) << identityOf(node);
        properties.append({phrase("Ports"), std::to_string(node.portCount())});
        const std::vector<PortIndex> linked = portsOf(Selection::ofNode(index), topology);
        if (const PortIndex endport = node.isSwitch()      ? node.ports[0]
                                      : linked.size() == 1 ? linked.front()
                                                           : noPort;
            endport != noPort)
            properties << endportOf(topology.port(endport));
        return properties;
    }

    static Properties ofChassis(const Topology& topology, NodeIndex chip)
    {
        Properties properties{
            {phrase("Name"), enclosureNameOf(topology, chip)},
            {phrase("Model"), orMissing(std::string(parseSwitchName(topology.node(chip).description).model), true)}};
        for (const NodeIndex member : nodesEnclosedWith(topology, chip))
            properties.append({nameWithinEnclosure(topology, member), formatGuid(topology.node(member).guid)});
        return properties;
    }

    /// Without the capabilities, whose long texts would leave room for only two adapters.
    static Properties ofAdapter(const Topology& topology, PortIndex port)
    {
        return linkOf(topology, port) + addressOf(topology.port(port)) + identityOf(topology.nodeOf(port));
    }

    static Properties ofPort(const Topology& topology, PortIndex port)
    {
        return linkOf(topology, port) + endportOf(topology.port(topology.endportOf(port))) +
               identityOf(topology.nodeOf(port));
    }

    static Properties linkOf(const Topology& topology, PortIndex index)
    {
        const Port& port = topology.port(index);
        const auto payload = payloadBitsPerSecond(port.rate);
        return {{phrase("Port"), portPhrase(topology, index)},
                {phrase("State"), portStateName(port.state)},
                {phrase("Physical state"), physicalStateName(port.physicalState)},
                {phrase("Active width and speed"), orMissing(rateName(port.rate), true)},
                {phrase("Best enabled"), orMissing(rateName(port.enabledRate), true)},
                {phrase("Payload rate"),
                 orMissing(phrase("{} Gb/s", figurePhrase(fmt::format("{:.4g}", payload.value_or(0) / 1e9))),
                           payload.has_value())},
                {phrase("Reed-Solomon FEC"),
                 orMissing(port.rsFec == true ? phrase("on") : phrase("off"), port.rsFec.has_value())}};
    }

    ReadingFeed* m_feed = new ReadingFeed(workspace(), this);
};

} // namespace

DetailsPanel* createPropertiesPanel(Workspace& workspace)
{
    return new PropertiesPanel(workspace);
}

} // namespace ibscope

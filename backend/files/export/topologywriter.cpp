// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/topologywriter.h"

#include "fabric/portcodes.h"
#include "fabric/structure/structure.h"
#include "files/export/rowwriter.h"
#include "files/import/fabricdraft.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace ibscope {
namespace {

using NodeOrder = std::vector<NodeIndex>;

/// Switches first, then by name.
NodeOrder presentNodesInOrder(const Topology& topology)
{
    NodeOrder order;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        if (topology.node(index).present)
            order.push_back(index);
    }
    std::ranges::sort(order, {}, [&](NodeIndex index) {
        const Node& node = topology.node(index);
        return std::tuple(!node.isSwitch(), std::string_view(node.name), node.guid);
    });
    return order;
}

/// Empty for a router, an aggregation node, and a switch of a fabric that is seen only in part.
std::string tierNameOf(const Topology& topology, NodeIndex index)
{
    constexpr std::array names{"host", "leaf", "spine", "core"};
    const Node& node = topology.node(index);
    if (node.type == NodeType::Router || node.isAggregationNode() || (node.isSwitch() && topology.limits.partial))
        return {};
    const std::uint8_t tier = tiersOf(topology).tier[index];
    return tier < names.size() ? names[tier] : fmt::format("tier{}", tier);
}

/// Collects text and hands it on in large pieces.
class TopologyPrinter {
public:
    TopologyPrinter(const Topology& topology, const Topology& whole, const TextSink& sink)
        : m_topology(topology), m_whole(whole), m_sink(sink)
    {
    }

    Result<void> finish()
    {
        flush();
        return m_result;
    }

protected:
    template <typename... Arguments>
    void print(fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
    {
        constexpr std::size_t pieceSize = 1 << 16;
        fmt::format_to(fmt::appender(m_text), pattern, std::forward<Arguments>(arguments)...);
        if (m_text.size() >= pieceSize)
            flush();
    }

    template <typename Visit>
    void forEachLinkedPort(const Node& node, Visit visit) const
    {
        for (const PortIndex port : node.ports) {
            // An excerpt keeps the far end of a chosen cable without its state.
            if (port != noPort && (m_topology.port(port).linked() || m_topology.port(port).peer != noPort))
                visit(port);
        }
    }

    const Port& endportOf(PortIndex port) const { return m_topology.port(m_topology.endportOf(port)); }

    const Topology& m_topology;
    const Topology& m_whole;

private:
    void flush()
    {
        if (m_result)
            m_result = m_sink({m_text.data(), m_text.size()});
        m_text.clear();
    }

    const TextSink& m_sink;
    fmt::memory_buffer m_text;
    Result<void> m_result;
};

class TopologyTextPrinter : public TopologyPrinter {
public:
    using TopologyPrinter::TopologyPrinter;

    void printAll(const NodeOrder& order)
    {
        for (const NodeIndex index : order)
            printNode(m_topology.node(index));
        const auto count = [&](auto holds) {
            return std::ranges::count_if(order, [&](NodeIndex index) { return holds(m_topology.node(index)); });
        };
        const auto switches = count([](const Node& node) { return node.isSwitch(); });
        const auto routers = count([](const Node& node) { return node.type == NodeType::Router; });
        const auto aggregation = count([](const Node& node) { return node.isAggregationNode(); });
        print("{}\n", localized("Switches: {}, adapters: {}, routers: {}, aggregation nodes: {}, links: {}", switches,
                                std::ssize(order) - switches - routers - aggregation, routers, aggregation, m_links));
    }

private:
    void printNode(const Node& node)
    {
        print("{}  {} {}", node.name, nodeTypeName(node.type), formatGuid(node.guid));
        if (node.isSwitch())
            print("  {}", lidText(node.ports[0]));
        print("{}\n", node.duplicateGuid ? "  " + localized("(another device has this GUID too)") : "");
        std::size_t labelWidth = 0;
        forEachLinkedPort(node, [&](PortIndex index) { labelWidth = std::max(labelWidth, labelText(index).size()); });
        forEachLinkedPort(node, [&](PortIndex index) {
            const Port& port = m_topology.port(index);
            const bool notActive = port.state != PortState::Active && port.state != PortState::Unknown;
            print("  {:>3}{:<{}}  {:<8} -> {}", port.number, labelText(index), labelWidth, rateName(port.rate),
                  port.peer == noPort ? localized("(peer unknown)") : describePort(m_whole, port.peer));
            if (!node.isSwitch())
                print("  ({})", lidText(index));
            print("{}\n", notActive ? fmt::format("  [{}]", portStateName(port.state)) : "");
            m_links += port.peer >= index ? 1 : 0;
        });
        print("\n");
    }

    std::string labelText(PortIndex port) const
    {
        const std::string label = labelOf(m_topology, port);
        return label.empty() ? label : " (" + label + ')';
    }

    std::string lidText(PortIndex endport) const
    {
        const Lid lid = m_topology.port(endport).lid;
        if (lid == 0)
            return m_topology.limits.partial && m_topology.port(endport).guid == 0 ? localized("LID unknown")
                                                                                   : localized("no LID");
        return localized("LID {}", lid);
    }

    std::size_t m_links = 0;
};

class TopologyJsonPrinter : public TopologyPrinter {
public:
    using TopologyPrinter::TopologyPrinter;

    void printAll(const NodeOrder& order)
    {
        constexpr std::array managerStates{"unknown", "running", "missing"};
        print("{{\n  \"subnet_manager\": \"{}\"", managerStates[static_cast<std::size_t>(m_topology.subnetManager)]);
        printArray("nodes", order, [&](const Node& node) { printNode(node); });
        printArray("links", order, [&](const Node& node) {
            forEachLinkedPort(node, [&](PortIndex port) {
                const PortIndex peer = m_topology.port(port).peer;
                if (peer != noPort && m_topology.idOf(port) <= m_topology.idOf(peer))
                    printLink(port, peer);
            });
        });
        printArray("unanswered_ports", order, [&](const Node& node) {
            forEachLinkedPort(node, [&](PortIndex port) {
                if (m_topology.port(port).peer == noPort)
                    print("{}{}", nextElement(), endText(port));
            });
        });
        print("\n}}\n");
    }

private:
    std::string quotedJson(const std::string& text) const { return m_cells.encode(text); }
    std::string textOrNull(const std::string& text) const { return text.empty() ? "null" : quotedJson(text); }
    static std::string guidOrNull(Guid guid) { return guid == 0 ? "null" : fmt::format("\"{}\"", formatGuid(guid)); }

    template <typename Visit>
    void printArray(std::string_view name, const NodeOrder& order, Visit visit)
    {
        print(",\n  \"{}\": [", name);
        m_empty = true;
        for (const NodeIndex index : order)
            visit(m_topology.node(index));
        print("{}]", m_empty ? "" : "\n  ");
    }

    std::string_view nextElement() { return std::exchange(m_empty, false) ? "\n    " : ",\n    "; }

    void printNode(const Node& node)
    {
        print(R"({}{{"guid": "{}", "type": "{}", "description": {}, "name": {}, "port_count": {}, )", nextElement(),
              formatGuid(node.guid), nodeTypeName(node.type), quotedJson(node.description), quotedJson(node.name),
              node.portCount());
        printPlace(*m_whole.findNode(node.guid));
        print(R"("aggregation_node": {}, "duplicate_guid": {}, "addresses": [)", node.isAggregationNode(),
              node.duplicateGuid);
        std::string_view separator;
        for (const PortIndex index : node.ports) {
            if (index == noPort || m_topology.endportOf(index) != index || m_topology.port(index).guid == 0)
                continue;
            const Port& port = m_topology.port(index);
            print(R"({}{{"port": {}, "guid": {}, "lid": {}, "lmc": {}}})", std::exchange(separator, ", "), port.number,
                  guidOrNull(port.guid), port.lid == 0 ? "null" : std::to_string(port.lid), port.lmc);
        }
        print("]}}");
    }

    void printPlace(NodeIndex node)
    {
        const Structure& structure = structureOf(m_whole);
        const NodePlace& place = structure.nodes[node];
        print(R"("short_name": {}, "tier": {}, "chassis": {}, "host": {}, )", quotedJson(place.shortName),
              textOrNull(tierNameOf(m_whole, node)),
              textOrNull(place.chassis == noGroup ? "" : structure.chassis[place.chassis].name),
              textOrNull(place.host == noGroup ? "" : structure.hosts[place.host].name));
    }

    std::string endText(PortIndex port) const
    {
        const PortId id = m_topology.idOf(port);
        return fmt::format(R"({{"guid": "{}", "port": {}, "label": {}}})", formatGuid(id.node), id.number,
                           textOrNull(labelOf(m_whole, port)));
    }

    void printLink(PortIndex port, PortIndex peer)
    {
        const LinkRate rate = linkRateOf(m_topology, port);
        print(R"({}{{"ends": [{}, {}], "width": "{}", "speed": "{}"}})", nextElement(), endText(port), endText(peer),
              widthName(rate.lanes), speedName(rate.speed));
    }

    const RowWriter m_cells{ExportFormat::Json, {}, {}};
    bool m_empty = true;
};

/// Keeps to what ibsim can load, too.
class NodeRecordPrinter : public TopologyPrinter {
public:
    using TopologyPrinter::TopologyPrinter;

    void printAll(NodeOrder order)
    {
        print("#\n# Topology file: generated by ibscope\n#\n");
        if (const ViewLimits& limits = m_topology.limits; limits.partial || limits.unreadLines > 0)
            print("# {}\n", partOfFabricComment);
        if (const PortIndex local = m_topology.localPort; local != noPort && m_topology.nodeOf(local).present) {
            print("# Initiated from node {:016x} port {:016x}\n", m_topology.nodeOf(local).guid, endportOf(local).guid);
            // ibsim runs its clients on the first node.
            const auto place = std::ranges::find(order, m_topology.port(local).node);
            std::rotate(order.begin(), place, place + 1);
        }
        for (const NodeIndex index : order) {
            printHead(m_topology.node(index));
            forEachLinkedPort(m_topology.node(index), [&](PortIndex port) { printLink(port); });
        }
    }

private:
    static std::string idOf(const Node& node)
    {
        return fmt::format("\"{}-{:016x}\"",
                           node.isSwitch()                 ? 'S'
                           : node.type == NodeType::Router ? 'R'
                                                           : 'H',
                           node.guid);
    }

    void printHead(const Node& node)
    {
        print("\nvendid={:#x}\ndevid={:#x}\n", node.vendorId, node.deviceId);
        if (node.systemImageGuid != 0)
            print("sysimgguid={:#x}\n", node.systemImageGuid);
        if (node.isSwitch()) {
            const Port& endport = m_topology.port(node.ports[0]);
            print("switchguid={:#x}({:x})\nSwitch\t{} {}\t\t# \"{}\" {} port 0 lid {} lmc {}\n", node.guid,
                  endport.guid, node.portCount(), idOf(node), node.description,
                  node.enhancedPort0 ? "enhanced" : "base", endport.lid, endport.lmc);
        } else {
            const bool router = node.type == NodeType::Router;
            print("{}guid={:#x}\n{}\t{} {}\t\t# \"{}\"\n", router ? "rt" : "ca", node.guid, router ? "Rt" : "Ca",
                  node.portCount(), idOf(node), node.description);
        }
    }

    std::string portText(PortIndex index) const
    {
        const Port& port = m_topology.port(index);
        return m_topology.nodeOf(index).isSwitch() ? fmt::format("[{}]", port.number)
                                                   : fmt::format("[{}]({:x}) ", port.number, port.guid);
    }

    void printLink(PortIndex index)
    {
        const Port& port = m_topology.port(index);
        if (port.peer == noPort) {
            print("# [{}] {}\n", port.number, unknownPeerComment);
            return;
        }
        const Node& peer = m_topology.nodeOf(port.peer);
        print("{}\t{}{}\t\t# ", portText(index), idOf(peer), portText(port.peer));
        if (!m_topology.nodeOf(index).isSwitch())
            print("lid {} lmc {} ", port.lid, port.lmc);
        // ibsim takes any = on this line for an option, and stops if the ends of a link differ in width.
        std::string description = peer.description;
        std::ranges::replace(description, '=', ':');
        const LinkRate rate = linkRateOf(m_topology, index);
        print("\"{}\" lid {} {}", description, endportOf(port.peer).lid, rate == LinkRate{} ? "?x?" : rateName(rate));
        // It reads no rate on a router's line, but it does read PortInfo's codes as options.
        if (m_topology.nodeOf(index).type == NodeType::Router) {
            const SpeedCodes speeds = encodeSpeed(rate.speed);
            print(" s={} w={} e={}", speeds.base, encodeWidth(rate.lanes == 0 ? 4 : rate.lanes), speeds.extended);
        }
        print("\n");
    }
};

template <typename Printer>
Result<void> printTopologyWith(const Topology& topology, const Topology* whole, const TextSink& sink)
{
    Printer printer(topology, whole ? *whole : topology, sink);
    printer.printAll(presentNodesInOrder(topology));
    return printer.finish();
}

} // namespace

Result<void> writeTopology(const Topology& topology, TopologyFormat format, const TextSink& sink, const Topology* whole)
{
    if (format == TopologyFormat::Json)
        return printTopologyWith<TopologyJsonPrinter>(topology, whole, sink);
    if (format == TopologyFormat::Ibnetdiscover)
        return printTopologyWith<NodeRecordPrinter>(topology, whole, sink);
    return printTopologyWith<TopologyTextPrinter>(topology, whole, sink);
}

Topology excerptOf(Topology topology, std::span<const NodeIndex> chosen)
{
    std::vector<bool> isChosen(topology.nodes().size());
    for (const NodeIndex node : chosen)
        isChosen[node] = true;
    for (NodeIndex node = 0; node < isChosen.size(); ++node)
        topology.node(node).present = isChosen[node];
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        Port& port = topology.port(index);
        if (isChosen[port.node] || (port.peer != noPort && isChosen[topology.port(port.peer).node])) {
            topology.node(port.node).present = true;
        } else {
            topology.limits.partial |= port.linked();
            topology.disconnect(index);
            port.physicalState = PhysicalState::Unknown;
        }
    }
    return topology;
}

} // namespace ibscope

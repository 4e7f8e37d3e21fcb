// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/topologycodec.h"

#include "history/segment.h"

namespace ibscope::store {
namespace {

/// All but what makes it this node: its GUID and its ports.
template <typename Stream, typename SomeNode>
void transferNode(Stream& stream, SomeNode& node)
{
    stream.numbers(node.systemImageGuid, node.type, node.vendorId, node.deviceId, node.enhancedPort0, node.present,
                   node.duplicateGuid);
    stream.text(node.description);
    stream.text(node.name);
}

template <typename Stream, typename SomePort>
void transferPort(Stream& stream, SomePort& port)
{
    stream.numbers(port.state, port.physicalState, port.rate.lanes, port.rate.speed, port.enabledRate.lanes,
                   port.enabledRate.speed, port.peer, port.guid, port.lid, port.lmc, port.capabilityMask,
                   port.capabilityMask2);
    if (stream.present(port.rsFec))
        stream.numbers(*port.rsFec);
    if (!stream.present(port.pma))
        return;
    stream.numbers(port.pma->mask, port.pma->mask2, port.pma->responseTimeValue);
    if (stream.present(port.pma->optionMask))
        stream.numbers(*port.pma->optionMask);
    if (stream.present(port.pma->tick))
        stream.numbers(*port.pma->tick);
}

/// Each entry starts with its distance from the one before.
template <typename Element, typename Write>
void writeChanged(ByteWriter& writer, const std::vector<Element>& before, const std::vector<Element>& after,
                  Write write)
{
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (index >= before.size() || before[index] != after[index])
            changed.push_back(index);
    }
    writer.put(changed.size());
    std::size_t previous = 0;
    for (const std::size_t index : changed) {
        writer.put(index - previous);
        write(after[index]);
        previous = index;
    }
}

bool readChangedNodes(ByteReader& reader, Topology& topology)
{
    std::uint64_t index = 0;
    for (std::size_t count = reader.getCount(); count > 0; --count) {
        index += reader.get();
        if (index >= mostPorts || topology.addNode(reader.get(), NodeType::Adapter, 0) != index)
            return false;
        Node& node = topology.node(static_cast<NodeIndex>(index));
        transferNode(reader, node);
        if (node.type < NodeType::Adapter || node.type > NodeType::Router)
            return false;
    }
    return true;
}

bool readChangedPorts(ByteReader& reader, Topology& topology, Expense& expense)
{
    std::uint64_t index = 0;
    std::uint64_t peersEnd = 0;
    for (std::size_t count = reader.getCount(); count > 0; --count) {
        index += reader.get();
        NodeIndex node = 0;
        std::uint8_t number = 0;
        reader.numbers(node, number);
        if (index >= mostPorts || node >= topology.nodes().size())
            return false;
        const std::size_t skippedNumbers = number - std::min<std::size_t>(number, topology.node(node).ports.size());
        if (!expense.add(skippedNumbers * sizeof(PortIndex)) || topology.addPort(node, number) != index)
            return false;
        Port& port = topology.port(static_cast<PortIndex>(index));
        transferPort(reader, port);
        if (port.rate.speed > LinkSpeed::Xdr || port.enabledRate.speed > LinkSpeed::Xdr)
            return false;
        if (port.peer != noPort)
            peersEnd = std::max(peersEnd, std::uint64_t{port.peer} + 1);
    }
    return peersEnd <= topology.ports().size();
}

} // namespace

bool extends(const Topology& after, const Topology& before)
{
    const auto sameNode = [](const Node& a, const Node& b) { return a.guid == b.guid; };
    const auto samePort = [](const Port& a, const Port& b) { return a.node == b.node && a.number == b.number; };
    return std::ranges::mismatch(before.nodes(), after.nodes(), sameNode).in1 == before.nodes().end() &&
           std::ranges::mismatch(before.ports(), after.ports(), samePort).in1 == before.ports().end();
}

Bytes encodeDifference(const Topology& before, const Topology& after)
{
    ByteWriter writer;
    writer.numbers(after.version, after.localPort, after.subnetManager);
    writeChanged(writer, before.nodes(), after.nodes(), [&](const Node& node) {
        writer.put(node.guid);
        transferNode(writer, node);
    });
    writeChanged(writer, before.ports(), after.ports(), [&](const Port& port) {
        writer.numbers(port.node, port.number);
        transferPort(writer, port);
    });
    return writer.take();
}

std::size_t textBytes(const Topology& topology)
{
    std::size_t bytes = 0;
    for (const Node& node : topology.nodes())
        bytes += node.description.size() + node.name.size();
    return bytes;
}

bool applyDifference(Topology& topology, ByteView difference, Expense& expense)
{
    // Texts take no more than the bytes they come from. Nodes and ports are bounded by mostPorts instead, because the
    // recording of a large and regular topology file takes less than a bit for each.
    if (!expense.add(difference.size()))
        return false;
    ByteReader reader(difference);
    reader.numbers(topology.version, topology.localPort, topology.subnetManager);
    return readChangedNodes(reader, topology) && readChangedPorts(reader, topology, expense) && reader.good() &&
           (topology.localPort == noPort || topology.localPort < topology.ports().size());
}

} // namespace ibscope::store

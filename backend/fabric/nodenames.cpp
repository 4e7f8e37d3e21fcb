// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/nodenames.h"

#include <fmt/format.h>

namespace ibscope {

std::string guidEnding(Guid guid)
{
    return fmt::format("{:06x}", guid & 0xffffff);
}

bool hasFactoryName(const Node& node)
{
    return node.name.find(factoryMark) != std::string::npos;
}

std::string describeNode(const Node& node)
{
    return hasFactoryName(node) ? node.name + ' ' + guidEnding(node.guid) : node.name;
}

Phrase nameNode(const Node& node)
{
    return nameNode(node.guid, describeNode(node));
}

Phrase nameNode(Guid guid, std::string name)
{
    Phrase named(std::move(name));
    named.form = Phrase::Form::Node;
    named.node = guid;
    return named;
}

Phrase namePort(const Topology& topology, PortIndex port)
{
    return phrase("{} port {}", nameNode(topology.nodeOf(port)), numberAndLabel(topology, port));
}

Phrase namePortOrSwitch(const Topology& topology, PortIndex port)
{
    return topology.port(port).number == 0 ? nameNode(topology.nodeOf(port)) : namePort(topology, port);
}

Phrase namePorts(const Topology& topology, const std::vector<PortIndex>& ports)
{
    return nameFirstFew(ports.size(), [&](std::size_t i) { return namePortOrSwitch(topology, ports[i]); });
}

std::string wordsOf(const Phrase& phrase, const Topology& topology, Wording wording)
{
    return wordsOf(phrase, wording, [&topology](const Phrase& part) {
        const auto node = part.form == Phrase::Form::Node ? topology.findNode(part.node) : std::nullopt;
        return node ? describeNode(topology.node(*node)) : part.text;
    });
}

} // namespace ibscope

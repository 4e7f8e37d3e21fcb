// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/nodenames.h"

#include "fabric/structure/structure.h"

#include <fmt/format.h>

namespace ibscope {
namespace {

/// "MT4119 ConnectX5", with nothing after it.
bool namesOnlyAModel(std::string_view text)
{
    const std::size_t blank = text.find(' ');
    return text.starts_with("MT") && blank == text.rfind(' ') && text.substr(blank + 1).starts_with("Connect");
}

} // namespace

std::string guidEnding(Guid guid)
{
    return fmt::format("{:06x}", guid & 0xffffff);
}

std::string describeNode(const Node& node)
{
    const std::string_view name = trimmed(node.name);
    if (const std::size_t mark = name.find(factoryMark); mark != std::string_view::npos) {
        // The model stands last before the mark, as in "MT4129 ConnectX7", or else after it.
        const std::string_view before = trimmed(name.substr(0, mark));
        const std::string_view after = trimmed(name.substr(mark + factoryMark.size()));
        const std::string_view model = before.empty() ? after : before.substr(before.rfind(' ') + 1);
        return fmt::format("{} {}", model.empty() ? "Mellanox" : model, guidEnding(node.guid));
    }
    if (const SwitchName parsed = node.isSwitch() ? parseSwitchName(name) : SwitchName(); !parsed.name.empty())
        return parsed.inDirector ? fmt::format("{} {}", parsed.name, parsed.chip) : parsed.name;
    const std::string_view host = hostNameOf(node);
    if (host.empty())
        return std::string(name);
    // A device tells a host's adapters apart, as in "gpu1 mlx5_0". The name of a driver or a model does not.
    const std::string_view after = trimmed(name.substr(host.size()));
    const bool onlyHostTells = host.data() != name.data() || namesOnlyAModel(after);
    return std::string(onlyHostTells ? host : name);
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
    return phrase("{} port {}", nameNodeOf(topology, port), numberAndLabel(topology, port));
}

Phrase namePortOrSwitch(const Topology& topology, PortIndex port)
{
    return topology.port(port).number == 0 ? nameNodeOf(topology, port) : namePort(topology, port);
}

Phrase namePorts(const Topology& topology, const std::vector<PortIndex>& ports)
{
    return nameFirstFew(ports.size(), [&](std::size_t i) { return namePortOrSwitch(topology, ports[i]); });
}

std::string wordsOf(const Phrase& phrase, const Topology& topology, Wording wording)
{
    return wordsOf(phrase, wording, [&topology](const Phrase& part) {
        const auto node = part.form == Phrase::Form::Node ? topology.findNode(part.node) : std::nullopt;
        return node ? shortNameOf(topology, *node) : part.text;
    });
}

} // namespace ibscope

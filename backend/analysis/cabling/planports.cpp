// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/planports.h"

#include "base/ascii.h"
#include "fabric/structure/structure.h"
#include "files/import/linescanner.h"

namespace ibscope {
namespace {

/// "Core1/L12/U2" and "core1  L12/U2" are one name.
std::string nameKey(std::string_view name)
{
    std::string key;
    for (const char character : trimmed(name)) {
        const bool separates = character == ' ' || character == '/' || character == ':' || character == '\t';
        if (!separates || !key.ends_with(' '))
            key += separates ? ' ' : asciiLower(character);
    }
    return key;
}

std::string_view withoutDomain(std::string_view host)
{
    return host.empty() || isAsciiDigit(host.front()) ? host : host.substr(0, host.find('.'));
}

std::string adapterKey(std::string_view host, std::string_view device)
{
    const std::string spelt = asciiLowered(device).starts_with("hca") && device.size() > 3
                                  ? "HCA-" + std::string(device.substr(isAsciiDigit(device[3]) ? 3 : 4))
                                  : asciiLowered(device);
    return nameKey(withoutDomain(host)) + " @" + AdapterName{host, spelt}.position();
}

std::string keyOfEnd(const PlannedEnd& end)
{
    return fmt::format("{}\n{}\n{}\n{}\n{}", nameKey(end.node), end.adapter, end.port, end.guid, end.portGuid);
}

/// The numbers in "12", "P12", "12.0", "IB1/17/2", "sw17p2" or "33 (1/17/1)". Empty for any other text.
LabelNumbers numbersOfPort(std::string_view written)
{
    const std::string lowered = asciiLowered(trimmed(written.substr(0, written.find(" ("))));
    LineScanner scanner(lowered.ends_with(".0") || lowered.ends_with(",0")
                            ? std::string_view(lowered).substr(0, lowered.size() - 2)
                            : lowered);
    for (const std::string_view prefix : {"port", "ib", "swp", "sw", "p", "#"})
        scanner.take(prefix);
    LabelNumbers numbers;
    for (std::string_view rest = scanner.rest();;) {
        const std::size_t end = rest.find_first_of("/ps");
        const auto number = parseUnsigned(trimmed(rest.substr(0, end)));
        if (!number)
            return {};
        numbers.push_back(*number);
        if (end == std::string_view::npos)
            return numbers;
        rest.remove_prefix(end + 1);
    }
}

} // namespace

PlanPorts::PlanPorts(const CablingPlan& plan, const Topology& topology)
    : m_topology(topology), m_taken(topology.nodes().size())
{
    for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
        if (topology.node(node).present)
            addNames(node);
    }
    for (const Port& port : topology.ports()) {
        if (port.guid != 0 && topology.node(port.node).present)
            m_byPortGuid.emplace(port.guid, port.node);
    }
    for (const PlannedCable& cable : plan.cables) {
        for (const std::size_t side : {0, 1}) {
            if (const auto node = findByGuid(cable.ends[side]))
                m_taken[*node] = true;
            else
                m_farEnds[keyOfEnd(cable.ends[side])].insert(keyOfEnd(cable.ends[1 - side]));
        }
    }
}

void PlanPorts::addNames(NodeIndex index)
{
    const auto add = [&](std::size_t rank, const std::string& key) {
        if (Nodes& nodes = m_byName[rank][key]; !key.empty() && (nodes.empty() || nodes.back() != index))
            nodes.push_back(index);
    };
    const Node& node = m_topology.node(index);
    add(0, nameKey(shortNameOf(m_topology, index)));
    for (const std::string& name : {node.name, node.description}) {
        add(0, nameKey(name));
        if (const SwitchName parsed = parseSwitchName(name); node.isSwitch()) {
            add(1, nameKey(withoutDomain(parsed.name.empty() ? name : parsed.name)));
            add(1, parsed.inDirector ? nameKey(fmt::format("{} {}", parsed.name, parsed.chip)) : "");
        } else if (const AdapterName adapter = parseAdapterName(name); !adapter.host.empty()) {
            add(1, nameKey(withoutDomain(adapter.host)));
            add(1, adapter.device.empty() ? "" : adapterKey(adapter.host, adapter.device));
        }
    }
}

std::optional<NodeIndex> PlanPorts::findByGuid(const PlannedEnd& end) const
{
    const auto byNode = end.guid != 0 ? m_topology.findNode(end.guid) : std::nullopt;
    const bool isThere = byNode && m_topology.node(*byNode).present;
    const auto byPort = m_byPortGuid.find(end.portGuid);
    // Some files have port GUIDs alone. Under ibsim one of those can be another node's GUID, so the name decides.
    if (byPort != m_byPortGuid.end() && (!isThere || m_topology.node(byPort->second).description == end.node))
        return byPort->second;
    if (isThere)
        return byNode;
    const auto port = m_byPortGuid.find(end.guid);
    return port == m_byPortGuid.end() ? std::nullopt : std::optional(port->second);
}

const PlanPorts::Nodes& PlanPorts::named(const std::string& name) const
{
    static const Nodes none;
    const std::size_t lastWord = name.find_last_of(" /:");
    const std::string asAdapter =
        lastWord == std::string::npos ? "" : adapterKey(name.substr(0, lastWord), name.substr(lastWord + 1));
    const bool isHost = lastWord == std::string::npos;
    for (const auto& [rank, key] : {std::pair(0, nameKey(name)), std::pair(1, nameKey(name)), std::pair(1, asAdapter),
                                    std::pair(1, isHost ? nameKey(withoutDomain(name)) : "")}) {
        if (const auto found = m_byName[rank].find(key); found != m_byName[rank].end() && !found->second.empty())
            return found->second;
    }
    return none;
}

PlanPorts::Nodes PlanPorts::findReplacement(const PlannedEnd& end)
{
    if (const auto known = m_replacements.find(end.guid); known != m_replacements.end())
        return {known->second};
    const Nodes& namesakes = named(end.node);
    if (namesakes.size() != 1 || m_taken[namesakes.front()] || hasFactoryName(m_topology.node(namesakes.front())))
        return {};
    m_taken[namesakes.front()] = true;
    m_replacements.emplace(end.guid, namesakes.front());
    return namesakes;
}

const PortChoices& PlanPorts::find(const PlannedEnd& end)
{
    const auto [found, isNew] = m_found.try_emplace(keyOfEnd(end));
    if (isNew)
        found->second = choose(end);
    return found->second;
}

PortChoices PlanPorts::choose(const PlannedEnd& end)
{
    if (const auto node = findByGuid(end))
        return chooseOn({*node}, end.port);
    if (end.guid != 0)
        return chooseOn(findReplacement(end), end.port);
    const Nodes& nodes = named(end.node);
    if (nodes.empty())
        return {};
    if (!m_topology.node(nodes.front()).isSwitch() && end.original == noPort)
        return chooseOnHost(end, nodes);
    // A director's chip may be given with the port, as in "L12/U2/5".
    const std::size_t last = end.port.rfind('/');
    if (nodes.size() > 1 && last != std::string::npos) {
        if (const Nodes& chip = named(end.node + ' ' + end.port.substr(0, last)); !chip.empty())
            return chooseOn(chip, end.port.substr(last + 1));
    }
    return chooseOn(nodes, end.port);
}

PortChoices PlanPorts::chooseOnHost(const PlannedEnd& end, const Nodes& adapters)
{
    std::string_view device = end.adapter;
    std::string_view port = end.port;
    const auto isDevice = [](std::string_view text) {
        return namesADevice(asciiLowered(text)) || asciiLowered(text).starts_with("hca");
    };
    if (device.empty() && isDevice(port)) {
        const std::size_t split = std::min(port.find_first_of("/: ", 4), port.size());
        device = port.substr(0, split);
        port = port.substr(std::min(split + 1, port.size()));
    }
    const bool namesHost = end.node.find_first_of(" /:") == std::string::npos;
    const bool byNumber = parseUnsigned(device.empty() ? port : device).has_value();
    // As in NVIDIA's point-to-point sheets, a number on a host is its first adapter, its second, and so on.
    const bool countsAdapters = namesHost && byNumber && m_farEnds.at(keyOfEnd(end)).size() == 1;
    if (namesHost && (isDevice(device) || countsAdapters)) {
        const std::string counted = "HCA-" + std::string(device.empty() ? port : device);
        const Nodes& adapter = named(end.node + ' ' + (isDevice(device) ? std::string(device) : counted));
        if (!adapter.empty())
            return chooseOn(adapter, device.empty() ? "" : port);
        const bool isNumbered = !parseAdapterName(m_topology.node(adapters.front()).name).device.empty();
        const bool isPortOfOnlyAdapter =
            device.empty() && adapters.size() == 1 && !chooseOn(adapters, port).ports.empty();
        if (isNumbered && !isPortOfOnlyAdapter)
            return {};
    }
    // An interface such as ib0 does not say which adapter it is.
    return chooseOn(adapters, asciiLowered(port).starts_with("ib") || numbersOfPort(port).size() != 1 ? "" : port);
}

/// People leave out the "1/" that all labels begin with. The first half of a cage has the label of the whole while the
/// second is down.
PortIndex PlanPorts::findLabelled(NodeIndex node, const LabelNumbers& wanted)
{
    const auto [known, isNew] = m_byLabel.try_emplace(node);
    std::map<LabelNumbers, PortIndex>& labelled = known->second;
    if (isNew) {
        for (const PortIndex port : std::span(m_topology.node(node).ports).subspan(1)) {
            const LabelNumbers label = numbersOfPort(labelOf(m_topology, port));
            labelled.emplace(label.empty() ? LabelNumbers{1, m_topology.port(port).number} : label, port);
        }
    }
    std::vector<LabelNumbers> spellings{wanted, {1}};
    spellings.reserve(4);
    std::ranges::copy(wanted, std::back_inserter(spellings.back()));
    for (std::size_t whole = 0; whole < 2 && wanted.back() == 1; ++whole)
        spellings.emplace_back(spellings[whole].begin(), spellings[whole].end() - 1);
    for (const LabelNumbers& spelling : spellings) {
        if (const auto found = labelled.find(spelling); found != labelled.end())
            return found->second;
    }
    return noPort;
}

PortChoices PlanPorts::chooseOn(const Nodes& nodes, std::string_view port)
{
    m_nodesTried += nodes.size();
    if (isOverwhelmed())
        return {};
    const LabelNumbers numbers = numbersOfPort(port);
    const std::vector<NodePlace>& places = structureOf(m_topology).nodes;
    PortChoices choices{.nodeIsPresent = !nodes.empty()};
    for (const NodeIndex index : nodes) {
        const Node& node = m_topology.node(index);
        choices.ambiguous |=
            index != nodes.front() && (places[index].host == noGroup || places[index].host != places[nodes[0]].host);
        if (port.empty() && !node.isSwitch())
            choices.ports.insert(choices.ports.end(), node.ports.begin() + 1, node.ports.end());
        else if (numbers.size() == 1 && numbers[0] >= 1 && numbers[0] <= node.portCount())
            choices.ports.push_back(node.ports[numbers[0]]);
        else if (numbers.size() > 1)
            choices.ports.push_back(findLabelled(index, numbers));
    }
    std::erase(choices.ports, noPort);
    std::ranges::sort(choices.ports);
    return choices;
}

} // namespace ibscope

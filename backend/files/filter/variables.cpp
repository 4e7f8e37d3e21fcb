// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/variables.h"

#include "base/ascii.h"
#include "catalog/registers.h"
#include "fabric/portcodes.h"
#include "fabric/structure/structure.h"
#include "history/cables/nodehardware.h"

#include <charconv>

namespace ibscope::filtering {
namespace {

using VariableType = Variable::Type;
using MaybeText = std::optional<std::string>;
using MaybeNumber = std::optional<double>;

MaybeText unlessEmpty(std::string text)
{
    return text.empty() ? MaybeText() : std::move(text);
}

MaybeNumber unlessZero(unsigned number)
{
    return number == 0 ? MaybeNumber() : number;
}

/// A node that is in no such group is known to be in none, so this is empty and not unknown.
template <auto Groups, auto Member>
MaybeText groupName(Subject& subject, PortIndex port)
{
    const Structure& structure = structureOf(subject.topology());
    const GroupIndex group = structure.nodes[subject.topology().port(port).node].*Member;
    return group == noGroup ? std::string() : (structure.*Groups)[group].name;
}

template <const char* const& Name>
MaybeText factOfPort(Subject& subject, PortIndex port)
{
    return subject.fact(subject.topology().idOf(port), Name);
}

template <const char* const& Name>
MaybeText factOfNode(Subject& subject, PortIndex port)
{
    return subject.fact({subject.topology().nodeOf(port).guid, 0}, Name);
}

MaybeText modelOfPort(Subject& subject, PortIndex port)
{
    const MaybeText given = factOfNode<fact::model>(subject, port);
    return given ? given : unlessEmpty(modelOf(subject.topology().nodeOf(port)));
}

MaybeNumber lengthOfCable(Subject& subject, PortIndex port)
{
    const std::string text = factOfPort<fact::length>(subject, port).value_or("");
    double metres = 0;
    return std::from_chars(text.data(), text.data() + text.size(), metres).ec == std::errc() ? metres : MaybeNumber();
}

/// An aggregation node is a part of its switch, and no host.
MaybeNumber tierOfPort(Subject& subject, PortIndex port)
{
    const Tiers& tiers = tiersOf(subject.topology());
    const NodeIndex node = subject.topology().port(port).node;
    return std::min<int>(tiers.tier[subject.topology().node(node).isAggregationNode() ? tiers.home[node] : node], 3);
}

MaybeNumber isDownlink(Subject& subject, PortIndex port)
{
    const PortIndex peer = subject.topology().port(port).peer;
    return peer != noPort && tierOfPort(subject, peer) < tierOfPort(subject, port);
}

MaybeText typeOfNode(Subject& subject, PortIndex port)
{
    const Node& node = subject.topology().nodeOf(port);
    return node.isAggregationNode()         ? "aggregation"
           : node.type == NodeType::Adapter ? "adapter"
                                            : std::string(nodeTypeName(node.type));
}

std::vector<std::string_view> speedNames()
{
    std::vector<std::string_view> names;
    for (auto speed = unsigned(LinkSpeed::Sdr); speed <= unsigned(LinkSpeed::Xdr); ++speed)
        names.push_back(speedName(LinkSpeed(speed)));
    return names;
}

std::vector<Measurement> lanesOf(std::string_view stem)
{
    std::vector<Measurement> lanes;
    lanes.reserve(portLaneCount);
    for (unsigned lane = 0; lane < portLaneCount; ++lane)
        lanes.push_back(Measurement::of(*findMetric(fmt::format("{}{}", stem, lane))));
    return lanes;
}

void addFigureVariables(std::vector<Variable>& all)
{
    const auto add = [&](const char* name, const Metric& metric) {
        all.push_back({.name = name, .meaning = metric.meaning, .parts = {Measurement::of(metric)}, .inPercent = true});
    };
    add("sent", metricOf(Figure::XmitLoad));
    add("received", metricOf(Figure::RcvLoad));
    all.push_back({.name = "load",
                   .meaning = translatable("The busier direction, as a share of the link's payload rate."),
                   .parts = {Measurement::of(metricOf(Figure::XmitLoad)), Measurement::of(metricOf(Figure::RcvLoad))},
                   .inPercent = true});
    add("wait", metricOf(Figure::WaitShare));
    add("errors", metricOf(Figure::ErrorTotal));
    add("temperature", *findMetric("ModuleTemperature"));
    all.push_back({.name = "rx_power",
                   .meaning = translatable("The light that the darkest lane receives."),
                   .parts = lanesOf("RxPowerLane"),
                   .least = true});
    all.push_back({.name = "tx_power",
                   .meaning = translatable("The light that the darkest lane sends."),
                   .parts = lanesOf("TxPowerLane"),
                   .least = true});
}

void addNodeVariables(std::vector<Variable>& all)
{
    const auto shortName = [](Subject& subject, PortIndex port) -> MaybeText {
        return shortNameOf(subject.topology(), subject.topology().port(port).node);
    };
    all.push_back({"node", translatable("The node: a name, a GUID or a host list."), VariableType::Node, shortName});
    all.push_back({.name = "peer",
                   .meaning = translatable("The node at the other end. peer.tier and the like say more of that end."),
                   .type = VariableType::Node,
                   .text = shortName,
                   .ofPeer = true});
    all.push_back({.name = "tier",
                   .meaning = translatable("The node's level in the fabric."),
                   .type = VariableType::Choice,
                   .number = tierOfPort,
                   .choices = {"host", "leaf", "spine", "core"}});
    all.push_back({.name = "type",
                   .meaning = translatable("The kind of node."),
                   .type = VariableType::Text,
                   .text = typeOfNode,
                   .choices = {"switch", "adapter", "router", "aggregation"}});
    const auto addText = [&](const char* name, const char* meaning, decltype(Variable::text) text) {
        all.push_back({name, meaning, VariableType::Text, text});
    };
    addText("host", translatable("The host that an adapter sits in."), groupName<&Structure::hosts, &NodePlace::host>);
    addText("pod", translatable("The node's pod."), groupName<&Structure::pods, &NodePlace::pod>);
    addText("rail", translatable("The node's rail."), groupName<&Structure::rails, &NodePlace::rail>);
    addText("chassis", translatable("The chassis that a switch chip sits in."),
            groupName<&Structure::chassis, &NodePlace::chassis>);
    addText("description", translatable("What the node calls itself."),
            [](Subject& subject, PortIndex port) -> MaybeText { return subject.topology().nodeOf(port).description; });
    all.push_back({"node_guid", translatable("The node's GUID."), VariableType::Guid});
}

void addLinkVariables(std::vector<Variable>& all)
{
    const auto add = [&](const char* name, const char* meaning, VariableType type,
                         decltype(Variable::number) number) -> Variable& {
        return all.emplace_back(Variable{.name = name, .meaning = meaning, .type = type, .number = number});
    };
    add("port", translatable("The port's number on its node."), VariableType::Number,
        [](Subject& subject, PortIndex port) -> MaybeNumber { return subject.topology().port(port).number; });
    add("lid", translatable("The address given by the subnet manager."), VariableType::Number,
        [](Subject& subject, PortIndex port) {
            return unlessZero(subject.topology().port(subject.topology().endportOf(port)).lid);
        });
    add("speed", translatable("The link's active speed."), VariableType::Choice, [](Subject& subject, PortIndex port) {
        const LinkSpeed speed = subject.topology().port(port).rate.speed;
        return speed == LinkSpeed::Unknown ? MaybeNumber() : int(speed) - int(LinkSpeed::Sdr);
    }).choices = speedNames();
    add("width", translatable("The link's active lanes."), VariableType::Number, [](Subject& subject, PortIndex port) {
        return unlessZero(subject.topology().port(port).rate.lanes);
    }).unit = "x";
    add("uplink", translatable("A switch's port that leads to a higher tier."), VariableType::Flag,
        [](Subject& subject, PortIndex port) -> MaybeNumber { return subject.isUplink(port); });
    add("downlink", translatable("A switch's port that leads to a lower tier or a host."), VariableType::Flag,
        isDownlink);
    add("linked", translatable("A port whose cable is up."), VariableType::Flag,
        [](Subject& subject, PortIndex port) -> MaybeNumber { return subject.topology().port(port).linked(); })
        .isLinkState = true;
    all.push_back(
        {"link", translatable("The active width and speed, such as 4xNDR."), VariableType::Text,
         [](Subject& subject, PortIndex port) { return unlessEmpty(rateName(subject.topology().port(port).rate)); }});
    all.push_back({"label", translatable("What is printed beside the port's cage."), VariableType::Text,
                   [](Subject& subject, PortIndex port) { return unlessEmpty(labelOf(subject.topology(), port)); }});
    all.push_back({.name = "state",
                   .meaning = translatable("The state of the link."),
                   .type = VariableType::Text,
                   .text =
                       [](Subject& subject, PortIndex port) {
                           const std::string_view name = linkStateName(subject.topology().port(port));
                           return name == portStateName(PortState::Unknown) ? MaybeText() : std::string(name);
                       },
                   .choices = {"Active", "Down", "Initialize", "Armed", "Disabled", "Sleep", "Training", "LinkUp",
                               "LinkErrorRecovery", "PhyTest"},
                   .isLinkState = true});
}

void addFactVariables(std::vector<Variable>& all)
{
    AttributeId source = AttributeId::GeneralInfo;
    const auto add = [&](const char* name, const char* meaning, decltype(Variable::text) text,
                         VariableType type = VariableType::Text) {
        all.push_back({.name = name, .meaning = meaning, .type = type, .text = text, .isFact = true, .factOf = source});
    };
    add("model", translatable("The node's product name, or else its chip."), modelOfPort);
    add("firmware", translatable("The node's firmware."), factOfNode<fact::firmware>, VariableType::Version);
    add("psid", translatable("The node's PSID."), factOfNode<fact::psid>);
    add("node_serial", translatable("The node's serial."), factOfNode<fact::serial>);
    add("node_part_number", translatable("The node's part number."), factOfNode<fact::partNumber>);
    source = AttributeId::Module;
    add("serial", translatable("The module's serial."), factOfPort<fact::serial>);
    add("part_number", translatable("The module's part number."), factOfPort<fact::partNumber>);
    add("vendor", translatable("The module's vendor."), factOfPort<fact::vendor>);
    add("revision", translatable("The module's revision."), factOfPort<fact::revision>);
    add("module_type", translatable("The kind of module."), factOfPort<fact::type>);
    add("module_firmware", translatable("The module's firmware."), factOfPort<fact::moduleFirmware>,
        VariableType::Version);
    source = AttributeId::LinkDiagnosis;
    add("diagnosis", translatable("What the device finds wrong with the link."), factOfPort<fact::diagnosis>);
    source = AttributeId::CongestionAlgorithm;
    add("algorithm", translatable("The adapter's congestion control algorithm."), factOfPort<fact::algorithm>);
    add("parameters", translatable("The names of that algorithm's parameters."), factOfPort<fact::parameters>);
    all.push_back({.name = "length",
                   .meaning = translatable("The cable's length."),
                   .type = VariableType::Number,
                   .number = lengthOfCable,
                   .unit = "m",
                   .isFact = true,
                   .factOf = AttributeId::Module});
}

std::optional<Variable> findVariableOfPort(std::string_view name)
{
    const std::span<const Variable> own = ownVariables();
    if (const auto found = std::ranges::find(own, asciiLowered(name), &Variable::name); found != own.end())
        return *found;
    const auto measurement = findMeasurement(name);
    if (!measurement)
        return std::nullopt;
    return Variable{.name = measurement->key(),
                    .meaning = measurement->metric->meaning,
                    .parts = {*measurement},
                    .fixedMeasure = measurement->measure != Measure::Raw};
}

} // namespace

MetricValue Subject::value(PortIndex port, const Measurement& measurement) const
{
    return m_input.value ? m_input.value(port, measurement) : MetricValue();
}

bool Subject::isUplink(PortIndex port)
{
    if (m_uplinks.empty()) {
        m_uplinks.resize(topology().ports().size());
        for (NodeIndex node = 0; node < topology().nodes().size(); ++node) {
            for (const PortIndex uplink : uplinksOf(topology(), tiersOf(topology()), node))
                m_uplinks[uplink] = true;
        }
    }
    return m_uplinks[port];
}

Result<std::shared_ptr<const Facts>> Subject::facts()
{
    if (!m_facts)
        m_facts = m_input.facts ? m_input.facts() : std::make_shared<const Facts>();
    return *m_facts;
}

std::optional<std::string> Subject::fact(PortId owner, std::string_view name)
{
    if (m_facts ? !*m_facts : !facts())
        return std::nullopt;
    return unlessEmpty(std::string(findFact(***m_facts, owner, name)));
}

std::optional<Error> Subject::failure() const
{
    return m_facts && !*m_facts ? std::optional(m_facts->error()) : std::nullopt;
}

MetricValue Variable::valueOf(Subject& subject, PortIndex port) const
{
    MetricValue value;
    if (type == Type::Guid)
        value.setCount(subject.topology().nodeOf(port).guid);
    else if (number)
        value.number = number(subject, port);
    else if (parts.size() == 1)
        value = subject.value(port, parts.front());
    if (parts.size() < 2)
        return value;
    // Links differ in their lanes, but every link has two directions.
    for (const Measurement& part : parts) {
        const MetricValue next = subject.value(port, part);
        value.lowerBound |= !least && (!next.number || next.lowerBound);
        if (next.number && (!value.number || (*next.number < *value.number) == least))
            value.number = next.number;
    }
    return value;
}

std::span<const Variable> ownVariables()
{
    static const std::vector<Variable> variables = [] {
        std::vector<Variable> all;
        for (const auto add : {addFigureVariables, addNodeVariables, addLinkVariables, addFactVariables})
            add(all);
        for (Variable& variable : all) {
            if (variable.type == VariableType::Flag)
                variable.choices = {"no", "yes"};
        }
        return all;
    }();
    return variables;
}

std::optional<Variable> findVariable(std::string_view name)
{
    constexpr std::size_t longestName = 200;
    constexpr std::string_view peer = "peer.";
    if (name.size() > longestName)
        return std::nullopt;
    if (!asciiLowered(name).starts_with(peer))
        return findVariableOfPort(name);
    auto variable = findVariableOfPort(name.substr(peer.size()));
    if (!variable || std::exchange(variable->ofPeer, true))
        return std::nullopt;
    variable->name.insert(0, peer);
    return variable;
}

} // namespace ibscope::filtering

// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/model.h"

#include "fabric/structure/structure.h"

#include <algorithm>
#include <stdexcept>

namespace ibscope::sim {
namespace {

std::uint8_t usualFecMode(LinkSpeed speed)
{
    return speed >= LinkSpeed::Hdr ? 4 : speed == LinkSpeed::Edr ? 2 : 0;
}

} // namespace

Model::Model(Topology complete, const SimulationSettings& settings, Time start)
    : topology(std::move(complete)),
      nodes(topology.nodes().size()),
      ports(topology.ports().size()),
      traffic(*this),
      modules(*this),
      receivers(*this),
      random(settings.seed),
      frozen(settings.frozen),
      m_routes(topology),
      m_seed(settings.seed),
      m_start(start),
      m_now(start),
      m_managerPort(topology.localPort)
{
    for (PortIndex index = 0; index < ports.size(); ++index) {
        const Port& port = topology.port(index);
        ports[index].cable = port.peer;
        ports[index].rate = port.linked() ? port.rate : port.enabledRate;
        ports[index].fecMode = usualFecMode(ports[index].rate.speed);
        ports[index].heldInInit = port.state == PortState::Init;
    }
    constexpr double day = 86400;
    const auto usualBehaviour = std::make_shared<const SetVendorBehaviour>();
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        const Node& node = topology.node(index);
        nodes[index].vendorBehaviour = usualBehaviour;
        nodes[index].bootedAt = -trait(Trait::Uptime, index, 3 * day, 90 * day);
        nodes[index].claimedGuid = node.guid;
        nodes[index].clockOffset = static_cast<std::uint32_t>(random.below(allOnes(32)));
        DeviceProfile profile = profileOf(deviceWithId(node.deviceId, node.isSwitch()));
        profile.deviceId = node.deviceId != 0 ? node.deviceId : profile.deviceId;
        profile.congestionControl = profile.congestionControl && !node.isAggregationNode();
        setProfile(index, profile);
    }
    assignMissingLids();
    modules.fitAll();
}

double Model::trait(Trait trait, std::uint64_t owner, double low, double high) const
{
    return low + (high - low) * scattered(scatteredBits(m_seed << 8 | static_cast<std::uint8_t>(trait)) + owner);
}

std::pair<double, double> Model::driftFrequencyAndPhase(std::uint64_t owner) const
{
    constexpr double turn = 2 * std::numbers::pi;
    return {turn / trait(Trait::DriftPeriod, owner, 1200, 7200), trait(Trait::DriftPhase, owner, 0, turn)};
}

double Model::drift(std::uint64_t owner) const
{
    const auto [frequency, phase] = driftFrequencyAndPhase(owner);
    return std::cos(frequency * m_seconds + phase);
}

double Model::driftBetween(std::uint64_t owner, double from, double to) const
{
    const auto [frequency, phase] = driftFrequencyAndPhase(owner);
    return (std::sin(frequency * to + phase) - std::sin(frequency * from + phase)) / frequency;
}

NodeIndex Model::findNode(Guid guid) const
{
    if (const auto index = topology.findNode(guid))
        return *index;
    throw std::out_of_range("The simulated fabric has no node " + formatGuid(guid));
}

NodeIndex Model::findNode(std::string_view name) const
{
    for (const bool wholeName : {true, false}) {
        const auto found = std::ranges::find_if(topology.nodes(), [&](const Node& node) {
            return std::string_view(node.description)
                       .substr(0, wholeName ? std::string::npos : node.description.find(' ')) == name;
        });
        if (found != topology.nodes().end())
            return static_cast<NodeIndex>(found - topology.nodes().begin());
    }
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        if (shortNameOf(topology, index) == name)
            return index;
    }
    throw std::out_of_range("The simulated fabric has no node " + std::string(name));
}

PortIndex Model::findPort(PortId id) const
{
    if (const auto index = topology.findPort(id))
        return *index;
    throw std::out_of_range(fmt::format("The simulated fabric has no port {} on {}", id.number, formatGuid(id.node)));
}

void Model::advanceTo(Time time)
{
    if (frozen)
        return;
    while (!m_agenda.empty() && m_agenda.begin()->first <= time) {
        const auto due = m_agenda.extract(m_agenda.begin());
        moveTo(due.key());
        due.mapped()();
    }
    moveTo(time);
}

void Model::moveTo(Time time)
{
    if (time <= m_now)
        return;
    traffic.update();
    m_now = time;
    m_seconds = toSeconds(m_now - m_start);
}

void Model::at(Time time, std::function<void()> action)
{
    m_agenda.emplace(time, std::move(action));
}

void Model::repeat(Duration delay, Duration period, std::function<bool()> action)
{
    after(delay, [this, period, action = std::move(action)] {
        if (action())
            repeat(period, period, action);
    });
}

void Model::setProfile(NodeIndex node, const DeviceProfile& profile)
{
    nodes[node].profile = profile;
    topology.node(node).deviceId = profile.deviceId;
    for (const PortIndex port : topology.node(node).ports) {
        if (port != noPort && topology.endportOf(port) == port) {
            topology.port(port).pma = profile.pma;
            announceCapabilities(port);
        }
    }
    routesChanged();
}

void Model::setLinkRate(PortIndex port, LinkRate rate, bool enabledToo)
{
    if (!payloadBitsPerSecond(rate))
        throw std::out_of_range("A simulated link needs a width and a speed");
    for (const PortIndex end : {port, ports[port].cable}) {
        if (end == noPort)
            continue;
        Port& described = topology.port(end);
        receivers.settle(end);
        ports[end].rate = rate;
        ports[end].fecMode = usualFecMode(rate.speed);
        described.rate = described.linked() ? rate : LinkRate{};
        described.enabledRate = enabledToo ? rate
                                           : LinkRate{std::max(rate.lanes, described.enabledRate.lanes),
                                                      std::max(rate.speed, described.enabledRate.speed)};
        announceCapabilities(topology.endportOf(end));
    }
    routesChanged();
}

void Model::announceCapabilities(PortIndex endport)
{
    LinkSpeed fastest = LinkSpeed::Sdr;
    bool twoLanes = false;
    for (const PortIndex port : topology.nodeOf(endport).ports) {
        if (port != noPort) {
            fastest = std::max(fastest, topology.port(port).enabledRate.speed);
            twoLanes = twoLanes || ports[port].rate.lanes == 2;
        }
    }
    const auto from = [&](LinkSpeed speed, unsigned bits) { return fastest >= speed ? bits : 0; };
    Port& port = topology.port(endport);
    port.capabilityMask2 = static_cast<std::uint16_t>(from(LinkSpeed::Fdr, 0x0002) | from(LinkSpeed::Hdr, 0x0030) |
                                                      from(LinkSpeed::Ndr, 0x0400) | from(LinkSpeed::Xdr, 0x1800) |
                                                      (twoLanes ? 0x0010 : 0));
    const bool isManager =
        (endport == m_managerPort && m_manager != Manager::None) || standbyManagers.contains(endport);
    port.capabilityMask =
        0x0848 | from(LinkSpeed::Fdr, 0x4000) | (port.capabilityMask2 != 0 ? 0x8000 : 0) | (isManager ? 0x0002 : 0);
}

void Model::setErrorRate(PortIndex port, Counter error, double perSecond)
{
    const bool needsLink = error != Counter::LinkDowned && error != Counter::XmitDiscards;
    if (needsLink)
        m_errorRates[port][error] = perSecond;
    ports[port].counts.setRate(error, needsLink && !topology.port(port).linked() ? 0 : perSecond, seconds());
}

void Model::updateLink(PortIndex port)
{
    const PortIndex peer = ports[port].cable;
    if (peer == noPort)
        return;
    const bool up =
        !ports[port].unplugged && !ports[peer].unplugged && !nodeOf(port).poweredOff && !nodeOf(peer).poweredOff;
    const bool changes = up != topology.port(port).linked();
    const bool held = ports[port].heldInInit || ports[peer].heldInInit;
    if (changes) {
        receivers.settle(port);
        receivers.settle(peer);
    }
    if (up)
        topology.connect(port, peer);
    else
        topology.disconnect(port);
    for (const PortIndex end : {port, peer}) {
        Port& described = topology.port(end);
        described.physicalState = up ? PhysicalState::LinkUp : PhysicalState::Polling;
        described.rate = up ? ports[end].rate : LinkRate{};
        if (!up)
            described.state = PortState::Down;
        else if (m_manager == Manager::BuiltIn && !held)
            described.state = PortState::Active;
        else if (changes || held)
            described.state = PortState::Init;
        if (changes && !up) {
            ports[end].counts.add(Counter::LinkDowned, 1);
            receivers.noteLinkDown(end);
        }
        if (const auto rates = m_errorRates.find(end); rates != m_errorRates.end()) {
            for (const auto& [error, perSecond] : rates->second)
                setErrorRate(end, error, perSecond);
        }
        nodeOf(end).portStateChanged |= changes && m_manager != Manager::BuiltIn;
    }
    routesChanged();
    const auto lacksLid = [&](PortIndex end) { return topology.port(topology.endportOf(end)).lid == 0; };
    if (up && m_manager == Manager::BuiltIn && (lacksLid(port) || lacksLid(peer)))
        assignMissingLids();
}

void Model::setPortState(PortIndex port, PortState state)
{
    if (!topology.port(port).linked() || ports[port].heldInInit || topology.port(port).state == state)
        return;
    topology.port(port).state = state;
    routesChanged();
}

void Model::setStandbyManager(PortIndex endport, const RunStandbyManager& change)
{
    if (change.running)
        standbyManagers[endport] = change;
    else
        standbyManagers.erase(endport);
    announceCapabilities(endport);
}

void Model::setManager(Manager manager, PortIndex port)
{
    // The tables that the old manager leaves behind.
    refreshRoutes();
    const PortIndex formerPort = m_managerPort;
    m_manager = manager;
    m_managerPort = port;
    announceCapabilities(formerPort);
    announceCapabilities(port);
    if (manager != Manager::BuiltIn)
        return;
    for (SimulatedNode& node : nodes) {
        node.forwardingTable.clear();
        node.portStateChanged = false;
    }
    for (PortIndex index = 0; index < ports.size(); ++index)
        updateLink(index);
    assignMissingLids();
}

} // namespace ibscope::sim

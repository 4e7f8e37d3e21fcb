// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/modules.h"

#include "simulator/model/model.h"

namespace ibscope::sim {
namespace {

constexpr std::uint32_t firstModuleSerial = 24'000'000;

std::string usualPartNumber(const ModuleState& module)
{
    return fmt::format("SIM-{}-{}{}", module.osfp ? "OSFP" : "QSFP",
                       module.kind == ModuleKind::Copper          ? "CR"
                       : module.kind == ModuleKind::ActiveOptical ? "AOC"
                                                                  : "SR",
                       module.lanes);
}

} // namespace

void Modules::fitAll()
{
    for (PortIndex port = 0; port < m_model.ports.size(); ++port) {
        if (m_model.ports[port].cable != noPort && placeOf(m_model, port))
            m_model.ports[port].module = firstSlot(port);
    }
}

/// A cable is in one piece where it has a trunk: a cage whose links all end in cages of their own. Between shared
/// cages only fibres can be laid freely.
ModuleSlot Modules::firstSlot(PortIndex port) const
{
    const PortIndex peer = m_model.ports[port].cable;
    const std::vector<PortIndex> near = portsInCage(m_model, port);
    const std::vector<PortIndex> far = portsInCage(m_model, peer);
    const auto& trunk = std::pair(near.size(), peer) > std::pair(far.size(), port) ? near : far;
    const auto reachesSwitch = [&](PortIndex end) {
        const PortIndex other = m_model.ports[end].cable;
        return other != noPort && m_model.topology.nodeOf(other).isSwitch();
    };
    const bool betweenSwitches =
        m_model.topology.nodeOf(trunk.front()).isSwitch() && std::ranges::any_of(trunk, reachesSwitch);
    const Product* product = productOf(m_model.topology.nodeOf(trunk.front()));
    if (!betweenSwitches && m_model.trait(Trait::Copper, trunk.front(), 0, 1) < 0.35)
        return {firstModuleSerial + trunk.front(), ModuleKind::Copper};
    if ((product != nullptr && product->osfp) || (betweenSwitches && trunk.size() > 1))
        return {firstModuleSerial + near.front(), ModuleKind::Transceiver};
    return {firstModuleSerial + trunk.front(), ModuleKind::ActiveOptical};
}

PortIndex Modules::holderOf(PortIndex port) const
{
    return portsInCage(m_model, port).front();
}

ModuleSlot Modules::slotOf(PortIndex port) const
{
    for (const PortIndex sharer : portsInCage(m_model, port)) {
        if (const ModuleSlot& slot = m_model.ports[sharer].module; slot.kind != ModuleKind::None)
            return slot.pulled ? ModuleSlot{} : slot;
    }
    return {};
}

ModuleKind Modules::kindAt(PortIndex port) const
{
    return slotOf(port).kind;
}

const SetLight* Modules::findLight(PortIndex port, std::uint8_t lane) const
{
    const auto found = m_lights.find({port, lane});
    return found != m_lights.end() ? &found->second : nullptr;
}

double Modules::usualDbm(PortIndex port, std::uint8_t lane, bool received) const
{
    const Trait trait = received ? Trait::Received : Trait::Sent;
    const std::uint64_t ofLane = (lane + std::uint64_t{1}) << 32 | port;
    return m_model.trait(trait, port, received ? -2.8 : -0.8, 1.8) + m_model.trait(trait, ofLane, -0.8, 0.8) +
           0.1 * m_model.drift(ofLane);
}

double Modules::receivedDbm(PortIndex port, std::uint8_t lane) const
{
    const SetLight* light = findLight(port, lane);
    if (light != nullptr && light->receivedDbm)
        return *light->receivedDbm;
    const PortIndex peer = m_model.ports[port].cable;
    const bool lit = peer != noPort && !m_model.nodeOf(peer).poweredOff && !m_model.ports[port].unplugged &&
                     !m_model.ports[peer].unplugged;
    return lit ? usualDbm(port, lane, true) : -std::numeric_limits<double>::infinity();
}

ModuleState Modules::read(PortIndex port) const
{
    const ModuleSlot slot = slotOf(port);
    ModuleState module;
    if (slot.kind == ModuleKind::None)
        return module;
    const Product& product = *productOf(m_model.topology.nodeOf(port));
    const PortIndex holder = holderOf(port);
    const auto altered = m_alterations.find(holder);
    const Alterations alterations = altered != m_alterations.end() ? altered->second : Alterations{};
    const auto either = [](const std::string& given, const std::string& usual) {
        return given.empty() ? usual : given;
    };

    module.kind = slot.kind;
    module.osfp = product.osfp;
    module.lanes = product.portsPerCage == 2 ? 8 : 4;
    module.vendor = either(alterations.identity.vendor, "Simulated");
    module.partNumber = either(alterations.identity.partNumber, usualPartNumber(module));
    module.serial = either(alterations.identity.serial, fmt::format("SN{}", slot.serial));
    const double size = std::floor(m_model.trait(Trait::Length, slot.serial, 1, 4));
    module.metres = slot.kind == ModuleKind::Copper ? size : slot.kind == ModuleKind::ActiveOptical ? 10 * size : 0;
    if (!module.isOptical())
        return module;

    // The ranges of a real NDR cluster.
    const auto [coolest, warmest] = module.lanes == 8 ? std::pair(48, 68)
                                    : module.osfp     ? std::pair(56, 62)
                                                      : std::pair(38, 58);
    module.celsius = alterations.celsius.value_or(m_model.trait(Trait::Temperature, holder, coolest, warmest) +
                                                  m_model.drift(holder));
    module.volts = m_model.trait(Trait::Voltage, holder, 3.22, 3.33);
    module.receivedDbm.fill(-std::numeric_limits<double>::infinity());
    module.sentDbm = module.receivedDbm;
    for (const PortIndex sharer : portsInCage(m_model, port)) {
        const PortPlace place = placeOf(m_model, sharer).value_or(PortPlace{});
        for (std::uint8_t lane = 0; lane < place.lanes; ++lane) {
            const SetLight* found = findLight(sharer, lane);
            const SetLight light = found != nullptr ? *found : SetLight{};
            const std::size_t position = place.firstLane + std::size_t{lane};
            module.receivedDbm[position] = receivedDbm(sharer, lane);
            module.sentDbm[position] = light.sentDbm.value_or(usualDbm(sharer, lane, false));
            module.biasMilliamperes[position] = light.biasMilliamperes.value_or(
                m_model.trait(Trait::Bias, holder * mostModuleLanes + position, 6.8, 8.2));
        }
    }
    return module;
}

void Modules::set(PortIndex port, const SetModule& change)
{
    const std::uint32_t serial = m_nextSerial++;
    for (const PortIndex sharer : portsInCage(m_model, port))
        m_model.ports[sharer].module = {serial, change.kind};
    m_alterations[holderOf(port)].identity = change;
}

void Modules::setLight(PortIndex port, const SetLight& change)
{
    SetLight& light = m_lights[{port, change.lane}];
    light.receivedDbm = change.receivedDbm ? change.receivedDbm : light.receivedDbm;
    light.sentDbm = change.sentDbm ? change.sentDbm : light.sentDbm;
    light.biasMilliamperes = change.biasMilliamperes ? change.biasMilliamperes : light.biasMilliamperes;
}

void Modules::setTemperature(PortIndex port, std::optional<double> celsius)
{
    m_alterations[holderOf(port)].celsius = celsius;
}

void Modules::renew(PortIndex port)
{
    std::map<std::uint32_t, std::uint32_t> successors;
    const auto renewCage = [&](PortIndex end) {
        for (const PortIndex sharer : portsInCage(m_model, end)) {
            std::uint32_t& serial = m_model.ports[sharer].module.serial;
            if (std::ranges::none_of(successors, [&](const auto& pair) { return pair.second == serial; }))
                serial = successors.try_emplace(serial, m_nextSerial++).first->second;
            m_alterations.erase(sharer);
            m_lights.erase(m_lights.lower_bound({sharer, 0}), m_lights.lower_bound({sharer + 1, 0}));
        }
    };
    const PortIndex peer = m_model.ports[port].cable;
    const bool inOnePiece = m_model.ports[port].module.kind != ModuleKind::Transceiver;
    for (const PortIndex end : {port, peer != noPort ? peer : port}) {
        renewCage(end);
        for (const PortIndex sharer : portsInCage(m_model, end)) {
            if (inOnePiece && m_model.ports[sharer].cable != noPort)
                renewCage(m_model.ports[sharer].cable);
        }
    }
}

} // namespace ibscope::sim

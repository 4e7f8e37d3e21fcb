// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/smpprober.h"

namespace ibscope::discovery {
namespace {

constexpr std::size_t smpDataOffset = 64;

Answer answerOfSmp(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Unsupported:
    case Outcome::Rejected:
        return Answer::Refused;
    case Outcome::NotSent:
        return Answer::Unasked;
    default:
        return Answer::Silent;
    }
}

std::optional<NodeInfo> decodeNeighbour(Bytes data)
{
    const auto info = decodeNodeInfo(data);
    return info && info->entryPort != 0 ? info : std::nullopt;
}

} // namespace

template <typename Value, typename Decode>
void SmpProber::ask(std::optional<MadRequest> request, Decode decode, Observer<Value> observer)
{
    const Stamp stamp = m_fabric.nextStamp();
    if (!request)
        return observer({{Answer::NoRecord, stamp, {}}});
    m_engine.submit(std::move(*request), [stamp, decode, observer = std::move(observer)](const MadReply& reply) {
        std::optional<Value> value;
        if (reply.answered())
            value = decode(reply.bytes.subspan(smpDataOffset, subnetAttributeSize));
        if (value)
            observer({{Answer::Given, stamp, reply.time}, std::move(*value)});
        else
            observer({{answerOfSmp(reply.outcome), stamp, reply.time}});
    });
}

MadRequest SmpProber::request(SubnetAttribute attribute, std::uint32_t modifier) const
{
    return {.madClass = MadClass::SubnetDirected,
            .attributeId = static_cast<std::uint16_t>(attribute),
            .modifier = modifier,
            .priority = m_priority};
}

std::optional<MadRequest> SmpProber::requestTo(PortIndex port, SubnetAttribute attribute, std::uint32_t modifier)
{
    const Topology& topology = m_fabric.topology();
    const Port& endport = topology.port(topology.endportOf(port));
    MadRequest result = request(attribute, modifier);
    result.node = topology.nodeOf(port).guid;
    result.portGuid = endport.guid;
    if (auto route = m_fabric.routes().routeTo(port)) {
        result.route = std::move(*route);
    } else if (endport.lid != 0 && topology.nodeOf(port).present) {
        result.madClass = MadClass::Subnet;
        result.address.lid = endport.lid;
    } else {
        return std::nullopt;
    }
    return result;
}

MadRequest SmpProber::requestToLid(Lid lid, SubnetAttribute attribute) const
{
    MadRequest result = request(attribute);
    result.madClass = MadClass::Subnet;
    result.address.lid = lid;
    if (const auto owner = m_fabric.ownerOf(lid)) {
        result.node = m_fabric.topology().nodeOf(*owner).guid;
        result.portGuid = m_fabric.topology().port(*owner).guid;
    }
    return result;
}

void SmpProber::identifyLocal(Observer<NodeInfo> observer)
{
    MadRequest local = request(SubnetAttribute::NodeInfo);
    local.retries = 2;
    if (const auto port = m_engine.transport().localPort())
        local.portGuid = port->portGuid;
    ask(std::move(local), decodeNodeInfo, std::move(observer));
}

void SmpProber::identify(PortIndex port, Observer<NodeInfo> observer)
{
    ask(requestTo(port, SubnetAttribute::NodeInfo), decodeNodeInfo, std::move(observer));
}

void SmpProber::identifyLid(Lid lid, Observer<NodeInfo> observer)
{
    ask(requestToLid(lid, SubnetAttribute::NodeInfo), decodeNodeInfo, std::move(observer));
}

void SmpProber::lookThrough(PortIndex exit, Freshness, Observer<NodeInfo> observer)
{
    std::optional<MadRequest> probe;
    if (auto route = m_fabric.routes().routeThrough(exit)) {
        probe = request(SubnetAttribute::NodeInfo);
        probe->route = std::move(*route);
        // The walk tries again later, if the other end has not told it by then.
        probe->retries = 0;
        if (const PortIndex expected = m_fabric.notes(exit).lastPeer; expected != noPort) {
            const Topology& topology = m_fabric.topology();
            probe->node = topology.nodeOf(expected).guid;
            probe->portGuid = topology.port(topology.endportOf(expected)).guid;
        }
    }
    ask(std::move(probe), decodeNeighbour, std::move(observer));
}

void SmpProber::readPort(PortIndex port, Freshness, Observer<PortInfo> observer)
{
    // A switch may withhold extended speeds unless the modifier says that we know of them.
    const PortIndex endport = m_fabric.topology().endportOf(port);
    const bool extended = (m_fabric.topology().port(endport).capabilityMask & extendedSpeedsCapability) != 0;
    readPortInfo(port, extended && endport != port, std::move(observer));
}

void SmpProber::readPortInfo(PortIndex port, bool askForExtendedSpeeds, Observer<PortInfo> observer)
{
    const Topology& topology = m_fabric.topology();
    const std::uint32_t modifier = topology.port(port).number | (askForExtendedSpeeds ? 1U << 31 : 0);
    ask<PortInfo>(
        requestTo(port, SubnetAttribute::PortInfo, modifier),
        [&topology, port](Bytes data) { return decodePortInfo(data, topology, port); },
        [=, &topology, self = shared_from_this(), observer = std::move(observer)](const Observed<PortInfo>& seen) {
            if (seen.answer == Answer::Refused && askForExtendedSpeeds)
                self->readPortInfo(port, false, observer);
            else if (seen.given() && seen.value.rate.speed == LinkSpeed::Qdr && mayRunFdr10(topology.nodeOf(port)) &&
                     !self->m_fabric.notes(topology.endportOf(port)).lacksVendorInfo)
                self->readVendorSpeed(port, seen, observer);
            else
                observer(seen);
        });
}

void SmpProber::readVendorSpeed(PortIndex port, const Observed<PortInfo>& standard, Observer<PortInfo> observer)
{
    const auto decode = [info = standard.value](Bytes data) {
        PortInfo refined = info;
        applyMellanoxPortInfo(data, refined);
        return std::optional(refined);
    };
    ask<PortInfo>(requestTo(port, SubnetAttribute::MellanoxPortInfo, m_fabric.topology().port(port).number), decode,
                  [&fabric = m_fabric, port, standard, observer = std::move(observer)](const Observed<PortInfo>& seen) {
                      const Port& known = fabric.topology().port(port);
                      Observed<PortInfo> result = standard;
                      if (seen.given()) {
                          result.value = seen.value;
                      } else if (seen.answer == Answer::Refused) {
                          fabric.notes(fabric.topology().endportOf(port)).lacksVendorInfo = true;
                      } else if (known.linked() && known.enabledRate.speed >= LinkSpeed::Fdr10) {
                          // A lost reply must not turn FDR10 into QDR.
                          if (known.rate.speed == LinkSpeed::Fdr10)
                              result.value.rate.speed = LinkSpeed::Fdr10;
                          result.value.enabledRate.speed = known.enabledRate.speed;
                      }
                      observer(result);
                  });
}

void SmpProber::readDescription(PortIndex endport, Observer<std::string> observer)
{
    ask(requestTo(endport, SubnetAttribute::NodeDescription), decodeDescription, std::move(observer));
}

void SmpProber::readSwitch(PortIndex endport, Observer<SwitchInfo> observer)
{
    ask(requestTo(endport, SubnetAttribute::SwitchInfo), decodeSwitchInfo, std::move(observer));
}

void SmpProber::readForwarding(PortIndex endport, std::uint16_t block, Observer<ForwardingBlock> observer)
{
    ask(requestTo(endport, SubnetAttribute::LinearForwardingTable, block), decodeForwardingBlock, std::move(observer));
}

void SmpProber::readRsFec(PortIndex port, Observer<bool> observer)
{
    ask(requestTo(port, SubnetAttribute::PortInfoExtended, m_fabric.topology().port(port).number), decodeRsFec,
        std::move(observer));
}

void SmpProber::readManager(Lid lid, Observer<bool> observer)
{
    const auto isActive = [](Bytes data) { return std::optional((data[20] & 0xf) != 0); };
    ask(requestToLid(lid, SubnetAttribute::SmInfo), isActive, std::move(observer));
}

} // namespace ibscope::discovery

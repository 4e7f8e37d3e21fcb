// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/pollingcontext.h"

#include "mad/ibsim.h"

namespace ibscope {
namespace {

/// 4.096 µs times two to the value, but not the hours that the largest values stand for.
Duration responseTimeOf(const PmaCapabilities& capabilities)
{
    constexpr std::uint8_t aboutFourSeconds = 20;
    return Duration((std::int64_t{4096} << std::min(capabilities.responseTimeValue, aboutFourSeconds)) / 1000);
}

} // namespace

PollingContext::PollingContext(Transport& transport, PollerSettings settings)
    : limits(settings.limits),
      engine(transport, settings.limits, std::move(settings.keys)),
      explorer(engine, settings.discovery),
      outbox(explorer, transport)
{
}

MadRequest PollingContext::requestFor(PortIndex port, AttributeId id) const
{
    const Attribute& wanted = attribute(id);
    const PortIndex agentIndex = topology().agentOf(port);
    const Port& agent = topology().port(agentIndex);
    return {.madClass = wanted.madClass,
            .attributeId = wanted.wireId,
            .address = explorer.addressOf(agentIndex),
            .node = topology().nodeOf(port).guid,
            .portGuid = agent.guid,
            .portSelect =
                wanted.perPort && id != AttributeId::PortSamplesResult ? topology().port(port).number : std::uint8_t{0},
            .responseTime = agent.pma ? responseTimeOf(*agent.pma) : Duration(0)};
}

bool PollingContext::hostsManagerUnderIbsim(PortIndex agent) const
{
    return ibsim::hostsManager(explorer.localPort(), topology().port(agent).capabilityMask);
}

bool PollingContext::wouldCrashManager(PortIndex agent, AttributeId id) const
{
    const auto& pma = topology().port(agent).pma;
    return pma && ibsim::wouldPassOn(*pma, attribute(id)) && hostsManagerUnderIbsim(agent);
}

bool echoesPort(const MadReply& reply, std::uint8_t portSelect)
{
    const std::uint8_t echoed = reply.bytes[attribute(AttributeId::PortCounters).dataOffset + 1];
    return echoed == portSelect || echoed == 0;
}

} // namespace ibscope

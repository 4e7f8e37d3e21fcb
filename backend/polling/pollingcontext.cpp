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
      vendorReads(settings.vendorReads),
      engine(transport, settings.limits, std::move(settings.keys)),
      explorer(engine, settings.discovery),
      outbox(explorer, transport)
{
}

MadRequest PollingContext::requestFor(PortIndex port, AttributeId id) const
{
    const Attribute& wanted = attribute(id);
    const PortIndex endportIndex = topology().endportOf(port);
    const Port& endport = topology().port(endportIndex);
    return {.madClass = wanted.madClass,
            .attributeId = wanted.wireId,
            .address = explorer.addressOf(endportIndex),
            .node = topology().nodeOf(port).guid,
            .portGuid = endport.guid,
            .portSelect =
                wanted.perPort && id != AttributeId::PortSamplesResult ? topology().port(port).number : std::uint8_t{0},
            .responseTime = endport.pma ? responseTimeOf(*endport.pma) : Duration(0)};
}

bool PollingContext::hostsManagerUnderIbsim(PortIndex endport) const
{
    return ibsim::hostsManager(explorer.localPort(), topology().port(endport).capabilityMask);
}

bool PollingContext::wouldCrashManager(PortIndex endport, AttributeId id) const
{
    const auto& pma = topology().port(endport).pma;
    return pma && ibsim::wouldPassOn(*pma, attribute(id)) && hostsManagerUnderIbsim(endport);
}

bool echoesPort(const MadReply& reply, std::uint8_t portSelect)
{
    const std::uint8_t echoed = reply.bytes[attribute(AttributeId::PortCounters).dataOffset + 1];
    return echoed == portSelect || echoed == 0;
}

} // namespace ibscope

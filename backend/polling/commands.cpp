// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/commands.h"

namespace ibscope {
namespace {

std::optional<Duration> defaultPeriodOf(const Attribute& collected)
{
    switch (collected.id) {
    case AttributeId::Module:
    case AttributeId::BitErrors:
        return std::chrono::minutes(2);
    // All but the last are also read whenever their link goes down or comes up.
    case AttributeId::LastLinkDown:
    case AttributeId::LinkDiagnosis:
    case AttributeId::PortInfo:
    case AttributeId::CongestionAlgorithm:
        return std::chrono::minutes(30);
    case AttributeId::PortSamplesControl:
    case AttributeId::PortRcvConCtrl:
    case AttributeId::PortSLRcvFECN:
    case AttributeId::PortSLRcvBECN:
    case AttributeId::PortExtendedSpeedsCounters:
        return usualCollectionPeriod;
    default:
        return staysInForce(collected) ? std::optional(usualCollectionPeriod) : std::nullopt;
    }
}

} // namespace

std::vector<Collection> defaultCollections()
{
    std::vector<Collection> collections;
    for (const Attribute& each : allAttributes()) {
        if (const auto period = defaultPeriodOf(each))
            collections.push_back({each.id, *period});
    }
    return collections;
}

} // namespace ibscope

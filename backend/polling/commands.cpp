// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/commands.h"

#include <algorithm>
#include <array>

namespace ibscope {

std::vector<Collection> defaultCollections()
{
    constexpr std::array followed{AttributeId::PortSamplesControl, AttributeId::PortRcvConCtrl,
                                  AttributeId::PortSLRcvFECN, AttributeId::PortSLRcvBECN,
                                  AttributeId::PortExtendedSpeedsCounters};
    std::vector<Collection> collections;
    for (const Attribute& each : allAttributes()) {
        if (each.madClass == MadClass::Vendor)
            continue;
        if (holdsSettings(each.id) || std::ranges::count(followed, each.id) > 0 || holdsGauges(each))
            collections.push_back({each.id, usualCollectionPeriod});
    }
    return collections;
}

} // namespace ibscope

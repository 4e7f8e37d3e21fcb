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
        if (holdsSettings(each.id) || std::ranges::count(followed, each.id) > 0 ||
            std::ranges::count(each.fields, FieldRole::Gauge, &Field::role) > 0)
            collections.push_back({each.id, std::chrono::minutes(5)});
    }
    return collections;
}

} // namespace ibscope

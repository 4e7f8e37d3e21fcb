// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/layouts.h"

#include <array>

namespace ibscope {
namespace {

constexpr std::array layoutPairs{
    std::pair(AttributeId::PortExtendedSpeedsCounters, AttributeId::PortExtendedSpeedsCountersRsFec),
    std::pair(AttributeId::SwitchCongestionLog, AttributeId::CaCongestionLog)};

} // namespace

AttributeId mainLayoutOf(AttributeId id)
{
    for (const auto& [main, other] : layoutPairs) {
        if (id == other)
            return main;
    }
    return id;
}

std::vector<AttributeId> layoutsOf(AttributeId id)
{
    for (const auto& [main, other] : layoutPairs) {
        if (id == main || id == other)
            return {main, other};
    }
    return {id};
}

} // namespace ibscope

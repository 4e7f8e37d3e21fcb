// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/sampling.h"

#include "base/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace ibscope {

std::optional<Counter> sampledCounter(std::uint16_t select)
{
    if (select == 0 || select > mandatorySamplerQuantities.size())
        return std::nullopt;
    return mandatorySamplerQuantities[select - 1U];
}

std::string samplerSelectName(std::uint16_t select)
{
    const auto counter = sampledCounter(select);
    return counter ? wideField(*counter).name : fmt::format("{:#06x}", select);
}

std::size_t samplerCountersPresent(std::span<const std::uint64_t> control)
{
    const auto value = [&](std::string_view name) {
        return control[fieldIndex(AttributeId::PortSamplesControl, name)];
    };
    const std::uint64_t masks =
        value("CounterMask0") << 42 | value("CounterMasks1to9") << 15 | value("CounterMasks10to14");
    std::size_t present = 0;
    while (present < samplerCounterCount && (masks >> (42 - 3 * present) & 7) != 0)
        ++present;
    return present;
}

std::uint64_t samplerCounterLimit(std::span<const std::uint64_t> control)
{
    const std::uint64_t width = control[fieldIndex(AttributeId::PortSamplesControl, "CounterWidth")];
    return allOnes(16 + 4 * static_cast<unsigned>(std::min<std::uint64_t>(width, 4)));
}

} // namespace ibscope

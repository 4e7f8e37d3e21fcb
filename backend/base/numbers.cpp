// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/numbers.h"

#include <fmt/compile.h>

#include <charconv>

namespace ibscope {

std::string formatGuid(Guid guid)
{
    return fmt::format(FMT_COMPILE("0x{:016x}"), guid);
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text, int base)
{
    if (text.starts_with("0x") || text.starts_with("0X")) {
        text.remove_prefix(2);
        base = 16;
    }
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
    if (error != std::errc() || end != text.end())
        return std::nullopt;
    return value;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/search/portlist.h"

#include "base/numbers.h"
#include "base/textfile.h"

#include <algorithm>

namespace ibscope {

std::optional<std::uint64_t> parseDiagnosticsNumber(std::string_view text)
{
    return parseUnsigned(text, text.starts_with('0') ? 8 : 10);
}

Result<std::vector<std::uint8_t>> parsePortList(std::string_view text)
{
    std::vector<std::uint8_t> ports;
    for (const std::string_view item : splitAtCommas(text)) {
        const std::size_t dash = item.find('-');
        const auto first = parseDiagnosticsNumber(trimmed(item.substr(0, dash)));
        const auto last =
            dash == std::string_view::npos ? first : parseDiagnosticsNumber(trimmed(item.substr(dash + 1)));
        if (!first || !last || std::max(*first, *last) > 254)
            return failure("\"{}\" is not a port from 0 to 254, a range such as 1-10 or a list such as 1,4,8",
                           printable(text));
        if (*first > *last)
            return failure("the port range {} runs backwards", printable(item));
        for (std::uint64_t port = *first; port <= *last; ++port) {
            if (std::ranges::find(ports, port) == ports.end())
                ports.push_back(static_cast<std::uint8_t>(port));
        }
    }
    return ports;
}

} // namespace ibscope

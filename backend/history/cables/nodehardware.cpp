// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/nodehardware.h"

#include <algorithm>

namespace ibscope {
namespace {

std::uint64_t takeVersionPart(std::string_view& version)
{
    const std::string_view part = version.substr(0, version.find('.'));
    version.remove_prefix(std::min(version.size(), part.size() + 1));
    return parseUnsigned(part).value_or(0);
}

} // namespace

std::string modelOf(const Node& node)
{
    // A managed switch is described as MF0;NAME:MODEL/U1.
    const std::string& text = node.description;
    const std::size_t colon = text.rfind(':');
    if (const std::size_t slash = text.find('/', colon);
        node.isSwitch() && text.starts_with("MF") && slash != std::string::npos && slash > colon + 1)
        return text.substr(colon + 1, slash - colon - 1);
    using Chip = std::pair<std::uint16_t, const char*>;
    constexpr std::array chips{Chip{52000, "Switch-IB"},    Chip{53000, "Switch-IB 2"}, Chip{54000, "Quantum"},
                               Chip{54002, "Quantum-2"},    Chip{54004, "Quantum-3"},   Chip{4099, "ConnectX-3"},
                               Chip{4113, "Connect-IB"},    Chip{4115, "ConnectX-4"},   Chip{4119, "ConnectX-5"},
                               Chip{4121, "ConnectX-5 Ex"}, Chip{4123, "ConnectX-6"},   Chip{4129, "ConnectX-7"},
                               Chip{4131, "ConnectX-8"}};
    const auto chip = std::ranges::find(chips, node.deviceId, &Chip::first);
    return chip == chips.end() ? "" : chip->second;
}

bool isOlderFirmware(std::string_view first, std::string_view second)
{
    while (!first.empty() || !second.empty()) {
        const std::uint64_t one = takeVersionPart(first);
        if (const std::uint64_t other = takeVersionPart(second); one != other)
            return one < other;
    }
    return false;
}

} // namespace ibscope

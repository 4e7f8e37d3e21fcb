// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/nodehardware.h"

#include "fabric/models.h"
#include "fabric/structure/descriptions.h"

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
    const std::string_view described = node.isSwitch() ? parseSwitchName(node.description).model : "";
    return std::string(described.empty() ? chipOf(node).name : described);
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

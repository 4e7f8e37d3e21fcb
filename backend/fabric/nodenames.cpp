// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/nodenames.h"

#include <fmt/format.h>

namespace ibscope {

std::string guidEnding(Guid guid)
{
    return fmt::format("{:06x}", guid & 0xffffff);
}

bool hasFactoryName(const Node& node)
{
    return node.name.find(factoryMark) != std::string::npos;
}

std::string describeNode(const Node& node)
{
    return hasFactoryName(node) ? node.name + ' ' + guidEnding(node.guid) : node.name;
}

} // namespace ibscope

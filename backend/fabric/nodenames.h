// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

/// In every description that Mellanox's firmware gives a node.
inline constexpr std::string_view factoryMark = "Mellanox Technologies";

/// The last six digits, which tell the nodes of one name apart.
std::string guidEnding(Guid guid);

/// Whether it goes by the description that it left the factory with, as all of its model do.
bool hasFactoryName(const Node& node);

/// Its name, and after a factory name the ending of its GUID.
std::string describeNode(const Node& node);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace ibscope {

/// Orders names as people do: "leaf2" before "Leaf10".
bool naturallyLess(std::string_view first, std::string_view second);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace ibscope {

/// Orders names as people do: "leaf2" before "Leaf10". The end of a GUID, as in "SwitchIB 0a36c0", is one number.
bool naturallyLess(std::string_view first, std::string_view second);

} // namespace ibscope

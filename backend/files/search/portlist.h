// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <optional>
#include <vector>

namespace ibscope {

/// A number as the diagnostics read one: hexadecimal after 0x, octal after 0, otherwise decimal.
std::optional<std::uint64_t> parseDiagnosticsNumber(std::string_view text);

/// "3", "1-10" or "1,4,8-12": port numbers up to 254, each once, in the order given.
Result<std::vector<std::uint8_t>> parsePortList(std::string_view text);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <functional>
#include <span>
#include <vector>

namespace ibscope {

struct Option {
    std::string_view name;
    /// 0 for none.
    char letter = 0;
    /// Empty for a flag.
    std::string_view valueName;
    /// English; shown through localized().
    const char* help = "";
    std::function<Result<void>(std::string_view value)> apply;
};

/// Parses as getopt_long does and gives the operands. Of two options with one name or letter, the first wins.
Result<std::vector<std::string>> parseArguments(std::span<const std::string> arguments,
                                                std::span<const Option> options);

std::string describeOptions(std::span<const Option> options);

/// For Option::apply. The target must outlive the option.
std::function<Result<void>(std::string_view)> setsFlag(bool& target);
std::function<Result<void>(std::string_view)> setsText(std::string& target);

} // namespace ibscope

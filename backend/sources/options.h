// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "base/time.h"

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
/// An error from Option::apply comes back behind the option's name. Not for two threads at once.
Result<std::vector<std::string>> parseArguments(std::span<const std::string> arguments,
                                                std::span<const Option> options);

/// Stops at the first operand, and gives it and all that follows.
Result<std::vector<std::string>> parseLeadingOptions(std::span<const std::string> arguments,
                                                     std::span<const Option> options);

std::string describeOptions(std::span<const Option> options);

/// For Option::apply. The target must outlive the option.
std::function<Result<void>(std::string_view)> setsFlag(bool& target);
std::function<Result<void>(std::string_view)> setsText(std::string& target);
/// Seconds, or a number with a unit.
std::function<Result<void>(std::string_view)> setsSpan(std::optional<Duration>& target);

/// A whole number from `least` to `most`, in decimal or after 0x in hexadecimal.
Result<std::uint64_t> parseNumberWithin(std::string_view text, std::uint64_t least, std::uint64_t most);

/// `Target` is an unsigned type, or an optional one, that holds `most`.
template <typename Number, typename Target>
std::function<Result<void>(std::string_view)> setsNumber(Target& target, Number least, Number most)
{
    return [&target, least, most](std::string_view text) {
        return parseNumberWithin(text, least, most).map([&](std::uint64_t number) {
            target = static_cast<Number>(number);
        });
    };
}

} // namespace ibscope

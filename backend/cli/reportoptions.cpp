// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/reportoptions.h"

namespace ibscope {

Option textOrJsonOption(bool& json)
{
    return {"format", 0, "FORMAT", translatable("text (the default) or json"),
            [&json](std::string_view name) -> Result<void> {
                if (name != "text" && name != "json")
                    return failure("\"{}\" is neither text nor json.", printable(name));
                json = name == "json";
                return {};
            }};
}

std::function<Result<void>(std::string_view)> setsSpan(std::optional<Duration>& target)
{
    return [&target](std::string_view text) { return parseDuration(text).map([&](Duration span) { target = span; }); };
}

Result<Time> parseTimeOrEnd(std::string_view text)
{
    return text == "start" ? Time::min() : text == "end" ? Time::max() : parseTime(text);
}

} // namespace ibscope

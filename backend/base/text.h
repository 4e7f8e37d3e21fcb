// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace ibscope {

/// Marks a literal that is shown later through localized().
constexpr const char* translatable(const char* english)
{
    return english;
}

/// The window installs one before it starts any thread. Without one, text stays English.
using Translator = std::string (*)(const char* english);
void installTranslator(Translator translator);

/// The pattern that localized() would fill in.
std::string translationOf(const char* english);

std::string formatLocalized(const char* english, fmt::format_args arguments);

/// A sentence for people, in their language. `english` is a fmt pattern; outside text goes in `arguments` only.
template <typename... Arguments>
std::string localized(const char* english, const Arguments&... arguments)
{
    return formatLocalized(english, fmt::make_format_args(arguments...));
}

/// Outside text as valid UTF-8 with no control characters, so that it cannot steer a terminal.
std::string printable(std::string_view untrusted);

std::string_view trimmed(std::string_view text);

} // namespace ibscope

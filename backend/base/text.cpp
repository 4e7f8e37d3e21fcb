// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"

#include <cstdint>

namespace ibscope {
namespace {

Translator installedTranslator = nullptr;

/// Length of the printable UTF-8 character that `text` starts with; 0 if it starts with anything else.
std::size_t printableCharacterLength(std::string_view text)
{
    const auto lead = static_cast<std::uint8_t>(text.front());
    if (lead < 0x80)
        return lead >= 0x20 && lead != 0x7f ? 1 : 0;
    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length)
        return 0;
    std::uint32_t code = lead & (0x7fU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (byte & 0x3f);
    }
    const std::uint32_t smallest = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    const bool reordersText = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < smallest || code > 0x10ffff || surrogate || reordersText ? 0 : length;
}

} // namespace

void installTranslator(Translator translator)
{
    installedTranslator = translator;
}

std::string translationOf(const char* english)
{
    return installedTranslator ? installedTranslator(english) : english;
}

std::string formatLocalized(const char* english, fmt::format_args arguments)
{
    return installedTranslator ? fmt::vformat(installedTranslator(english), arguments)
                               : fmt::vformat(english, arguments);
}

std::string printable(std::string_view untrusted)
{
    std::string result;
    result.reserve(untrusted.size());
    while (!untrusted.empty()) {
        const std::size_t length = printableCharacterLength(untrusted);
        result += length > 0 ? untrusted.substr(0, length) : " ";
        untrusted.remove_prefix(length > 0 ? length : 1);
    }
    return result;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/reportoptions.h"

#include <algorithm>
#include <cctype>

namespace ibscope {

Result<std::uint64_t> parseByteSize(std::string_view text)
{
    constexpr std::string_view prefixes = "KMGT";
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const auto number = parseUnsigned(text.substr(0, digits));
    const std::string_view unit = trimmed(text.substr(digits));
    const std::size_t prefix =
        unit.empty() ? std::string_view::npos
                     : prefixes.find(static_cast<char>(std::toupper(static_cast<unsigned char>(unit.front()))));
    const std::string_view rest = unit.substr(prefix == std::string_view::npos ? 0 : 1);
    const unsigned shift = prefix == std::string_view::npos ? 0 : 10 * (static_cast<unsigned>(prefix) + 1);
    if (!number || *number == 0 || *number > allOnes(63 - shift) || !(rest.empty() || rest == "B" || rest == "iB"))
        return failure("\"{}\" is not a size. Give bytes, or a whole number with K, M, G or T.", printable(text));
    return *number << shift;
}

Option thresholdsOption(std::string& path)
{
    return {"thresholds", 0, "FILE", translatable("An error_thresholds file (default: the system's)"), setsText(path)};
}

Result<ErrorThresholds> readChosenThresholds(const std::string& path)
{
    return path.empty() ? readSystemErrorThresholds() : readErrorThresholds(path);
}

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

Option exportFormatOption(ExportFormat& format)
{
    return {"format", 0, "FORMAT", translatable("text (the default), csv or json"),
            [&format](std::string_view name) -> Result<void> {
                if (name != "text" && name != "csv" && name != "json")
                    return failure("\"{}\" is not one of text, csv and json.", printable(name));
                format = name == "text" ? ExportFormat::Text : name == "csv" ? ExportFormat::Csv : ExportFormat::Json;
                return {};
            }};
}

Result<Time> parseTimeOrEnd(std::string_view text)
{
    return text == "start" ? Time::min() : text == "end" ? Time::max() : parseTime(text);
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/reportoptions.h"

namespace ibscope {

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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findings.h"
#include "base/textfile.h"

namespace ibscope {

Result<ErrorThresholds> readErrorThresholds(const std::filesystem::path& path)
{
    constexpr std::size_t maxBytes = 1 << 20;
    const auto text = readTextFile(path, maxBytes);
    if (!text)
        return failureOf(text);

    ErrorThresholds thresholds;
    for (const auto& [number, line] : settingLines(*text)) {
        const std::size_t equals = line.find('=');
        const auto value =
            equals == std::string_view::npos ? std::nullopt : parseUnsigned(trimmed(line.substr(equals + 1)));
        if (!value) {
            return failure("{}, line {}: expected a counter and a whole number in UTF-8 text, such as "
                           "SymbolErrorCounter=10.",
                           printable(path.string()), number);
        }
        const std::string_view name = trimmed(line.substr(0, equals));
        const auto counter = findCounter(name);
        if (!counter || isTraffic(*counter)) {
            return failure("{}, line {}: \"{}\" is not an error counter. Spell it as perfquery does.",
                           printable(path.string()), number, printable(name.substr(0, 80)));
        }
        thresholds[*counter] = *value;
    }
    return thresholds;
}

Result<ErrorThresholds> readSystemErrorThresholds()
{
    const std::filesystem::path path = "/etc/infiniband-diags/error_thresholds";
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable) ? readErrorThresholds(path) : ErrorThresholds{};
}

} // namespace ibscope

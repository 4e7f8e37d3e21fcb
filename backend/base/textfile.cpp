// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

namespace ibscope {

namespace {

tl::unexpected<Error> fileTooLarge(std::string_view name, std::size_t maxBytes)
{
    return failure("{} is larger than the limit of {} MiB.", name, maxBytes >> 20);
}

} // namespace

Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes)
{
    const std::string name = printable(path.string());
    const auto unreadable = [&] {
        return failure("Cannot read {}: {}.", name, std::generic_category().message(errno));
    };
    std::error_code noSize;
    if (const auto size = std::filesystem::file_size(path, noSize); !noSize && size > maxBytes)
        return fileTooLarge(name, maxBytes);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file)
        return unreadable();
    return readText(name, maxBytes, [&](std::span<char> block) -> Result<std::size_t> {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()))
            return unreadable();
        return count;
    });
}

Result<std::string> readText(std::string_view name, std::size_t maxBytes,
                             const std::function<Result<std::size_t>(std::span<char>)>& read)
{
    std::string text;
    std::array<char, 65536> block{};
    while (true) {
        const auto count = read(block);
        if (!count)
            return failureOf(count);
        if (*count == 0)
            break;
        if (text.size() + *count > maxBytes)
            return fileTooLarge(name, maxBytes);
        text.append(block.data(), *count);
    }
    // Split, a file of line ends alone would take sixteen times its size.
    constexpr std::ptrdiff_t mostLines = 16'000'000;
    if (std::ssize(text) > mostLines &&
        std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > mostLines)
        return failure("{} has more than the limit of {} lines.", name, mostLines);
    if (text.starts_with("\xef\xbb\xbf"))
        text.erase(0, 3);
    return text;
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = 0;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r')
            ++end;
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

std::vector<SettingLine> settingLines(std::string_view text)
{
    std::vector<SettingLine> settings;
    std::size_t number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (const std::string_view setting = trimmed(line.substr(0, line.find('#'))); !setting.empty())
            settings.push_back({number, setting});
    }
    return settings;
}

std::vector<std::string_view> splitAtCommas(std::string_view text)
{
    std::vector<std::string_view> items;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        items.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return items;
}

} // namespace ibscope

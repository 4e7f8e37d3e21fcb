// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

namespace ibscope {

/// The file's bytes less a UTF-8 byte order mark. Pipes work too. More than `maxBytes` is refused.
Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes);

/// The same from `read`, which fills the start of a block and gives its length, or 0 at the end. `name` is for
/// messages.
Result<std::string> readText(std::string_view name, std::size_t maxBytes,
                             const std::function<Result<std::size_t>(std::span<char>)>& read);

/// Lines without their LF, CRLF or CR. Element n is line n + 1.
std::vector<std::string_view> splitLines(std::string_view text);

struct SettingLine {
    std::size_t number; ///< From 1
    std::string_view text;
};

/// The lines that say something once their # comment and surrounding blanks are removed.
std::vector<SettingLine> settingLines(std::string_view text);

/// The items between commas, trimmed. Empty ones are kept, so there is at least one.
std::vector<std::string_view> splitAtCommas(std::string_view text);

} // namespace ibscope

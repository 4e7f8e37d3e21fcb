// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace ibscope {

using JsonValue = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8 are replaced.
std::string compactText(const JsonValue& value);

/// Gives `take` the content, unless there is no such file. It fails too if `take` finds a member missing or of another
/// type.
Result<void> readJsonFile(const std::filesystem::path& path, const std::function<void(const JsonValue&)>& take);

/// Waits for the disk. A kill or a power cut leaves either the old content or the new.
Result<void> writeJsonFile(const std::filesystem::path& path, const JsonValue& value);

} // namespace ibscope

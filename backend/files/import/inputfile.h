// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <filesystem>

namespace ibscope {

/// A text file that a user has named as a fabric or a plan.
struct InputFile {
    std::string text;
    /// For messages.
    std::string name;
    std::filesystem::path path;
    Time modified;
};

/// The file may be gzipped. "-" is standard input, and an ibdiagnet folder stands for its most telling file.
Result<InputFile> readInputFile(const std::filesystem::path& path);

/// Whether it is a folder with a fabric that ibdiagnet or opensm wrote, and with no recording.
bool isDiagnosticFolder(const std::filesystem::path& path);

} // namespace ibscope

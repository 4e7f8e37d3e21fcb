// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/topology.h"

#include <filesystem>

namespace ibscope {

struct NameMapFile {
    NameMap names;
    /// About the lines that could not be read, with their numbers.
    std::vector<std::string> warnings;
};

/// The file that the installed diagnostics read.
std::filesystem::path systemNameMapPath();

Result<NameMapFile> readNameMap(const std::filesystem::path& path);

/// The same for text in memory. `fileName` is for messages.
NameMapFile parseNameMap(std::string_view text, std::string_view fileName = "text");

/// Keeps the comments and other entries of an existing file. An empty name removes the node's entry.
Result<void> saveNameMap(const std::filesystem::path& path, const NameMap& names);

} // namespace ibscope

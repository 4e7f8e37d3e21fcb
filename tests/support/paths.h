// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ibscope::test {

std::filesystem::path sourcePath(std::string_view relative);

/// One of our own programs, as built.
std::string programPath(std::string_view name);

/// A file of the public samples, which are not part of the project. Tests that need one skip where it is missing.
/// The folder is named by IBSCOPE_SAMPLES.
std::filesystem::path samplePath(std::string_view relative);

std::string readFile(const std::filesystem::path& path);

/// A folder that goes, with all in it, when this does.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path m_path;
};

} // namespace ibscope::test

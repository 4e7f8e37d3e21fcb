// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <filesystem>

namespace ibscope {

/// A new file beside `target` that takes its place once it is complete, and otherwise goes when this does.
class StagedFile {
public:
    StagedFile() = default;
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    /// Makes the file, empty. A symbolic link at `target` stays one, and a file there passes on its permissions.
    Result<void> create(const std::filesystem::path& target);

    const std::filesystem::path& path() const { return m_path; }

    Result<void> commit();

private:
    std::filesystem::path m_target;
    std::filesystem::path m_path;
};

/// Makes an empty file, and gives errno if it cannot or there is one already.
int createNewFile(const std::filesystem::path& path);

tl::unexpected<Error> cannotWrite(const std::filesystem::path& path, int errorNumber);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedstate.h"

#include <filesystem>
#include <utility>

namespace ibscope {

/// $STATE_DIRECTORY, which systemd sets for a unit, else ibscope in $XDG_STATE_HOME or ~/.local/state.
Result<std::filesystem::path> defaultStateFolder();

/// One fabric's file in a folder that has one for each fabric, and that other runs use too. A file that cannot be read
/// is never replaced. One thread at a time uses this.
class StateFolder {
public:
    /// What other runs have made of `base`, for mergeStates().
    struct Changes {
        ExpectedState base;
        ExpectedState theirs;
    };

    explicit StateFolder(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// The state of the fabric that `seen` is all or a part of, if an earlier run has left one.
    std::optional<ExpectedState> recall(const ExpectedState& seen);

    /// Costs one stat() unless the file has changed.
    void reread();

    /// Joins `state` with what other runs have written meanwhile.
    Result<void> save(const ExpectedState& state);

    /// What reread() and save() have found. Take them before either is called again.
    std::optional<Changes> takeChanges() { return std::exchange(m_changes, std::nullopt); }

    /// False before the first save, and once the file has been deleted or damaged.
    bool hasFile() const { return !m_path.empty(); }

    /// Why a file that may be this fabric's could not be read; empty if there is none.
    const std::string& readProblem() const { return m_readProblem; }

private:
    /// The inode, the size, and the time of the last change in seconds and nanoseconds.
    using Stamp = std::array<std::int64_t, 4>;

    Stamp stamp() const;
    std::optional<ExpectedState> find(const ExpectedState& seen);
    void read();
    void noteStored(ExpectedState stored);
    Result<void> write(const ExpectedState& state);

    std::filesystem::path m_folder;
    /// Empty until the fabric has a file.
    std::filesystem::path m_path;
    Stamp m_stamp{};
    ExpectedState m_stored;
    std::optional<Changes> m_changes;
    std::string m_readProblem;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/database.h"

#include <set>

namespace ibscope::store {

/// The commits that another program's lock has kept out of a recording, in a file beside it. That file is only
/// appended to and is read without a lock, so nobody can hold it up.
class PendingRows {
public:
    /// Null, with errno set, if it cannot be made.
    static std::unique_ptr<PendingRows> create(const std::filesystem::path& recording);
    /// Null if there is none.
    static std::unique_ptr<PendingRows> open(const std::filesystem::path& recording);
    static std::filesystem::path pathFor(const std::filesystem::path& recording);

    PendingRows(std::filesystem::path path, int descriptor) : m_path(std::move(path)), m_descriptor(descriptor) {}
    PendingRows(const PendingRows&) = delete;
    PendingRows& operator=(const PendingRows&) = delete;
    ~PendingRows();

    /// `anchor` identifies the recording's last entry, which these rows follow. Gives errno, or 0.
    int commit(std::uint64_t anchor, std::span<const Table> cleared, std::span<const Row> rows);

    /// Takes in the commits made since. False if the file has been removed or replaced.
    bool refresh();

    bool follows(std::uint64_t anchor) const { return m_anchor == anchor; }
    const std::set<Table>& cleared() const { return m_cleared; }
    std::uint64_t bytes() const { return m_end; }

    std::optional<Row> read(Table table, std::int64_t id) const;
    /// The table's rows after an id, in order. False if one could not be read, or `take` had enough.
    bool forEach(Table table, std::int64_t after, const std::function<bool(Row)>& take) const;

    /// Succeeds only once the writer has gone, and for one caller.
    bool takeOver() const;
    void remove() const;

private:
    struct Place {
        std::uint64_t offset = 0;
        std::uint32_t size = 0;
    };

    std::filesystem::path m_path;
    int m_descriptor;
    /// Of the last whole commit.
    std::uint64_t m_end = 0;
    std::optional<std::uint64_t> m_anchor;
    std::set<Table> m_cleared;
    std::map<Table, std::map<std::int64_t, Place>> m_rows;
};

} // namespace ibscope::store

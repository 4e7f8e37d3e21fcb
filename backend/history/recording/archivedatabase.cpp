// SPDX-License-Identifier: GPL-3.0-or-later
// What a Database does only for an archive.
#include "history/recording/database.h"
#include "history/recording/pendingrows.h"

#include <sqlite3.h>

namespace ibscope::store {
namespace {

const char* tableOfEntry(std::int64_t entry)
{
    return entry < firstThinnedEntry ? "entries" : "thinned";
}

} // namespace

Result<bool> Database::replace(std::span<const std::int64_t> entries, std::span<const Row> rows)
{
    const std::scoped_lock lock(m_mutex);
    if (m_pending)
        return false;
    return transact([&] {
        std::string erasing;
        for (const std::int64_t entry : entries) {
            erasing += fmt::format("DELETE FROM {} WHERE id = {}; DELETE FROM parts WHERE id >= {} AND id < {};",
                                   tableOfEntry(entry), entry, partId(entry, 0), partId(entry + 1, 0));
        }
        int status = execute(erasing);
        for (const Row& row : rows)
            status = status == SQLITE_OK ? insert(row) : status;
        return status;
    });
}

Database::Size Database::size()
{
    const std::scoped_lock lock(m_mutex);
    const auto number = [this](const char* sql) { return static_cast<std::uint64_t>(queryNumber(sql).value_or(0)); };
    const std::uint64_t pageBytes = number("PRAGMA page_size");
    const std::uint64_t file = number("PRAGMA page_count") * pageBytes + (m_pending ? m_pending->bytes() : 0);
    return {file, file - std::min(file, number("PRAGMA freelist_count") * pageBytes)};
}

bool Database::hasDropped(std::int64_t entry)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_isArchive)
        return false;
    const std::string sql = fmt::format("SELECT 1 FROM {} WHERE id = ?", tableOfEntry(entry));
    sqlite3_stmt* statement = prepared(sql);
    if (!statement)
        return false;
    sqlite3_bind_int64(statement, 1, entry);
    const bool dropped = sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_reset(statement);
    return dropped;
}

std::optional<std::vector<std::int64_t>> Database::listEntries()
{
    sqlite3_stmt* statement = prepared("SELECT id FROM entries UNION ALL SELECT id FROM thinned ORDER BY id");
    std::vector<std::int64_t> entries;
    while (statement && sqlite3_step(statement) == SQLITE_ROW)
        entries.push_back(sqlite3_column_int64(statement, 0));
    if (!statement || sqlite3_reset(statement) != SQLITE_OK)
        return std::nullopt;
    if (m_pending) {
        m_pending->forEach(Table::Entries, 0, [&](const Row& row) { return entries.push_back(row.id), true; });
        std::ranges::sort(entries);
    }
    return entries;
}

} // namespace ibscope::store

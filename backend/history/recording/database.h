// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/bytes.h"

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>

struct sqlite3;
struct sqlite3_stmt;

namespace ibscope::store {

/// Each table of a recording maps numbers to checked, compressed bytes.
enum class Table : std::uint8_t {
    Entries,
    Parts,
    OpenSweeps,
    OpenReadings,
    Thinned, ///< Only in an archive: the entries that thinning has made
};

/// Entries are numbered from 1, and those in Table::Thinned from here.
constexpr std::int64_t firstThinnedEntry = std::int64_t{1} << 40;

constexpr std::int64_t partId(std::int64_t entry, std::size_t part)
{
    return entry << 20 | static_cast<std::int64_t>(part);
}

struct Row {
    Table table = Table::Entries;
    std::int64_t id = 0;
    /// As stored.
    Bytes packed;

    static Row pack(Table table, std::int64_t id, ByteView content);

    /// Absent if it is damaged, or is another row's.
    std::optional<Bytes> unpack() const;
};

class PendingRows;

/// A recording's file. Any thread may call. No call leaves the file locked.
class Database {
public:
    /// `path` is an empty file, which messages call `shownPath`.
    static Result<std::shared_ptr<Database>> create(const std::filesystem::path& path,
                                                    const std::filesystem::path& shownPath);
    static Result<std::shared_ptr<Database>> open(const std::filesystem::path& path);

    /// For writing on. The file may be empty, and is then made an archive.
    static Result<std::shared_ptr<Database>> openArchive(const std::filesystem::path& path);

    explicit Database(std::filesystem::path path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Empties `cleared` and adds `rows`, all or nothing. While another program holds a lock they go to PendingRows,
    /// which every read takes into account, and from there into the file with the first commit that gets through.
    Result<void> commit(std::span<const Table> cleared, std::span<const Row> rows);
    bool hasPendingRows();

    /// Removes entries with their parts and adds `rows`, all or nothing. False while another program holds a lock.
    Result<bool> replace(std::span<const std::int64_t> entries, std::span<const Row> rows);

    /// Gives the room of deleted rows back, if no reader is in the way: that of so many pages, or with 0 of all.
    void compact(std::size_t pages = 0);

    struct Size {
        /// Both include the pending rows.
        std::uint64_t file = 0;
        std::uint64_t used = 0;
    };
    Size size();

    const std::filesystem::path& path() const { return m_path; }
    bool isArchive() const { return m_isArchive; }
    /// Whether an archive has been thinned of this entry.
    bool hasDropped(std::int64_t entry);

    /// That of the file, which may be an earlier one than formatVersion.
    int format() const { return m_format; }

    struct Scan {
        std::vector<Row> rows;
        /// The rest of some table could not be reached.
        bool broken = false;
        bool cutShort = false;
        std::uint64_t fileBytes = 0;
        /// Of an archive, all the entries that it still has, in order.
        std::optional<std::vector<std::int64_t>> entries;
    };

    /// For each table the rows after an id, all as of one instant.
    Result<Scan> scan(const std::map<Table, std::int64_t>& after);

    /// Absent if it is missing or cannot be reached.
    std::optional<Row> read(Table table, std::int64_t id);

private:
    Result<void> connect();
    Result<void> checkIdentity();
    Result<void> createTables();
    std::uint64_t lastAnchor();
    std::optional<std::vector<std::int64_t>> listEntries();
    Result<bool> transact(const std::function<int()>& change);
    int clear(Table table);
    Result<bool> mergePendingRows();
    void findPendingRows();
    void adoptPendingRows();
    bool replaced() const;
    void measure(Scan& scan);
    int execute(const std::string& sql);
    sqlite3_stmt* prepared(const std::string& sql);
    std::optional<std::int64_t> queryNumber(const std::string& sql);
    bool select(Table table, const char* comparison, std::int64_t id, const std::function<bool(Row)>& take);
    int insert(const Row& row);
    tl::unexpected<Error> readFailure() const;
    tl::unexpected<Error> writeFailure() const;

    std::filesystem::path m_path;
    std::filesystem::path m_shownPath;
    int m_format = formatVersion;
    bool m_isArchive = false;
    std::mutex m_mutex;
    sqlite3* m_connection = nullptr;
    std::map<std::string, sqlite3_stmt*> m_statements;
    std::unique_ptr<PendingRows> m_pending;
    /// Of the last entry that this connection has put in the file.
    std::uint64_t m_anchor = 0;
};

} // namespace ibscope::store

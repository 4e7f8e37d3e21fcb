// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/database.h"

#include "base/numbers.h"
#include "base/stagedfile.h"
#include "history/recording/pendingrows.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace ibscope::store {
namespace {

/// "IBSC".
constexpr int applicationId = 0x49425343;
constexpr std::array<const char*, 5> tableNames{"entries", "parts", "open_sweeps", "open_readings", "thinned"};
constexpr const char* writerPragmas = "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF";
constexpr int readerPatienceMilliseconds = 30'000;
/// Enough for a look by ibscope itself, and too little to delay a stop.
constexpr int writerPatienceMilliseconds = 200;

const char* nameOf(Table table)
{
    return tableNames[static_cast<std::size_t>(table)];
}

/// A row ends in the checksum of its content and id.
std::uint64_t anchorOf(const Row& entry)
{
    constexpr std::size_t size = sizeof(std::uint64_t);
    return entry.packed.size() < size ? 0 : readBigEndian<std::uint64_t>(entry.packed, entry.packed.size() - size);
}

} // namespace

Row Row::pack(Table table, std::int64_t id, ByteView content)
{
    // With the id inside the checksum, a damaged index cannot pass one row off as another.
    Bytes plain(content.size() + sizeof id);
    std::ranges::copy(content, plain.begin());
    writeBigEndian(plain, content.size(), static_cast<std::uint64_t>(id));
    return {table, id, compress(plain)};
}

std::optional<Bytes> Row::unpack() const
{
    auto plain = decompress(packed);
    if (!plain || plain->size() < sizeof id ||
        readBigEndian<std::uint64_t>(*plain, plain->size() - sizeof id) != static_cast<std::uint64_t>(id))
        return std::nullopt;
    plain->resize(plain->size() - sizeof id);
    return plain;
}

Database::Database(std::filesystem::path path) : m_path(std::move(path)) {}

Database::~Database()
{
    for (const auto& [sql, statement] : m_statements)
        sqlite3_finalize(statement);
    sqlite3_close(m_connection);
}

Result<void> Database::connect()
{
    // Absolute, so that it is never taken for a URI. Even a reader asks to write, to undo a killed writer's last step.
    std::error_code error;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(std::filesystem::absolute(m_path, error).c_str(), &m_connection, flags, nullptr) != SQLITE_OK)
        return readFailure();
    sqlite3_busy_timeout(m_connection, readerPatienceMilliseconds);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(m_connection, feature, 0, nullptr);
    sqlite3_drop_modules(m_connection, nullptr);
    return {};
}

Result<std::shared_ptr<Database>> Database::create(const std::filesystem::path& path,
                                                   const std::filesystem::path& shownPath)
{
    auto database = std::make_shared<Database>(path);
    database->m_shownPath = shownPath;
    if (const auto connected = database->connect(); !connected)
        return failureOf(connected);
    return database->createTables().map([&] { return database; });
}

Result<void> Database::createTables()
{
    // The rollback journal is SQLite's default; its write-ahead log does not work on network file systems.
    std::string schema = fmt::format("PRAGMA auto_vacuum = INCREMENTAL; {}; BEGIN; "
                                     "PRAGMA application_id = {}; PRAGMA user_version = {};",
                                     writerPragmas, applicationId, formatVersion);
    for (const char* name : std::span(tableNames).first(tableNames.size() - (m_isArchive ? 0 : 1)))
        schema += fmt::format("CREATE TABLE {} (id INTEGER PRIMARY KEY, data BLOB NOT NULL);", name);
    if (execute(schema + "COMMIT") != SQLITE_OK)
        return writeFailure();
    sqlite3_busy_timeout(m_connection, writerPatienceMilliseconds);
    return {};
}

Result<std::shared_ptr<Database>> Database::open(const std::filesystem::path& path)
{
    auto database = std::make_shared<Database>(path);
    return database->connect().and_then([&] { return database->checkIdentity(); }).map([&] {
        database->adoptPendingRows();
        return database;
    });
}

Result<std::shared_ptr<Database>> Database::openArchive(const std::filesystem::path& path)
{
    auto database = std::make_shared<Database>(path);
    database->m_shownPath = path;
    if (const auto connected = database->connect(); !connected)
        return failureOf(connected);
    database->m_isArchive = true;
    if (database->queryNumber("PRAGMA page_count") == 0)
        return database->createTables().map([&] { return database; });
    if (const auto known = database->checkIdentity(); !known)
        return failureOf(known);
    if (!database->m_isArchive)
        return failure("{} is a recording, not an archive. Move it away.", printable(path.string()));
    database->execute(fmt::format("PRAGMA writable_schema = OFF; PRAGMA query_only = OFF; {}", writerPragmas));
    database->findPendingRows();
    if (const auto merged = database->m_pending ? database->mergePendingRows() : true; !merged || !*merged)
        return merged ? database->writeFailure() : failureOf(merged);
    database->m_anchor = database->lastAnchor();
    sqlite3_busy_timeout(database->m_connection, writerPatienceMilliseconds);
    return database;
}

Result<void> Database::checkIdentity()
{
    // The first lets SQLite read a file that is shorter than its header says; the second keeps it from writing.
    execute("PRAGMA writable_schema = ON; PRAGMA query_only = ON; PRAGMA cell_size_check = ON");
    const auto application = queryNumber("PRAGMA application_id");
    const auto version = application ? queryNumber("PRAGMA user_version") : std::nullopt;
    const std::string name = printable(m_path.string());
    if (!version)
        return readFailure();
    if (application != applicationId || version < 1)
        return failure("{} is not an ibscope recording.", name);
    if (version > formatVersion) {
        return failure(
            "{} is a recording of format {}, and this ibscope reads up to format {}. Open it with a newer one.", name,
            *version, formatVersion);
    }
    m_format = static_cast<int>(*version);
    m_isArchive = prepared("SELECT id FROM thinned") != nullptr;
    return {};
}

int Database::execute(const std::string& sql)
{
    return sqlite3_exec(m_connection, sql.c_str(), nullptr, nullptr, nullptr);
}

sqlite3_stmt* Database::prepared(const std::string& sql)
{
    sqlite3_stmt*& statement = m_statements[sql];
    if (!statement)
        sqlite3_prepare_v2(m_connection, sql.c_str(), -1, &statement, nullptr);
    return statement;
}

std::optional<std::int64_t> Database::queryNumber(const std::string& sql)
{
    sqlite3_stmt* statement = prepared(sql);
    if (!statement)
        return std::nullopt;
    const bool found = sqlite3_step(statement) == SQLITE_ROW;
    const std::int64_t number = found ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_reset(statement);
    return found ? std::optional(number) : std::nullopt;
}

int Database::insert(const Row& row)
{
    sqlite3_stmt* statement = prepared(fmt::format("INSERT OR REPLACE INTO {} VALUES (?, ?)", nameOf(row.table)));
    if (!statement)
        return sqlite3_errcode(m_connection);
    sqlite3_bind_int64(statement, 1, row.id);
    sqlite3_bind_blob64(statement, 2, row.packed.data(), row.packed.size(), SQLITE_STATIC);
    sqlite3_step(statement);
    if (row.table == Table::Entries)
        m_anchor = anchorOf(row);
    return sqlite3_reset(statement);
}

int Database::clear(Table table)
{
    return execute(fmt::format("DELETE FROM {}", nameOf(table)));
}

/// False if another program holds a lock.
Result<bool> Database::transact(const std::function<int()>& change)
{
    // All waiting for readers is done here, before anything has been written.
    const int status = execute("BEGIN EXCLUSIVE");
    if (status == SQLITE_BUSY)
        return false;
    if (status == SQLITE_OK && change() == SQLITE_OK && execute("COMMIT") == SQLITE_OK)
        return true;
    auto failed = writeFailure();
    execute("ROLLBACK");
    return failed;
}

/// The pending file goes before anything more is committed, so merging it again after a kill changes nothing.
Result<bool> Database::mergePendingRows()
{
    const auto merged = transact([this] {
        bool sound =
            std::ranges::all_of(m_pending->cleared(), [this](Table table) { return clear(table) == SQLITE_OK; });
        for (std::size_t table = 0; sound && table < tableNames.size(); ++table)
            sound = m_pending->forEach(static_cast<Table>(table), 0,
                                       [this](const Row& row) { return insert(row) == SQLITE_OK; });
        return sound ? SQLITE_OK : SQLITE_IOERR;
    });
    if (merged && *merged)
        std::exchange(m_pending, nullptr)->remove();
    return merged;
}

Result<void> Database::commit(std::span<const Table> cleared, std::span<const Row> rows)
{
    const std::scoped_lock lock(m_mutex);
    Result<bool> written = m_pending ? mergePendingRows() : true;
    if (written && cleared.empty() && rows.empty())
        return {};
    if (written && *written) {
        written = transact([&] {
            int status = SQLITE_OK;
            for (const Table table : cleared)
                status = status == SQLITE_OK ? clear(table) : status;
            for (const Row& row : rows)
                status = status == SQLITE_OK ? insert(row) : status;
            return status;
        });
    }
    if (!written || *written)
        return written.map([](bool) {});
    if (!m_pending)
        m_pending = PendingRows::create(sqlite3_db_filename(m_connection, "main"));
    if (const int failed = m_pending ? m_pending->commit(m_anchor, cleared, rows) : errno; failed != 0)
        return cannotWrite(PendingRows::pathFor(m_shownPath), failed);
    return {};
}

bool Database::hasPendingRows()
{
    const std::scoped_lock lock(m_mutex);
    return m_pending != nullptr;
}

/// Rows that do not follow the file's last entry have been merged already, or are another recording's.
void Database::findPendingRows()
{
    if (!m_pending || !m_pending->refresh())
        m_pending = PendingRows::open(sqlite3_db_filename(m_connection, "main"));
    if (!m_pending)
        return;
    if (!m_pending->follows(lastAnchor()))
        m_pending.reset();
}

std::uint64_t Database::lastAnchor()
{
    std::uint64_t anchor = 0;
    select(Table::Entries, "=", queryNumber("SELECT max(id) FROM entries").value_or(0), [&](const Row& last) {
        anchor = anchorOf(last);
        return false;
    });
    return anchor;
}

/// Makes one file again of what a recorder has left as two, if that can be done at once.
void Database::adoptPendingRows()
{
    findPendingRows();
    if (!m_pending || !m_pending->takeOver() || !m_pending->refresh())
        return;
    sqlite3_busy_timeout(m_connection, 0);
    execute("PRAGMA query_only = OFF");
    if (!mergePendingRows().value_or(false))
        m_pending.reset();
    execute("PRAGMA query_only = ON");
    sqlite3_busy_timeout(m_connection, readerPatienceMilliseconds);
}

void Database::compact(std::size_t pages)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_pending)
        execute(fmt::format("PRAGMA incremental_vacuum({})", pages));
}

/// False if some rows could not be reached, or `take` had enough.
bool Database::select(Table table, const char* comparison, std::int64_t id, const std::function<bool(Row)>& take)
{
    sqlite3_stmt* statement =
        prepared(fmt::format("SELECT id, data FROM {} WHERE id {} ? ORDER BY id", nameOf(table), comparison));
    if (!statement)
        return false;
    sqlite3_bind_int64(statement, 1, id);
    bool taken = true;
    while (taken && sqlite3_step(statement) == SQLITE_ROW) {
        const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement, 1));
        taken =
            take({table, sqlite3_column_int64(statement, 0), Bytes(data, data + sqlite3_column_bytes(statement, 1))});
    }
    return sqlite3_reset(statement) == SQLITE_OK && taken;
}

/// The journal is found by name, so reading on could undo the writes to the file that now has that name.
bool Database::replaced() const
{
    int moved = 0;
    sqlite3_file_control(m_connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    std::error_code error;
    return moved != 0 && std::filesystem::exists(m_path, error);
}

/// Through SQLite's own descriptor: closing another would drop this process's locks on the file.
void Database::measure(Scan& scan)
{
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    std::array<std::uint8_t, 32> header{};
    sqlite3_int64 size = 0;
    file->pMethods->xRead(file, header.data(), header.size(), 0);
    file->pMethods->xFileSize(file, &size);
    scan.fileBytes = static_cast<std::uint64_t>(size);
    scan.cutShort =
        size < sqlite3_int64{readBigEndian<std::uint16_t>(header, 16)} * readBigEndian<std::uint32_t>(header, 28);
}

Result<Database::Scan> Database::scan(const std::map<Table, std::int64_t>& after)
{
    const std::scoped_lock lock(m_mutex);
    if (replaced())
        return failure("{} has been replaced by another file. Open it again.", printable(m_path.string()));
    execute("BEGIN");
    Result<Scan> scan;
    if (queryNumber("PRAGMA user_version")) {
        measure(*scan);
        findPendingRows();
        scan->fileBytes += m_pending ? m_pending->bytes() : 0;
        // Computed columns, or rows that share their pages, could give more than the file holds.
        sqlite3_limit(m_connection, SQLITE_LIMIT_LENGTH,
                      static_cast<int>(std::min<std::uint64_t>(scan->fileBytes, 2 * largestPiece)));
        std::uint64_t bytesRead = 0;
        const auto take = [&](Row row) {
            constexpr std::size_t leastCellBytes = 4;
            bytesRead += row.packed.size() + leastCellBytes;
            scan->rows.push_back(std::move(row));
            return bytesRead <= scan->fileBytes;
        };
        scan->entries = m_isArchive ? listEntries() : std::nullopt;
        for (const auto& [table, id] : after) {
            const std::size_t before = scan->rows.size();
            if (!m_pending || !m_pending->cleared().contains(table))
                scan->broken |= !select(table, ">", id, take);
            if (m_pending)
                scan->broken |=
                    !m_pending->forEach(table, scan->rows.size() > before ? scan->rows.back().id : id, take);
        }
    } else {
        scan = readFailure();
    }
    execute("ROLLBACK");
    // A writer's own rows may be larger than all that is there so far.
    if (!m_shownPath.empty())
        sqlite3_limit(m_connection, SQLITE_LIMIT_LENGTH, static_cast<int>(2 * largestPiece));
    return scan;
}

std::optional<Row> Database::read(Table table, std::int64_t id)
{
    const std::scoped_lock lock(m_mutex);
    std::optional<Row> found = m_pending ? m_pending->read(table, id) : std::nullopt;
    if (!found && !replaced()) {
        select(table, "=", id, [&](Row row) {
            found = std::move(row);
            return false;
        });
    }
    return found && found->id == id ? std::move(found) : std::nullopt;
}

tl::unexpected<Error> Database::readFailure() const
{
    const std::string name = printable(m_path.string());
    const int status = sqlite3_errcode(m_connection);
    if (status == SQLITE_NOTADB)
        return failure("{} is not an ibscope recording, or its beginning is damaged.", name);
    if (status == SQLITE_CORRUPT)
        return failure("{} is damaged beyond reading.", name);
    if (status == SQLITE_READONLY) {
        return failure(
            "{0} was left in the middle of a write. Copy it and {0}-journal to a folder where you may write, "
            "and open the copy.",
            name);
    }
    const int errorNumber =
        status == SQLITE_CANTOPEN || status == SQLITE_IOERR ? sqlite3_system_errno(m_connection) : 0;
    return failure("Cannot read {}: {}.", name,
                   errorNumber != 0 ? std::generic_category().message(errorNumber) : sqlite3_errstr(status));
}

tl::unexpected<Error> Database::writeFailure() const
{
    const std::string name = printable(m_shownPath.string());
    const int status = sqlite3_errcode(m_connection);
    int errorNumber = 0;
    sqlite3_file_control(m_connection, "main", SQLITE_FCNTL_LAST_ERRNO, &errorNumber);
    if (errorNumber == 0 && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN))
        errorNumber = sqlite3_system_errno(m_connection);
    if (status == SQLITE_FULL || errorNumber == ENOSPC || errorNumber == EDQUOT || errorNumber == EFBIG)
        return failure("There is no room for more of {}: the disk is full, or a quota or size limit is reached.", name);
    if (sqlite3_extended_errcode(m_connection) == SQLITE_READONLY_DBMOVED)
        return failure("{} was moved or deleted while it was being written.", name);
    if (errorNumber != 0)
        return cannotWrite(m_shownPath, errorNumber);
    return failure("Cannot write {}: {}.", name, sqlite3_errstr(status));
}

} // namespace ibscope::store

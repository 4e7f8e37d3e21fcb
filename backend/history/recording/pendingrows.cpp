// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/pendingrows.h"

#include "base/numbers.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace ibscope::store {
namespace {

enum class PendingAction : std::uint8_t { Clear = 1, Insert, Commit };

/// Stored as these members in order, big-endian, and followed by `size` bytes of a packed row.
struct PendingRecord {
    static constexpr std::size_t headSize = 14;

    PendingAction action = PendingAction::Clear;
    Table table{};
    /// The row's id, or a commit's anchor.
    std::uint64_t number = 0;
    std::uint32_t size = 0;

    static PendingRecord from(ByteView head)
    {
        return {PendingAction{head[0]}, Table{head[1]}, readBigEndian<std::uint64_t>(head, 2),
                readBigEndian<std::uint32_t>(head, 10)};
    }

    void appendTo(Bytes& bytes) const
    {
        const std::size_t start = bytes.size();
        bytes.resize(start + headSize);
        bytes[start] = static_cast<std::uint8_t>(action);
        bytes[start + 1] = static_cast<std::uint8_t>(table);
        writeBigEndian(bytes, start + 2, number);
        writeBigEndian(bytes, start + 10, size);
    }

    bool isSound() const
    {
        return action >= PendingAction::Clear && action <= PendingAction::Commit && table <= Table::OpenReadings;
    }
};

bool readWholeAt(int descriptor, std::span<std::uint8_t> into, std::uint64_t offset)
{
    return pread(descriptor, into.data(), into.size(), static_cast<off_t>(offset)) == std::ssize(into);
}

} // namespace

std::filesystem::path PendingRows::pathFor(const std::filesystem::path& recording)
{
    return recording.native() + "-pending";
}

std::unique_ptr<PendingRows> PendingRows::create(const std::filesystem::path& recording)
{
    const std::filesystem::path path = pathFor(recording);
    struct stat status{};
    if (stat(recording.c_str(), &status) != 0)
        return nullptr;
    unlink(path.c_str());
    const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, status.st_mode & 0666);
    if (descriptor < 0)
        return nullptr;
    auto pending = std::make_unique<PendingRows>(path, descriptor);
    pending->takeOver();
    return pending;
}

std::unique_ptr<PendingRows> PendingRows::open(const std::filesystem::path& recording)
{
    const std::filesystem::path path = pathFor(recording);
    // NFS grants the lock of takeOver() only to those who may write.
    int descriptor = ::open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        descriptor = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    auto pending = descriptor < 0 ? nullptr : std::make_unique<PendingRows>(path, descriptor);
    return pending && pending->refresh() ? std::move(pending) : nullptr;
}

PendingRows::~PendingRows()
{
    close(m_descriptor);
}

int PendingRows::commit(std::uint64_t anchor, std::span<const Table> cleared, std::span<const Row> rows)
{
    Bytes bytes;
    for (const Table table : cleared)
        PendingRecord{PendingAction::Clear, table}.appendTo(bytes);
    for (const Row& row : rows) {
        PendingRecord{PendingAction::Insert, row.table, static_cast<std::uint64_t>(row.id),
                      static_cast<std::uint32_t>(row.packed.size())}
            .appendTo(bytes);
        bytes.insert(bytes.end(), row.packed.begin(), row.packed.end());
    }
    PendingRecord{.action = PendingAction::Commit, .number = anchor}.appendTo(bytes);
    for (ByteView rest = bytes; !rest.empty();) {
        const ssize_t written = write(m_descriptor, rest.data(), rest.size());
        if (written < 0)
            return errno;
        rest = rest.subspan(static_cast<std::size_t>(written));
    }
    if (fdatasync(m_descriptor) != 0)
        return errno;
    refresh();
    return 0;
}

bool PendingRows::refresh()
{
    std::vector<std::pair<PendingRecord, std::uint64_t>> uncommitted;
    std::array<std::uint8_t, PendingRecord::headSize> head{};
    for (std::uint64_t offset = m_end; readWholeAt(m_descriptor, head, offset);) {
        const PendingRecord record = PendingRecord::from(head);
        if (!record.isSound() || record.size > 2 * largestPiece)
            break;
        offset += head.size();
        if (record.action != PendingAction::Commit) {
            uncommitted.emplace_back(record, offset);
            offset += record.size;
            continue;
        }
        for (const auto& [each, start] : std::exchange(uncommitted, {})) {
            if (each.action == PendingAction::Insert) {
                m_rows[each.table][static_cast<std::int64_t>(each.number)] = {start, each.size};
            } else {
                m_rows.erase(each.table);
                m_cleared.insert(each.table);
            }
        }
        m_anchor = record.number;
        m_end = offset;
    }
    struct stat opened{};
    struct stat named{};
    return fstat(m_descriptor, &opened) == 0 && stat(m_path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

std::optional<Row> PendingRows::read(Table table, std::int64_t id) const
{
    const auto rows = m_rows.find(table);
    if (rows == m_rows.end() || !rows->second.contains(id))
        return std::nullopt;
    const Place& place = rows->second.at(id);
    Row row{table, id, Bytes(place.size)};
    return readWholeAt(m_descriptor, row.packed, place.offset) ? std::optional(std::move(row)) : std::nullopt;
}

bool PendingRows::forEach(Table table, std::int64_t after, const std::function<bool(Row)>& take) const
{
    const auto rows = m_rows.find(table);
    if (rows == m_rows.end())
        return true;
    for (auto each = rows->second.upper_bound(after); each != rows->second.end(); ++each) {
        auto row = read(table, each->first);
        if (!row || !take(std::move(*row)))
            return false;
    }
    return true;
}

bool PendingRows::takeOver() const
{
    return flock(m_descriptor, LOCK_EX | LOCK_NB) == 0;
}

void PendingRows::remove() const
{
    unlink(m_path.c_str());
}

} // namespace ibscope::store

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/database.h"
#include "history/recording/entries.h"
#include "history/recording/recording.h"
#include "history/store/storewriter.h"

namespace ibscope::store {

/// Writes one file of a recording.
class RecordingFileWriter {
public:
    /// `path` is an empty file, which messages call by the path in `settings`.
    static Result<std::unique_ptr<RecordingFileWriter>> create(const std::filesystem::path& path,
                                                               const RecorderSettings& settings);

    explicit RecordingFileWriter(std::shared_ptr<Database> database);

    void append(const Update& update);
    void appendFindings(std::string bytes);

    Result<void> flushIfDue();

    /// Afterwards it takes nothing but withdrawals, and another finish() writes those.
    Result<void> finish();

    bool isLockedOut() const { return m_database->hasPendingRows(); }

    /// About what the file will take.
    std::uint64_t bytes() const;

private:
    class WrittenParts;

    void addEntry(const Entry& entry);
    void addSegment(Segment& segment);
    void addRow(Table table, std::int64_t id, ByteView content);
    void clearTable(Table table);
    void gatherOpenData();
    Result<void> flush();

    std::shared_ptr<Database> m_database;
    /// The recent past, which a withdrawal makes the writer read again.
    Store m_store;
    std::optional<StoreWriter> m_writer;
    bool m_withJobNames = false;
    Time m_newestSweep = Time::min();
    std::int64_t m_lastEntry = 0;
    std::int64_t m_lastOpenRow = 0;
    std::uint64_t m_sealedBytes = 0;

    // Not yet in the file.
    std::vector<Row> m_rows;
    std::vector<Table> m_cleared;
    std::vector<std::shared_ptr<WrittenParts>> m_heldParts;
    Notes m_notes;
    Readings m_readings;
    OpenRun::Mark m_journalled;
    std::size_t m_waitingBytes = 0;
    std::optional<Time> m_due;
};

} // namespace ibscope::store

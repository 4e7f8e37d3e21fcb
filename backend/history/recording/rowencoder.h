// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/entries.h"
#include "history/recording/partloader.h"
#include "history/store/storewriter.h"

namespace ibscope::store {

/// Adds the rows of a segment that has its entry, and sets its size to theirs.
void addRowsOf(Segment& segment, std::vector<Row>& rows);

/// Turns updates into the segments of a store and the rows of its file. It leaves the writing to its caller, and takes
/// one thread at a time.
class RowEncoder {
public:
    /// A segment's parts, which are in memory until they are released.
    class HeldParts;

    /// What one commit takes.
    struct Batch {
        std::vector<Table> cleared;
        std::vector<Row> rows;
        std::size_t bytes = 0;
        std::int64_t lastEntry = 0;
        /// How many findings the last entry has.
        std::size_t findings = 0;
        std::vector<std::shared_ptr<HeldParts>> held;

        /// Once it is in the file.
        void releaseParts() const;
    };

    RowEncoder(Store& store, PartLoader& loader, StoreWriter::Settings settings, bool withJobNames);

    /// Before anything is added to a file that has rows already.
    void resume(std::int64_t lastEntry, std::int64_t lastOpenRow, std::shared_ptr<OpenRun> openRun);

    void addEntry(const Entry& entry);
    void append(const Update& update);
    void appendPeaks(const Segment& peaks) { m_writer->addPeaks(peaks); }
    void appendFindings(std::string bytes) { m_notes.findings.push_back({std::move(bytes)}); }
    void appendSparing(Sparing sparing) { m_notes.sparings.push_back(std::move(sparing)); }

    void sealBucket();
    /// Afterwards it takes nothing but withdrawals.
    void finish();

    /// All that has come since the last one.
    Batch takeBatch();

    /// Of the segments that wait for the next batch.
    std::size_t waitingBytes() const { return m_batch.bytes; }
    /// About what all rows so far take.
    std::uint64_t bytes() const;

private:
    void addSegment(Segment& segment);
    void addRow(Table table, std::int64_t id, ByteView content);
    void clearTable(Table table);

    PartLoader& m_loader;
    std::optional<StoreWriter> m_writer;
    bool m_withJobNames;
    Time m_newestSweep = Time::min();
    std::int64_t m_lastEntry = 0;
    std::int64_t m_lastOpenRow = 0;
    std::uint64_t m_sealedBytes = 0;

    Batch m_batch;
    Notes m_notes;
    Readings m_readings;
    OpenRun::Mark m_journalled;
};

} // namespace ibscope::store

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/entries.h"
#include "history/recording/partloader.h"

namespace ibscope::store {

/// What a file of that size may take of this computer's memory.
std::size_t memoryLimitHere(std::uint64_t fileBytes);

/// Fills a store from a recording's table of contents, and follows the file as it grows or is thinned. Any thread may
/// call.
class ContentsReader {
public:
    ContentsReader(PartLoader& loader, Store& store);

    /// True if there was anything new.
    Result<bool> refresh();

    /// Fails once the table of contents has taken more memory than is allowed.
    Result<void> withinMemoryLimit() const;
    Error tooLarge() const;

    bool simulated() const { return m_simulated; }

    /// They are read when they are asked for, since an archive gathers them for years.
    std::optional<std::string> findings(std::size_t number) const;
    std::size_t findingCount() const;
    /// For a writer that adds to the store by itself.
    void noteFindings(std::int64_t entry, std::size_t count);

    // For a writer that carries on.
    std::int64_t lastId(Table table) const { return m_lastIds.at(table); }
    const std::shared_ptr<OpenRun>& openRun() const { return m_run; }

private:
    MemoryUse& memoryUseOf(Table table);
    bool take(const Row& row, ByteView content);
    bool takeSegment(std::int64_t id, Segment segment);
    bool addInOrder(Contents& contents, Segment segment, bool replacesLast) const;
    bool takeOpenSweeps(ByteView entry);
    bool takeOpenReadings(const std::optional<Readings>& readings);
    bool takeNotes(std::int64_t id, const Notes& notes);

    PartLoader& m_loader;
    Store& m_store;
    std::mutex m_refreshing;
    std::map<Table, std::int64_t> m_lastIds{{Table::Entries, 0}, {Table::OpenSweeps, 0}, {Table::OpenReadings, 0}};
    MemoryUse m_entries{m_store.memoryLimit()};
    MemoryUse m_openSweeps{m_store.memoryLimit()};
    MemoryUse m_openReadings{m_store.memoryLimit()};
    std::shared_ptr<OpenRun> m_run;
    bool m_cutShort = false;
    std::atomic<bool> m_simulated = false;

    mutable std::mutex m_findingsMutex;
    /// The entries that have findings, each after the count of them up to and including its own.
    std::deque<std::pair<std::size_t, std::int64_t>> m_findingEntries;
    mutable std::pair<std::int64_t, std::vector<schema::Opaque>> m_lastFindings;
};

} // namespace ibscope::store

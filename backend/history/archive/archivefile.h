// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/archive/archive.h"
#include "history/archive/thinning.h"
#include "history/recording/contentsreader.h"
#include "history/recording/rowencoder.h"

#include <condition_variable>
#include <thread>

namespace ibscope::store {

/// Keeps an archive's file up to date and within its budget. One thread of its own commits and another thins, so that
/// neither delays the other or the caller.
class ArchiveFile {
public:
    /// `contents` has read the file into `store`.
    ArchiveFile(const ArchiveSettings& settings, Store& store, PartLoader& loader, ContentsReader& contents);
    ArchiveFile(const ArchiveFile&) = delete;
    ArchiveFile& operator=(const ArchiveFile&) = delete;
    ~ArchiveFile() { std::ignore = close(); }

    /// `backlogged` says that so much waits for the disk that samples should be left out. Nothing is done once it is
    /// closed.
    void encode(const std::function<void(RowEncoder&, bool backlogged)>& work);

    /// Returns once the store shows the thinning that the file has had.
    void catchUp() const { const std::scoped_lock lock(m_replacing); }

    std::uint64_t bytesUsed() const;
    std::vector<ArchiveTrouble> troubles() const;

    Result<void> close();

private:
    void commitUntilClosed();
    void thinUntilClosed();
    enum class Outcome : std::uint8_t { Done, Blocked, NothingLeft };
    Outcome thinOnce();
    Outcome replace(Thinning& thinning);
    void measure();
    void note(std::optional<ArchiveTrouble>& trouble, ArchiveTrouble::Kind kind, std::string sentence);
    bool needsThinning() const { return m_size.used > m_budget - m_headroom; }

    const std::uint64_t m_budget;
    /// For what comes while it is being thinned, and for SQLite's journal.
    const std::uint64_t m_headroom;
    const std::size_t m_batchBytes;
    const bool m_sourceCanWait;
    Store& m_store;
    PartLoader& m_loader;
    ContentsReader& m_contents;

    /// It is never held while the disk is used.
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    RowEncoder m_encoder;
    Database::Size m_size;
    std::int64_t m_lastWritten;
    std::uint64_t m_commits = 0;
    bool m_commitWanted = true;
    bool m_closing = false;
    bool m_committed = false;
    std::optional<ArchiveTrouble> m_writeTrouble;
    std::optional<ArchiveTrouble> m_slowTrouble;
    std::optional<ArchiveTrouble> m_budgetTrouble;
    /// Thinning can do no more until something changes.
    bool m_stuck = false;

    mutable std::mutex m_replacing;
    std::mutex m_measuring;
    std::int64_t m_lastThinned;
    std::jthread m_committer;
    std::jthread m_thinner;
};

} // namespace ibscope::store

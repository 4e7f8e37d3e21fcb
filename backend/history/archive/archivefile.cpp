// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archive/archivefile.h"

#include "history/archive/steps.h"

namespace ibscope::store {
namespace {

constexpr std::uint64_t mebibytes(std::uint64_t count)
{
    return count << 20;
}

/// With the write itself, nothing stays in memory for two seconds.
constexpr Duration commitPeriod = std::chrono::milliseconds(500);

StoreWriter::Settings writerSettingsFor(const ArchiveSettings& settings)
{
    // Readings are slow, so it takes many to have several of one series, which then cost little.
    return {.openBytes = std::min(mebibytes(64), settings.budgetBytes / 64),
            .openReadingBytes = mebibytes(32),
            .bucketStep = finestStepFor(settings.period)};
}

} // namespace

ArchiveFile::ArchiveFile(const ArchiveSettings& settings, Store& store, PartLoader& loader, ContentsReader& contents)
    : m_budget(settings.budgetBytes),
      m_headroom(std::min(mebibytes(256), m_budget < mebibytes(64) ? m_budget / 8 : m_budget / 32)),
      m_batchBytes(std::min(mebibytes(8), m_headroom / 8)),
      m_sourceCanWait(settings.sourceCanWait),
      m_store(store),
      m_loader(loader),
      m_contents(contents),
      m_encoder(store, loader, writerSettingsFor(settings), true),
      m_size(loader.database().size()),
      m_lastWritten(contents.lastId(Table::Entries)),
      m_lastThinned(contents.lastId(Table::Thinned))
{
    // Above any number that an earlier run may have used and deleted, since a reader may still be following.
    const auto firstOpenRow = static_cast<std::int64_t>(m_lastWritten + 1) << 24;
    m_encoder.resume(m_lastWritten,
                     std::max({firstOpenRow, contents.lastId(Table::OpenSweeps), contents.lastId(Table::OpenReadings)}),
                     contents.openRun());
    m_encoder.addEntry(Description{"ibscope " IBSCOPE_VERSION, settings.origin, settings.simulated});
    m_committer = std::jthread([this] { commitUntilClosed(); });
    m_thinner = std::jthread([this] { thinUntilClosed(); });
}

void ArchiveFile::encode(const std::function<void(RowEncoder&, bool)>& work)
{
    std::unique_lock lock(m_mutex);
    if (m_sourceCanWait) {
        m_changed.wait(lock, [this] {
            const bool hasRoom = m_stuck || m_size.used <= m_budget - m_headroom * 3 / 4;
            return m_closing || m_writeTrouble || (hasRoom && m_encoder.waitingBytes() < m_batchBytes);
        });
    }
    if (m_closing)
        return;
    const bool backlogged = m_encoder.waitingBytes() > std::clamp(m_headroom, mebibytes(4), mebibytes(128));
    note(m_slowTrouble, ArchiveTrouble::Kind::CannotWrite,
         backlogged ? localized("The disk cannot keep up. Sweeps are left out of the archive until it has caught up.")
                    : std::string());
    work(m_encoder, backlogged);
    if (m_encoder.waitingBytes() >= m_batchBytes && !std::exchange(m_commitWanted, true))
        m_changed.notify_all();
}

/// An empty sentence ends the trouble.
void ArchiveFile::note(std::optional<ArchiveTrouble>& trouble, ArchiveTrouble::Kind kind, std::string sentence)
{
    if (sentence.empty())
        return trouble.reset();
    const Time now = wallClockNow();
    trouble = ArchiveTrouble{kind, trouble ? trouble->since : now, std::move(sentence)};
}

void ArchiveFile::measure()
{
    const std::scoped_lock inOrder(m_measuring);
    const Database::Size size = m_loader.database().size();
    const std::scoped_lock lock(m_mutex);
    m_size = size;
}

void ArchiveFile::commitUntilClosed()
{
    // A withdrawal reads the last few minutes again on the appending thread, so they stay in memory.
    const std::size_t recentBytesHeld = std::min(mebibytes(32), m_budget / 16);
    std::deque<RowEncoder::Batch> recent;
    std::size_t recentBytes = 0;
    std::optional<RowEncoder::Batch> batch;
    std::unique_lock lock(m_mutex);
    while (!m_committed) {
        // A batch that has failed is tried again as it is.
        m_changed.wait_for(lock, commitPeriod, [&] { return m_closing || (m_commitWanted && !batch); });
        const bool last = m_closing && !batch;
        if (!batch) {
            batch = m_encoder.takeBatch();
            m_commitWanted = false;
            m_changed.notify_all();
        }
        lock.unlock();
        const Result<void> written = m_loader.database().commit(batch->cleared, batch->rows);
        const std::int64_t lastEntry = batch->lastEntry;
        if (written) {
            m_contents.noteFindings(lastEntry, batch->findings);
            if (!batch->held.empty()) {
                recentBytes += batch->bytes;
                recent.push_back({.bytes = batch->bytes, .held = std::move(batch->held)});
            }
            for (; recentBytes > recentBytesHeld; recent.pop_front()) {
                recent.front().releaseParts();
                recentBytes -= recent.front().bytes;
            }
            batch.reset();
            measure();
        }
        lock.lock();
        note(m_writeTrouble, ArchiveTrouble::Kind::CannotWrite,
             written ? std::string()
                     : localized("{} What the archive holds is safe, and it goes on when it can.",
                                 written.error().message));
        m_lastWritten = written ? lastEntry : m_lastWritten;
        m_committed = written ? last : m_closing;
        m_stuck = false;
        ++m_commits;
        m_changed.notify_all();
    }
}

void ArchiveFile::thinUntilClosed()
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        const auto hasWork = [this] {
            return !m_stuck && !m_writeTrouble && (needsThinning() || m_size.file > m_budget);
        };
        m_changed.wait(lock, [&] { return m_committed || hasWork(); });
        // After the budget has been cut, the rest may take minutes, and can wait for the next run.
        if (m_committed && (!hasWork() || (!m_sourceCanWait && m_size.used > m_budget + m_headroom)))
            return;
        const std::uint64_t commits = m_commits;
        lock.unlock();
        const Outcome outcome = thinOnce();
        measure();
        lock.lock();
        m_stuck = outcome != Outcome::Done && commits == m_commits;
        std::string sentence;
        if (m_size.used > m_budget && outcome == Outcome::NothingLeft) {
            sentence = localized("The archive is over its budget, and holds nothing more that may be thinned. Give it "
                                 "a larger one.");
        } else if (m_size.used > m_budget && m_budgetTrouble && outcome == Outcome::Done) {
            sentence = m_budgetTrouble->sentence;
        }
        lock.unlock();
        const bool lockedOut = m_loader.database().hasPendingRows();
        lock.lock();
        if (m_size.used > m_budget && lockedOut)
            sentence = localized("The archive is over its budget, because another program keeps its file locked.");
        note(m_budgetTrouble, ArchiveTrouble::Kind::OverBudget, std::move(sentence));
        m_changed.notify_all();
    }
}

ArchiveFile::Outcome ArchiveFile::thinOnce()
{
    std::unique_lock lock(m_mutex);
    const Database::Size size = m_size;
    const ThinningLimits limits{m_lastWritten, m_batchBytes};
    const bool isFull = needsThinning();
    lock.unlock();
    Database& database = m_loader.database();
    // Room that is free within the file is used again, so it is given back only after the budget was exceeded.
    if (size.file > m_budget && size.file - size.used > m_headroom / 2) {
        constexpr std::size_t pagesAtOnce = 4096;
        database.compact(pagesAtOnce);
        if (database.size().file < size.file)
            return Outcome::Done;
    }
    if (!isFull || database.hasPendingRows())
        return Outcome::Blocked;
    Thinning thinning = nextThinning(m_store, limits);
    if (!thinning.erased.empty())
        return replace(thinning);
    if (!thinning.needsBucket)
        return Outcome::NothingLeft;
    lock.lock();
    m_encoder.sealBucket();
    m_commitWanted = true;
    return Outcome::Blocked;
}

ArchiveFile::Outcome ArchiveFile::replace(Thinning& thinning)
{
    std::vector<Row> rows;
    for (Segment& segment : thinning.added) {
        segment.entry = ++m_lastThinned;
        addRowsOf(segment, rows);
        segment.parts = m_loader.partsOf(segment);
    }
    const std::scoped_lock lock(m_replacing);
    if (!m_loader.database().replace(thinning.erased, rows).value_or(false))
        return Outcome::Blocked;
    m_store.change([&](Contents& contents) {
        contents.erase([&](std::int64_t entry) { return std::ranges::count(thinning.erased, entry) > 0; });
        contents.addThinned(std::move(thinning.added));
        std::erase_if(contents.sparings, [&](const Sparing& sparing) {
            return !contents.runs.empty() && sparing.time + sparedMargin + favouredStep < contents.runs.front().from;
        });
    });
    return Outcome::Done;
}

std::uint64_t ArchiveFile::bytesUsed() const
{
    const std::scoped_lock lock(m_mutex);
    return m_size.used;
}

std::vector<ArchiveTrouble> ArchiveFile::troubles() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<ArchiveTrouble> troubles;
    for (const auto& trouble : {m_writeTrouble ? m_writeTrouble : m_slowTrouble, m_budgetTrouble}) {
        if (trouble)
            troubles.push_back(*trouble);
    }
    return troubles;
}

Result<void> ArchiveFile::close()
{
    std::unique_lock lock(m_mutex);
    m_encoder.finish();
    m_closing = true;
    m_changed.notify_all();
    lock.unlock();
    m_committer = {};
    m_thinner = {};
    lock.lock();
    return m_writeTrouble ? tl::unexpected(Error{m_writeTrouble->sentence}) : Result<void>();
}

} // namespace ibscope::store

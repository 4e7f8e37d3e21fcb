// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recordingfilewriter.h"

namespace ibscope::store {
namespace {

/// With the wait for the next call and the write itself, nothing stays in memory for two seconds.
constexpr Duration flushDelay = std::chrono::milliseconds(500);
constexpr std::size_t bytesWorthAFlush = std::size_t{16} << 20;

} // namespace

// A file keeps every sample, so its buckets only speed up charts and can be coarser.
RecordingFileWriter::RecordingFileWriter(std::shared_ptr<Database> database, bool withJobNames)
    : m_loader(std::move(database), {}, m_store, m_noCache),
      m_encoder(m_store, m_loader, {.sweepsPerBucket = 128, .bucketsPerBundle = 8}, withJobNames)
{
}

Result<std::unique_ptr<RecordingFileWriter>> RecordingFileWriter::create(const std::filesystem::path& path,
                                                                         const RecorderSettings& settings)
{
    auto database = Database::create(path, settings.path);
    if (!database)
        return failureOf(database);
    auto file = std::make_unique<RecordingFileWriter>(std::move(*database), settings.withJobNames);
    file->m_encoder.addEntry(Description{"ibscope " IBSCOPE_VERSION, settings.origin, settings.simulated});
    if (const auto written = file->flush(); !written)
        return failureOf(written);
    return file;
}

void RecordingFileWriter::noteChange()
{
    if (!m_due)
        m_due = monotonicNow() + flushDelay;
}

void RecordingFileWriter::append(const Update& update)
{
    m_encoder.append(update);
    noteChange();
}

void RecordingFileWriter::appendPeaks(const Segment& peaks)
{
    m_encoder.appendPeaks(peaks);
    noteChange();
}

void RecordingFileWriter::appendFindings(std::string bytes)
{
    m_encoder.appendFindings(std::move(bytes));
    noteChange();
}

Result<void> RecordingFileWriter::flush()
{
    constexpr std::size_t segmentsKept = 1024;
    const RowEncoder::Batch batch = m_encoder.takeBatch();
    if (auto written = m_loader.database().commit(batch.cleared, batch.rows); !written)
        return written;
    m_due.reset();
    batch.releaseParts();
    m_store.change([&](Contents& contents) {
        contents.events.clear();
        for (Segments* segments : {&contents.runs, &contents.buckets, &contents.topologies, &contents.readings,
                                   &contents.states, &contents.spared}) {
            while (segments->size() > segmentsKept)
                segments->pop_front();
        }
        const Time oldest = contents.runs.empty() ? Time::min() : contents.runs.front().from;
        std::erase_if(contents.withdrawals, [&](const auto& entry) { return entry.second.noticed < oldest; });
    });
    return {};
}

Result<void> RecordingFileWriter::flushIfDue()
{
    const bool due = m_due && (monotonicNow() >= *m_due || m_encoder.waitingBytes() >= bytesWorthAFlush);
    return due ? flush() : Result<void>();
}

Result<void> RecordingFileWriter::finish()
{
    m_encoder.finish();
    return flush().map([this] { m_loader.database().compact(); });
}

} // namespace ibscope::store

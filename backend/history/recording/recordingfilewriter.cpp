// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recordingfilewriter.h"

#include "base/overloaded.h"

namespace ibscope::store {
namespace {

/// With the wait for the next call and the write itself, nothing stays in memory for two seconds.
constexpr Duration flushDelay = std::chrono::milliseconds(500);
constexpr std::size_t bytesWorthAFlush = std::size_t{16} << 20;

} // namespace

/// In memory until they are in the file.
class RecordingFileWriter::WrittenParts final : public Parts {
public:
    WrittenParts(Database& database, std::int64_t entry, std::shared_ptr<const Parts> held)
        : m_database(database), m_entry(entry), m_held(std::move(held))
    {
    }

    Blob part(std::size_t number) const override
    {
        if (m_held)
            return m_held->part(number);
        const auto row = m_database.read(Table::Parts, partId(m_entry, number));
        auto content = row ? row->unpack() : std::nullopt;
        return content ? makeBlob(std::move(*content)) : nullptr;
    }

    void release() { m_held.reset(); }

private:
    Database& m_database;
    std::int64_t m_entry;
    std::shared_ptr<const Parts> m_held;
};

RecordingFileWriter::RecordingFileWriter(std::shared_ptr<Database> database) : m_database(std::move(database))
{
    // A file keeps every sample, so its buckets only speed up charts and can be coarser.
    m_writer.emplace(m_store, StoreWriter::Settings{.sweepsPerBucket = 128,
                                                    .onSealed = [this](Segment& segment) { addSegment(segment); }});
}

Result<std::unique_ptr<RecordingFileWriter>> RecordingFileWriter::create(const std::filesystem::path& path,
                                                                         const RecorderSettings& settings)
{
    auto database = Database::create(path, settings.path);
    if (!database)
        return failureOf(database);
    auto file = std::make_unique<RecordingFileWriter>(std::move(*database));
    file->m_withJobNames = settings.withJobNames;
    file->addEntry(Description{"ibscope " IBSCOPE_VERSION, settings.origin, settings.simulated});
    if (const auto written = file->flush(); !written)
        return failureOf(written);
    return file;
}

void RecordingFileWriter::append(const Update& update)
{
    bool stored = true;
    // What is not gathered here, the encoder makes into segments.
    std::visit(Overloaded{[&](const Event& event) { m_notes.events.push_back(event); },
                          [&](const WithdrawnSamples& withdrawn) {
                              m_notes.withdrawals.emplace_back(withdrawn.port,
                                                               Withdrawal{withdrawn.range, m_newestSweep});
                          },
                          [&](const Readings& readings) {
                              m_readings.insert(m_readings.end(), readings.begin(), readings.end());
                          },
                          [](const TopologyPtr&) {}, [](const SweepPtr&) {}, [](const UnmetLinks&) {},
                          [](const Facts&) {}, [](const SlurmJobs&) {}, [](const ForwardingTables&) {},
                          [&](const SourceStatus&) { stored = false; }, [&](const Response&) { stored = false; }},
               update);
    if (!stored)
        return;
    if (m_writer) {
        if (const auto* jobs = std::get_if<SlurmJobs>(&update); jobs && !m_withJobNames)
            m_writer->append(withoutNamesAndUsers(*jobs));
        else
            m_writer->append(update);
        m_newestSweep = m_writer->newestSweep();
    }
    if (!m_due)
        m_due = monotonicNow() + flushDelay;
}

void RecordingFileWriter::appendFindings(std::string bytes)
{
    m_notes.findings.push_back({std::move(bytes)});
    m_due = m_due.value_or(monotonicNow() + flushDelay);
}

void RecordingFileWriter::addRow(Table table, std::int64_t id, ByteView content)
{
    m_rows.push_back(Row::pack(table, id, content));
    m_waitingBytes += m_rows.back().packed.size();
    if (table == Table::Entries || table == Table::Parts)
        m_sealedBytes += m_rows.back().packed.size();
}

void RecordingFileWriter::addEntry(const Entry& entry)
{
    addRow(Table::Entries, ++m_lastEntry, encodeEntry(entry));
}

void RecordingFileWriter::clearTable(Table table)
{
    std::erase_if(m_rows, [&](const Row& row) { return row.table == table; });
    if (std::ranges::find(m_cleared, table) == m_cleared.end())
        m_cleared.push_back(table);
}

void RecordingFileWriter::addSegment(Segment& segment)
{
    if (segment.kind == SegmentKind::Run) {
        clearTable(Table::OpenSweeps);
        m_journalled = {};
    } else if (segment.kind == SegmentKind::Readings) {
        clearTable(Table::OpenReadings);
        m_readings.clear();
    }
    addEntry(segment);
    for (std::size_t number = 0; number < segment.partCount; ++number)
        addRow(Table::Parts, partId(m_lastEntry, number), *segment.part(number));
    m_heldParts.push_back(std::make_shared<WrittenParts>(*m_database, m_lastEntry, std::move(segment.parts)));
    segment.parts = m_heldParts.back();
}

void RecordingFileWriter::gatherOpenData()
{
    if (!m_notes.events.empty() || !m_notes.withdrawals.empty() || !m_notes.findings.empty())
        addEntry(std::exchange(m_notes, {}));
    if (!m_readings.empty())
        addRow(Table::OpenReadings, ++m_lastOpenRow, encodeOpenReadings(std::exchange(m_readings, {})));
    const OpenRun* run = m_writer ? m_writer->openRun().get() : nullptr;
    if (run && run->sweepCount() > m_journalled.heads)
        addRow(Table::OpenSweeps, ++m_lastOpenRow, run->journalSince(m_journalled));
}

Result<void> RecordingFileWriter::flush()
{
    constexpr std::size_t segmentsKept = 1024;
    gatherOpenData();
    if (auto written = m_database->commit(m_cleared, m_rows); !written)
        return written;
    m_rows.clear();
    m_cleared.clear();
    m_waitingBytes = 0;
    m_due.reset();
    for (const auto& parts : std::exchange(m_heldParts, {}))
        parts->release();
    m_store.change([&](Contents& contents) {
        contents.events.clear();
        for (Segments* segments :
             {&contents.runs, &contents.buckets, &contents.topologies, &contents.readings, &contents.states}) {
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
    const bool due = m_due && (monotonicNow() >= *m_due || m_waitingBytes >= bytesWorthAFlush);
    return due ? flush() : Result<void>();
}

Result<void> RecordingFileWriter::finish()
{
    if (m_writer) {
        m_writer->sealRun();
        m_writer->sealBucket();
        m_writer->sealReadings();
        m_writer.reset();
    }
    return flush().map([this] { m_database->compact(); });
}

std::uint64_t RecordingFileWriter::bytes() const
{
    const bool open = m_writer && m_writer->openRun();
    return m_sealedBytes + (open ? OpenRun::view(m_writer->openRun()).bytes : 0);
}

} // namespace ibscope::store

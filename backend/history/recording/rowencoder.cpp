// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/rowencoder.h"

namespace ibscope::store {

void addRowsOf(Segment& segment, std::vector<Row>& rows)
{
    segment.bytes = 0;
    for (std::size_t number = 0; number < segment.partCount; ++number) {
        if (segment.holdsPart(number)) {
            rows.push_back(Row::pack(Table::Parts, partId(segment.entry, number), *segment.part(number)));
            segment.bytes += rows.back().packed.size();
        }
    }
    const Table table = segment.entry < firstThinnedEntry ? Table::Entries : Table::Thinned;
    rows.push_back(Row::pack(table, segment.entry, encodeEntry(segment)));
}

class RowEncoder::HeldParts final : public Parts {
public:
    HeldParts(std::shared_ptr<const Parts> held, std::shared_ptr<const Parts> written)
        : m_parts(std::move(held)), m_written(std::move(written))
    {
    }

    Blob part(std::size_t number) const override
    {
        std::unique_lock lock(m_mutex);
        const std::shared_ptr<const Parts> parts = m_parts;
        lock.unlock();
        return parts->part(number);
    }

    void release()
    {
        const std::scoped_lock lock(m_mutex);
        m_parts = m_written;
    }

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<const Parts> m_parts;
    std::shared_ptr<const Parts> m_written;
};

void RowEncoder::Batch::releaseParts() const
{
    for (const auto& parts : held)
        parts->release();
}

RowEncoder::RowEncoder(Store& store, PartLoader& loader, StoreWriter::Settings settings, bool withJobNames)
    : m_loader(loader), m_withJobNames(withJobNames)
{
    settings.onSealed = [this](Segment& segment) { addSegment(segment); };
    m_writer.emplace(store, std::move(settings));
}

void RowEncoder::resume(std::int64_t lastEntry, std::int64_t lastOpenRow, std::shared_ptr<OpenRun> openRun)
{
    m_lastEntry = lastEntry;
    m_lastOpenRow = lastOpenRow;
    m_writer->resume(std::move(openRun));
    m_newestSweep = m_writer->newestSweep();
}

void RowEncoder::append(const Update& update)
{
    // What is not gathered here, the writer makes into segments.
    if (const auto* event = std::get_if<Event>(&update))
        m_notes.events.push_back(*event);
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update))
        m_notes.withdrawals.emplace_back(withdrawn->port, Withdrawal{withdrawn->range, m_newestSweep});
    if (const auto* readings = std::get_if<Readings>(&update))
        m_readings.insert(m_readings.end(), readings->begin(), readings->end());
    if (!m_writer)
        return;
    if (const auto* jobs = std::get_if<SlurmJobs>(&update); jobs && !m_withJobNames)
        m_writer->append(withoutNamesAndUsers(*jobs));
    else
        m_writer->append(update);
    m_newestSweep = m_writer->newestSweep();
}

void RowEncoder::addRow(Table table, std::int64_t id, ByteView content)
{
    m_batch.rows.push_back(Row::pack(table, id, content));
    m_batch.bytes += m_batch.rows.back().packed.size();
}

void RowEncoder::addEntry(const Entry& entry)
{
    addRow(Table::Entries, ++m_lastEntry, encodeEntry(entry));
    m_sealedBytes += m_batch.rows.back().packed.size();
}

void RowEncoder::clearTable(Table table)
{
    if (std::ranges::find(m_batch.cleared, table) == m_batch.cleared.end())
        m_batch.cleared.push_back(table);
}

void RowEncoder::addSegment(Segment& segment)
{
    if (segment.kind == SegmentKind::Run) {
        clearTable(Table::OpenSweeps);
        m_journalled = {};
    } else if (segment.kind == SegmentKind::Readings) {
        clearTable(Table::OpenReadings);
        m_readings.clear();
    }
    segment.entry = ++m_lastEntry;
    addRowsOf(segment, m_batch.rows);
    const std::size_t bytes = segment.bytes + m_batch.rows.back().packed.size();
    m_batch.bytes += bytes;
    m_sealedBytes += bytes;
    m_batch.held.push_back(std::make_shared<HeldParts>(segment.parts, m_loader.partsOf(segment)));
    segment.parts = m_batch.held.back();
}

void RowEncoder::sealBucket()
{
    if (m_writer)
        m_writer->sealBucket();
}

void RowEncoder::finish()
{
    if (!m_writer)
        return;
    m_writer->sealRun();
    m_writer->sealBucket();
    m_writer->sealBundle();
    m_writer->sealReadings();
    m_writer.reset();
}

RowEncoder::Batch RowEncoder::takeBatch()
{
    m_batch.findings = m_notes.findings.size();
    if (!m_notes.events.empty() || !m_notes.withdrawals.empty() || !m_notes.findings.empty() ||
        !m_notes.sparings.empty())
        addEntry(std::exchange(m_notes, {}));
    if (!m_readings.empty())
        addRow(Table::OpenReadings, ++m_lastOpenRow, encodeOpenReadings(std::exchange(m_readings, {})));
    const OpenRun* run = m_writer ? m_writer->openRun().get() : nullptr;
    if (run && run->sweepCount() > m_journalled.heads)
        addRow(Table::OpenSweeps, ++m_lastOpenRow, run->journalSince(m_journalled));
    m_batch.lastEntry = m_lastEntry;
    return std::exchange(m_batch, {});
}

std::uint64_t RowEncoder::bytes() const
{
    const bool open = m_writer && m_writer->openRun();
    return m_sealedBytes + (open ? OpenRun::view(m_writer->openRun()).bytes : 0);
}

} // namespace ibscope::store

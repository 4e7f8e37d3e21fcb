// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/contentsreader.h"

#include "base/overloaded.h"

#include <unistd.h>

namespace ibscope::store {
namespace {

/// Far above any that is written, and low enough for a writer to go on from it.
constexpr std::int64_t highestIdIn(Table table)
{
    return table == Table::Entries   ? firstThinnedEntry / 8
           : table == Table::Thinned ? 2 * firstThinnedEntry
                                     : 1LL << 62;
}

bool comesFromThinning(const Segment& segment)
{
    return !segment.bundled.empty() || segment.kind == SegmentKind::Spared || segment.kind == SegmentKind::Readings;
}

} // namespace

std::size_t memoryLimitHere(std::uint64_t fileBytes)
{
    return memoryLimitFor(fileBytes, static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                                         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)));
}

ContentsReader::ContentsReader(PartLoader& loader, Store& store) : m_loader(loader), m_store(store)
{
    m_store.setFileFormat(m_loader.database().format());
    if (m_loader.database().isArchive())
        m_lastIds[Table::Thinned] = firstThinnedEntry;
}

Result<bool> ContentsReader::refresh()
{
    const std::scoped_lock lock(m_refreshing);
    const auto scan = m_loader.database().scan(m_lastIds);
    if (!scan)
        return failureOf(scan);
    m_store.memoryLimit().set(memoryLimitHere(scan->fileBytes));
    if (scan->cutShort)
        m_loader.report(localized("{} is cut short: the end of the recording is missing.", m_loader.name()));
    m_cutShort = scan->cutShort;
    bool sound = !scan->broken;
    bool added = false;
    std::vector<Segment> thinned;
    for (const Row& row : scan->rows) {
        std::int64_t& lastId = m_lastIds[row.table];
        const bool wanted =
            row.id > lastId && row.id <= highestIdIn(row.table) && memoryUseOf(row.table).hasRoomFor(row.packed);
        const auto content = wanted ? row.unpack() : std::nullopt;
        // Thinning leaves holes in the numbers.
        sound &= content && (row.table != Table::Entries || row.id == lastId + 1 || scan->entries);
        if (!content)
            continue;
        lastId = row.id;
        added = true;
        if (row.table != Table::Thinned) {
            sound &= take(row, *content);
            continue;
        }
        auto entry = decodeEntry(*content, m_entries);
        auto* segment = entry ? std::get_if<Segment>(&*entry) : nullptr;
        sound &= entry && (!segment || comesFromThinning(*segment));
        if (segment && comesFromThinning(*segment)) {
            segment->entry = row.id;
            segment->parts = m_loader.partsOf(*segment);
            thinned.push_back(std::move(*segment));
        }
    }
    // At once, so that no query finds the time missing.
    m_store.change([&](Contents& contents) {
        if (scan->entries)
            contents.erase([&](std::int64_t entry) { return !std::ranges::binary_search(*scan->entries, entry); });
        contents.addThinned(std::move(thinned));
    });
    if (!sound && !scan->cutShort) {
        m_loader.report(
            localized("The list of contents of {} is damaged, so part of the recording is missing.", m_loader.name()));
    }
    return withinMemoryLimit().map([&] { return added; });
}

Result<void> ContentsReader::withinMemoryLimit() const
{
    return m_store.memoryLimit().exceeded() ? tl::unexpected(tooLarge()) : Result<void>();
}

Error ContentsReader::tooLarge() const
{
    return {localized("{} unpacks to more than the limit of {} MiB for a recording of its size on this computer, "
                      "and is not read any further.",
                      m_loader.name(), m_store.memoryLimit().bytes() >> 20)};
}

std::optional<std::string> ContentsReader::findings(std::size_t number) const
{
    std::unique_lock lock(m_findingsMutex);
    const auto found = std::ranges::upper_bound(m_findingEntries, number, {}, [](const auto& at) { return at.first; });
    if (found == m_findingEntries.end())
        return std::nullopt;
    const auto [end, id] = *found;
    if (m_lastFindings.first != id) {
        lock.unlock();
        MemoryUse memory(m_store.memoryLimit());
        const auto row = m_loader.database().read(Table::Entries, id);
        const auto content = row && memory.hasRoomFor(row->packed) ? row->unpack() : std::nullopt;
        auto entry = content ? decodeEntry(*content, memory, m_store.fileFormat()) : std::nullopt;
        auto* notes = entry ? std::get_if<Notes>(&*entry) : nullptr;
        lock.lock();
        m_lastFindings = {id, notes ? std::move(notes->findings) : std::vector<schema::Opaque>()};
    }
    // What can no longer be read is given as a record that is not sound.
    const std::vector<schema::Opaque>& held = m_lastFindings.second;
    return end - number <= held.size() ? held[held.size() - (end - number)].bytes : std::string();
}

std::size_t ContentsReader::findingCount() const
{
    const std::scoped_lock lock(m_findingsMutex);
    return m_findingEntries.empty() ? 0 : m_findingEntries.back().first;
}

void ContentsReader::noteFindings(std::int64_t entry, std::size_t count)
{
    const std::size_t before = findingCount();
    const std::scoped_lock lock(m_findingsMutex);
    if (count > 0)
        m_findingEntries.emplace_back(before + count, entry);
}

MemoryUse& ContentsReader::memoryUseOf(Table table)
{
    return table == Table::OpenSweeps ? m_openSweeps : table == Table::OpenReadings ? m_openReadings : m_entries;
}

bool ContentsReader::take(const Row& row, ByteView content)
{
    if (row.table == Table::OpenSweeps)
        return takeOpenSweeps(content);
    if (row.table == Table::OpenReadings)
        return takeOpenReadings(decodeOpenReadings(content, m_openReadings, m_store.fileFormat()));
    auto entry = decodeEntry(content, m_entries, m_store.fileFormat());
    return entry && std::visit(Overloaded{[&](const Description& description) {
                                              m_simulated = description.simulated;
                                              return true;
                                          },
                                          [&](Segment& segment) { return takeSegment(row.id, std::move(segment)); },
                                          [&](const Notes& notes) { return takeNotes(row.id, notes); },
                                          [](const UnknownEntry&) { return true; }},
                               *entry);
}

bool ContentsReader::takeSegment(std::int64_t id, Segment segment)
{
    // The recording should end where its samples do.
    if (m_cutShort && segment.holdsPart(segment.partCount - 1) && !m_loader.load(partId(id, segment.partCount - 1)))
        return false;
    segment.entry = id;
    segment.parts = m_loader.partsOf(segment);
    if (segment.kind == SegmentKind::Run)
        m_openSweeps = MemoryUse(m_store.memoryLimit());
    if (segment.kind == SegmentKind::Readings)
        m_openReadings = MemoryUse(m_store.memoryLimit());
    return m_store.change([&](Contents& contents) {
        if (segment.kind == SegmentKind::Readings) {
            contents.openReadings.clear();
            contents.coverReadings({segment.from, segment.to});
            contents.readings.push_back(std::move(segment));
            return true;
        }
        if (segment.kind == SegmentKind::State) {
            const bool inOrder = contents.states.empty() || contents.states.back().from <= segment.from;
            if (inOrder)
                contents.states.push_back(std::move(segment));
            return inOrder;
        }
        const bool replacesOpenRun = segment.kind == SegmentKind::Run && std::exchange(m_run, nullptr);
        return addInOrder(contents, std::move(segment), replacesOpenRun);
    });
}

bool ContentsReader::addInOrder(Contents& contents, Segment segment, bool replacesLast) const
{
    segment.coding = m_store.fileFormat() == 1 ? SampleCoding::Format1 : SampleCoding::Current;
    Segments& segments = contents.segmentsOf(segment.kind);
    const bool isTopology = segment.kind == SegmentKind::Topology;
    if (segments.size() > (replacesLast ? 1 : 0)) {
        const Segment& last = segments[segments.size() - (replacesLast ? 2 : 1)];
        if (isTopology ? segment.serial <= last.serial || segment.from < last.from : segment.from <= last.to)
            return false;
    }
    if (!isTopology && segment.kind != SegmentKind::Spared)
        contents.coverSweeps({segment.from, std::max(segment.to, segment.finished)});
    if (replacesLast)
        segments.pop_back();
    std::ranges::move(unbundled(std::move(segment)), std::back_inserter(segments));
    return true;
}

bool ContentsReader::takeOpenSweeps(ByteView entry)
{
    const auto run = m_run ? m_run : std::make_shared<OpenRun>();
    const std::size_t sweepsBefore = run->sweepCount();
    const auto add = [&](Contents& contents) { return addInOrder(contents, OpenRun::view(run), m_run != nullptr); };
    // A stream that grows has up to twice the room that it needs.
    if (!m_openSweeps.add(2 * entry.size()) || !run->addJournal(entry) ||
        !m_openSweeps.add((run->sweepCount() - sweepsBefore) * sizeof(SweepHead)) || !m_store.change(add))
        return false;
    m_run = run;
    return true;
}

bool ContentsReader::takeOpenReadings(const std::optional<Readings>& readings)
{
    if (!readings)
        return false;
    m_store.change([&](Contents& contents) {
        for (const Reading& reading : *readings)
            contents.addReading(reading);
    });
    return true;
}

bool ContentsReader::takeNotes(std::int64_t id, const Notes& notes)
{
    m_store.change([&](Contents& contents) {
        for (const Event& event : notes.events)
            contents.addEvent(event);
        contents.withdrawals.insert(notes.withdrawals.begin(), notes.withdrawals.end());
        contents.sparings.insert(contents.sparings.end(), notes.sparings.begin(), notes.sparings.end());
    });
    noteFindings(id, notes.findings.size());
    return true;
}

} // namespace ibscope::store

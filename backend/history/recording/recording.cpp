// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recording.h"

#include "base/overloaded.h"
#include "history/recording/database.h"
#include "history/recording/entries.h"
#include "history/store/storedhistory.h"

#include <atomic>
#include <fstream>

#include <unistd.h>

namespace ibscope {
namespace store {
namespace {

std::uint64_t machineBytes()
{
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

/// Reads a recording's parts, keeps the latest for the next redraw, and remembers what could not be read.
class PartLoader {
public:
    PartLoader(std::shared_ptr<Database> database, std::string name, const Store& store)
        : m_database(std::move(database)), m_name(std::move(name)), m_store(store)
    {
    }

    Database& database() { return *m_database; }
    const std::string& name() const { return m_name; }
    const Store& store() const { return m_store; }

    Blob load(std::int64_t id)
    {
        constexpr std::size_t cacheBytes = std::size_t{96} << 20;
        constexpr std::size_t bytesPerEntry = 128;
        std::unique_lock lock(m_mutex);
        if (const auto cached = m_cache.find(id); cached != m_cache.end())
            return cached->second;
        lock.unlock();
        Blob blob = read(id);
        if (!blob)
            return nullptr;
        lock.lock();
        if (m_cache.emplace(id, blob).second) {
            m_order.push_back(id);
            m_bytes += blob->size() + bytesPerEntry;
        }
        for (; m_bytes > cacheBytes; m_order.pop_front())
            m_bytes -= m_cache.extract(m_order.front()).mapped()->size() + bytesPerEntry;
        return blob;
    }

    void report(std::string sentence)
    {
        constexpr std::size_t mostSentences = 20;
        const std::scoped_lock lock(m_mutex);
        if (m_store.memoryLimit().exceeded() || m_damage.size() > mostSentences ||
            std::ranges::find(m_damage, sentence) != m_damage.end())
            return;
        m_damage.push_back(m_damage.size() < mostSentences ? std::move(sentence)
                                                           : localized("More of {} is damaged.", m_name));
    }

    std::vector<std::string> damage() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_damage;
    }

private:
    using SharedCount = std::shared_ptr<std::atomic<std::size_t>>;

    /// A part counts as held for as long as anyone has it: a replay has all of a run's at once.
    struct HeldPart {
        HeldPart(SharedCount total, std::size_t size) : total(std::move(total)), size(size) {}
        HeldPart(const HeldPart&) = delete;
        HeldPart& operator=(const HeldPart&) = delete;
        ~HeldPart() { *total -= size; }

        SharedCount total;
        std::size_t size;
        Bytes content;
    };

    Blob read(std::int64_t id)
    {
        const auto row = m_database->read(Table::Parts, id);
        const auto size = row ? m_store.memoryLimit().sizeOf(row->packed) : std::nullopt;
        if (!size)
            return nullptr;
        const auto held = std::make_shared<HeldPart>(m_heldBytes, *size);
        if (m_heldBytes->fetch_add(*size) + *size > m_store.memoryLimit().bytes()) {
            m_store.noteRefusal();
            return nullptr;
        }
        auto content = row->unpack();
        if (!content)
            return nullptr;
        held->content = std::move(*content);
        return {held, &held->content};
    }

    std::shared_ptr<Database> m_database;
    std::string m_name;
    const Store& m_store;
    SharedCount m_heldBytes = std::make_shared<std::atomic<std::size_t>>();
    mutable std::mutex m_mutex;
    std::unordered_map<std::int64_t, Blob> m_cache;
    std::deque<std::int64_t> m_order;
    std::size_t m_bytes = 0;
    std::vector<std::string> m_damage;
};

class PartsOnDisk final : public Parts {
public:
    PartsOnDisk(PartLoader& loader, std::int64_t entry, const Segment& segment)
        : m_loader(loader), m_entry(entry), m_kind(segment.kind), m_range{segment.from, segment.to}
    {
    }

    Blob part(std::size_t number) const override
    {
        const std::uint64_t refusals = m_loader.store().refusals();
        Blob blob = m_loader.load(partId(m_entry, number));
        // What was refused is not damaged.
        if (m_loader.store().refusals() != refusals)
            return blob;
        if (!blob && m_kind == SegmentKind::Topology) {
            m_loader.report(localized("A version of the topology in {} is damaged; an earlier one stands in for it.",
                                      m_loader.name()));
        } else if (!blob && m_kind == SegmentKind::State) {
            m_loader.report(localized("A record of the fabric's state in {} is damaged.", m_loader.name()));
        } else if (!blob) {
            m_loader.report(localized("Some samples from {} to {} in {} are damaged, and show as missing.",
                                      formatTime(m_range.from), formatTime(m_range.to), m_loader.name()));
        }
        return blob;
    }

private:
    PartLoader& m_loader;
    std::int64_t m_entry;
    SegmentKind m_kind;
    TimeRange m_range;
};

class RecordingReader final : public StoredHistory<Recording> {
public:
    RecordingReader(std::shared_ptr<Database> database, std::string name)
        : StoredHistory(TopologyCache::Unmapped::Kept), m_loader(std::move(database), std::move(name), store())
    {
        store().setFileFormat(m_loader.database().format());
    }

    Result<bool> refresh() override
    {
        const std::scoped_lock lock(m_refreshing);
        const auto scan = m_loader.database().scan(m_lastIds);
        if (!scan)
            return failureOf(scan);
        store().memoryLimit().set(memoryLimitFor(scan->fileBytes, machineBytes()));
        if (scan->cutShort)
            m_loader.report(localized("{} is cut short: the end of the recording is missing.", m_loader.name()));
        m_cutShort = scan->cutShort;
        bool sound = !scan->broken;
        bool added = false;
        for (const Row& row : scan->rows) {
            std::int64_t& lastId = m_lastIds[row.table];
            const bool wanted = row.id > lastId && memoryUseOf(row.table).hasRoomFor(row.packed);
            const auto content = wanted ? row.unpack() : std::nullopt;
            sound &= content && (row.table != Table::Entries || row.id == lastId + 1);
            if (!content)
                continue;
            lastId = row.id;
            sound &= take(row, *content);
            added = true;
        }
        if (!sound && !scan->cutShort)
            m_loader.report(localized("The list of contents of {} is damaged, so part of the recording is missing.",
                                      m_loader.name()));
        return withinMemoryLimit().map([&] { return added; });
    }

    std::vector<std::string> damage() const override
    {
        std::vector<std::string> sentences = m_loader.damage();
        if (const auto within = withinMemoryLimit(); !within)
            sentences.push_back(within.error().message);
        return sentences;
    }

    std::optional<std::string> findings(std::size_t number) const override
    {
        const std::scoped_lock lock(m_findingsMutex);
        return number < m_findings.size() ? std::optional(m_findings[number].bytes) : std::nullopt;
    }

    void verify(const Progress& progress) const override
    {
        const Segments segments = store().read([](const Contents& contents) {
            Segments all;
            for (const Segments* some :
                 {&contents.topologies, &contents.states, &contents.runs, &contents.readings, &contents.buckets})
                all.insert(all.end(), some->begin(), some->end());
            return all;
        });
        for (std::size_t done = 0; done < segments.size(); ++done) {
            // A damaged count of parts must not take for ever, and one bad part is enough to report.
            for (std::size_t part = 0; part < segments[done].partCount && segments[done].part(part); ++part) {
            }
            if (!progress(static_cast<double>(done) / static_cast<double>(segments.size())))
                return;
        }
    }

    bool simulated() const override { return m_simulated; }

    Result<void> withinMemoryLimit() const { return store().memoryLimit().exceeded() ? tooLarge() : Result<void>(); }

    Result<void> tooLarge() const
    {
        return failure("{} unpacks to more than the limit of {} MiB for a recording of its size on this computer, "
                       "and is not read any further.",
                       m_loader.name(), store().memoryLimit().bytes() >> 20);
    }

    bool hasRefusedAPart() const { return store().refusals() > 0; }

private:
    Error refuse() const override
    {
        Error error{localized("A part of {} unpacks to more than the limit of {} MiB for a recording of its size on "
                              "this computer, and is left out.",
                              m_loader.name(), store().memoryLimit().bytes() >> 20)};
        m_loader.report(error.message);
        return error;
    }

    MemoryUse& memoryUseOf(Table table)
    {
        return table == Table::OpenSweeps ? m_openSweeps : table == Table::OpenReadings ? m_openReadings : m_entries;
    }

    bool take(const Row& row, ByteView content)
    {
        if (row.table == Table::OpenSweeps)
            return takeOpenSweeps(content);
        if (row.table == Table::OpenReadings)
            return takeOpenReadings(decodeOpenReadings(content, m_openReadings, store().fileFormat()));
        auto entry = decodeEntry(content, m_entries, store().fileFormat());
        return entry && std::visit(Overloaded{[&](const Description& description) {
                                                  m_simulated = description.simulated;
                                                  return true;
                                              },
                                              [&](Segment& segment) { return takeSegment(row.id, std::move(segment)); },
                                              [&](const Notes& notes) { return takeNotes(notes); },
                                              [](const UnknownEntry&) { return true; }},
                                   *entry);
    }

    bool takeSegment(std::int64_t id, Segment segment)
    {
        // The recording should end where its samples do.
        if (m_cutShort && !m_loader.load(partId(id, segment.partCount - 1)))
            return false;
        segment.parts = std::make_shared<PartsOnDisk>(m_loader, id, segment);
        if (segment.kind == SegmentKind::Run)
            m_openSweeps = MemoryUse(store().memoryLimit());
        if (segment.kind == SegmentKind::Readings)
            m_openReadings = MemoryUse(store().memoryLimit());
        return store().change([&](Contents& contents) {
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

    bool addInOrder(Contents& contents, Segment segment, bool replacesLast) const
    {
        segment.coding = store().fileFormat() == 1 ? SampleCoding::Format1 : SampleCoding::Current;
        Segments& segments = contents.segmentsOf(segment.kind);
        const bool isTopology = segment.kind == SegmentKind::Topology;
        if (segments.size() > (replacesLast ? 1 : 0)) {
            const Segment& last = segments[segments.size() - (replacesLast ? 2 : 1)];
            if (isTopology ? segment.serial <= last.serial || segment.from < last.from : segment.from <= last.to)
                return false;
        }
        if (!isTopology)
            contents.coverSweeps({segment.from, std::max(segment.to, segment.finished)});
        (replacesLast ? segments.back() : segments.emplace_back()) = std::move(segment);
        return true;
    }

    bool takeOpenSweeps(ByteView entry)
    {
        const auto run = m_run ? m_run : std::make_shared<OpenRun>();
        const std::size_t sweepsBefore = run->sweepCount();
        const auto add = [&](Contents& contents) { return addInOrder(contents, OpenRun::view(run), m_run != nullptr); };
        // A stream that grows has up to twice the room that it needs.
        if (!m_openSweeps.add(2 * entry.size()) || !run->addJournal(entry) ||
            !m_openSweeps.add((run->sweepCount() - sweepsBefore) * sizeof(SweepHead)) || !store().change(add))
            return false;
        m_run = run;
        return true;
    }

    bool takeOpenReadings(const std::optional<Readings>& readings)
    {
        if (!readings)
            return false;
        store().change([&](Contents& contents) {
            for (const Reading& reading : *readings)
                contents.addReading(reading);
        });
        return true;
    }

    bool takeNotes(const Notes& notes)
    {
        store().change([&](Contents& contents) {
            for (const Event& event : notes.events)
                contents.addEvent(event);
            contents.withdrawals.insert(notes.withdrawals.begin(), notes.withdrawals.end());
        });
        const std::scoped_lock lock(m_findingsMutex);
        m_findings.insert(m_findings.end(), notes.findings.begin(), notes.findings.end());
        return true;
    }

    mutable PartLoader m_loader;
    std::mutex m_refreshing;
    mutable std::mutex m_findingsMutex;
    std::vector<schema::Opaque> m_findings;
    std::map<Table, std::int64_t> m_lastIds{{Table::Entries, 0}, {Table::OpenSweeps, 0}, {Table::OpenReadings, 0}};
    MemoryUse m_entries{store().memoryLimit()};
    MemoryUse m_openSweeps{store().memoryLimit()};
    MemoryUse m_openReadings{store().memoryLimit()};
    std::shared_ptr<OpenRun> m_run;
    bool m_cutShort = false;
    std::atomic<bool> m_simulated = false;
};

} // namespace
} // namespace store

bool looksLikeRecording(const std::filesystem::path& path)
{
    constexpr std::string_view magic = "SQLite format 3";
    std::string beginning(magic.size(), '\0');
    std::error_code error;
    // Reading from a pipe would take the bytes away from whoever reads it next.
    return std::filesystem::is_regular_file(path, error) &&
           std::ifstream(path, std::ios::binary).read(beginning.data(), std::ssize(beginning)) && beginning == magic;
}

Result<std::shared_ptr<Recording>> Recording::open(const std::filesystem::path& path)
{
    const std::string name = printable(path.string());
    std::error_code error;
    if (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error))
        return failure("{} is not an ibscope recording.", name);
    auto database = store::Database::open(path);
    if (!database)
        return failureOf(database);
    auto recording = std::make_shared<store::RecordingReader>(std::move(*database), name);
    if (const auto read = recording->refresh(); !read)
        return failureOf(read);
    const bool readable = recording->topologyAt(Time::max()) || recording->topologyAt(Time::min());
    if (recording->hasRefusedAPart())
        return failureOf(recording->tooLarge());
    if (!readable && !recording->damage().empty())
        return failure("{} is damaged or cut short, and nothing in it can be read.", name);
    return recording;
}

} // namespace ibscope

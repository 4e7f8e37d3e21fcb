// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording.h"

#include "base/overloaded.h"
#include "history/archivedhistory.h"
#include "history/database.h"
#include "history/entries.h"

#include <atomic>
#include <fstream>

namespace ibscope {
namespace store {
namespace {

/// Reads a recording's parts, keeps the latest for the next redraw, and remembers what could not be read.
class PartLoader {
public:
    PartLoader(std::shared_ptr<Database> database, std::string name)
        : m_database(std::move(database)), m_name(std::move(name))
    {
    }

    Database& database() { return *m_database; }
    const std::string& name() const { return m_name; }

    Blob load(std::int64_t id)
    {
        constexpr std::size_t cacheBytes = std::size_t{96} << 20;
        constexpr std::size_t bytesPerEntry = 128;
        std::unique_lock lock(m_mutex);
        if (const auto cached = m_cache.find(id); cached != m_cache.end())
            return cached->second;
        lock.unlock();
        auto content = m_database->read(Table::Parts, id);
        if (!content)
            return nullptr;
        Blob blob = std::make_shared<const Bytes>(std::move(*content));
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
        if (m_damage.size() > mostSentences || std::ranges::find(m_damage, sentence) != m_damage.end())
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
    std::shared_ptr<Database> m_database;
    std::string m_name;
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
        Blob blob = m_loader.load(partId(m_entry, number));
        if (!blob && m_kind == SegmentKind::Topology) {
            m_loader.report(localized("A version of the topology in {} is damaged; an earlier one stands in for it.",
                                      m_loader.name()));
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

class RecordingOnDisk final : public ArchivedHistory<Recording> {
public:
    RecordingOnDisk(std::shared_ptr<Database> database, std::string name)
        : ArchivedHistory(TopologyShelf::Unmapped::Kept), m_loader(std::move(database), std::move(name))
    {
    }

    Result<bool> refresh() override
    {
        const std::scoped_lock lock(m_refreshing);
        const auto scan = m_loader.database().scan(m_lastIds);
        if (!scan)
            return failureOf(scan);
        if (scan->cutShort)
            m_loader.report(localized("{} is cut short: the end of the recording is missing.", m_loader.name()));
        m_cutShort = scan->cutShort;
        bool sound = !scan->broken;
        bool added = false;
        for (const Row& row : scan->rows) {
            std::int64_t& lastId = m_lastIds[row.table];
            const auto content = row.id > lastId ? row.unpack() : std::nullopt;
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
        return added;
    }

    std::vector<std::string> damage() const override { return m_loader.damage(); }
    bool simulated() const override { return m_simulated; }

private:
    bool take(const Row& row, ByteView content)
    {
        if (row.table == Table::OpenSweeps)
            return takeOpenSweeps(content);
        if (row.table == Table::OpenReadings)
            return takeOpenReadings(decodeOpenReadings(content));
        auto entry = decodeEntry(content);
        return entry && std::visit(Overloaded{[&](const Description& description) {
                                                  m_simulated = description.simulated;
                                                  return true;
                                              },
                                              [&](Segment& segment) { return takeSegment(row.id, std::move(segment)); },
                                              [&](const Notes& notes) { return takeNotes(notes); }},
                                   *entry);
    }

    bool takeSegment(std::int64_t id, Segment segment)
    {
        // The recording should end where its samples do.
        if (m_cutShort && !m_loader.database().read(Table::Parts, partId(id, segment.partCount - 1)))
            return false;
        segment.parts = std::make_shared<PartsOnDisk>(m_loader, id, segment);
        return archive().change([&](Contents& contents) {
            if (segment.kind == SegmentKind::Readings) {
                contents.openReadings.clear();
                contents.coverReadings({segment.from, segment.to});
                contents.readings.push_back(std::move(segment));
                return true;
            }
            const bool replacesOpenRun = segment.kind == SegmentKind::Run && std::exchange(m_run, nullptr);
            return addInOrder(contents, std::move(segment), replacesOpenRun);
        });
    }

    static bool addInOrder(Contents& contents, Segment segment, bool replacesLast)
    {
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
        const auto add = [&](Contents& contents) { return addInOrder(contents, OpenRun::view(run), m_run != nullptr); };
        if (!run->addJournal(entry) || !archive().change(add))
            return false;
        m_run = run;
        return true;
    }

    bool takeOpenReadings(const Readings& readings)
    {
        archive().change([&](Contents& contents) {
            for (const Reading& reading : readings)
                contents.addReading(reading);
        });
        return !readings.empty();
    }

    bool takeNotes(const Notes& notes)
    {
        archive().change([&](Contents& contents) {
            for (const Event& event : notes.events)
                contents.addEvent(event);
            contents.voids.insert(notes.voids.begin(), notes.voids.end());
        });
        return true;
    }

    PartLoader m_loader;
    std::mutex m_refreshing;
    std::map<Table, std::int64_t> m_lastIds{{Table::Entries, 0}, {Table::OpenSweeps, 0}, {Table::OpenReadings, 0}};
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
    auto recording = std::make_shared<store::RecordingOnDisk>(std::move(*database), name);
    if (const auto read = recording->refresh(); !read)
        return failureOf(read);
    if (!recording->topologyAt(Time::max()) && !recording->topologyAt(Time::min()) && !recording->damage().empty())
        return failure("{} is damaged or cut short, and nothing in it can be read.", name);
    return recording;
}

} // namespace ibscope

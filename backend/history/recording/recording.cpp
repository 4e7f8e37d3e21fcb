// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/recording.h"

#include "history/recording/contentsreader.h"
#include "history/recording/storedrecording.h"

#include <fstream>

namespace ibscope {
namespace store {

void StoredRecording::verify(const Progress& progress) const
{
    const Segments segments = store().read([this](const Contents& contents) {
        Segments all = contents.topologies;
        // The samples of many days would take minutes. Damage in them is reported by the query that meets it.
        if (isFolder())
            return all;
        for (const Segments* some :
             {&contents.states, &contents.runs, &contents.readings, &contents.buckets, &contents.spared})
            all.insert(all.end(), some->begin(), some->end());
        return all;
    });
    for (std::size_t done = 0; done < segments.size(); ++done) {
        // A damaged count of parts must not take for ever, and one bad part is enough to report.
        for (std::size_t part = 0; part < segments[done].partCount; ++part) {
            if (segments[done].holdsPart(part) && !segments[done].part(part))
                break;
        }
        if (!progress(static_cast<double>(done) / static_cast<double>(segments.size())))
            return;
    }
}

namespace {

class RecordingReader final : public StoredRecording {
public:
    RecordingReader(std::shared_ptr<Database> database, std::string name)
        : m_loader(std::move(database), std::move(name), store(), m_cache)
    {
    }

    Result<bool> refresh() override
    {
        return m_contents.refresh().map([this](bool grew) { return m_grewUnasked.exchange(false) || grew; });
    }

    std::vector<std::string> damage() const override
    {
        std::vector<std::string> sentences = m_loader.damage();
        if (const auto within = m_contents.withinMemoryLimit(); !within)
            sentences.push_back(within.error().message);
        return sentences;
    }

    std::optional<std::string> findings(std::size_t number) const override { return m_contents.findings(number); }
    bool simulated() const override { return m_contents.simulated(); }
    bool isFolder() const override { return m_loader.database().isArchive(); }

    Error tooLarge() const { return m_contents.tooLarge(); }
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

    void catchUp() const override
    {
        if (m_contents.refresh().value_or(false))
            m_grewUnasked = true;
    }

    PartCache m_cache;
    mutable PartLoader m_loader;
    mutable ContentsReader m_contents{m_loader, store()};
    mutable std::atomic<bool> m_grewUnasked = false;
};

} // namespace
} // namespace store

bool looksLikeRecording(const std::filesystem::path& path)
{
    constexpr std::string_view magic = "SQLite format 3";
    std::string beginning(magic.size(), '\0');
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return true;
    // Reading from a pipe would take the bytes away from whoever reads it next.
    return std::filesystem::is_regular_file(path, error) &&
           std::ifstream(path, std::ios::binary).read(beginning.data(), std::ssize(beginning)) && beginning == magic;
}

Result<std::shared_ptr<Recording>> Recording::open(const std::filesystem::path& path)
{
    const std::string name = printable(path.string());
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        const std::filesystem::path archive = path / archiveFileName;
        if (std::filesystem::is_regular_file(archive, error)) {
            if (auto opened = open(archive); !opened || (*opened)->isFolder())
                return opened;
        }
        return store::openRotatedFiles(path);
    }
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
        return tl::unexpected(recording->tooLarge());
    if (!readable && !recording->damage().empty())
        return failure("{} is damaged or cut short, and nothing in it can be read.", name);
    return recording;
}

} // namespace ibscope

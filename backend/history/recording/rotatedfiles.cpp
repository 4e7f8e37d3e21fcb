// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/joinedfile.h"
#include "history/recording/samefabric.h"
#include "history/recording/storedrecording.h"

#include <set>

namespace ibscope::store {
namespace {

class RotatedFiles final : public StoredRecording {
public:
    explicit RotatedFiles(std::filesystem::path folder) : m_folder(std::move(folder))
    {
        store().setFileFormat(formatVersion);
    }

    Result<bool> refresh() override
    {
        const std::scoped_lock lock(m_refreshing);
        // Looked for first: once a new file is there, the one before has all its sweeps.
        auto found = openNewFiles();
        const auto grew = m_files.empty() ? false : m_files.back()->reader().refresh();
        if (!found || !grew)
            return found ? grew : failureOf(found);
        if (!*grew && found->empty())
            return false;
        for (std::unique_ptr<JoinedFile>& file : *found) {
            if (const auto added = add(std::move(file)); !added)
                return failureOf(added);
        }
        Contents joined;
        for (const auto& file : m_files)
            file->addTo(joined);
        store().memoryLimit().set(memoryLimitHere(m_bytes));
        store().change([&](Contents& contents) { std::swap(contents, joined); });
        return true;
    }

    std::vector<std::string> damage() const override
    {
        const std::scoped_lock lock(m_listMutex);
        std::vector<std::string> sentences = m_leftOut;
        for (const auto& file : m_files)
            std::ranges::copy(file->loader().damage(), std::back_inserter(sentences));
        return sentences;
    }

    /// Findings name ports by index, so with another run's numbers they take a replay, as they do if a file has none.
    std::optional<std::string> findings(std::size_t number) const override
    {
        const std::scoped_lock lock(m_listMutex);
        for (const auto& file : m_files) {
            const std::size_t count = file->reader().findingCount();
            if (file->isRenumbered() || (count == 0 && file != m_files.back()))
                return std::string();
            if (number < count)
                return file->reader().findings(number);
            number -= count;
        }
        return std::nullopt;
    }

    bool simulated() const override
    {
        const std::scoped_lock lock(m_listMutex);
        return std::ranges::any_of(m_files, [](const auto& file) { return file->reader().simulated(); });
    }

    bool isFolder() const override { return true; }

private:
    void leaveOut(std::string sentence)
    {
        const std::scoped_lock lock(m_listMutex);
        m_leftOut.push_back(std::move(sentence));
    }

    /// In order of time. One that has no sweep yet, or is still being begun, is looked at again next time.
    Result<std::vector<std::unique_ptr<JoinedFile>>> openNewFiles()
    {
        std::vector<std::unique_ptr<JoinedFile>> files;
        std::error_code error;
        for (std::filesystem::directory_iterator each(m_folder, error), end; !error && each != end;
             each.increment(error)) {
            const std::filesystem::path& path = each->path();
            std::error_code gone;
            if (m_seen.contains(path) || path.filename().native().starts_with('.') || !each->is_regular_file(gone) ||
                each->file_size(gone) == 0 || (path.extension() != ".ibscope" && !looksLikeRecording(path)))
                continue;
            auto database = Database::open(path);
            auto file = database ? std::make_unique<JoinedFile>(*database, printable(path.string()), store(), m_cache)
                                 : nullptr;
            const auto read = file ? file->reader().refresh() : failureOf(database);
            const bool usable = read && file->sweeps() && file->ownTopology();
            if (read && !usable && file->loader().damage().empty())
                continue;
            m_seen.insert(path);
            m_bytes += each->file_size(gone);
            if (usable)
                files.push_back(std::move(file));
            else
                leaveOut(read ? file->loader().damage().front() : read.error().message);
        }
        if (error)
            return failure("Cannot read {}: {}.", printable(m_folder.string()), error.message());
        std::ranges::sort(files, [](const auto& first, const auto& second) {
            const TimeRange one = *first->sweeps();
            const TimeRange other = *second->sweeps();
            return std::tie(one.from, other.to) < std::tie(other.from, one.to);
        });
        return files;
    }

    Result<void> add(std::unique_ptr<JoinedFile> file)
    {
        JoinedFile* before = m_files.empty() ? nullptr : m_files.back().get();
        if (before && !isSameFabric(*before->lastTopology(), *file->ownTopology())) {
            return failure("{} and {} are recordings of different fabrics. Open one of them, or move them apart.",
                           before->loader().name(), file->loader().name());
        }
        if (before && file->sweeps()->to <= before->sweeps()->to) {
            // A new file of a rotation holds just the last sweep again at first.
            if (file->sweeps()->from == before->sweeps()->to)
                m_seen.erase(file->loader().database().path());
            else
                leaveOut(localized("{} is left out, since it ends before {} does.", file->loader().name(),
                                   before->loader().name()));
            return {};
        }
        file->follow(before);
        const std::scoped_lock lock(m_listMutex);
        m_files.push_back(std::move(file));
        return {};
    }

    const std::filesystem::path m_folder;
    PartCache m_cache;
    std::mutex m_refreshing;
    std::set<std::filesystem::path> m_seen;
    std::uint64_t m_bytes = 0;
    mutable std::mutex m_listMutex;
    std::vector<std::unique_ptr<JoinedFile>> m_files;
    std::vector<std::string> m_leftOut;
};

} // namespace

Result<std::shared_ptr<Recording>> openRotatedFiles(const std::filesystem::path& folder)
{
    auto files = std::make_shared<RotatedFiles>(folder);
    if (const auto read = files->refresh(); !read)
        return failureOf(read);
    if (files->span())
        return files;
    if (const auto damage = files->damage(); !damage.empty())
        return tl::unexpected(Error{damage.front()});
    return failure("{} is a folder that holds no archive and no recordings.", printable(folder.string()));
}

} // namespace ibscope::store

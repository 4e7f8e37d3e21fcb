// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/statefolder.h"

#include "agent/descriptor.h"
#include "base/stagedfile.h"
#include "sources/statefile.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <thread>

namespace ibscope {
namespace {

/// A file is named after the first switch of its fabric, with a number if that name is taken.
std::string stateFileStem(Guid guid)
{
    return "fabric-" + formatGuid(guid);
}

std::vector<std::filesystem::path> stateFilesIn(const std::filesystem::path& folder, std::error_code& error)
{
    std::vector<std::filesystem::path> files;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename();
        if (name.starts_with("fabric-") && name.ends_with(".json") && entry->is_regular_file(ignored))
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

bool isNamedAfterOneOf(const std::filesystem::path& file, const ExpectedState& state)
{
    const std::string name = file.filename();
    return std::ranges::any_of(
        state.links, [&](const auto& entry) { return name.starts_with(stateFileStem(entry.first.first.node)); });
}

/// What root writes into a unit's folder must stay writable for the unit.
Descriptor openForFolderOwner(const std::filesystem::path& path, int flags)
{
    Descriptor file(::open(path.c_str(), flags | O_NOFOLLOW | O_CLOEXEC, 0666));
    struct stat folder{};
    if (file && ::geteuid() == 0 && ::stat(path.parent_path().c_str(), &folder) == 0)
        std::ignore = ::fchown(file.get(), folder.st_uid, folder.st_gid);
    return file;
}

/// The lock lasts as long as the descriptor. A file system that has no locks goes without.
Result<Descriptor> lockStateFolder(const std::filesystem::path& folder)
{
    using namespace std::chrono_literals;
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error)
        return cannotWrite(folder, error.value());
    const std::filesystem::path path = folder / "fabrics.lock";
    Descriptor lock = openForFolderOwner(path, O_RDWR | O_CREAT);
    if (!lock)
        return cannotWrite(path, errno);
    const Time deadline = monotonicNow() + 5s;
    while (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (monotonicNow() > deadline)
            return failure("Another program keeps {} locked.", printable(path.string()));
        std::this_thread::sleep_for(10ms);
    }
    return lock;
}

/// False with errno set.
bool writeToDisk(const std::filesystem::path& path, std::string_view text)
{
    const Descriptor file = openForFolderOwner(path, O_WRONLY);
    while (file && !text.empty()) {
        const ssize_t written = ::write(file.get(), text.data(), text.size());
        if (written < 0)
            return false;
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    return file && ::fsync(file.get()) == 0;
}

} // namespace

Result<std::filesystem::path> defaultStateFolder()
{
    const auto folderIn = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::string(value != nullptr && *value == '/' ? value : "");
    };
    if (const std::string folders = folderIn("STATE_DIRECTORY"); !folders.empty())
        return folders.substr(0, folders.find(':'));
    if (const std::filesystem::path folder = folderIn("XDG_STATE_HOME"); !folder.empty())
        return folder / "ibscope";
    if (const std::filesystem::path home = folderIn("HOME"); !home.empty())
        return home / ".local/state/ibscope";
    return failure("The fabric cannot be remembered, since HOME is not set. Name a folder with --state.");
}

std::optional<ExpectedState> StateFolder::recall(const ExpectedState& seen)
{
    std::optional<ExpectedState> found = find(seen);
    m_stored = found.value_or(ExpectedState{});
    return found;
}

std::optional<ExpectedState> StateFolder::find(const ExpectedState& seen)
{
    std::optional<ExpectedState> best;
    std::size_t bestLikeness = 0;
    std::string unreadable;
    std::error_code error;
    for (const std::filesystem::path& file : stateFilesIn(m_folder, error)) {
        auto state = readStateFile(file);
        if (!state) {
            unreadable = state.error().message;
            m_readProblem = isNamedAfterOneOf(file, seen) ? unreadable : m_readProblem;
        } else if (const std::size_t likeness = likenessOf(*state, seen); likeness > bestLikeness) {
            bestLikeness = likeness;
            best = std::move(*state);
            m_path = file;
        }
    }
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
        unreadable = localized("Cannot read {}: {}.", printable(m_folder.string()), error.message());
    if (!best && m_readProblem.empty())
        m_readProblem = unreadable;
    return best;
}

StateFolder::Stamp StateFolder::stamp() const
{
    struct stat facts{};
    if (::stat(m_path.c_str(), &facts) != 0)
        return {};
    return {static_cast<std::int64_t>(facts.st_ino), facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
}

void StateFolder::reread()
{
    if (!m_path.empty() && stamp() != m_stamp)
        read();
}

void StateFolder::read()
{
    m_stamp = stamp();
    auto stored = readStateFile(m_path);
    if (stored)
        return noteStored(std::move(*stored));
    if (!stored && m_stamp != Stamp{})
        m_readProblem = stored.error().message;
    // The next save finds or makes another file.
    m_path.clear();
    m_stored = {};
}

void StateFolder::noteStored(ExpectedState stored)
{
    if (stored != m_stored)
        m_changes = Changes{std::exchange(m_stored, stored), std::move(stored)};
}

Result<void> StateFolder::save(const ExpectedState& state)
{
    if (state.links.empty())
        return {};
    const auto lock = lockStateFolder(m_folder);
    if (!lock)
        return failureOf(lock);
    if (!m_path.empty())
        read();
    // Another run may have had its first look at the same time.
    if (auto found = m_path.empty() ? find(state) : std::nullopt)
        noteStored(std::move(*found));
    return write(m_changes ? mergeStates(m_changes->base, state, m_changes->theirs) : state);
}

Result<void> StateFolder::write(const ExpectedState& state)
{
    if (state == m_stored || state.links.empty())
        return {};
    std::filesystem::path path = m_path;
    if (path.empty()) {
        const std::string stem = stateFileStem(state.links.begin()->first.first.node);
        path = m_folder / (stem + ".json");
        std::error_code ignored;
        for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(path, ignored)); ++number)
            path = m_folder / fmt::format("{}-{}.json", stem, number);
    }
    StagedFile staged;
    if (auto created = staged.create(path); !created)
        return created;
    if (!writeToDisk(staged.path(), stateAsJson(state)))
        return cannotWrite(path, errno);
    return staged.commit().map([&] {
        m_path = path;
        m_stamp = stamp();
        m_stored = state;
    });
}

} // namespace ibscope

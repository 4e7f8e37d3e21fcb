// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/childprocess.h"

#include "agent/bytestream.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <thread>

namespace ibscope {

namespace {

/// Our end, and the child's.
std::pair<Descriptor, Descriptor> makeSocketPair()
{
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0)
        stopBlocking(ends[0]);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> pointersTo(std::vector<std::string>& words)
{
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

void addInheritedSettings(std::vector<std::string>& environment)
{
    for (char** inherited = environ; *inherited; ++inherited) {
        const std::string_view setting = *inherited;
        const std::string_view name = setting.substr(0, setting.find('=') + 1);
        if (std::ranges::none_of(environment, [&](const std::string& own) { return own.starts_with(name); }))
            environment.emplace_back(setting);
    }
}

/// libibumad opens the device without O_CLOEXEC.
void closeOtherDescriptors(posix_spawn_file_actions_t& actions)
{
#if __GLIBC_PREREQ(2, 34)
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#else // the portable window
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", unreadable)) {
        if (const int descriptor = std::stoi(entry.path().filename()); descriptor > STDERR_FILENO)
            posix_spawn_file_actions_addclose(&actions, descriptor);
    }
#endif
}

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> arguments,
                                                          std::vector<std::string> environment, bool ownSession,
                                                          const Descriptor& input)
{
    auto [stream, childStream] = makeSocketPair();
    auto [errorStream, childErrorStream] = makeSocketPair();
    addInheritedSettings(environment);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, (input ? input : childStream).get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, childStream.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, childErrorStream.get(), STDERR_FILENO);
    closeOtherDescriptors(actions);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, ownSession ? POSIX_SPAWN_SETSID : 0);
    pid_t id = 0;
    const int cause = !stream || !errorStream
                          ? EMFILE
                          : posix_spawnp(&id, arguments.front().c_str(), &actions, &attributes,
                                         pointersTo(arguments).data(), pointersTo(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0)
        return failure("Cannot run {}: {}. Check that it is installed.", arguments.front(), std::strerror(cause));

    std::unique_ptr<ChildProcess> child(new ChildProcess);
    child->m_id = id;
    child->m_ownSession = ownSession;
    child->m_stream = std::move(stream);
    child->m_errorStream = std::move(errorStream);
    return child;
}

/// An agent leaves when its input closes, which is the only way to end one that runs as root.
ChildProcess::~ChildProcess()
{
    m_stream = {};
    for (const int signal : {SIGTERM, SIGKILL}) {
        if (!exitStatus(std::chrono::milliseconds(500)))
            sendSignal(signal);
    }
    exitStatus(std::chrono::milliseconds(500));
}

void ChildProcess::sendSignal(int signal) const
{
    kill(m_ownSession ? -m_id : m_id, signal);
}

void ChildProcess::collectErrors()
{
    constexpr std::size_t mostKept = 4096;
    const auto bytes = m_errorStream ? readAvailable(m_errorStream.get()) : std::nullopt;
    if (!bytes)
        m_errorStream = {};
    m_errors += bytes.value_or("");
    m_errors.erase(0, m_errors.size() - std::min(m_errors.size(), mostKept));
}

std::optional<int> ChildProcess::exitStatus(Duration patience)
{
    const Time deadline = monotonicNow() + patience;
    while (!m_exitStatus && monotonicNow() < deadline) {
        int status = 0;
        if (waitpid(m_id, &status, WNOHANG) != 0)
            m_exitStatus = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        else
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        collectErrors();
    }
    return m_exitStatus;
}

std::filesystem::path siblingProgram(std::string_view name)
{
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / name;
}

} // namespace ibscope

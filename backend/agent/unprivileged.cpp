// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/unprivileged.h"

#include "agent/bytestream.h"
#include "agent/childprocess.h"

#include <poll.h>
#include <sys/mman.h>

#include <array>
#include <csignal>
#include <cstring>

namespace ibscope {

namespace {

/// posix_spawn() cannot change the user, and fork() would stall every thread while it copies our page tables.
std::vector<std::string> withoutPrivileges(const UnprivilegedCommand& command)
{
    std::vector<std::string> words{"setpriv", "--no-new-privs"};
    if (geteuid() == 0) {
        words.insert(words.end(), {fmt::format("--reuid={}", command.account.user),
                                   fmt::format("--regid={}", command.account.group), "--clear-groups"});
    }
    words.emplace_back("--");
    words.insert(words.end(), command.arguments.begin(), command.arguments.end());
    return words;
}

} // namespace

Result<CommandOutcome> runUnprivileged(const UnprivilegedCommand& command, const std::stop_token& stop)
{
    const std::string& name = command.arguments.front();
    // A file, unlike a socket, never blocks us, and can be opened again as /dev/stdin.
    const Descriptor input(memfd_create("input", MFD_CLOEXEC));
    if (pwrite(input.get(), command.input.data(), command.input.size(), 0) != std::ssize(command.input))
        return failure("Cannot run {}: {}.", name, std::strerror(errno));
    const auto started = ChildProcess::start(withoutPrivileges(command), command.environment, true, input);
    if (!started)
        return failureOf(started);
    ChildProcess& child = **started;
    const auto killed = [&child](tl::unexpected<Error> why) {
        child.sendSignal(SIGKILL);
        return why;
    };

    const Time deadline = monotonicNow() + command.timeout;
    CommandOutcome outcome;
    // A process that the command leaves running may keep the output open, so this waits for the exit instead.
    for (std::optional<int> status;;) {
        const std::optional<std::string> bytes = readAvailable(child.stream());
        outcome.output += bytes.value_or("");
        if (outcome.output.size() > command.mostOutput)
            return killed(failure("{} printed more than {} bytes, and was stopped.", name, command.mostOutput));
        if (stop.stop_requested())
            return killed(failureOfKind(ErrorKind::Cancelled, "{} was stopped.", name));
        if (monotonicNow() > deadline)
            return killed(failure("{} took more than {} s, and was stopped.", name, toSeconds(command.timeout)));
        if (bytes && !bytes->empty())
            continue;
        if (status) {
            outcome.status = *status;
            outcome.errors = child.errors();
            return outcome;
        }
        std::array<pollfd, 2> streams{{{child.stream(), POLLIN, 0}, {child.errorStream(), POLLIN, 0}}};
        const bool quiet = !bytes || poll(streams.data(), streams.size(), 20) == 0;
        child.collectErrors();
        if (quiet)
            status = child.exitStatus(std::chrono::milliseconds(2));
    }
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <sys/types.h>

#include <stop_token>
#include <vector>

namespace ibscope {

/// By default that of `nobody`.
struct Account {
    uid_t user = 65534;
    gid_t group = 65534;
};

struct UnprivilegedCommand {
    /// A path or a name from PATH, and then its arguments. No shell reads them.
    std::vector<std::string> arguments;
    /// `NAME=value`, on top of our own.
    std::vector<std::string> environment = {};
    std::string input = {};
    Duration timeout = std::chrono::seconds(30);
    std::size_t mostOutput = std::size_t{64} << 20;
    /// Whom root becomes. Anyone else stays who they are.
    Account account = {};
};

struct CommandOutcome {
    /// As a shell gives it, so 127 if there is no such program.
    int status = 0;
    std::string output;
    /// The end of what it wrote to stderr.
    std::string errors;
};

/// Waits for the command, which gets none of our descriptors and cannot gain privileges. At the timeout, at too much
/// output and on `stop` (ErrorKind::Cancelled) it is killed with all that it has started, and this fails.
Result<CommandOutcome> runUnprivileged(const UnprivilegedCommand& command, const std::stop_token& stop = {});

} // namespace ibscope

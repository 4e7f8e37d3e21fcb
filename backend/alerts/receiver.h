// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/unprivileged.h"
#include "alerts/alert.h"

namespace ibscope {

/// Takes a line for the journal, on any thread.
using JournalWriter = std::function<void(Severity, std::string_view)>;

/// Somewhere that alerts go to. It has a thread to itself, so it may take its time.
struct Receiver {
    /// For messages, and for what it is owed in the next run.
    std::string name;
    /// Gives the positions in `owed`, rising, of those that have arrived. `open` are the alerts in force.
    std::function<Result<std::vector<std::size_t>>(const Alerts& owed, const Alerts& open, const std::stop_token&)>
        deliver;
    /// If set, deliver() is called at the start and this often, even with nothing owed. Retries are no rarer.
    std::optional<Duration> refresh = {};
};

Receiver journalReceiver(JournalWriter write);

/// The shell runs `command` once for each alert, which it gets as JSON on stdin. Any status but 0 is a failure.
Receiver commandReceiver(std::string command, const Account& account);

/// Fails unless it begins with http:// or https://.
Result<void> checkAlertmanagerUrl(std::string_view url);

/// `url` is where its web page is, and `instance` the label that tells this collector's alerts from another's.
Receiver alertmanagerReceiver(std::string url, std::string instance, const Account& account);

/// Fails, with the last line of its stderr, unless the command ends with status 0. Gives its stdout.
Result<std::string> runReceiverCommand(UnprivilegedCommand command, const std::stop_token& stop);

/// From 0 to `count` - 1.
std::vector<std::size_t> firstPositions(std::size_t count);

} // namespace ibscope

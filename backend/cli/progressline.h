// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace ibscope {

/// Says on one line of stderr what a command is busy with, and for how long it has run. Call it often: it writes only
/// to a terminal, a few times a second, and not in the first half second. Empty text takes the line away.
void showProgress(std::string_view activity);

/// For work on a recording: shows the share that is done, and gives false once stopRequested().
bool progressUntilStopped(double done);

/// Before anything else is written to the terminal.
void clearProgress();

/// Before results go to stdout. Unless that is a file, whoever shows them has the terminal from now on.
void yieldProgressToResults();

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

namespace ibscope {

/// A TextSink for results. It fails when stdout does.
Result<void> printResult(std::string_view text);

/// One line on stderr, behind the program's name.
void printMessage(std::string_view text);

/// Whether SIGINT or SIGTERM has asked the command to finish.
bool stopRequested();

/// The failure of a command that was asked to finish with only part of its results.
tl::unexpected<Error> stoppedEarly();

/// Lets the first SIGINT or SIGTERM finish the command in good order; a second one ends it at once.
void catchSignals();

/// Whether printResult() has failed because nobody reads stdout any more.
bool readerHasLeft();

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/fabricfile.h"
#include "history/history.h"

namespace ibscope {

// A survey gives a file's last topology, and sweeping gives all it holds. Either ends in the phase Finished.
std::unique_ptr<Source> makeSnapshotSource(FabricFile file, std::string origin);
std::unique_ptr<Source> makeReplaySource(HistoryPtr history, std::string origin);

/// Answers a request from the newest that a history holds.
Response answerFromHistory(const Request& request, const History& history);

} // namespace ibscope

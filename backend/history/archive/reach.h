// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/archive/archive.h"

namespace ibscope {

/// As nameSpan(), but "1 h" for an hour.
Phrase nameStep(Duration step);

/// "every sample for 5 days, peaks in steps of 10 min for 12 days".
Phrase reachOf(const HistorySpan& span);

/// What an archive will hold once it is full, if all these ports are busy. Its range ends at Time{}.
HistorySpan expectedReach(const ArchiveSettings& settings, std::size_t ports);

} // namespace ibscope

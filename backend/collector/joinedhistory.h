// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// An archive, with the latest stretch taken from `recent`, which also has the sweeps and readings that came too fast
/// to be stored. Both number their ports alike, and `recent` begins with the sweep that started at `start`.
HistoryPtr joinHistories(HistoryPtr archive, HistoryPtr recent, Time start);

} // namespace ibscope

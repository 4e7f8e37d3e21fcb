// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"

namespace ibscope {

/// Each point becomes the mean over the `window` that ends with it, in which a point counts for the time since the one
/// before. Gaps stay gaps, and count for nothing. Of the points before `from`, only the last is kept.
Trace movingMean(const Trace& trace, Duration window, Time from);

} // namespace ibscope

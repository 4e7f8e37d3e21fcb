// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"

namespace ibscope::store {

/// Once an archive is full, each of these is cut when it takes more than its share of all that can be thinned. Whole
/// sweeps get the rest.
constexpr double shareOfPeaks = 0.4;
constexpr double shareOfReadings = 0.1;
constexpr double shareOfSpared = 0.02;
/// Of the peaks, for each step but the favoured one.
constexpr double shareOfOtherSteps = 1.0 / 16;

/// Samples are spared for at least this long on each side of a time.
constexpr Duration sparedMargin = std::chrono::minutes(5);

/// One change that takes less room, or leads to one that does.
struct Thinning {
    std::vector<std::int64_t> erased;
    std::vector<Segment> added;
    /// The oldest run cannot go before its sweeps are in a bucket that has been written.
    bool needsBucket = false;
};

struct ThinningLimits {
    /// Later entries are not in the file yet.
    std::int64_t lastWritten = 0;
    /// About how much of the runs to give up at once.
    std::size_t bytesAtOnce = 0;
};

/// What to give up next. It goes by sizes alone, so no clock can make it cost more. It reads, and changes nothing.
Thinning nextThinning(const Store& store, ThinningLimits limits);

} // namespace ibscope::store

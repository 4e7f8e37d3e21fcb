// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// The same frame, whose value() also answers from `columns`. It costs next to nothing, so a view may put the columns
/// that it holds on each new frame until fresh ones come.
FramePtr withColumns(FramePtr frame, std::vector<MetricColumnPtr> columns);

/// Up to when the readings belong to the frame.
Time lastReadingTimeOf(const History& history, const Frame& frame);

/// A column, at the frame's time and baseline, for each of `wanted` that sweeps do not carry. It waits for the history.
std::vector<MetricColumnPtr> columnsFor(const History& history, const Frame& frame, std::span<const Measurement> wanted,
                                        const std::stop_token& stop = {});

} // namespace ibscope

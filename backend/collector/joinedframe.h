// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"

namespace ibscope {

/// `later`, with its totals counted from the baseline of `earlier`, whose sweep is no later than the baseline of
/// `later`.
FramePtr joinFrames(FramePtr earlier, FramePtr later);

} // namespace ibscope

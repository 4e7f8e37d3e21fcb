// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// The same history with `by` added to every time, at no cost in samples or memory. It is what lets a history go on
/// after the clock was set back. Append to the result only.
std::shared_ptr<LiveHistory> redated(std::shared_ptr<LiveHistory> history, Duration by);

} // namespace ibscope

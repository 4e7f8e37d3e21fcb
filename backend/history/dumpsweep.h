// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// A live counter's total starts at 0 and grows with the next sweep. A dump has no next sweep, so of a counter that it
/// gives only once, a total of 0 would claim that it did not grow.
inline bool isFromDump(const Sweep& sweep)
{
    return sweep.madsSent == 0 && sweep.portsAsked > 0;
}

} // namespace ibscope

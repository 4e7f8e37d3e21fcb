// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// No link can have counted this many errors or wait ticks. Real adapters have given such numbers, just under 2^64.
constexpr bool isImpossibleCount(std::uint64_t value)
{
    return value >> 63 != 0;
}

/// Sets one counter of `sample`, and its bit of widthsDiffer, from one reading of PortCounters and one of
/// PortCountersExtended. Each is as the device gave it: valid, saturated, unsupported or without a reply.
/// An error counter gets the greater possible value; traffic and XmitWait get the wide one.
void mergeWidths(Counter counter, const Sample& narrow, const Sample& wide, PortSample& sample);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/counters.h"

namespace ibscope {

constexpr std::size_t samplerCounterCount = 15;

enum class SamplerStatus : std::uint8_t { Done = 0, Waiting = 1, Running = 2 };

/// What every sampler can count. The CounterSelect code of each is its position plus one.
inline constexpr std::array mandatorySamplerQuantities{Counter::XmitData, Counter::RcvData, Counter::XmitPkts,
                                                       Counter::RcvPkts, Counter::XmitWait};

/// Absent for an optional or a vendor's quantity.
std::optional<Counter> sampledCounter(std::uint16_t select);

/// The counter's name, or the code in hexadecimal.
std::string samplerSelectName(std::uint16_t select);

/// How many counters, from counter 0 on, the sampler has. `control` holds the values of PortSamplesControl.
std::size_t samplerCountersPresent(std::span<const std::uint64_t> control);

/// The value at which a sample counter sticks.
std::uint64_t samplerCounterLimit(std::span<const std::uint64_t> control);

} // namespace ibscope

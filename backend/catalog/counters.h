// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/catalog.h"

#include <array>

namespace ibscope {

/// What a sweep reads from every port, in the order of PortCountersExtended.
enum class Counter : std::uint8_t {
    XmitData,
    RcvData,
    XmitPkts,
    RcvPkts,
    UnicastXmitPkts,
    UnicastRcvPkts,
    MulticastXmitPkts,
    MulticastRcvPkts,
    SymbolErrors,
    LinkErrorRecoveries,
    LinkDowned,
    RcvErrors,
    RcvRemotePhysicalErrors,
    RcvSwitchRelayErrors,
    XmitDiscards,
    XmitConstraintErrors,
    RcvConstraintErrors,
    LocalLinkIntegrityErrors,
    ExcessiveBufferOverrunErrors,
    Vl15Dropped,
    XmitWait,
    Qp1Dropped,
};

constexpr std::size_t indexOf(Counter counter)
{
    return static_cast<std::size_t>(counter);
}

constexpr std::size_t counterCount = indexOf(Counter::Qp1Dropped) + 1;

constexpr auto allCounters = [] {
    std::array<Counter, counterCount> counters{};
    for (std::size_t i = 0; i < counterCount; ++i)
        counters[i] = static_cast<Counter>(i);
    return counters;
}();

constexpr bool isTraffic(Counter counter)
{
    return counter <= Counter::MulticastRcvPkts;
}

constexpr bool isError(Counter counter)
{
    return !isTraffic(counter) && counter != Counter::XmitWait;
}

/// The counter in PortCountersExtended: the place to take its name, unit and meaning from.
const Field& wideField(Counter counter);

/// The counter in PortCounters; null for the unicast and multicast ones.
const Field* narrowField(Counter counter);

/// By perfquery's name, ignoring case.
std::optional<Counter> findCounter(std::string_view name);

} // namespace ibscope

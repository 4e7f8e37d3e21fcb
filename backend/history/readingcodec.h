// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/allowance.h"
#include "history/segment.h"
#include "polling/source.h"

namespace ibscope::store {

/// What makes readings one series.
struct ReadingKey {
    AttributeId attribute{};
    PortIndex port = noPort;
    std::uint16_t block = 0;

    static ReadingKey of(const Reading& reading) { return {reading.attribute, reading.port, reading.block}; }
    auto operator<=>(const ReadingKey&) const = default;
};

using KeyFilter = std::function<bool(const ReadingKey&)>;

constexpr std::uint64_t attributeBit(AttributeId id)
{
    return std::uint64_t{1} << (static_cast<unsigned>(id) % 64);
}

/// The memory that a reading of this many fields takes.
constexpr std::size_t readingBytes(std::size_t fields)
{
    return sizeof(Reading) + fields * (sizeof(std::uint64_t) + sizeof(SampleState));
}

void sortByTime(Readings& readings);

/// `readings` is not empty. Part 0 lists the series, and each further part holds a few of them.
Segment packReadings(Readings readings);

/// Series by series, each in order of time. None if they take too much memory.
Readings unpackReadings(const Segment& segment, const KeyFilter& wanted, Expense& expense);

/// Keeps of each series its ends and the readings that make each field's extremes, so the peaks survive.
Readings thinReadings(Readings readings);

} // namespace ibscope::store

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/memorylimit.h"
#include "history/codec/segment.h"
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

/// The keys of a segment's series, in columns. An attribute is a plain number, so that one of a later version keeps its
/// place in the list.
struct SeriesList {
    std::vector<std::uint32_t> attributes;
    std::vector<PortIndex> ports;
    std::vector<std::uint16_t> blocks;
};

/// The memory that a reading of this many fields takes.
constexpr std::size_t readingBytes(std::size_t fields)
{
    return sizeof(Reading) + fields * (sizeof(std::uint64_t) + sizeof(SampleState));
}

void sortByTime(Readings& readings);

/// `readings` is not empty. Part 0 lists the series, and each further part holds a few of them.
Segment packReadings(Readings readings);

/// Series by series, each in order of time. None if they take too much memory.
Readings unpackReadings(const Segment& segment, const KeyFilter& wanted, MemoryUse& memory, int format = formatVersion,
                        bool* damaged = nullptr);

/// Its part 0 in the current format, with other indices for the ports. Null if it is damaged.
Blob renumberedSeries(const Segment& segment, MemoryUse memory, int format,
                      const std::function<PortIndex(PortIndex)>& renumber);

/// Keeps of each series its ends and the readings that make each field's extremes, so the peaks survive.
Readings thinReadings(Readings readings);

/// Thins the readings of several segments into one, a few series at a time. `prepare` sees them first. It has no parts
/// if nothing can be read.
Segment packThinned(std::span<const Segment> segments, const std::function<void(Readings&)>& prepare);

} // namespace ibscope::store

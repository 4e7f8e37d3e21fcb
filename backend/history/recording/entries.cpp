// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/entries.h"

#include "history/codec/format1.h"
#include "history/codec/records.h"
#include "history/codec/sensibletimes.h"
#include "schema/updates.h"

namespace ibscope::schema {

constexpr Enumerators enumerators(Of<store::SegmentKind>)
{
    return {store::SegmentKind::Run, store::SegmentKind::State, Outcome::Unknown};
}

constexpr void describe(Of<store::Description>, auto member)
{
    member(1, &store::Description::program);
    member(2, &store::Description::origin);
    member(3, &store::Description::simulated);
}

constexpr void describe(Of<store::Segment>, auto member)
{
    member(1, &store::Segment::kind);
    member(2, &store::Segment::from);
    member(3, &store::Segment::to);
    member(4, &store::Segment::finished);
    member(5, &store::Segment::serial);
    member(6, &store::Segment::attributes);
    member(7, &store::Segment::stateKind);
    member(8, &store::Segment::standsAlone);
    member(untagged, &store::Segment::thinned);
    member(untagged, &store::Segment::coding);
    member(untagged, &store::Segment::withdrawalsAppliedAt);
    member(9, &store::Segment::partCount);
    member(untagged, &store::Segment::bytes);
    member(untagged, &store::Segment::parts);
}

constexpr void describe(Of<store::Withdrawal>, auto member)
{
    member(1, &store::Withdrawal::range);
    member(2, &store::Withdrawal::noticed);
}

constexpr void describe(Of<store::Notes>, auto member)
{
    member(1, &store::Notes::events);
    member(2, &store::Notes::withdrawals);
    member(3, &store::Notes::findings);
}

constexpr void describe(Of<store::UnknownEntry>, auto) {}

} // namespace ibscope::schema

namespace ibscope::store {

namespace {

bool isSensible(const Segment& segment)
{
    const bool mayBeSinceEver = segment.kind == SegmentKind::Topology || segment.kind == SegmentKind::State;
    return segment.from <= segment.to && segment.partCount > 0 && segment.partCount <= allOnes(20) &&
           sensibleTimes.contains(segment.finished) &&
           (mayBeSinceEver || (sensibleTimes.contains(segment.from) && sensibleTimes.contains(segment.to)));
}

std::optional<Entry> readEntry(ByteView bytes, MemoryUse& memory)
{
    Entry entry;
    const schema::Outcome outcome = decodeRecord(bytes, entry, memory);
    if (outcome == schema::Outcome::Unknown)
        return UnknownEntry{};
    return outcome == schema::Outcome::Read ? std::optional(std::move(entry)) : std::nullopt;
}

} // namespace

Bytes encodeEntry(const Entry& entry)
{
    return encodeRecord(entry);
}

std::optional<Entry> decodeEntry(ByteView bytes, MemoryUse& memory, int format)
{
    // What the allocator and the container add to each thing held.
    constexpr std::size_t overhead = 48;
    auto entry = format == 1 ? format1::readEntry(bytes, memory) : readEntry(bytes, memory);
    if (!entry || !memory.add(sizeof(Entry) + overhead))
        return std::nullopt;
    if (const auto* segment = std::get_if<Segment>(&*entry); segment && !isSensible(*segment))
        return std::nullopt;
    if (auto* notes = std::get_if<Notes>(&*entry)) {
        if (!memory.add(notes->withdrawals.size() * overhead))
            return std::nullopt;
        std::erase_if(notes->events, [](const Event& event) { return !sensibleTimes.contains(event.time); });
    }
    return entry;
}

Bytes encodeOpenReadings(const Readings& readings)
{
    return encodeRecord(readings);
}

std::optional<Readings> decodeOpenReadings(ByteView bytes, MemoryUse& memory, int format)
{
    if (format == 1)
        return format1::readOpenReadings(bytes, memory);
    Readings readings;
    if (decodeRecord(bytes, readings, memory) != schema::Outcome::Read)
        return std::nullopt;
    std::erase_if(readings, [](const Reading& reading) { return !sensibleTimes.contains(reading.time); });
    return readings;
}

} // namespace ibscope::store

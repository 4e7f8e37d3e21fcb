// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/entries.h"

#include "history/codec/format1.h"
#include "history/codec/records.h"
#include "history/codec/sensibletimes.h"
#include "schema/updates.h"

namespace ibscope::schema {

constexpr Enumerators enumerators(Of<store::SegmentKind>)
{
    return {store::SegmentKind::Run, store::SegmentKind::Spared, Outcome::Unknown};
}

constexpr void describe(Of<store::Description>, auto member)
{
    member(1, &store::Description::program);
    member(2, &store::Description::origin);
    member(3, &store::Description::simulated);
}

constexpr void describe(Of<store::BundledBucket>, auto member)
{
    member(1, &store::BundledBucket::from);
    member(2, &store::BundledBucket::to);
    member(3, &store::BundledBucket::finished);
    member(4, &store::BundledBucket::standsAlone);
    member(5, &store::BundledBucket::holdsPause);
}

constexpr void describe(Of<store::Sparing>, auto member)
{
    member(1, &store::Sparing::ports);
    member(2, &store::Sparing::time);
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
    member(10, &store::Segment::thinned);
    member(untagged, &store::Segment::coding);
    member(16, &store::Segment::withdrawalsAppliedAt);
    member(9, &store::Segment::partCount);
    member(11, &store::Segment::bytes);
    member(untagged, &store::Segment::parts);
    member(12, &store::Segment::step);
    member(13, &store::Segment::holdsPause);
    member(14, &store::Segment::ports);
    member(15, &store::Segment::bundled);
    member(untagged, &store::Segment::bundle);
    member(untagged, &store::Segment::position);
    member(untagged, &store::Segment::entry);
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
    member(4, &store::Notes::sparings);
}

constexpr void describe(Of<store::UnknownEntry>, auto) {}

} // namespace ibscope::schema

namespace ibscope::store {

namespace {

bool isSensible(const Segment& segment)
{
    // Each bucket of a bundle gets a copy of the segment, and is decoded from all those before it.
    if (!segment.bundled.empty() &&
        (segment.bundled.size() > mostBundled || !segment.ports.empty() || !segment.attributes.empty()))
        return false;
    const bool mayBeSinceEver = segment.kind == SegmentKind::Topology || segment.kind == SegmentKind::State;
    Time next = segment.from;
    for (const BundledBucket& bucket : segment.bundled) {
        if (bucket.from < next || bucket.to < bucket.from || bucket.to > segment.to ||
            !sensibleTimes.contains(bucket.finished) || segment.kind != SegmentKind::Bucket)
            return false;
        next = bucket.to;
    }
    return segment.step >= Duration::zero() && segment.step <= sensibleTimes.to - sensibleTimes.from &&
           std::ranges::is_sorted(segment.ports) && segment.from <= segment.to && segment.partCount > 0 &&
           segment.partCount <= allOnes(20) && sensibleTimes.contains(segment.finished) &&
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
    if (const auto* segment = std::get_if<Segment>(&*entry);
        segment && (!isSensible(*segment) || !memory.add(segment->bundled.size() * sizeof(Segment))))
        return std::nullopt;
    if (auto* notes = std::get_if<Notes>(&*entry)) {
        if (!memory.add(notes->withdrawals.size() * overhead))
            return std::nullopt;
        std::erase_if(notes->events, [](const Event& event) { return !sensibleTimes.contains(event.time); });
        std::erase_if(notes->sparings, [](const Sparing& sparing) { return !sensibleTimes.contains(sparing.time); });
    }
    return entry;
}

Bytes encodePeaks(const Segment& peaks)
{
    ByteWriter writer;
    const auto put = [&](const Bytes& piece) {
        writer.put(piece.size());
        writer.putBytes(piece);
    };
    put(encodeEntry(peaks));
    for (std::size_t number = 0; number < peaks.partCount; ++number)
        put(*peaks.part(number));
    return writer.take();
}

std::optional<Segment> decodePeaks(ByteView bytes)
{
    ByteReader reader(bytes);
    MemoryUse unlimited;
    auto entry = decodeEntry(reader.getBytes(reader.get()), unlimited);
    auto* peaks = entry ? std::get_if<Segment>(&*entry) : nullptr;
    if (!peaks || (peaks->kind != SegmentKind::Bucket && peaks->kind != SegmentKind::Spared))
        return std::nullopt;
    std::vector<Blob> parts;
    while (parts.size() < peaks->partCount && reader.good()) {
        const ByteView part = reader.getBytes(reader.get());
        parts.push_back(makeBlob({part.begin(), part.end()}));
    }
    peaks->setParts(std::move(parts));
    return reader.good() ? std::optional(std::move(*peaks)) : std::nullopt;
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

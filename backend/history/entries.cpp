// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/entries.h"

#include "base/overloaded.h"
#include "history/sensibletimes.h"

namespace ibscope::store {
namespace {

template <typename Stream, typename SomeDescription>
void transferDescription(Stream& stream, SomeDescription& description)
{
    stream.text(description.program);
    stream.text(description.origin);
    stream.numbers(description.simulated);
}

template <typename Stream, typename SomeSegment>
void transferSegment(Stream& stream, SomeSegment& segment)
{
    stream.numbers(segment.kind, segment.serial, segment.standsAlone, segment.partCount);
    stream.time(segment.from, {});
    stream.time(segment.to, segment.from);
    stream.time(segment.finished, segment.to);
}

template <typename Stream, typename SomeNotes>
void transferNotes(Stream& stream, SomeNotes& notes)
{
    for (auto& event : notes.events) {
        stream.time(event.time, {});
        stream.numbers(event.kind, event.port);
        stream.text(event.detail);
    }
    for (auto& [port, voided] : notes.voids) {
        stream.numbers(port);
        stream.time(voided.range.from, {});
        stream.time(voided.range.to, voided.range.from);
        stream.time(voided.noticed, voided.range.to);
    }
}

bool isSound(const Segment& segment)
{
    return segment.kind <= SegmentKind::Readings && segment.from <= segment.to && segment.partCount > 0 &&
           segment.partCount <= allOnes(20) && sensibleTimes.contains(segment.finished) &&
           (segment.kind == SegmentKind::Topology ||
            (sensibleTimes.contains(segment.from) && sensibleTimes.contains(segment.to)));
}

} // namespace

Bytes encodeEntry(const Entry& entry)
{
    ByteWriter writer;
    writer.put(entry.index());
    std::visit(Overloaded{[&](const Description& description) { transferDescription(writer, description); },
                          [&](const Segment& segment) { transferSegment(writer, segment); },
                          [&](const Notes& notes) {
                              writer.numbers(notes.events.size(), notes.voids.size());
                              transferNotes(writer, notes);
                          }},
               entry);
    return writer.take();
}

std::optional<Entry> decodeEntry(ByteView bytes, Expense& expense)
{
    // What the allocator and the container add to each thing held. Texts take no more than the bytes they come from.
    constexpr std::size_t overhead = 48;
    if (!expense.add(bytes.size() + sizeof(Entry) + overhead))
        return std::nullopt;
    ByteReader reader(bytes);
    const std::uint64_t kind = reader.get();
    std::optional<Entry> entry;
    if (kind == Entry(Description()).index()) {
        Description description;
        transferDescription(reader, description);
        entry = std::move(description);
    } else if (kind == Entry(Segment()).index()) {
        Segment segment;
        transferSegment(reader, segment);
        if (isSound(segment))
            entry = std::move(segment);
    } else if (kind == Entry(Notes()).index()) {
        const std::size_t events = reader.getCount();
        const std::size_t voids = reader.getCount();
        if (!expense.add(events * sizeof(Event) + voids * (sizeof(Voids::value_type) + overhead)))
            return std::nullopt;
        Notes notes;
        notes.events.resize(events);
        notes.voids.resize(voids);
        transferNotes(reader, notes);
        std::erase_if(notes.events, [](const Event& event) {
            return event.kind > EventKind::SourceRestored || !sensibleTimes.contains(event.time);
        });
        entry = std::move(notes);
    }
    return reader.good() ? entry : std::nullopt;
}

Bytes encodeOpenReadings(Readings readings)
{
    const Segment segment = packReadings(std::move(readings));
    ByteWriter writer;
    writer.put(segment.partCount);
    for (std::size_t number = 0; number < segment.partCount; ++number) {
        writer.put(segment.part(number)->size());
        writer.putBytes(*segment.part(number));
    }
    return writer.take();
}

Readings decodeOpenReadings(ByteView bytes, Expense& expense)
{
    ByteReader reader(bytes);
    constexpr std::size_t bytesPerPart = 96;
    const std::size_t count = reader.getCount();
    if (!expense.add(bytes.size() + count * bytesPerPart))
        return {};
    std::vector<Blob> parts(count);
    for (Blob& part : parts) {
        const ByteView content = reader.getBytes(reader.get());
        part = makeBlob({content.begin(), content.end()});
    }
    Segment segment;
    segment.setParts(std::move(parts));
    return unpackReadings(segment, [](const ReadingKey&) { return true; }, expense);
}

} // namespace ibscope::store

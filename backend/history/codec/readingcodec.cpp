// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/readingcodec.h"

#include "history/codec/format1.h"
#include "history/codec/records.h"
#include "history/codec/sensibletimes.h"
#include "history/rates.h"
#include "schema/updates.h"

#include <set>

namespace ibscope::schema {

constexpr void describe(Of<store::SeriesList>, auto member)
{
    member(1, &store::SeriesList::attributes);
    member(2, &store::SeriesList::ports);
    member(3, &store::SeriesList::blocks);
}

} // namespace ibscope::schema

namespace ibscope::store {
namespace {

constexpr std::size_t seriesPerPart = 8;

/// These share a number with the reading's state. The period follows if there is one.
constexpr std::uint64_t afterPauseBit = 0x40;
constexpr std::uint64_t hasPeriodBit = 0x20;

/// Orders the readings and splits them by series.
std::vector<std::span<Reading>> splitIntoSeries(Readings& readings)
{
    std::ranges::stable_sort(readings, {},
                             [](const Reading& each) { return std::pair(ReadingKey::of(each), each.time); });
    std::vector<std::span<Reading>> series;
    for (auto first = readings.begin(); first != readings.end();) {
        const auto end = std::find_if(first, readings.end(), [&](const Reading& other) {
            return ReadingKey::of(other) != ReadingKey::of(*first);
        });
        series.emplace_back(first, end);
        first = end;
    }
    return series;
}

Bytes encodeSeries(std::span<const Reading> series)
{
    ByteWriter writer;
    writer.put(series.size());
    Time previous;
    std::vector<std::uint64_t> last;
    for (const Reading& reading : series) {
        writer.time(reading.time, previous);
        previous = reading.time;
        writer.numbers(static_cast<std::uint64_t>(reading.state) | (reading.afterPause ? afterPauseBit : 0) |
                       (reading.isCollected() ? hasPeriodBit : 0));
        if (reading.isCollected())
            writer.numbers(reading.period.count());
        writer.put(reading.values.size());
        last.resize(std::max(last.size(), reading.values.size()));
        for (const SampleState state : reading.states)
            writer.numbers(state);
        for (std::size_t field = 0; field < reading.values.size(); ++field)
            writer.put(zigzag(reading.values[field] - std::exchange(last[field], reading.values[field])));
    }
    return writer.take();
}

SampleState stateOfCode(std::uint64_t code)
{
    return code <= static_cast<unsigned>(SampleState::Damaged) ? static_cast<SampleState>(code) : SampleState::NoReply;
}

/// False if it takes too much memory.
bool decodeSeries(ByteView bytes, const ReadingKey& key, Readings& readings, MemoryUse& memory)
{
    const std::size_t fieldCount = attribute(key.attribute).fields.size();
    ByteReader reader(bytes);
    Time previous;
    std::vector<std::uint64_t> last;
    for (std::size_t count = reader.getCount(); count > 0; --count) {
        Reading reading{key.port, key.attribute, key.block};
        reader.time(reading.time, previous);
        previous = reading.time;
        const std::uint64_t code = reader.get();
        reading.state = stateOfCode(code & ~(afterPauseBit | hasPeriodBit));
        if ((code & hasPeriodBit) != 0)
            reading.period = Duration(std::min<std::uint64_t>(reader.get(), longestCollectionPeriod.count()));
        reading.afterPause = (code & afterPauseBit) != 0;
        const std::size_t stored = reader.getCount();
        if (!memory.add(readingBytes(std::max(stored, reading.state == SampleState::Valid ? fieldCount : 0))))
            return false;
        reading.states.resize(stored);
        for (SampleState& state : reading.states)
            state = stateOfCode(reader.get());
        last.resize(std::max(last.size(), reading.states.size()));
        reading.values.resize(reading.states.size());
        for (std::size_t field = 0; field < reading.values.size(); ++field)
            reading.values[field] = last[field] += unzigzag(reader.get());
        if (!reader.good() || !sensibleTimes.contains(reading.time))
            break;
        adapt(schema::Of<Reading>{}, reading);
        readings.push_back(std::move(reading));
    }
    return true;
}

/// Empty if it is damaged.
SeriesList seriesOf(const Segment& segment, MemoryUse memory, int format)
{
    const Blob blob = segment.part(0);
    if (!blob)
        return {};
    if (format == 1)
        return format1::readSeriesList(*blob, memory).value_or(SeriesList());
    SeriesList list;
    const bool sound = decodeRecord(*blob, list, memory) == schema::Outcome::Read &&
                       list.ports.size() == list.attributes.size() && list.blocks.size() == list.attributes.size();
    return sound ? std::move(list) : SeriesList();
}

/// Marks the readings where `measure` is least and greatest, and with `pairs` the one before each.
template <typename Measure>
void keepExtremes(std::vector<bool>& kept, bool pairs, Measure measure)
{
    std::optional<std::pair<double, std::size_t>> least;
    std::optional<std::pair<double, std::size_t>> most;
    for (std::size_t i = pairs ? 1 : 0; i < kept.size(); ++i) {
        const std::optional<double> value = measure(i);
        if (value && (!least || *value < least->first))
            least = {*value, i};
        if (value && (!most || *value > most->first))
            most = {*value, i};
    }
    // For a constant value, the first and the last reading are enough.
    if (!least || least->first == most->first)
        return;
    for (const std::size_t i : {least->second, most->second})
        kept[i] = kept[pairs ? i - 1 : i] = true;
}

std::vector<bool> readingsToKeep(std::span<const Reading> series)
{
    std::vector<bool> kept(series.size());
    kept.front() = kept.back() = true;
    keepExtremes(kept, false, [&](std::size_t i) { return std::optional<double>(series[i].values.empty()); });
    const auto& fields = attribute(series.front().attribute).fields;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        keepExtremes(kept, false, [&](std::size_t i) {
            const Sample sample = series[i][field];
            return hasValue(sample.state) ? std::optional(scaledValue(fields[field], sample.value)) : std::nullopt;
        });
        if (fields[field].role == FieldRole::Counter)
            keepExtremes(kept, true,
                         [&](std::size_t i) { return ratePerSecond(series[i - 1][field], series[i][field]); });
    }
    return kept;
}

/// The reset or pause of a reading that is dropped passes to the next, or a rate would be taken across it.
void passResetsOn(const Reading& dropped, Reading& next)
{
    next.afterPause |= dropped.afterPause;
    for (std::size_t field = 0; field < std::min(dropped.states.size(), next.states.size()); ++field) {
        if (dropped.states[field] == SampleState::Reset && next.states[field] == SampleState::Valid)
            next.states[field] = SampleState::Reset;
    }
}

class ReadingPacker {
public:
    /// Their keys are above those that came before.
    void add(Readings readings)
    {
        for (const std::span<Reading> series : splitIntoSeries(readings)) {
            const Reading& first = series.front();
            m_segment.from = std::min(m_segment.from, first.time);
            m_segment.to = std::max(m_segment.to, series.back().time);
            if (m_segment.attributes.empty() || m_segment.attributes.back() != first.attribute)
                m_segment.attributes.push_back(first.attribute);
            m_list.attributes.push_back(static_cast<std::uint32_t>(first.attribute));
            m_list.ports.push_back(first.port);
            m_list.blocks.push_back(first.block);
            const Bytes encoded = encodeSeries(series);
            m_part.put(encoded.size());
            m_part.putBytes(encoded);
            if (m_list.ports.size() % seriesPerPart == 0)
                endPart();
        }
    }

    Segment finish()
    {
        if (m_list.ports.size() % seriesPerPart != 0)
            endPart();
        m_parts.front() = makeBlob(encodeRecord(m_list));
        if (!m_list.ports.empty())
            m_segment.setParts(std::move(m_parts));
        return std::move(m_segment);
    }

private:
    void endPart() { m_parts.push_back(makeBlob(compress(std::exchange(m_part, {}).bytes()))); }

    Segment m_segment{.kind = SegmentKind::Readings, .from = Time::max(), .to = Time::min()};
    SeriesList m_list;
    std::vector<Blob> m_parts{nullptr};
    ByteWriter m_part;
};

} // namespace

void sortByTime(Readings& readings)
{
    std::ranges::stable_sort(readings, {}, &Reading::time);
}

Segment packReadings(Readings readings)
{
    ReadingPacker packer;
    packer.add(std::move(readings));
    return packer.finish();
}

Readings unpackReadings(const Segment& segment, const KeyFilter& wanted, MemoryUse& memory, int format, bool* damaged)
{
    Readings readings;
    const SeriesList list = seriesOf(segment, memory, format);
    bool lost = list.attributes.empty();
    std::size_t loaded = 0;
    Bytes part;
    for (std::size_t i = 0; i < list.attributes.size(); ++i) {
        const ReadingKey key{static_cast<AttributeId>(list.attributes[i]), list.ports[i], list.blocks[i]};
        if (list.attributes[i] >= allAttributes().size() || !wanted(key))
            continue;
        if (const std::size_t number = 1 + i / seriesPerPart; number != std::exchange(loaded, number)) {
            const Blob blob = segment.part(number);
            part = blob ? memory.unpack(*blob).value_or(Bytes()) : Bytes();
            lost = lost || part.empty();
        }
        ByteReader reader(part);
        for (std::size_t skipped = 0; skipped < i % seriesPerPart; ++skipped)
            reader.getBytes(reader.get());
        if (!decodeSeries(reader.getBytes(reader.get()), key, readings, memory))
            return {};
    }
    if (damaged != nullptr)
        *damaged = lost;
    return readings;
}

Blob renumberedSeries(const Segment& segment, MemoryUse memory, int format,
                      const std::function<PortIndex(PortIndex)>& renumber)
{
    SeriesList list = seriesOf(segment, memory, format);
    std::ranges::transform(list.ports, list.ports.begin(), renumber);
    return list.ports.empty() ? nullptr : makeBlob(encodeRecord(list));
}

Readings thinReadings(Readings readings)
{
    Readings thinned;
    for (const std::span<Reading> series : splitIntoSeries(readings)) {
        const std::vector<bool> kept = readingsToKeep(series);
        for (std::size_t i = 0; i < series.size(); ++i) {
            if (kept[i])
                thinned.push_back(std::move(series[i]));
            else
                passResetsOn(series[i], series[i + 1]);
        }
    }
    return thinned;
}

Segment packThinned(std::span<const Segment> segments, const std::function<void(Readings&)>& prepare)
{
    constexpr std::size_t seriesAtOnce = 1024;
    MemoryUse unlimited;
    std::set<ReadingKey> known;
    for (const Segment& segment : segments)
        unpackReadings(segment, [&](const ReadingKey& key) { return known.insert(key), false; }, unlimited);
    const std::vector keys(known.begin(), known.end());
    ReadingPacker packer;
    for (std::size_t first = 0; first < keys.size(); first += seriesAtOnce) {
        const ReadingKey& last = keys[std::min(first + seriesAtOnce, keys.size()) - 1];
        const auto isDue = [&](const ReadingKey& key) { return key >= keys[first] && key <= last; };
        Readings readings;
        for (const Segment& segment : segments)
            std::ranges::move(unpackReadings(segment, isDue, unlimited), std::back_inserter(readings));
        prepare(readings);
        packer.add(thinReadings(std::move(readings)));
    }
    Segment thinned = packer.finish();
    thinned.thinned = true;
    return thinned;
}

} // namespace ibscope::store

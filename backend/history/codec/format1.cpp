// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/format1.h"

#include "schema/updates.h"

#include <algorithm>

namespace ibscope::store::format1 {

namespace {

/// Holds what it reads to the checks of the schema.
class PositionalReader : public ByteReader {
public:
    PositionalReader(ByteView bytes, MemoryUse& memory) : ByteReader(bytes), m_memory(memory) {}

    template <typename... Values>
    void read(Values&... values)
    {
        (readOne(values), ...);
    }

    /// Sizes a list by the count that comes next, if there is room for it.
    template <typename Element>
    void readCount(std::vector<Element>& elements)
    {
        const std::size_t count = getCount();
        require(m_memory.add(count * sizeof(Element)));
        elements.resize(m_sound ? count : 0);
    }

    template <typename Element>
    void readChanged(std::vector<Changed<Element>>& changed)
    {
        readCount(changed);
        for (Changed<Element>& each : changed) {
            // The distance is from the element before, or from index 0.
            read(each.unchangedBefore, each.element);
            each.unchangedBefore -= &each == changed.data() ? 0 : 1;
        }
    }

    void require(bool condition) { m_sound = m_sound && condition; }

    template <typename Value>
    std::optional<Value> ifSound(Value value) const
    {
        return m_sound && good() ? std::optional(std::move(value)) : std::nullopt;
    }

private:
    template <schema::Scalar Value>
    void readOne(Value& value)
    {
        std::uint64_t number = get();
        if constexpr (std::is_enum_v<Value>) {
            const schema::Enumerators known = enumerators(schema::Of<Value>{});
            const bool isKnown = number >= known.first && number <= known.last;
            require(isKnown || known.ofOthers == schema::Outcome::Read);
            number = isKnown ? number : known.first;
        }
        value = static_cast<Value>(number);
    }

    template <typename Value>
    void readOne(std::optional<Value>& value)
    {
        if (get() != 0)
            read(value.emplace());
    }

    void readOne(std::string& text)
    {
        const ByteView bytes = getBytes(get());
        text = printable(std::string(bytes.begin(), bytes.end()));
    }

    void readOne(Node& node)
    {
        read(node.guid, node.systemImageGuid, node.type, node.vendorId, node.deviceId, node.enhancedPort0, node.present,
             node.duplicateGuid, node.description, node.name);
    }

    void readOne(PmaCapabilities& pma)
    {
        read(pma.mask, pma.mask2, pma.responseTimeValue, pma.optionMask, pma.tick);
        require(isSound(schema::Of<PmaCapabilities>{}, pma));
    }

    void readOne(Port& port)
    {
        read(port.node, port.number, port.state, port.physicalState, port.rate.lanes, port.rate.speed,
             port.enabledRate.lanes, port.enabledRate.speed, port.peer, port.guid, port.lid, port.lmc,
             port.capabilityMask, port.capabilityMask2, port.rsFec, port.pma);
        require(isSound(schema::Of<Port>{}, port));
    }

    MemoryUse& m_memory;
    bool m_sound = true;
};

Segment readSegment(PositionalReader& reader)
{
    Segment segment;
    reader.numbers(segment.kind, segment.serial, segment.standsAlone, segment.partCount);
    reader.require(segment.kind <= SegmentKind::Readings);
    reader.time(segment.from, {});
    reader.time(segment.to, segment.from);
    reader.time(segment.finished, segment.to);
    // For readings, the serial number was a mask of their attributes.
    for (unsigned bit = 0; segment.kind == SegmentKind::Readings && bit < 64; ++bit) {
        if ((segment.serial >> bit & 1) != 0)
            segment.attributes.push_back(static_cast<AttributeId>(bit));
    }
    return segment;
}

Notes readNotes(PositionalReader& reader)
{
    Notes notes;
    reader.readCount(notes.events);
    reader.readCount(notes.withdrawals);
    for (Event& event : notes.events) {
        reader.time(event.time, {});
        reader.read(event.kind, event.port, event.detail);
    }
    for (auto& [port, withdrawn] : notes.withdrawals) {
        reader.read(port);
        reader.time(withdrawn.range.from, {});
        reader.time(withdrawn.range.to, withdrawn.range.from);
        reader.time(withdrawn.noticed, withdrawn.range.to);
    }
    return notes;
}

} // namespace

std::optional<Entry> readEntry(ByteView bytes, MemoryUse& memory)
{
    PositionalReader reader(bytes, memory);
    const std::uint64_t kind = reader.get();
    reader.require(kind <= 2 && memory.add(bytes.size()));
    if (kind == 1)
        return reader.ifSound<Entry>(readSegment(reader));
    if (kind == 2)
        return reader.ifSound<Entry>(readNotes(reader));
    Description description;
    reader.read(description.program, description.origin, description.simulated);
    return reader.ifSound<Entry>(description);
}

std::optional<TopologyDelta> readTopology(ByteView bytes, MemoryUse& memory)
{
    PositionalReader reader(bytes, memory);
    reader.require(memory.add(bytes.size()));
    TopologyDelta delta;
    reader.read(delta.version, delta.localPort, delta.subnetManager);
    reader.readChanged(delta.nodes);
    reader.readChanged(delta.ports);
    return reader.ifSound(std::move(delta));
}

bool isExcerpt(const Topology& topology)
{
    return std::ranges::any_of(topology.ports(), [](const Port& port) {
        return port.peer != noPort && port.physicalState == PhysicalState::Unknown;
    });
}

std::optional<SeriesList> readSeriesList(ByteView bytes, MemoryUse& memory)
{
    PositionalReader reader(bytes, memory);
    SeriesList list;
    for (std::size_t count = reader.getCount(); count > 0 && reader.good(); --count) {
        if (!memory.add(3 * sizeof(PortIndex)))
            return std::nullopt;
        reader.read(list.attributes.emplace_back(), list.ports.emplace_back(), list.blocks.emplace_back());
    }
    return reader.ifSound(std::move(list));
}

/// They were the parts of a segment, one after another.
std::optional<Readings> readOpenReadings(ByteView bytes, MemoryUse& memory)
{
    constexpr std::size_t bytesPerPart = 96;
    ByteReader reader(bytes);
    const std::size_t count = reader.getCount();
    if (!memory.add(bytes.size() + count * bytesPerPart))
        return std::nullopt;
    std::vector<Blob> parts(count);
    for (Blob& part : parts) {
        const ByteView content = reader.getBytes(reader.get());
        part = makeBlob({content.begin(), content.end()});
    }
    Segment segment;
    segment.setParts(std::move(parts));
    Readings readings = unpackReadings(segment, [](const ReadingKey&) { return true; }, memory, 1);
    return readings.empty() ? std::nullopt : std::optional(std::move(readings));
}

} // namespace ibscope::store::format1

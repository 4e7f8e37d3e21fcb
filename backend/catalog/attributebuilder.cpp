// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/attributebuilder.h"

#include <algorithm>
#include <array>
#include <bit>

namespace ibscope {

Field libraryField(MAD_FIELDS id, const char* meaning, FieldRole role)
{
    // libibmad keeps its layout table private. Decoding from all ones shows a field's width, and encoding that
    // value into zeros shows its place.
    std::array<std::uint8_t, IB_MAD_SIZE> wire{};
    wire.fill(0xff);
    std::array<std::uint64_t, 4> ones{};
    mad_decode_field(wire.data(), id, ones.data());
    wire.fill(0);
    mad_encode_field(wire.data(), id, ones.data());
    const auto* first = std::find_if(wire.data(), &wire.back(), [](std::uint8_t byte) { return byte != 0; });

    int bits = 0;
    for (const std::uint64_t word : ones)
        bits += std::popcount(word);
    std::array<char, 80> printed{};
    mad_dump_val(id, printed.data(), printed.size(), ones.data());

    Field field;
    field.name = mad_field_name(id);
    field.stem = field.name;
    field.meaning = meaning;
    field.role = role;
    field.bitOffset = static_cast<std::uint16_t>((first - wire.data()) * 8 + std::countl_zero(*first));
    if (bits > 64) {
        field.notation = Notation::Bytes;
        field.bits = static_cast<std::uint8_t>(bits / 8);
    } else {
        field.notation = printed[1] == 'x' ? Notation::Hexadecimal : Notation::Decimal;
        field.bits = static_cast<std::uint8_t>(bits);
    }
    return field;
}

Field counterField(MAD_FIELDS id, Unit unit, const char* meaning, Gate gate)
{
    Field field = libraryField(id, meaning, FieldRole::Counter);
    field.unit = unit;
    field.gate = gate;
    return field;
}

AttributeBuilder::AttributeBuilder(AttributeId id, MadClass madClass, std::uint16_t wireId, std::string_view name,
                                   const char* meaning)
{
    m_attribute.id = id;
    m_attribute.name = name;
    m_attribute.meaning = meaning;
    m_attribute.madClass = madClass;
    m_attribute.wireId = wireId;
    m_attribute.perPort = madClass == MadClass::Performance;
}

AttributeBuilder& AttributeBuilder::add(Field field)
{
    if (field.notation == Notation::Bytes) {
        // Until it is split, such a field's width is in bytes: 256 bits would not fit.
        const unsigned parts = field.bits / 8U;
        field.bits = 64;
        for (unsigned part = 0; part < parts; ++part, field.bitOffset += 64) {
            field.name = field.stem + std::to_string(part);
            m_attribute.fields.push_back(field);
        }
        return *this;
    }
    if (field.role == FieldRole::Counter && !field.resetBit && m_attribute.madClass == MadClass::Performance)
        field.resetBit = m_nextResetBit++;
    m_attribute.fields.push_back(std::move(field));
    return *this;
}

AttributeBuilder& AttributeBuilder::counter(MAD_FIELDS id, Unit unit, const char* meaning, Gate gate)
{
    return add(counterField(id, unit, meaning, gate));
}

AttributeBuilder& AttributeBuilder::gauge(std::string_view name, std::uint16_t bitOffset, std::uint8_t bits, Unit unit,
                                          GaugeScale scale, const char* meaning)
{
    return add({.name = std::string(name),
                .stem = std::string(name),
                .meaning = meaning,
                .bitOffset = bitOffset,
                .bits = bits,
                .role = FieldRole::Gauge,
                .unit = unit,
                .scale = scale});
}

AttributeBuilder& AttributeBuilder::row(std::string_view elementName, const Field& first, unsigned count)
{
    m_attribute.elementName = elementName;
    Field member = first;
    member.stem.pop_back();
    for (unsigned element = 0; element < count; ++element)
        addElement(member, element, element * first.bits);
    return *this;
}

AttributeBuilder& AttributeBuilder::records(std::string_view elementName, unsigned firstByte, unsigned bytesEach,
                                            unsigned count, std::initializer_list<Field> members)
{
    m_attribute.elementName = elementName;
    m_attribute.fields.reserve(m_attribute.fields.size() + count * members.size());
    for (unsigned element = 0; element < count; ++element) {
        for (const Field& member : members)
            addElement(member, element, (firstByte + element * bytesEach) * 8);
    }
    return *this;
}

AttributeBuilder& AttributeBuilder::oncePerEndport()
{
    m_attribute.perPort = false;
    return *this;
}

AttributeBuilder& AttributeBuilder::ofLinkedPorts()
{
    m_attribute.perPort = true;
    return *this;
}

AttributeBuilder& AttributeBuilder::ofEveryPort()
{
    m_attribute.evenIfDown = true;
    return ofLinkedPorts();
}

AttributeBuilder& AttributeBuilder::onlyOn(AppliesTo kind)
{
    m_attribute.appliesTo = kind;
    return *this;
}

AttributeBuilder& AttributeBuilder::startingAt(std::uint8_t dataOffset)
{
    m_attribute.dataOffset = dataOffset;
    return *this;
}

void AttributeBuilder::addElement(Field field, unsigned element, unsigned bitShift)
{
    field.name = field.stem + std::to_string(element);
    field.element = static_cast<std::uint8_t>(element);
    field.bitOffset = static_cast<std::uint16_t>(field.bitOffset + bitShift);
    add(std::move(field));
}

} // namespace ibscope

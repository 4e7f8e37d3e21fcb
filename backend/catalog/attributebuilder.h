// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/catalog.h"

#include <infiniband/mad.h>

#include <initializer_list>

namespace ibscope {

/// The field where libibmad has it, under libibmad's name and notation.
Field libraryField(MAD_FIELDS id, const char* meaning, FieldRole role = FieldRole::Value);
Field counterField(MAD_FIELDS id, Unit unit, const char* meaning, Gate gate = {});

constexpr Gate optionGate(unsigned bit)
{
    return {0, 0, std::uint64_t{1} << bit};
}

class AttributeBuilder {
public:
    AttributeBuilder(AttributeId id, MadClass madClass, std::uint16_t wireId, std::string_view name,
                     const char* meaning);

    /// A field of more than 64 bits goes in as numbered parts. A counter with no reset bit gets the next free one.
    AttributeBuilder& add(Field field);
    AttributeBuilder& value(MAD_FIELDS id, const char* meaning) { return add(libraryField(id, meaning)); }
    AttributeBuilder& counter(MAD_FIELDS id, Unit unit, const char* meaning, Gate gate = {});

    /// A field that libibmad does not know, `bits` wide at `bitOffset`.
    AttributeBuilder& gauge(std::string_view name, std::uint16_t bitOffset, std::uint8_t bits, Unit unit,
                            GaugeScale scale, const char* meaning);

    /// `count` fields side by side, of which `first` is number 0.
    AttributeBuilder& row(std::string_view elementName, const Field& first, unsigned count);

    /// `count` records, whose members' offsets count from the start of a record.
    AttributeBuilder& records(std::string_view elementName, unsigned firstByte, unsigned bytesEach, unsigned count,
                              std::initializer_list<Field> members);

    AttributeBuilder& oncePerEndport();
    AttributeBuilder& ofLinkedPorts();
    AttributeBuilder& ofEveryPort();
    AttributeBuilder& onlyOn(AppliesTo kind);
    AttributeBuilder& startingAt(std::uint8_t dataOffset);

    Attribute finish() { return std::move(m_attribute); }

private:
    void addElement(Field field, unsigned element, unsigned bitShift);

    Attribute m_attribute;
    std::uint8_t m_nextResetBit = 0;
};

Attribute classPortInfoAttribute(AttributeId id, MadClass madClass, std::string_view name, const char* meaning);
void addPerformanceAttributes(std::vector<Attribute>& attributes);
void addCongestionAttributes(std::vector<Attribute>& attributes);
void addRegisterAttributes(std::vector<Attribute>& attributes);

} // namespace ibscope

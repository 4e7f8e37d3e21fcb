// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/catalog.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "catalog/attributebuilder.h"
#include "catalog/counters.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace ibscope {
namespace {

bool isSameName(std::string_view left, std::string_view right)
{
    return std::ranges::equal(left, right, {}, asciiLower, asciiLower);
}

const Field* findFieldByName(const Attribute& attribute, std::string_view name)
{
    const auto found = std::ranges::find(attribute.fields, name, &Field::name);
    return found == attribute.fields.end() ? nullptr : &*found;
}

/// The bytes that hold a field. Fields of more than 32 bits are byte-aligned, so there are at most eight.
struct FieldWindow {
    std::size_t first;
    std::size_t size;
    unsigned shift;

    explicit FieldWindow(const Field& field)
        : first(field.bitOffset / 8U),
          size((field.bitOffset % 8U + field.bits + 7U) / 8U),
          shift(static_cast<unsigned>(size * 8 - field.bitOffset % 8U - field.bits))
    {
    }

    std::uint64_t load(std::span<const std::uint8_t> data) const
    {
        if (size == 8)
            return readBigEndian<std::uint64_t>(data, first);
        std::uint64_t word = 0;
        for (const std::uint8_t byte : data.subspan(first, size))
            word = word << 8 | byte;
        return word;
    }
};

struct SweptFields {
    std::array<const Field*, counterCount> wide{};
    std::array<const Field*, counterCount> narrow{};
};

const SweptFields& sweptFields()
{
    static const SweptFields fields = [] {
        const Attribute& extended = attribute(AttributeId::PortCountersExtended);
        const std::vector<std::size_t> positions = counterFields(extended);
        SweptFields found;
        for (std::size_t i = 0; i < counterCount; ++i) {
            found.wide[i] = &extended.fields[positions[i]];
            found.narrow[i] = findFieldByName(attribute(AttributeId::PortCounters), found.wide[i]->name);
        }
        return found;
    }();
    return fields;
}

void (*catalogExtension)(std::vector<Attribute>&) = nullptr;

} // namespace

void extendCatalog(void (*extend)(std::vector<Attribute>& attributes))
{
    catalogExtension = extend;
}

std::span<const Attribute> allAttributes()
{
    static const std::vector<Attribute> attributes = [] {
        std::vector<Attribute> all;
        addPerformanceAttributes(all);
        addCongestionAttributes(all);
        addRegisterAttributes(all);
        if (catalogExtension)
            catalogExtension(all);
        std::ranges::sort(all, {}, &Attribute::id);
        return all;
    }();
    return attributes;
}

const Attribute& attribute(AttributeId id)
{
    return allAttributes()[static_cast<std::size_t>(id)];
}

const Attribute* findAttribute(std::string_view name)
{
    for (const Attribute& candidate : allAttributes()) {
        if (isSameName(candidate.name, name))
            return &candidate;
    }
    return nullptr;
}

std::size_t fieldIndex(AttributeId id, std::string_view fieldName)
{
    const Attribute& owner = attribute(id);
    const Field* field = findFieldByName(owner, fieldName);
    if (field == nullptr)
        throw std::out_of_range(std::string(owner.name) + " has no field " + std::string(fieldName));
    return static_cast<std::size_t>(field - owner.fields.data());
}

std::size_t fieldIndex(AttributeId id, std::string_view stem, std::size_t number)
{
    return fieldIndex(id, std::string(stem) + std::to_string(number));
}

std::vector<std::size_t> counterFields(const Attribute& attribute)
{
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < attribute.fields.size(); ++i) {
        if (attribute.fields[i].role == FieldRole::Counter)
            positions.push_back(i);
    }
    return positions;
}

bool holdsSettings(AttributeId id)
{
    return (id >= AttributeId::SwitchCongestionSetting && id <= AttributeId::CongestionControlTable) ||
           id == AttributeId::CongestionAlgorithm;
}

bool holdsGauges(const Attribute& attribute)
{
    return std::ranges::count(attribute.fields, FieldRole::Gauge, &Field::role) > 0;
}

bool staysInForce(const Attribute& attribute)
{
    return holdsSettings(attribute.id) || holdsGauges(attribute) || attribute.madClass == MadClass::Vendor ||
           attribute.madClass == MadClass::Subnet;
}

bool isSupported(const Field& field, const PmaCapabilities& capabilities)
{
    const Gate& gate = field.gate;
    return (gate.anyOfMask == 0 || (capabilities.mask & gate.anyOfMask) != 0) &&
           (capabilities.mask2 & gate.allOfMask2) == gate.allOfMask2 &&
           (capabilities.optionMask.value_or(gate.allOfOptions) & gate.allOfOptions) == gate.allOfOptions;
}

bool isSupported(const Attribute& attribute, const PmaCapabilities& capabilities)
{
    if (attribute.madClass != MadClass::Performance)
        return true;
    return std::ranges::any_of(attribute.fields, [&](const Field& field) {
        return field.role != FieldRole::Selector && isSupported(field, capabilities);
    });
}

double scaledValue(const Field& field, std::uint64_t bits)
{
    const bool negative = field.scale.isSigned && (bits >> (field.bits - 1) & 1) != 0;
    const double steps = negative ? -static_cast<double>(~bits & allOnes(field.bits)) - 1 : static_cast<double>(bits);
    return steps * field.scale.factor + field.scale.offset;
}

std::uint64_t unscaledValue(const Field& field, double number)
{
    const double steps = std::round((number - field.scale.offset) / field.scale.factor);
    const std::uint64_t most = allOnes(field.bits) >> (field.scale.isSigned ? 1 : 0);
    const auto capped = [&](double size) {
        return size >= static_cast<double>(most) ? most : static_cast<std::uint64_t>(size);
    };
    if (steps >= 0)
        return capped(steps);
    return field.scale.isSigned && steps < 0 ? ~capped(-steps - 1) & allOnes(field.bits) : 0;
}

std::uint64_t readField(const Field& field, std::span<const std::uint8_t> data)
{
    const FieldWindow window(field);
    // One load for any width: a sweep reads millions of fields.
    if (window.first + sizeof(std::uint64_t) <= data.size())
        return readBigEndian<std::uint64_t>(data, window.first) << field.bitOffset % 8U >> (64U - field.bits);
    return window.load(data) >> window.shift & allOnes(field.bits);
}

void writeField(const Field& field, std::span<std::uint8_t> data, std::uint64_t value)
{
    const FieldWindow window(field);
    if (window.size == 8) {
        writeBigEndian(data, window.first, value);
        return;
    }
    const std::uint64_t mask = allOnes(field.bits) << window.shift;
    std::uint64_t word = (window.load(data) & ~mask) | (value << window.shift & mask);
    for (std::size_t i = window.size; i-- > 0; word >>= 8)
        data[window.first + i] = static_cast<std::uint8_t>(word);
}

std::optional<std::vector<std::uint8_t>> encodeReset(const Attribute& attribute, std::span<const std::size_t> fields)
{
    std::uint64_t mask = 0;
    for (const std::size_t position : fields) {
        if (position >= attribute.fields.size())
            return std::nullopt;
        const std::optional<std::uint8_t> bit = attribute.fields[position].resetBit;
        if (!bit)
            return std::nullopt;
        mask |= std::uint64_t{1} << *bit;
    }
    if (mask == 0)
        return std::nullopt;

    const Field& select = attribute.fields[fieldIndex(attribute.id, "CounterSelect")];
    if (select.bits == 64) {
        // Which bit clears which of the extended speed counters is not confirmed, so it is all or nothing.
        if (mask != allOnes(static_cast<unsigned>(counterFields(attribute).size())))
            return std::nullopt;
        mask = allOnes(64);
    }
    std::vector<std::uint8_t> data(IB_PC_DATA_SZ);
    writeField(select, data, mask);
    if (const Field* second = findFieldByName(attribute, "CounterSelect2"))
        writeField(*second, data, mask >> 16);
    return data;
}

std::uint64_t readResetMask(const Attribute& attribute, std::span<const std::uint8_t> data)
{
    const Field* first = findFieldByName(attribute, "CounterSelect");
    if (first == nullptr)
        return 0;
    const Field* second = findFieldByName(attribute, "CounterSelect2");
    return readField(*first, data) | (second != nullptr ? readField(*second, data) << 16 : 0);
}

const Field& wideField(Counter counter)
{
    return *sweptFields().wide[indexOf(counter)];
}

const Field* narrowField(Counter counter)
{
    return sweptFields().narrow[indexOf(counter)];
}

std::optional<Counter> findCounter(std::string_view name)
{
    for (const Counter counter : allCounters) {
        if (isSameName(wideField(counter).name, name))
            return counter;
    }
    return std::nullopt;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/decoding.h"

#include "polling/sweeps/sweepplan.h"

namespace ibscope {

void decodeReading(Reading& reading, std::span<const std::uint8_t> mad, const PmaCapabilities& capabilities,
                   bool revealKeys)
{
    const Attribute& read = attribute(reading.attribute);
    reading.state = SampleState::Valid;
    reading.values.assign(read.fields.size(), 0);
    reading.states.assign(read.fields.size(), SampleState::Unsupported);
    for (std::size_t index = 0; index < read.fields.size(); ++index) {
        const Field& field = read.fields[index];
        if (!field.placed || !isSupported(field, capabilities) || (field.role == FieldRole::Key && !revealKeys))
            continue;
        const std::uint64_t value = readField(field, mad.subspan(read.dataOffset));
        reading.values[index] = value;
        reading.states[index] = field.role == FieldRole::Counter ? stateOfCounter(field, value) : SampleState::Valid;
    }
}

void markAllReset(Reading& reading)
{
    for (const std::size_t index : counterFields(attribute(reading.attribute))) {
        if (reading.states[index] == SampleState::Valid)
            reading.states[index] = SampleState::Reset;
    }
}

void markResets(Reading& reading, std::span<const std::uint64_t> before)
{
    const auto& fields = attribute(reading.attribute).fields;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].role == FieldRole::Counter && reading.states[index] == SampleState::Valid &&
            reading.values[index] < before[index])
            reading.states[index] = SampleState::Reset;
    }
    // A register's counters are cleared together, and its first grows even on an idle link.
    const Attribute& read = attribute(reading.attribute);
    if (read.madClass == MadClass::Vendor && !holdsSettings(read.id) &&
        reading.states[counterFields(read).front()] == SampleState::Reset)
        markAllReset(reading);
}

std::string describeSettingChange(std::span<const std::uint64_t> before, const Reading& after)
{
    if (!holdsSettings(after.attribute))
        return {};
    constexpr std::size_t mostNamed = 4;
    const Attribute& read = attribute(after.attribute);
    std::string changes;
    std::size_t count = 0;
    for (std::size_t index = 0; index < read.fields.size(); ++index) {
        const Field& field = read.fields[index];
        if (before[index] == after.values[index] || ++count > mostNamed)
            continue;
        changes += fmt::format(fmt::runtime(field.bits > 32 ? "{}{} {:#x} -> {:#x}" : "{}{} {} -> {}"),
                               count > 1 ? ", " : "", field.name, before[index], after.values[index]);
    }
    if (count == 0)
        return {};
    const std::string block = after.block > 0 ? fmt::format("[{}]", after.block) : "";
    const std::string more = count > mostNamed ? fmt::format(", +{}", count - mostNamed) : "";
    return fmt::format("{}{}: {}{}", read.name, block, changes, more);
}

std::uint64_t valueOf(const Reading& reading, std::string_view fieldName)
{
    return reading.values[fieldIndex(reading.attribute, fieldName)];
}

} // namespace ibscope

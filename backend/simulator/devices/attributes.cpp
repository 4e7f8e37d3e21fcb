// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/attributes.h"

#include "simulator/devices/congestionagent.h"
#include "simulator/devices/counterfields.h"
#include "simulator/devices/performanceagent.h"

#include <algorithm>

namespace ibscope::sim {
namespace {

StoredKey storedKeyOf(PortIndex endport, AttributeId id, std::uint32_t block)
{
    return {endport, attribute(id).madClass, attribute(id).wireId, block};
}

void writeDefault(const Model& model, PortIndex endport, AttributeId id, std::uint32_t block,
                  std::span<std::uint8_t> data)
{
    // A gauge reads as its bits 0 until a scenario gives it a value.
    if (holdsGauges(attribute(id)))
        return;
    if (attribute(id).madClass == MadClass::Performance)
        writePerformanceDefault(model, endport, id, data);
    else
        writeCongestionDefault(model, endport, id, block, data);
}

/// Each port has gauges of its own. All else that is stored belongs to the endport.
PortIndex ownerOf(const Model& model, PortIndex port, AttributeId id)
{
    return attribute(id).perPort && holdsGauges(attribute(id)) ? port : model.topology.endportOf(port);
}

/// Where the attribute shows the device's clock.
std::optional<std::size_t> clockOffsetIn(AttributeId id)
{
    switch (id) {
    case AttributeId::Timestamp:
        return 0;
    case AttributeId::SwitchCongestionLog:
        return 4;
    case AttributeId::CaCongestionLog:
        return 8;
    default:
        return std::nullopt;
    }
}

} // namespace

void readAttribute(Model& model, PortIndex port, AttributeId id, std::uint32_t block, std::span<std::uint8_t> data)
{
    if (holdsCounters(id)) {
        addCounters(model, port, attribute(id), data);
        return;
    }
    const PortIndex endport = ownerOf(model, port, id);
    if (const auto found = model.stored.find(storedKeyOf(endport, id, block)); found != model.stored.end())
        std::copy_n(found->second.begin(), std::min(data.size(), found->second.size()), data.begin());
    else
        writeDefault(model, endport, id, block, data);
    if (const auto offset = clockOffsetIn(id))
        writeBigEndian(data, *offset, deviceClock(model, endport));
}

AttributeBytes& editAttribute(Model& model, PortIndex endport, AttributeId id, std::uint32_t block)
{
    const auto [entry, isNew] = model.stored.try_emplace(storedKeyOf(endport, id, block));
    if (isNew)
        writeDefault(model, endport, id, block, entry->second);
    return entry->second;
}

std::uint64_t getField(Model& model, PortIndex port, AttributeId id, std::string_view field, std::uint32_t block)
{
    AttributeBytes data{};
    readAttribute(model, port, id, block, data);
    return readField(attribute(id).fields[fieldIndex(id, field)], data);
}

void setField(Model& model, PortIndex port, AttributeId id, std::string_view field, std::uint64_t value,
              std::uint32_t block)
{
    const std::size_t position = fieldIndex(id, field);
    const Field& described = attribute(id).fields[position];
    const PortIndex endport = ownerOf(model, port, id);
    if (holdsCounters(id))
        showCounter(model, port, attribute(id), position, value);
    else if (clockOffsetIn(id) == described.bitOffset / 8U)
        model.nodeOf(endport).clockOffset += static_cast<std::uint32_t>(value) - deviceClock(model, endport);
    else
        writeField(described, editAttribute(model, endport, id, block), value);
}

const Attribute* findOnWire(MadClass madClass, std::uint16_t wireId)
{
    for (const Attribute& candidate : allAttributes()) {
        if (candidate.wireId == wireId && candidate.madClass == madClass)
            return &candidate;
    }
    return nullptr;
}

std::uint32_t deviceClock(const Model& model, PortIndex endport)
{
    constexpr double unitsPerSecond = 1e6 / 1.024;
    return model.nodeOf(endport).clockOffset +
           static_cast<std::uint32_t>(static_cast<std::uint64_t>(model.seconds() * unitsPerSecond));
}

} // namespace ibscope::sim

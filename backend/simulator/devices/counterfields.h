// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/model/model.h"

/// The performance attributes that hold counters, as views of a port's counts.
namespace ibscope::sim {

constexpr bool holdsCounters(AttributeId id)
{
    return id >= AttributeId::PortCounters && id <= AttributeId::PortVLXmitTimeCong;
}

/// Adds the port's values to those in `data`, up to all ones.
void addCounters(Model& model, PortIndex port, const Attribute& group, std::span<std::uint8_t> data);

void showCounter(Model& model, PortIndex port, const Attribute& group, std::size_t field, std::uint64_t value);
void showInBothWidths(Model& model, PortIndex port, Counter counter, std::uint64_t value);

/// `mask` is numbered as Field::resetBit is.
void resetCounters(Model& model, PortIndex port, const Attribute& group, std::uint64_t mask);

/// Gives each swept counter of the port a value of its own, small where it counts errors.
void showDistinctCounters(Model& model, PortIndex port);

} // namespace ibscope::sim

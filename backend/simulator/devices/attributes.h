// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/model/model.h"

/// Any attribute of the catalog on any port, without the rules of asking for it. `block` is the modifier.
namespace ibscope::sim {

/// Writes into zeros.
void readAttribute(Model& model, PortIndex port, AttributeId id, std::uint32_t block, std::span<std::uint8_t> data);

/// For an attribute that does not hold counters.
AttributeBytes& editAttribute(Model& model, PortIndex endport, AttributeId id, std::uint32_t block = 0);

std::uint64_t getField(Model& model, PortIndex port, AttributeId id, std::string_view field, std::uint32_t block = 0);
void setField(Model& model, PortIndex port, AttributeId id, std::string_view field, std::uint64_t value,
              std::uint32_t block = 0);

/// The catalog's attribute for a wire id; of two that share one, the first.
const Attribute* findOnWire(MadClass madClass, std::uint16_t wireId);

/// The clock of congestion control.
std::uint32_t deviceClock(const Model& model, PortIndex endport);

} // namespace ibscope::sim

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/devices/exchange.h"
#include "simulator/model/model.h"

namespace ibscope::sim {

Status servePerformance(Model& model, Exchange& exchange);

/// ClassPortInfo or one of the two sampling attributes, as the device starts with it.
void writePerformanceDefault(const Model& model, PortIndex endport, AttributeId id, std::span<std::uint8_t> data);

/// Runs the sample that the mechanism's PortSamplesControl describes. Times are seconds from now.
void startHardwareSample(Model& model, PortIndex port, std::uint32_t mechanism, double delay, double length);

} // namespace ibscope::sim

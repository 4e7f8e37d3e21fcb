// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/devices/exchange.h"
#include "simulator/model/model.h"

namespace ibscope::sim {

Status serveCongestion(Model& model, Exchange& exchange);

/// The attribute as the device starts with it. All devices of a kind start with the same settings.
void writeCongestionDefault(const Model& model, PortIndex endport, AttributeId id, std::uint32_t block,
                            std::span<std::uint8_t> data);

/// Whether a bottleneck at this port marks packets.
bool marksPackets(Model& model, PortIndex port);

/// From now on and until no flow is marked any more, the marked flows are logged now and then.
void keepCongestionLogs(Model& model);

/// Logs one event of the flow, at a switch's port or at the sender.
void logCongestion(Model& model, PortIndex port, PortIndex from, PortIndex to, std::uint32_t age = 0);

} // namespace ibscope::sim

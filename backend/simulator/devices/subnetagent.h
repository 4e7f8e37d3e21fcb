// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/devices/exchange.h"
#include "simulator/model/model.h"

namespace ibscope::sim {

constexpr std::uint16_t managerInfoId = 0x20;
constexpr std::size_t lidsPerForwardingBlock = 64;

Status serveSubnet(Model& model, Exchange& exchange);
Status serveAdministration(Model& model, Exchange& exchange);

// Each writes into zeros. `entry` is the port that the question came in by.
void writeNodeInfo(const Model& model, PortIndex entry, std::span<std::uint8_t> data);
void writeNodeDescription(const Node& node, std::span<std::uint8_t> data);
void writePortInfo(const Model& model, PortIndex port, PortIndex entry, std::span<std::uint8_t> data);
void writeSwitchInfo(Model& model, NodeIndex node, std::span<std::uint8_t> data);
void writeForwardingBlock(Model& model, NodeIndex node, std::size_t block, std::span<std::uint8_t> data);
/// False if no manager of the simulator's own runs on the endport.
bool writeManagerInfo(const Model& model, PortIndex endport, std::span<std::uint8_t> data);
void writePartitionTable(const Model& model, std::span<std::uint8_t> data);

} // namespace ibscope::sim

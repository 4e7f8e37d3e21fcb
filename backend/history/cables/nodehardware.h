// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/cables/cableend.h"

namespace ibscope {

/// A chip that is nearer to its limit than this many degrees deserves a warning.
constexpr float hotChipMargin = 5;

struct Fan {
    /// The tachometer's, from 1.
    std::uint8_t number = 0;
    std::optional<std::uint32_t> rpm;
    bool tooSlow = false;
    bool tooFast = false;
};

struct ManagerOnNode {
    /// "master", "standby", "discovering" or "not active".
    std::string state;
    std::optional<std::uint8_t> priority;
};

/// All that is known of a node as a piece of hardware. Its texts are outside text, and empty where unknown.
struct NodeHardware {
    NodeIndex node = 0;
    /// Of the reading that gives the firmware and the uptime.
    ReadOutcome read;
    /// The product's name if the device gives one, otherwise its chip's, such as "Quantum-2".
    std::string model;
    std::string partNumber;
    std::string serial;
    /// As "31.2012.1024".
    std::string firmware;
    std::string psid;
    /// At `read.time`.
    std::optional<Duration> uptime;

    ReadOutcome temperatureRead;
    /// Of the chip, in °C.
    std::optional<float> temperature;
    std::optional<float> temperatureLimit;
    std::vector<Fan> fans;
    std::optional<ManagerOnNode> manager;
};

/// By its description or its device id, for a node that does not give its product's name. Empty if neither tells.
std::string modelOf(const Node& node);

/// Whether the first version is older, comparing the numbers between the dots.
bool isOlderFirmware(std::string_view first, std::string_view second);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

/// Text that says what a node or port is, such as its firmware's version.
struct Fact {
    /// Number 0 stands for the node.
    PortId owner;
    /// English and stable, such as "firmware".
    std::string name;
    /// From the device. Empty once the fact no longer holds.
    std::string text;

    bool operator==(const Fact&) const = default;
};

/// The names of facts.
namespace fact {
// Of a node:
constexpr const char* model = "model";
/// As "31.2012.1024".
constexpr const char* firmware = "firmware";
constexpr const char* psid = "psid";
// Of a node, or of the module in a port:
constexpr const char* partNumber = "part number";
constexpr const char* serial = "serial";
// Of the module in a port:
constexpr const char* vendor = "vendor";
constexpr const char* revision = "revision";
/// As moduleTypeName() gives it.
constexpr const char* type = "type";
/// In metres, as "1.5". A transceiver whose fibre comes off has none.
constexpr const char* length = "length";
constexpr const char* moduleFirmware = "module firmware";
// Of a port:
/// The device's own sentence, while it finds something wrong.
constexpr const char* diagnosis = "diagnosis";
constexpr const char* algorithm = "algorithm";
/// The names of the congestion algorithm's parameters, with commas between.
constexpr const char* parameters = "parameters";
} // namespace fact

/// Facts that are new or have changed. Each holds until another of its owner and name comes.
struct Facts {
    std::vector<Fact> list;

    bool operator==(const Facts&) const = default;
};

/// Leaves `inForce` in order of owner and name.
void carryForward(Facts& inForce, const Facts& change);

/// Empty if there is none. `inForce` is as carryForward() leaves it.
std::string_view findFact(const Facts& inForce, PortId owner, std::string_view name);

} // namespace ibscope

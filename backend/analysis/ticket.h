// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "history/cables/hardware.h"

namespace ibscope {

/// What to order and what to pull: "FS OSFP-SR8-800G, serial G2430283435, 2 m". For port 0 it is the switch itself.
/// Empty if nothing is known.
Phrase describePart(const Hardware& hardware, PortIndex port);

/// Finding::ticketLine, for a finding that has its other words.
std::string ticketLineOf(const Finding& finding, const FindingData& data, const Topology& topology, Wording wording);

/// The same for a cable that no finding is about: both ends, their modules and notes, and what to do next.
std::string cableTicketLine(const Hardware& hardware, PortIndex port, Wording wording = Wording::Translated);

/// Shell commands for a port. They hold numbers only, and each is empty where it could reach another port.
struct PortCommands {
    /// Shows the module and the counters.
    std::string mlxlink;
    /// For a host's port these go to the switch's end, which stays within reach.
    std::string disable;
    std::string enable;
    /// What disabling the port would cut off. Empty if the fabric stays in one piece.
    Phrase warning;
};

/// Takes time in proportion to the number of ports.
PortCommands portCommands(const Topology& topology, PortIndex port);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

#include <span>

namespace ibscope {

/// "Name:.........value" and a line end, as the diagnostics print a field.
std::string dottedLine(std::string_view label, std::string_view value);

/// A valid reading as perfquery prints it. `destination` is such as "Lid 3"; `port` is 255 for a sum.
std::string perfqueryText(const Reading& reading, std::string_view destination, unsigned port,
                          const PmaCapabilities& capabilities);

struct CongestionTextOptions {
    /// For the ports' settings: the switch's last port, and the one port wanted, or 0 for all.
    unsigned lastPort = 0;
    unsigned onlyPort = 0;
    bool showKeys = false;
};

/// The valid readings of all of one attribute's blocks, in order, as ibccquery prints them.
std::string ccqueryText(std::span<const Reading> blocks, std::string_view destination,
                        const CongestionTextOptions& options);

} // namespace ibscope

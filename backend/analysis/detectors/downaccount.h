// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/detectors/observations.h"

namespace ibscope::detection {

/// What the devices at the ends of a cable say of its last link-down.
struct DownAccount {
    /// Each end that can has been read.
    bool complete = true;
    /// The end whose uptime, or whose peer, shows that it restarted.
    PortIndex restarted = noPort;
    bool pulled = false;
    bool commanded = false;
};

/// Whether either end has given a reason before, and so is worth asking and waiting for.
bool givesDownAccount(const Observations& seen, PortIndex cable);
std::vector<ReadItem> readingsForDownAccount(const Observations& seen, PortIndex cable);

/// From what has been read since `asked`, for a link that went down at about `since`.
DownAccount downAccountOf(const Observations& seen, PortIndex cable, Time since, Time asked);

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

struct PollerSettings {
    EngineLimits limits;
    KeyRing keys;
    DiscoveryMethod discovery = DiscoveryMethod::Automatic;
    /// Without it, no MAD of NVIDIA's class is sent, and what would need one is unsupported.
    bool vendorReads = true;
};

/// The source that sends MADs.
std::unique_ptr<Source> makePoller(std::unique_ptr<Transport> transport, PollerSettings settings = {});

} // namespace ibscope

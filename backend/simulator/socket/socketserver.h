// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/simulatedfabric.h"

namespace ibscope {

struct SocketService {
    /// What clients have in IBSIM_SOCKNAME.
    std::string name;
    /// Until an unanswered request comes back as timed out. The protocol does not carry the client's own limit.
    Duration timeout = std::chrono::milliseconds(250);
    /// ibsim's client library loses the last 32 bytes of every reply, and with them the last three error counters of
    /// PortCountersExtended. So unless this is set, no device announces that it has its errors there.
    bool wideErrors = false;
    /// Called once clients can connect.
    std::function<void()> ready;
    /// Asked a few times a second.
    std::function<bool()> shouldStop;
};

/// Serves the fabric on ibsim's socket protocol until told to stop. Its clock must run in real time.
Result<void> serveOnSocket(const SimulatedFabric& fabric, const SocketService& service);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/messages.h"

#include <functional>

namespace ibscope {

struct AgentSettings {
    int input = 0;
    int output = 1;
    bool allowWrites = false;
    std::function<Result<std::unique_ptr<Transport>>(const AdapterChoice&)> openTransport = openAdapter;
};

/// Serves one client until it closes the input. A failure has been told to the client too.
Result<void> serveClient(const AgentSettings& settings);

} // namespace ibscope

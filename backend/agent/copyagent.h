// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/remoteshell.h"

namespace ibscope {

/// Puts ibscope-agent-static at agentCopyPath() on the host, whole or not at all. `progress` is given the share
/// that has been sent, a few times a second; returning false cancels.
Result<void> copyAgent(const AgentAddress& address, const std::function<bool(double)>& progress);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/remoteshell.h"
#include "mad/adapters.h"
#include "polling/poller.h"

namespace ibscope {

/// A poller in another process. It connects at the first next(), and again by itself whenever the link drops.
/// A read-only agent that has been `started` saves the first login.
Result<std::unique_ptr<Source>> makeRemoteSource(AgentAddress address, AdapterChoice adapter, PollerSettings poller,
                                                 std::optional<RemoteShell> started = {});

} // namespace ibscope

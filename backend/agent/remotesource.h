// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/prompts.h"
#include "mad/adapters.h"
#include "polling/poller.h"

namespace ibscope {

/// How to reach an agent.
struct AgentAddress {
    /// Empty runs the agent on this host.
    std::string sshHost;
    /// Shell text. Empty looks for ibscope-agent in the PATH, and then for the copy in the user's own folder.
    std::string command;
    /// Without it ssh asks on the terminal.
    PromptHandler prompts;
};

/// A poller in another process. It connects at the first next(), and again by itself whenever the link drops.
Result<std::unique_ptr<Source>> makeRemoteSource(AgentAddress address, AdapterChoice adapter, PollerSettings poller);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/remoteshell.h"

namespace ibscope {

enum class StaticProgram { Agent, CommandLine };

/// Where copyProgram() puts it, from the user's home.
std::string copyPath(StaticProgram program);

/// Puts the program on the host, whole or not at all. `progress` is given the share that has been sent, a few times a
/// second; returning false cancels.
Result<void> copyProgram(StaticProgram which, const AgentAddress& address, const std::function<bool(double)>& progress);

/// Fails if this program is such a copy, and sudo or a unit has started it.
Result<void> checkCopyIsRunByItsOwner();

} // namespace ibscope

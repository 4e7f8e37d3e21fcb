// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// False for a file that has only a topology.
inline bool sourceHasCounters(const Workspace& workspace)
{
    const LiveState& state = *workspace.state();
    return state.live || (state.frame && state.frame->sweep());
}

} // namespace ibscope

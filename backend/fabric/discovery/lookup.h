// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/access.h"

namespace ibscope::discovery {

void resolveTarget(Access& access, const Target& target, std::function<void(Result<PortIndex>)> done);
void confirmLidOwner(Access& access, PortIndex endport, Explorer::Done done);
void learnFecMode(Access& access, PortIndex port, Priority priority, Explorer::Done done);

} // namespace ibscope::discovery

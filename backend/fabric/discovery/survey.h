// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/access.h"

namespace ibscope::discovery {

void surveyFabric(Access& access, Priority priority, Explorer::Done done);
void recheckPort(Access& access, PortIndex port, Explorer::Done done);
void recheckManager(Access& access, Explorer::Done done);
void checkLinkState(Access& access, PortIndex port, std::function<void(bool)> done);

} // namespace ibscope::discovery

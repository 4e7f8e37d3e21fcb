// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/model/model.h"

namespace ibscope::sim {

Topology buildDemo();

/// Starts the jobs and the faults on a model of buildDemo().
void runDemo(Model& model);

} // namespace ibscope::sim

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"
#include "history/derived/hardwaresamples.h"

namespace ibscope {

/// A row for each count of each sample.
Table hardwareSampleTable(std::span<const HardwareSample> samples, const Topology& topology, PortIndex port);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/replies.h"

/// A frame crosses the socket exactly, as it differs from a base frame that both sides hold.
namespace ibscope::attach {

/// Fills in all but the topology. `frame` has a sweep and is one of `history`; `base` may be null.
void packSamples(const History& history, const Frame& frame, const Frame* base, PackedSamples& packed,
                 const std::stop_token& stop);

/// `sweepTopology` is null if the frame has no samples. Null if they do not fit that or the base.
FramePtr unpackFrame(const PackedFrame& packed, TopologyPtr topology, TopologyPtr sweepTopology, const Frame* base);

/// Shows a topology until its samples have come.
FramePtr frameWithoutSweep(TopologyPtr topology, Time time);

} // namespace ibscope::attach

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/heldfabrics.h"
#include "attach/replies.h"

namespace ibscope::attach {

/// Packs the topologies, frames, verdicts and updates of one call, leaving out what the client holds. The client must
/// unpack them in the same order.
class Packer {
public:
    Packer(HeldFabrics& sent, std::span<const HeldId> heldByClient);

    PackedTopology pack(const TopologyPtr& topology);
    PackedFrame pack(const History& history, const FramePtr& frame, FrameRole role, const std::stop_token& stop);
    PackedVerdict pack(const Verdict& verdict, const TopologyPtr& topology);
    /// A sweep is preceded by its topology if that is another. A topology that has fewer ports than the one before is
    /// from before the stream began, and gives nothing.
    std::vector<PackedUpdate> pack(const Update& update);

private:
    HeldFabrics& m_sent;
    Holdings m_held;
    TopologyPtr m_streamTopology;
    SweepPtr m_streamSweep = std::make_shared<const Sweep>();
};

} // namespace ibscope::attach

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/heldfabrics.h"
#include "attach/replies.h"

namespace ibscope::attach {

/// What a client has received of its fabric. Any thread may use it.
class ReceivedFabric : public HeldFabrics {
public:
    /// They take the place of the collector's names for these nodes, in topologies that are received from now on.
    void setNames(NameMap names);
    /// Names its nodes. Fails if its indices are not those of the earlier ones, as when the archive has been replaced.
    Result<TopologyPtr> admit(Topology topology);
    /// The one with the most ports so far, which is empty at first.
    TopologyPtr largest() const;

private:
    mutable std::mutex m_admitting;
    NameMap m_names;
    TopologyPtr m_largest = std::make_shared<const Topology>();
};

/// A verdict, with the topology that it speaks of.
struct JudgedFabric {
    Verdict verdict;
    TopologyPtr topology;
};

/// Follows the Packer of one call. Every index that it gives is one that exists.
class Unpacker {
public:
    explicit Unpacker(ReceivedFabric& received) : m_received(received), m_held(received.holdings()) {}

    /// For Call::held.
    std::vector<HeldId> heldIds() const { return m_held.ids(); }

    Result<TopologyPtr> unpack(PackedTopology packed);
    Result<FramePtr> unpack(PackedFrame packed, FrameRole role);
    Result<JudgedFabric> unpack(PackedVerdict packed);
    /// From a reply as it came. Nothing for a kind that only a later version knows, and for what goes to `peaks`.
    Result<std::optional<Update>> unpackUpdate(std::string_view compressed,
                                               const std::function<void(const store::Segment&)>& peaks = {});

private:
    Result<Update> unpack(PackedUpdate packed);
    Result<Update> unpackSweepOfStream(const SweepDelta& delta);
    bool namesKnownPorts(const Update& update) const;

    ReceivedFabric& m_received;
    Holdings m_held;
    TopologyPtr m_streamTopology;
    SweepPtr m_streamSweep = std::make_shared<const Sweep>();
};

} // namespace ibscope::attach

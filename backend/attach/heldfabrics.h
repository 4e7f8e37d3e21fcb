// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/protocol.h"

#include <mutex>

namespace ibscope::attach {

template <typename Value>
struct Held {
    HeldId id = 0;
    std::shared_ptr<const Value> value;
};

/// The topologies and frames that the replies of one call can refer to.
class Holdings {
public:
    /// Those with the latest use come first.
    std::vector<Held<Topology>> topologies;
    std::vector<Held<Frame>> frames;

    std::vector<HeldId> ids() const;
    void keepOnly(std::span<const HeldId> ids);

    /// From the first use on, only the last few that were used are kept. Both sides call these in the same order.
    void use(Held<Topology> topology);
    void use(Held<Frame> frame) { frames = {std::move(frame)}; }

private:
    bool m_topologyUsed = false;
};

/// What a frame is for. One of each is kept, since a frame of a large fabric takes tens of megabytes.
enum class FrameRole : std::uint8_t { Present, Browsed };

/// The topologies and frames that last crossed one socket. Each side keeps one, and any thread may use it.
class HeldFabrics {
public:
    Holdings holdings() const;
    void add(Held<Topology> topology);
    void add(Held<Frame> frame, FrameRole role);
    void clear();

private:
    mutable std::mutex m_mutex;
    std::vector<Held<Topology>> m_topologies;
    std::array<Held<Frame>, 2> m_frames;
};

/// At random, so that no id from an earlier connection is mistaken for it.
HeldId newHeldId();

} // namespace ibscope::attach

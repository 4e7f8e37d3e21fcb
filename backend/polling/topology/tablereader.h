// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"
#include "polling/topology/tableversions.h"

#include <set>

namespace ibscope {

/// Reads the switches' forwarding tables in passes, one MAD at a time: soon after the fabric or its manager changes,
/// and then slowly, since a manager can also reroute unprompted. It takes one block from every switch before the next,
/// so that a part of a pass gives whole routes.
class TableReader {
public:
    /// `budget` is shared with the collections.
    TableReader(PollingContext& context, RateLimit& budget) : m_context(context), m_budget(budget) {}

    /// Call it once each sweep is published. Versions go out here, so that none is filed under an earlier sweep.
    void swept(const Sweep& sweep);
    /// Outdates the tables if the fabric has changed.
    void noticeChanges();
    /// Until the next swept(), which begins anew.
    void stop();

private:
    void startOver();
    void readAt(Time time);
    void read();
    void take(const TableVersions::Exits& exits);
    Duration gap() const;

    PollingContext& m_context;
    RateLimit& m_budget;
    TableVersions m_versions;
    bool m_running = false;
    /// Tells the timers and replies of this attempt from those of earlier ones.
    std::uint64_t m_attempt = 0;

    /// The topology's version and the manager's LIDs when they were last looked at, and what routes depend on then.
    std::tuple<std::uint64_t, Lid, Lid> m_lookedAt;
    std::size_t m_digest = 0;
    Time m_changedAt;
    Time m_publishedAt = Time::min();

    std::vector<NodeIndex> m_switches;
    std::vector<std::uint16_t> m_blocks;
    /// Positions in those. A change does not move the block back, or a restless fabric's last would never be read.
    std::size_t m_switch = 0;
    std::size_t m_block = 0;
    /// Since the last change.
    std::size_t m_blocksRead = 0;
    /// Not asked again in this pass.
    std::set<NodeIndex> m_silent;
};

} // namespace ibscope

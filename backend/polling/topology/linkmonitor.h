// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/topology/topologyrefresher.h"

namespace ibscope {

/// Looks, between surveys, for the changes that no counter announces: a link that comes back, one that the manager
/// activates, a quiet one that is pulled without counting it, and a manager that starts or dies.
class LinkMonitor {
public:
    LinkMonitor(PollingContext& context, TopologyRefresher& refresher) : m_context(context), m_refresher(refresher) {}

    /// Notes which links have shown that they are up.
    void swept(const Sweep& sweep);

    /// Starts a round of looks, if one is due and the last has ended.
    void work();

private:
    enum class CheckReason : std::uint8_t {
        None,
        Quiet,    ///< Up when last seen, but nothing has crossed it
        Dropped,  ///< It has been up and is not, or its state was never read
        NotReady, ///< Up, but not active, or with a far end that is unknown or has no LID
    };

    struct Entry {
        Time since;
        Time lastLook;
        std::uint64_t received = 0;
        CheckReason reason = CheckReason::None;
        bool answered = false;
        bool showedLife = true;
        bool wasLinked = false;
    };

    CheckReason reasonToCheck(PortIndex port) const;
    std::vector<PortIndex> choosePorts();
    void checkManager();
    void look(PortIndex port);

    PollingContext& m_context;
    TopologyRefresher& m_refresher;
    std::vector<Entry> m_entries;
    Time m_nextRound = Time::min();
    Time m_nextManagerCheck = Time::min();
    std::size_t m_underWay = 0;
};

} // namespace ibscope

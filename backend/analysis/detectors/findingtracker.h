// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/detectors/report.h"
#include "analysis/findinglog.h"

#include <tuple>

namespace ibscope::detection {

/// Turns one report after another into changes. A finding that is raised, ends or changes its severity is a change at
/// once. Its figures move with every sweep, so they are looked at less often the older the finding is.
class FindingTracker {
public:
    /// Makes the next call look at the figures of every finding.
    void refreshAll() { m_refreshAll = true; }

    /// Nothing if all is as it was.
    std::optional<FindingChanges> changesIn(const Report& report, Time time, const WatchState& watch);

private:
    struct Tracked {
        FindingDataPtr finding;
        Time raisedAt;
        Time refreshAt;
        unsigned edition = 0;
        std::uint64_t round = 0;
    };

    std::map<std::tuple<Kind, PortIndex, std::string>, Tracked> m_tracked;
    std::optional<WatchState> m_watch;
    std::uint64_t m_round = 0;
    bool m_refreshAll = false;
};

} // namespace ibscope::detection

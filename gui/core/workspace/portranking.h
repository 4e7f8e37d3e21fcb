// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// Picks the ports whose counters grew most over the workspace's range, off the GUI thread.
class PortRanking : public QObject {
    Q_OBJECT

public:
    /// A port is ranked by the one of `counters` that grew most.
    PortRanking(Workspace& workspace, std::vector<Counter> counters, std::size_t most, QObject* parent);

    /// The leaders among `ports`, in their order there. Where the ports or the range are new, this gives the last
    /// answer, which is none for a new selection, and changed() follows. Call it only while there is a history.
    std::optional<std::vector<PortIndex>> leadersOf(const std::vector<PortIndex>& ports);
    /// Why the last ranking failed, or empty.
    const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    bool rangeHasMoved() const;

    Workspace& m_workspace;
    std::vector<Counter> m_counters;
    std::size_t m_most;
    std::vector<PortIndex> m_ranked;
    TimeRange m_range;
    std::optional<std::vector<PortIndex>> m_leaders;
    QString m_problem;
    BackgroundJob m_job;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activitymap.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

PortFilter portFilterOf(const ScopePtr& scope);

/// "leaf07:33". Where room is short, the node's name says more than the port's label.
QString briefPortText(const Topology& topology, PortIndex port);

struct ActivityView : ActivityMap {
    /// Plain text by row: the port's name, or a tier's where that begins.
    std::map<std::size_t, QString> labels;
    TopologyPtr topology;
    TimeRange range;
    /// Why there is no map, if the query failed.
    QString problem;
};

/// Works out the heat map and the throughput off the GUI thread, a little at a time, and keeps what it has.
class ActivityFeed : public QObject {
    Q_OBJECT

public:
    ActivityFeed(Workspace& workspace, QObject* parent);

    void fetch(const HeatQuery& query);
    /// For while nothing is fetched: keeps the slices, and gives back the memory of the sweeps.
    void rest();

signals:
    /// Never null. If it is not done, fetch again.
    void fetched(std::shared_ptr<const ibscope::ActivityView> view);

private:
    Workspace& m_workspace;
    /// Only jobs touch it, and they run one at a time.
    std::shared_ptr<ActivityMapper> m_mapper = std::make_shared<ActivityMapper>();
    BackgroundJob m_job;
};

} // namespace ibscope

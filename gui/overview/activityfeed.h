// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/heatgrid.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

PortFilter portFilterOf(const ScopePtr& scope);

struct HeatQuery {
    Measurement metric = Measurement::of(metricOf(Figure::XmitLoad));
    /// The hottest ports, one to a row, as opposed to all of them.
    bool hottest = true;
    std::size_t rows = 1;
    /// Of all ports, the part on show: where it starts and how much it is, as shares.
    double top = 0;
    double height = 1;
};

struct ActivityView {
    HeatGrid grid;
    /// Plain text by row: the port's name, or a tier's where that begins.
    std::map<std::size_t, QString> labels;
    bool labelsEveryRow = false;
    std::size_t totalPorts = 0;
    TopologyPtr topology;
    TimeRange range;
    Trace throughput;
    /// What its points are means over.
    Duration step{0};
    /// The share of the range that has been worked out.
    double done = 1;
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
    struct Cache;

    Workspace& m_workspace;
    std::shared_ptr<Cache> m_cache;
    BackgroundJob m_job;
};

} // namespace ibscope

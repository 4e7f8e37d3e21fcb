// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "gui/core/jobs/backgroundjob.h"

#include <QTimer>

namespace ibscope {

class Workspace;

/// A moment in the past, and the fetching of its frame and findings from the history.
class TimeCursor : public QObject {
    Q_OBJECT

public:
    explicit TimeCursor(const Workspace& workspace);

    /// Absent while following the present.
    std::optional<Time> time() const { return m_time; }
    /// With `stretch`, the verdict covers that.
    void moveTo(Time time, std::optional<TimeRange> stretch = {});
    std::optional<TimeRange> stretch() const { return m_stretch; }
    const FramePtr& means() const { return m_means; }
    /// Follows the present again. Nothing that is under way is delivered.
    void clear();
    /// Looks for the time so many sweeps away, backwards if negative.
    void step(int sweeps);
    /// For when the topology, the baseline or the log of findings has changed.
    void fetchFrame();

signals:
    /// The frame of that time cannot be had, so the one on show is not the cursor's.
    void failed(const ibscope::Error& error);
    void stepFound(ibscope::Time time);
    void frameFetched(const ibscope::FramePtr& frame);
    void verdictFetched(const ibscope::VerdictPtr& verdict);

private:
    void keepFrameLeft();
    void fetchNeighbours();
    void fetchVerdict();
    void fetchVerdictOnStretch();
    void continueStepping();

    const Workspace& m_workspace;
    std::optional<Time> m_time;
    std::optional<TimeRange> m_stretch;
    FramePtr m_means;
    int m_stepsWanted = 0;
    int m_lastStep = -1;
    std::optional<Time> m_steppedTo;
    FramePtr m_shown;
    /// One step to either side. While they are held, the history gives them again without decoding.
    std::array<FramePtr, 2> m_neighbours;
    QTimer m_neighboursDelay;
    BackgroundJob m_frameJob;
    BackgroundJob m_neighboursJob;
    BackgroundJob m_verdictJob;
    BackgroundJob m_stepJob;
};

} // namespace ibscope

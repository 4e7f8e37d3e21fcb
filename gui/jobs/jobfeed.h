// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/jobfigures.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <QDeadlineTimer>

namespace ibscope {

/// Fetches the jobs of the shown range and their figures off the GUI thread, and keeps the figures that it has.
class JobFeed : public QObject {
    Q_OBJECT

public:
    static constexpr std::uint32_t mostListed = 5000;

    explicit JobFeed(Workspace& workspace, QObject* parent = nullptr);

    void fetchJobs();
    /// Works out some of the figures that are missing, those of `inView` first. Only these follow a running job.
    void measure(std::vector<SlurmJob> inView);

    /// Absent until the first answer.
    const std::optional<SlurmJobs>& jobs() const { return m_jobs; }
    /// Null until they have been worked out.
    const JobFigures* figuresOf(const SlurmJob& job) const;
    /// Why the latest query failed; empty if it did not.
    const std::string& failure() const { return m_failure; }

signals:
    void changed();

private:
    struct Measured {
        JobFigures figures;
        /// As the job was then.
        SlurmJob job;
        Time present;
    };

    Workspace& m_workspace;
    std::optional<SlurmJobs> m_jobs;
    std::string m_failure;
    std::map<SlurmJob::Key, Measured> m_measured;
    PastFindingsPtr m_measuredBy;
    std::optional<TimeRange> m_fetchedRange;
    QDeadlineTimer m_fetchDue;
    BackgroundJob m_listing;
    BackgroundJob m_measuring;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/slurmjobs.h"

#include <map>

namespace ibscope {

/// Turns one listing of jobs after another into updates: the changes, and once an hour a whole one.
class JobTracker {
public:
    /// Absent if there is nothing new.
    std::optional<SlurmJobs> take(std::vector<SlurmJob> listed, Time now);
    std::optional<SlurmJobs> takeProblem(std::string problem, Time now);

private:
    using Jobs = std::map<SlurmJob::Key, SlurmJob>;

    Jobs m_listed;
    Jobs m_endedSinceWhole;
    std::optional<Time> m_lastWhole;
    std::string m_problem;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/slurm/jobtracker.h"

#include <utility>

namespace ibscope {

std::optional<SlurmJobs> JobTracker::take(std::vector<SlurmJob> listed, Time now)
{
    SlurmJobs update{.time = now};
    Jobs before = std::exchange(m_listed, {});
    for (SlurmJob& job : listed) {
        const auto known = before.extract(job.key());
        if (known && job.hosts.empty())
            job.hosts = known.mapped().hosts;
        if (job.hosts.empty())
            continue;
        if (!known || known.mapped() != job)
            update.list.push_back(job);
        m_listed.insert_or_assign(job.key(), job);
    }
    for (auto& [key, job] : before) {
        if (job.end)
            continue;
        job.end = std::max(now, job.start);
        job.endUnseen = true;
        update.list.push_back(std::move(job));
    }
    for (const SlurmJob& job : update.list) {
        if (job.end)
            m_endedSinceWhole.insert_or_assign(job.key(), job);
    }

    const bool hadProblem = !std::exchange(m_problem, {}).empty();
    if (m_lastWhole && now >= *m_lastWhole && now < *m_lastWhole + std::chrono::hours(1))
        return update.list.empty() && !hadProblem ? std::nullopt : std::optional(std::move(update));
    update.wholeSince = std::min(now, std::exchange(m_lastWhole, now).value_or(now));
    update.list.clear();
    for (auto& [key, job] : std::exchange(m_endedSinceWhole, {}))
        update.list.push_back(std::move(job));
    for (const auto& [key, job] : m_listed) {
        if (!job.end)
            update.list.push_back(job);
    }
    return update;
}

std::optional<SlurmJobs> JobTracker::takeProblem(std::string problem, Time now)
{
    if (std::exchange(m_problem, problem) == problem)
        return std::nullopt;
    return SlurmJobs{.time = now, .problem = std::move(problem)};
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/slurmjobs.h"

#include <algorithm>

namespace ibscope {

void carryForward(SlurmJobs& inForce, const SlurmJobs& change)
{
    std::vector<SlurmJob>& all = inForce.list;
    if (change.wholeSince)
        all.clear();
    // Of equal keys the first is kept, so the newest go in front.
    all.insert(all.begin(), change.list.rbegin(), change.list.rend());
    std::ranges::stable_sort(all, {}, &SlurmJob::key);
    all.erase(std::ranges::unique(all, {}, &SlurmJob::key).begin(), all.end());
    std::erase_if(all, [](const SlurmJob& job) { return job.end.has_value(); });
    inForce.wholeSince = inForce.time = change.time;
    inForce.problem = change.problem;
}

bool isNamedBy(const SlurmJob& job, std::string_view id)
{
    const std::string_view parent = std::string_view(job.id).substr(0, job.id.find_first_of("_+"));
    return id == job.id || id == parent || id == std::to_string(job.number);
}

SlurmJobs withoutNamesAndUsers(SlurmJobs jobs)
{
    for (SlurmJob& job : jobs.list) {
        job.name.clear();
        job.user.clear();
    }
    return jobs;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findinglog.h"
#include "history/history.h"

namespace ibscope {

/// What the fabric saw of a job's hosts while it ran. Counters cannot tell apart jobs that share a host.
struct JobFigures {
    /// What the hosts' adapters sent, in words. All three are absent unless two sweeps fall within the job's time.
    std::optional<Total> sent;
    /// The mean per second.
    std::optional<double> sentPerSecond;
    /// The mean share of the link that the hosts' worst port lost to waiting.
    std::optional<double> wait;
    bool rateIsLowerBound = false;
    bool waitIsLowerBound = false;
    /// The findings that concerned the hosts or the links between them. Absent if those of its time are not known.
    std::optional<std::uint32_t> errors;
    std::optional<std::uint32_t> warnings;
};

/// `past` may be null.
Result<JobFigures> measureJob(const History& history, const PastFindings* past, const SlurmJob& job,
                              const std::stop_token& stop = {});

/// One job that has the hosts and the time of all that `id` names among `jobs`, such as the tasks of an array. Of a job
/// that was requeued, the latest run counts.
std::optional<SlurmJob> combineJobs(std::vector<SlurmJob> jobs, std::string_view id);

/// The same for all of a history's jobs.
Result<SlurmJob> findJob(const History& history, const std::string& id, const std::stop_token& stop = {});

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <optional>
#include <vector>

namespace ibscope {

/// One run of a Slurm job.
struct SlurmJob {
    /// As squeue shows it: "4711", "4711_3" in an array, "4711+1" in a heterogeneous job.
    std::string id;
    /// SLURM_JOB_ID, of which each task of an array has its own.
    std::uint64_t number = 0;
    /// Its start in seconds by Slurm's clock. It tells a requeued job's runs apart, whatever is done to the times
    /// below.
    std::uint64_t run = 0;
    /// Both are empty in a recording that was saved without them.
    std::string name;
    std::string user;
    /// A Slurm host list.
    std::string hosts;
    Time start;
    /// Absent while it runs.
    std::optional<Time> end;
    /// Slurm had forgotten the job when it was next asked, so `end` is only the latest that it can have been.
    bool endUnseen = false;

    using Key = std::pair<std::uint64_t, std::uint64_t>;

    Key key() const { return {run, number}; }
    TimeRange range() const { return {start, end.value_or(Time::max())}; }
    bool operator==(const SlurmJob&) const = default;
};

/// Jobs that have started, changed or ended. Only those that still run stay in force, so the state remains small
/// however long the history is. History::jobs() finds the others.
struct SlurmJobs {
    Time time;
    std::vector<SlurmJob> list;
    /// Set if `list` has every job that ran from then until `time`. It then needs no earlier update, and stands in for
    /// those of that stretch.
    std::optional<Time> wholeSince;
    /// Why Slurm could not be asked; empty if it was.
    std::string problem;

    bool operator==(const SlurmJobs&) const = default;
};

/// Leaves the running jobs in `inForce`, in order of their keys.
void carryForward(SlurmJobs& inForce, const SlurmJobs& change);

/// Whether `id` is the job's own, its number, or that of its array or heterogeneous job.
bool isNamedBy(const SlurmJob& job, std::string_view id);

SlurmJobs withoutNamesAndUsers(SlurmJobs jobs);

struct JobQuery {
    /// Those that ran at some time in it.
    TimeRange range;
    /// Unless it is empty, only those that it names.
    std::string id;
    /// Of more than this, those that ended last.
    std::uint32_t most = 10'000;
};

} // namespace ibscope

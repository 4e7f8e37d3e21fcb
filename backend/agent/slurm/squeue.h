// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/unprivileged.h"
#include "fabric/slurmjobs.h"

namespace ibscope {

struct SlurmSettings {
    /// Slurm lists a job for five minutes after its end by default, so none is missed.
    Duration period = std::chrono::seconds(30);
    Duration timeout = std::chrono::seconds(60);
    Account account = {};
};

/// The jobs that run or have just ended, dated by the wall clock. One that is completing has no hosts, since squeue
/// then names only those that are not done yet. Absent if squeue is not installed.
Result<std::optional<std::vector<SlurmJob>>> askSqueue(const SlurmSettings& settings, const std::stop_token& stop = {});

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/slurm/squeue.h"
#include "polling/source.h"

namespace ibscope {

/// Adds SlurmJobs to the updates of a source that runs on monotonicNow(), once a schedule has asked for them and a
/// topology has come. squeue runs on a thread of its own, so nothing waits for it.
std::unique_ptr<Source> withSlurmJobs(std::unique_ptr<Source> source, SlurmSettings settings = {});

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

/// The made-up jobs that run, or have just ended, at `now` on a demo fabric that was first swept at `origin`.
std::vector<SlurmJob> demoJobsAt(Time origin, Time now);

/// Adds them to the updates of the demo, by its own clock, once a schedule has asked for jobs.
std::unique_ptr<Source> withDemoJobs(std::unique_ptr<Source> source);

} // namespace ibscope

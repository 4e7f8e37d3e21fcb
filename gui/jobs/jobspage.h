// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

/// Lists Slurm's jobs, and answers Workspace::jobRequested(). `results` is raised when a job has been chosen.
Page* createJobsPage(Workspace& workspace, Page& results);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"

namespace ibscope::store {

/// As History::jobs().
SlurmJobs storedJobs(const Store& store, const JobQuery& query);

} // namespace ibscope::store

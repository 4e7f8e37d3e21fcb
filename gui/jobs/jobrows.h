// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/jobfigures.h"
#include "gui/tables/smalltable.h"

namespace ibscope {

std::vector<TableColumn> jobColumns();
constexpr int jobHostsColumn = 3;

QString jobRowKey(const SlurmJob& job);
/// `figures` is null while they are being worked out.
TableRow jobRow(const SlurmJob& job, const JobFigures* figures, Time present);

/// Whether each word is part of its id, name, user or host list, or is one of its hosts.
bool jobMatches(const SlurmJob& job, const QStringList& words);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/htmlreport/html.h"
#include "analysis/htmlreport/htmlreport.h"

// The tables of a report. Each is empty if it would have no row.
namespace ibscope {

/// What to do at which ports, for the findings that send someone to a cable.
Html listCableWork(const ReportContent& content, const Hardware& hardware);
Html listAllCables(const ReportContent& content, const Hardware& hardware);
Html listNodes(const ReportContent& content, const Hardware& hardware);

/// The Slurm jobs that findings name.
Result<Html> listNamedJobs(const ReportContent& content);
/// Markers, and what people have accepted.
Result<Html> listMarkers(const ReportContent& content);

} // namespace ibscope

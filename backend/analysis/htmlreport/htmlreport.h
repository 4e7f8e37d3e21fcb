// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/verdict.h"
#include "files/export/export.h"
#include "history/cables/hardware.h"

#include <map>

namespace ibscope {

/// A person knows of a finding.
struct ReportNote {
    /// Each is empty where it is not known.
    std::string user;
    Time time;
    std::string text;
};

struct ReportContent {
    /// What the fabric is called.
    std::string source;
    bool simulated = false;
    Time written;
    Verdict verdict;
    /// The one that the verdict speaks of.
    TopologyPtr topology;
    /// For the charts, the markers, the jobs and the hardware.
    HistoryPtr history;
    /// What charts and markers cover. The hardware is as it was at the end.
    TimeRange range;
    /// By Finding::id.
    std::map<std::string, ReportNote> notes;
    /// The host list that the findings are narrowed to, and its ports by PortIndex. Empty for the whole fabric.
    std::string narrowedTo;
    std::vector<bool> ports;
    bool withJobNames = false;
};

/// One page that needs no other file and runs no script. It waits for the history.
Result<void> writeHtmlReport(const ReportContent& content, const TextSink& sink);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activitymap.h"
#include "analysis/combinedtrace.h"
#include "analysis/jobfigures.h"
#include "analysis/leadingports.h"

namespace ibscope {

/// What a History that is kept elsewhere works out there, since the samples behind the answer are far larger than it.
/// The functions of the same names pass their work on by themselves.
class RemoteAnalysis {
public:
    virtual ~RemoteAnalysis() = default;

    /// Null for a history that is at hand.
    static const RemoteAnalysis* of(const History& history) { return dynamic_cast<const RemoteAnalysis*>(&history); }

    virtual Result<ActivityMap> mapActivity(const ActivityQuery& query, const std::stop_token& stop) const = 0;
    /// With the findings that are kept there.
    virtual Result<JobFigures> measureJob(const SlurmJob& job, const std::stop_token& stop) const = 0;
    virtual Result<std::vector<PortIndex>> leadingPorts(const RankingQuery& query,
                                                        const std::stop_token& stop) const = 0;
    virtual Result<Trace> combinedTrace(const CombinedQuery& query, const std::stop_token& stop) const = 0;
};

/// Calls `query` with each number below `count`. For a history that is kept elsewhere it does so on several threads, so
/// that the round trips overlap. `history` may be null.
void forEachQuery(const History* history, std::size_t count, const std::function<void(std::size_t)>& query);

} // namespace ibscope

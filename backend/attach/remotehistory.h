// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/remoteanalysis.h"
#include "attach/caller.h"

namespace ibscope::attach {

/// A collector's history and past findings. Each query is a call. While the link is down, those that cannot fail give
/// what was last known, or nothing.
class RemoteHistory final : public History, public RemoteAnalysis, public PastFindings {
public:
    explicit RemoteHistory(std::shared_ptr<Caller> caller) : m_caller(std::move(caller)) {}

    /// From now on the span and the newest topology are these, and take no round trip.
    void notePresent(std::optional<HistorySpan> span, TopologyPtr topology);

    std::optional<HistorySpan> span() const override;
    TopologyPtr topologyAt(Time time) const override;
    Result<FramePtr> frameAt(Time time, Time baseline, const std::stop_token& stop) const override;
    std::optional<Time> sweepBefore(Time time) const override;
    std::optional<Time> sweepAfter(Time time) const override;
    std::vector<SweepsAround> sweepsAround(std::span<const Time> times) const override;
    Time sweepAway(Time time, int steps) const override;
    Result<std::vector<Event>> events(TimeRange range) const override;
    /// Without the forwarding tables.
    Result<std::vector<Update>> statesAt(Time time, const std::stop_token& stop) const override;
    Result<ForwardingTables> forwardingAt(Time time, std::span<const Lid> lids) const override;
    Result<Facts> factsAt(Time time, std::span<const Guid> nodes, const std::stop_token& stop) const override;
    Result<SlurmJobs> jobs(const JobQuery& query, const std::stop_token& stop) const override;
    Result<std::vector<Sample>> samples(const SeriesKey& series, TimeRange range,
                                        const std::stop_token& stop) const override;
    Result<Trace> trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points,
                        const std::stop_token& stop) const override;
    Result<Statistics> statistics(const SeriesKey& series, Measure measure, TimeRange range,
                                  const std::stop_token& stop) const override;
    Result<Readings> readings(const ReadItem& item, TimeRange range, const std::stop_token& stop) const override;
    Result<Readings> readingsAt(const ReadItem& item, Time time, const std::stop_token& stop) const override;
    Result<MetricColumn> column(const Measurement& measurement, Time time, Time baseline,
                                const std::stop_token& stop) const override;
    Result<void> replay(TimeRange range, const std::function<bool(const Update&)>& visit,
                        const std::stop_token& stop) const override;
    Result<void> replayPorts(TimeRange range, std::span<const PortIndex> ports,
                             const std::function<bool(const Update&)>& visit,
                             const std::stop_token& stop) const override;
    Result<void> replayWithPeaks(TimeRange range, std::span<const PortIndex> ports,
                                 const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks,
                                 const std::stop_token& stop) const override;
    /// Always fails: what needs it is a RemoteAnalysis.
    Result<std::vector<TopologyPtr>> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit,
                                                const std::stop_token& stop) const override;
    void setNames(const NameMap& names) override { m_caller->fabric().setNames(names); }

    Result<ActivityMap> mapActivity(const ActivityQuery& query, const std::stop_token& stop) const override;
    Result<JobFigures> measureJob(const SlurmJob& job, const std::stop_token& stop) const override;
    Result<std::vector<PortIndex>> leadingPorts(const RankingQuery& query, const std::stop_token& stop) const override;
    Result<Trace> combinedTrace(const CombinedQuery& query, const std::stop_token& stop) const override;

    std::optional<Verdict> verdictAt(Time time, const Topology& topology, const Sweep* sweep,
                                     std::size_t perKind) const override;
    Result<FindingsOfStretch> during(TimeRange range) const override;

    /// Time::max() gives the present. Absent if nothing had been judged by then.
    Result<std::optional<JudgedFabric>> judgedAt(Time time, std::size_t perKind) const;

private:
    const std::shared_ptr<Caller> m_caller;
    mutable std::mutex m_mutex;
    std::optional<HistorySpan> m_span;
    TopologyPtr m_newest;
};

} // namespace ibscope::attach

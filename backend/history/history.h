// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"
#include "history/series.h"
#include "polling/source.h"

#include <functional>
#include <stop_token>

namespace ibscope {

namespace store {
struct Segment;
}

/// How far back a history reaches in steps of at most `step`.
struct Reach {
    Duration step{0};
    Time from;

    bool operator==(const Reach&) const = default;
};

struct HistorySpan {
    TimeRange range;
    /// Before this, only minimum, mean and maximum are kept.
    Time fullResolutionFrom;
    /// It changes whenever the events do, so that they need not be fetched to find out.
    std::uint64_t eventsEdition = 0;
    /// Of an archive's thinned time, the finest first.
    std::vector<Reach> thinned;
};

/// When the sweeps on either side of a time started.
struct SweepsAround {
    std::optional<Time> atOrBefore;
    std::optional<Time> after;
};

struct PortInSweep {
    /// Null unless the sweep is held at full resolution. It may be from before the port was found.
    const Topology* topology = nullptr;
    PortSample sample;
    /// What a frame takes its rates from: blank after a pause.
    PortSample previous;
};

/// Called on several threads at once, for different ports.
using PortVisitor = std::function<void(PortIndex, std::span<const PortInSweep>)>;

/// Takes a bucket, or the samples that were spared in it, with its parts in memory. False stops the replay.
using PeaksVisitor = std::function<bool(const store::Segment&)>;

/// The past of one fabric, in memory or in a recording. Any thread may ask, and calls may wait for a lock or the
/// disk: never call from the GUI thread.
///
/// The long queries end soon after `stop` is requested, with ErrorKind::Cancelled. They also fail where they would take
/// more memory than a recording is allowed, or find nothing but damage. A failure does not affect later queries.
class History {
public:
    virtual ~History() = default;

    /// Absent while empty.
    virtual std::optional<HistorySpan> span() const = 0;

    /// The version in force at `time`, or the first; null while empty.
    virtual TopologyPtr topologyAt(Time time) const = 0;

    /// The last sweep that started by `time`, with totals since `baseline`. Time::max() and Time::min() stand for the
    /// newest sweep and the first ever. Null while there is no topology.
    virtual Result<FramePtr> frameAt(Time time, Time baseline, const std::stop_token& stop = {}) const = 0;

    /// When the neighbouring sweep started, for stepping.
    virtual std::optional<Time> sweepBefore(Time time) const = 0;
    virtual std::optional<Time> sweepAfter(Time time) const = 0;
    virtual std::vector<SweepsAround> sweepsAround(std::span<const Time> times) const = 0;
    /// The start of the sweep that is `steps` after the one in force at `time`, or before it if that is negative. It
    /// goes no further than the first and the last.
    virtual Time sweepAway(Time time, int steps) const = 0;

    virtual Result<std::vector<Event>> events(TimeRange range) const = 0;

    /// The state of each kind in force after the last sweep that started by `time`: see history/states.h.
    virtual Result<std::vector<Update>> statesAt(Time time, const std::stop_token& stop = {}) const = 0;

    /// The forwarding tables among those states, cut down to the blocks of these LIDs. They stand alone if any were
    /// stored.
    virtual Result<ForwardingTables> forwardingAt(Time time, std::span<const Lid> lids) const;

    /// The facts among those states, of these nodes and their ports, or of all if there are none.
    virtual Result<Facts> factsAt(Time time, std::span<const Guid> nodes, const std::stop_token& stop = {}) const;

    /// The latest to start comes first. Each is as it was last seen, so its end may be after the query's range.
    /// `time` and `problem` are those of the update in force at the range's end; `time` is Time{} if there is none.
    virtual Result<SlurmJobs> jobs(const JobQuery& query, const std::stop_token& stop = {}) const = 0;

    /// The stored samples, exactly; only those still held at full resolution.
    virtual Result<std::vector<Sample>> samples(const SeriesKey& series, TimeRange range,
                                                const std::stop_token& stop = {}) const = 0;

    /// At most about `points` points, keeping every peak, and one neighbour on each side of the range.
    virtual Result<Trace> trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points,
                                const std::stop_token& stop = {}) const = 0;

    virtual Result<Statistics> statistics(const SeriesKey& series, Measure measure, TimeRange range,
                                          const std::stop_token& stop = {}) const = 0;

    virtual Result<Readings> readings(const ReadItem& item, TimeRange range,
                                      const std::stop_token& stop = {}) const = 0;

    /// The latest reading by `time` of each block, for one port or, with noPort, for all. Of an attribute that is being
    /// collected, none that is overdue by several periods.
    virtual Result<Readings> readingsAt(const ReadItem& item, Time time, const std::stop_token& stop = {}) const = 0;

    /// Every port's value of a metric that comes from readings: by its latest reading, with a rate from the one before
    /// and a total since `baseline`. A reading that is overdue by several periods gives no value.
    virtual Result<MetricColumn> column(const Measurement& measurement, Time time, Time baseline,
                                        const std::stop_token& stop = {}) const = 0;

    /// Gives the topologies, sweeps, readings, events and states of a range in order, as the source gave them but with
    /// withdrawn samples already missing, and only the sweeps still held at full resolution. The states in force follow
    /// the first topology. Samples that a recording has lost are SampleState::Damaged. Stops when `visit` returns
    /// false.
    virtual Result<void> replay(TimeRange range, const std::function<bool(const Update&)>& visit,
                                const std::stop_token& stop = {}) const = 0;

    /// The same at the cost of `ports` alone, or of all if there are none. Other ports have no readings, and their
    /// samples are NoReply with times that mean nothing.
    virtual Result<void> replayPorts(TimeRange range, std::span<const PortIndex> ports,
                                     const std::function<bool(const Update&)>& visit,
                                     const std::stop_token& stop = {}) const = 0;

    /// The same, with each bucket of thinned time given to `peaks` in the place of its sweeps.
    virtual Result<void> replayWithPeaks(TimeRange range, std::span<const PortIndex> ports,
                                         const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks,
                                         const std::stop_token& stop = {}) const;

    /// Gives each port that has samples with its own in several sweeps, for a fraction of the time and memory of their
    /// frames. `sweeps` are their starts, strictly rising. Returns each one's PortInSweep::topology.
    virtual Result<std::vector<TopologyPtr>> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit,
                                                        const std::stop_token& stop = {}) const = 0;

    /// From now on every topology comes with these names.
    virtual void setNames(const NameMap& names) = 0;
};

using HistoryPtr = std::shared_ptr<const History>;

/// A history that grows, within a budget. One thread appends.
class LiveHistory : public History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{1} << 30;

    static std::shared_ptr<LiveHistory> create(std::size_t budgetBytes = defaultBudget);

    virtual void append(const Update& update) = 0;
    virtual std::size_t bytesUsed() const = 0;
};

} // namespace ibscope

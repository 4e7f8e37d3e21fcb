// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/verdict.h"

#include <map>
#include <mutex>

namespace ibscope {

/// What became of the findings at one time.
struct FindingChanges {
    Time time;
    WatchState watch;
    /// The findings that were raised or changed.
    std::vector<FindingDataPtr> current;
    /// The ids of those that ended.
    std::vector<std::string> cleared;
    /// `current` is all there is: any other finding has ended too.
    bool complete = false;
};

/// What is recorded of a finding within this time after a stretch tells whether it still went on in it.
constexpr Duration findingsSettleWithin = std::chrono::minutes(16);

/// The findings that held at some time of a stretch, each as it was at its worst.
struct FindingsOfStretch {
    std::vector<FindingDataPtr> findings;
    /// Those whose trouble was last seen before the stretch. A finding is recorded only now and then, so it may have
    /// come back in between.
    std::vector<FindingDataPtr> quiet;
    /// At the end.
    WatchState watch;
    bool contactWasLost = false;
    /// Where the log begins.
    Time knownFrom = Time::max();
};

/// What was found at earlier times, here or by a collector. Calls may wait: never call from the GUI thread.
class PastFindings {
public:
    virtual ~PastFindings() = default;

    /// `sweep` and `topology` are those in force at `time`. For `perKind`, see Analyzer::findings().
    virtual std::optional<Verdict> verdictAt(Time time, const Topology& topology, const Sweep* sweep,
                                             std::size_t perKind = 50) const = 0;

    /// Both ends of `range` are real times.
    virtual Result<FindingsOfStretch> during(TimeRange range) const = 0;
};

using PastFindingsPtr = std::shared_ptr<const PastFindings>;

/// The findings of every past time, kept as their changes. One thread appends while others ask.
class FindingLog : public PastFindings {
public:
    static constexpr std::size_t defaultCapacity = 30'000;

    /// Gives a stored record of changes by its number; absent if it cannot be read. Any thread may call it.
    using Reader = std::function<std::optional<FindingChanges>(std::size_t record)>;

    /// Beyond `capacity` changes of single findings, the older half is forgotten. With a reader, a query for a time
    /// that is forgotten reads it again.
    explicit FindingLog(std::size_t capacity = defaultCapacity, Reader reader = {})
        : m_capacity(capacity), m_reader(std::move(reader))
    {
    }

    /// In the order of their times. `record` is the number by which the reader gives these changes.
    void append(const FindingChanges& changes, std::size_t record = 0);

    /// A log of its own, with what happened before `time`.
    std::shared_ptr<FindingLog> before(Time time) const;

    /// All that held at `time`. Nothing if that is before the log begins.
    std::optional<FindingChanges> at(Time time) const;

    std::optional<Verdict> verdictAt(Time time, const Topology& topology, const Sweep* sweep,
                                     std::size_t perKind = 50) const override;
    Result<FindingsOfStretch> during(TimeRange range) const override;

private:
    struct Version {
        Time time;
        /// Null once cleared.
        FindingDataPtr finding;
    };

    /// Where reading again can begin.
    struct Checkpoint {
        std::size_t nextRecord = 0;
        FindingChanges state;
    };

    std::optional<FindingChanges> heldAt(Time time) const;
    /// A log that reaches from `range.from` to a little after `range.to`. Null if this one will do as well.
    std::shared_ptr<const FindingLog> readAgain(TimeRange range) const;
    static void addOverStretch(FindingsOfStretch& found, const std::vector<Version>& versions, TimeRange range);
    void add(const std::string& id, Version version);
    void forgetOlderHalf();

    const std::size_t m_capacity;
    const Reader m_reader;
    mutable std::mutex m_mutex;
    std::map<Time, WatchState> m_watch;
    std::map<std::string, std::vector<Version>> m_versions;
    std::size_t m_added = 0;
    std::vector<Checkpoint> m_checkpoints;
    std::size_t m_sinceCheckpoint = 0;
    std::size_t m_nextRecord = 0;
    /// The latest that was read again, and the times that it is good for.
    mutable std::shared_ptr<const FindingLog> m_readAgain;
    mutable TimeRange m_readAgainFor;
};

using FindingLogPtr = std::shared_ptr<const FindingLog>;

} // namespace ibscope

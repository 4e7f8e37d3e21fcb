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
    /// Beyond `capacity` changes of single findings, the older half is forgotten.
    explicit FindingLog(std::size_t capacity = 30'000) : m_capacity(capacity) {}

    /// In the order of their times.
    void append(const FindingChanges& changes);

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

    static void addOverStretch(FindingsOfStretch& found, const std::vector<Version>& versions, TimeRange range);
    void add(const std::string& id, Version version);
    void forgetOlderHalf();

    const std::size_t m_capacity;
    mutable std::mutex m_mutex;
    std::map<Time, WatchState> m_watch;
    std::map<std::string, std::vector<Version>> m_versions;
    std::size_t m_added = 0;
};

using FindingLogPtr = std::shared_ptr<const FindingLog>;

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/wire.h"

namespace ibscope {

namespace attach {
class Caller;
class PresentFollower;
class RemoteHistory;
} // namespace attach

/// A collector's present, as one window sees it.
struct CollectorPresent {
    SourceStatus status;
    bool simulated = false;
    Peer peer;
    std::vector<Acknowledgement> acknowledgements;
    std::optional<HistorySpan> span;
    /// Null until there is a topology. The first may come without its sweep, ahead of the whole one.
    FramePtr frame;
    VerdictPtr verdict;
    /// The findings are not yet those of the baseline.
    bool findingsPending = false;
    /// How many have been made. What failed while the link was down can be asked for again when this grows.
    std::uint64_t connections = 0;
};

/// The last verdict, which must not pass for the present one.
VerdictPtr withContactLost(Verdict verdict);

/// A client of a collector. It connects again by itself whenever the link drops. Any thread may use it, but the calls
/// that give a Result wait for the collector.
class Attachment {
public:
    /// Waits until the collector has let it in. `givesUp` is asked, on any thread, until close().
    static Result<std::shared_ptr<Attachment>> open(const CollectorAddress& address, std::function<bool()> givesUp);

    /// At most one of the two is set.
    struct Found {
        std::shared_ptr<Attachment> attachment;
        /// For makeRemoteSource(): a read-only agent on the address's host, which has no collector for this user.
        std::optional<RemoteShell> agent;
    };

    /// The same where it is no failure that the collector is not running.
    static Result<Found> openIfRunning(const CollectorAddress& address, std::function<bool()> givesUp);

    Attachment(const CollectorAddress& address, attach::Wire wire, std::function<bool()> givesUp);
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment();

    /// From now on everything fails at once. It waits for its own threads, so the follower must not call it.
    void close();

    Result<bool> isSimulated() const;
    HistoryPtr history() const;
    PastFindingsPtr pastFindings() const;
    /// With the topology that it speaks of. Time::max() gives the present. For `perKind`, see Analyzer::findings().
    Result<std::pair<Verdict, TopologyPtr>> verdictAt(Time time, std::size_t perKind) const;
    /// They take the place of the collector's names for these nodes.
    void setNames(const NameMap& names);

    /// Takes commands for the collector. It gives its updates, with those that were missed while the link was down, or
    /// for a window only the responses. Only one may be used.
    std::unique_ptr<Source> makeSource(bool responsesOnly = false) const;

    /// Calls `follower` on a thread of its own whenever the present changes. There can be one.
    void follow(std::function<void(const CollectorPresent&)> follower);
    /// The follower's totals and findings count from `time`. Nobody else's do.
    void setBaseline(Time time);

    // The collector shares these with everyone.
    Result<void> addMarker(Time time, const std::string& label) const;
    /// With no ids, all that can be accepted. Gives the findings that it ends.
    Result<Findings> accept(const std::vector<std::string>& ids, const std::string& note) const;
    /// Without a note, it takes an acknowledgement back.
    Result<void> acknowledge(const std::string& id, const std::optional<std::string>& note) const;
    Result<void> setCableBaseline(PortIndex port) const;

private:
    std::shared_ptr<attach::Caller> m_caller;
    std::shared_ptr<attach::RemoteHistory> m_history;
    std::unique_ptr<attach::PresentFollower> m_follower;
};

} // namespace ibscope

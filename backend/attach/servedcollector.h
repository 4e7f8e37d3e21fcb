// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/relay.h"
#include "analysis/findings.h"

namespace ibscope {

/// The folder of the systemd unit's collector.
inline constexpr std::string_view unitCollectorFolder = "/var/lib/ibscope-collector";

/// Who is at the other end of the socket, by its peer credentials, and what the collector lets them do.
struct Peer {
    std::string user;
    bool mayAccept = false;
    /// Resets and hardware samples.
    bool mayWrite = false;

    bool operator==(const Peer&) const = default;
};

/// A person knows of a finding, which is still a fault.
struct Acknowledgement {
    /// Finding::id.
    std::string finding;
    Time time;
    std::string user;
    std::string note;

    bool operator==(const Acknowledgement&) const = default;
};

/// The present as a collector last published it.
struct CollectorState {
    /// Never null. Clients keep no history of their own, so it also holds the recent sweeps and watched readings that
    /// came faster than the archive stores them. A port keeps its index when the collector restarts.
    HistoryPtr history;
    /// The version that the findings speak of. It and `verdict` are null until there is a topology.
    TopologyPtr topology;
    VerdictPtr verdict;
    /// The findings of earlier times.
    FindingLogPtr findingLog;
    ErrorThresholds thresholds;
    SourceStatus status;
    bool simulated = false;
    /// Those in force.
    std::vector<Acknowledgement> acknowledgements;
};

using CollectorStatePtr = std::shared_ptr<const CollectorState>;

/// A collector as one client sees it. Several threads call it at once. The collector enforces the peer's rights, and
/// forgets the client's schedule, watches and requests when this is destroyed.
class ServedCollector {
public:
    /// Called on the collector's thread. Neither waits.
    struct Listener {
        /// Every update once it is in the history, with the history's port indices; of responses, only this client's.
        std::function<void(const Update&)> updated;
        /// state() gives another.
        std::function<void()> stateChanged;
    };

    virtual ~ServedCollector() = default;

    virtual const Peer& peer() const = 0;
    /// Never null, and does not wait for the collector's thread.
    virtual CollectorStatePtr state() const = 0;
    /// Replaces the listener. Once it has returned, the one before is no longer called. An empty one ends the calls.
    virtual void listen(Listener listener) = 0;

    /// As Source::submit(), with the client's own request ids. A request that is refused gets a Response that says why.
    /// The ports in it have not been checked. A client that wishes for no period sends no Schedule.
    virtual void submit(Command command) = 0;

    // These may wait for the collector's thread. The collector adds the peer's user to what it stores.

    /// Time::max() means now.
    virtual Result<void> addMarker(Time time, const std::string& label) = 0;
    /// With no ids, all that can be accepted. Gives the findings that it ends.
    virtual Result<Findings> accept(const std::vector<std::string>& ids, const std::string& note) = 0;
    virtual Result<void> acknowledge(const std::string& id, const std::string& note) = 0;
    virtual Result<void> withdrawAcknowledgement(const std::string& id) = 0;
    /// The errors and flaps of one cable count from now, for everyone.
    virtual Result<void> setCableBaseline(PortIndex port) = 0;
};

/// Serves one client on the calling thread and a few of its own, until it leaves or `stop` is requested. It fails if
/// the client breaks the protocol or stops answering. The caller closes the descriptor afterwards.
Result<void> serveAttachment(int descriptor, ServedCollector& collector, const std::stop_token& stop);

/// Tells a client why it is not served, without waiting for it.
void refuseAttachment(int descriptor, const Error& reason);

} // namespace ibscope

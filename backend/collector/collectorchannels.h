// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/servedcollector.h"
#include "base/boundedqueue.h"
#include "collector/collector.h"
#include "collector/sharedacknowledgements.h"
#include "collector/sharedpolling.h"
#include "fabric/expected/expectedfabric.h"

#include <future>

namespace ibscope {

class CollectorWorker;

/// The clients that listen, and the state that they were last told of.
class Audience {
public:
    void listen(ClientId client, ServedCollector::Listener listener);
    /// To all, or to one.
    void tell(const Update& update, std::optional<ClientId> only = {});
    void publish(CollectorStatePtr state);
    CollectorStatePtr state() const;

private:
    std::mutex m_listening;
    std::map<ClientId, ServedCollector::Listener> m_listeners;
    mutable std::mutex m_publishing;
    CollectorStatePtr m_state;
};

struct PendingAcceptance {
    AcceptRequest request;
    /// For the events.
    std::string detail;
    std::promise<Result<void>> done;
};

/// All that the collector's threads share: one polls, one stores and analyses, and each client has its own.
struct CollectorChannels {
    /// Whether a user may add another marker or note now. They are kept for good, so they must not fill the archive.
    bool takeTurnToSay(uid_t user);

    const CollectorSettings settings;
    SharedPolling polling{settings.schedule};
    SharedAcknowledgements acknowledgements{settings.archive.folder / "acknowledgements.json"};
    Audience audience;
    /// By queueWeightOf().
    BoundedQueue<std::function<void(CollectorWorker&)>> toWorker{400'000};
    BoundedQueue<PendingAcceptance> toAccept{1};

    std::mutex turnsMutex;
    std::map<uid_t, RateLimit> turnsToSay;
};

} // namespace ibscope

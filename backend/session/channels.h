// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/boundedqueue.h"
#include "session/mailbox.h"

#include <atomic>

namespace ibscope {

class SessionWorker;
using WorkerTask = std::function<void(SessionWorker&)>;

/// What a session's threads share. Commands and the GUI thread's tasks weigh nothing, so sending them never waits.
struct SessionChannels {
    /// Two sweeps of the largest fabric.
    static constexpr std::size_t workerCapacity = 220'000;

    std::shared_ptr<Mailbox> toSession;
    BoundedQueue<Command> toDriver{1};
    /// The driver takes these too, between two calls of the source.
    BoundedQueue<AcceptRequest> toAccept{1};
    BoundedQueue<WorkerTask> toWorker{workerCapacity};
    std::atomic<bool> stopping = false;
};

} // namespace ibscope

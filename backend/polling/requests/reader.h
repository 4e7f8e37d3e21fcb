// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/access/accessmethod.h"
#include "polling/counters/resettracker.h"
#include "polling/requests/readingtracker.h"

#include <deque>

namespace ibscope {

/// Reads any attribute of the catalog, minding what the device supports, and publishes the plain readings.
class Reader {
public:
    /// One reading for each block; never none.
    using Done = std::function<void(Readings)>;

    Reader(PollingContext& context, const AccessMethods& methods, ResetTracker& resets);

    /// `done` runs later, never from this call. A cancelled read ends as no reply, and is not published.
    void read(ReadItem item, ReadOptions options, Done done, CancelFlag cancelled = {});

    /// What was learnt of a port may belong to another device.
    void forget(PortIndex port);

    /// Some of the port's counters have just been cleared by this program.
    void noteOwnClear(PortIndex port);

private:
    struct Task {
        ReadItem item;
        ReadOptions options;
        Done done;
        CancelFlag cancelled;
        Readings readings;
        Facts facts;
    };
    using TaskPtr = std::shared_ptr<Task>;

    void admitAt(Time time);
    void admit();
    RateLimit& pace();
    void start(const TaskPtr& task);
    void end(const TaskPtr& task, Readings readings, Facts facts);
    void deliver(Task& task, bool trusted);

    PollingContext& m_context;
    const AccessMethods& m_methods;
    ResetTracker& m_resets;
    /// By priority.
    std::array<std::deque<TaskPtr>, 3> m_waiting;
    std::size_t m_running = 0;
    /// Two fifths of the default budget, so that sweeps keep the rest.
    RateLimit m_paceBesideSweeps{Duration(250), 400};
    /// 9,000 MADs a second.
    RateLimit m_paceAlone{Duration(111), 400};
    bool m_timerSet = false;
    ReadingTracker m_tracker;
};

} // namespace ibscope

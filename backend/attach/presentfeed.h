// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/replier.h"

namespace ibscope::attach {

/// Keeps one client up to date with the collector's present, at the pace at which it takes it.
class PresentFeed {
public:
    explicit PresentFeed(const ServedCollector& collector) : m_collector(collector) {}

    // From the collector's thread.
    void noteUpdate(const Update& update);
    void noteState();

    /// Until the call is dropped. A second call waits for the first to end.
    Result<void> run(const FollowPresent& query, Replier& replier);

    /// Those of the client's baseline if `time` is after that, and otherwise the collector's. It may be null.
    FindingLogPtr findingsAt(Time time) const;

private:
    class OwnFindings;

    struct Changes {
        bool any = true;
        bool toFrame = true;
        std::vector<WithdrawnSamples> withdrawn;
    };

    Changes awaitChanges(Time notBefore, const std::stop_token& stop);
    void noteFrameChanged();

    const ServedCollector& m_collector;
    std::mutex m_running;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Changes m_changes;
    Time m_baseline = Time::max();
    FindingLogPtr m_logSinceBaseline;
};

} // namespace ibscope::attach

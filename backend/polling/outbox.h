// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pauses.h"

#include <deque>

namespace ibscope {

/// The updates that wait to be fetched, each behind a topology that has its ports.
class Outbox {
public:
    Outbox(const Explorer& explorer, Transport& clock) : m_explorer(explorer), m_clock(clock) {}

    /// Publishes the explorer's topology, with the events that led to it, if it has changed.
    const TopologyPtr& publishTopology();

    /// Sweeps and readings have functions of their own, which mark those that follow a pause.
    void publish(Update update);
    void publishSweep(std::shared_ptr<Sweep> sweep);
    void publishEvent(EventKind kind, PortIndex port, std::string detail = {});

    /// Readings travel in batches, so that watching many ports does not flood the consumer.
    void publishReading(Reading reading);
    /// They go just before the next batch of readings.
    void publishFacts(Facts facts);
    Time readingsDue() const { return m_readingsDue; }
    void flushReadings();

    std::optional<Update> take();
    bool empty() const { return m_updates.empty(); }

private:
    void coverNewPorts();

    const Explorer& m_explorer;
    Transport& m_clock;
    TopologyPtr m_published;
    bool m_publishedFabric = false;
    PauseDetector m_pauses;
    std::deque<Update> m_updates;
    Readings m_readings;
    Facts m_facts;
    Time m_readingsDue = Time::max();
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/outbox.h"

#include <utility>

namespace ibscope {

const TopologyPtr& Outbox::publishTopology()
{
    if (m_published && m_published->version == m_explorer.topology().version)
        return m_published;
    const TopologyPtr before = std::exchange(m_published, std::make_shared<const Topology>(m_explorer.topology()));
    m_updates.emplace_back(m_published);
    if (before) {
        for (Event& event : changesBetween(*before, *m_published, m_clock.now())) {
            // What the first whole survey finds is no change, and gets no event.
            if (m_publishedFabric ||
                (before->isCutOff() && event.kind == EventKind::LinkUp && event.port == m_published->localPort))
                m_updates.emplace_back(std::move(event));
        }
    }
    m_publishedFabric = m_explorer.hasSeenFabric();
    return m_published;
}

void Outbox::coverNewPorts()
{
    if ((m_published ? m_published->ports().size() : 0) < m_explorer.topology().ports().size())
        publishTopology();
}

void Outbox::publish(Update update)
{
    flushReadings();
    if (const auto* status = std::get_if<SourceStatus>(&update))
        m_pauses.take(*status);
    else
        coverNewPorts();
    if (const auto* event = std::get_if<Event>(&update))
        m_pauses.take(*event);
    m_updates.push_back(std::move(update));
}

void Outbox::publishSweep(std::shared_ptr<Sweep> sweep)
{
    m_pauses.mark(*sweep);
    publish(SweepPtr(std::move(sweep)));
}

void Outbox::publishEvent(EventKind kind, PortIndex port, std::string detail)
{
    publish(Event{m_clock.now(), kind, port, std::move(detail)});
}

void Outbox::publishReading(Reading reading)
{
    // Nobody is waiting for what a collection reads.
    const std::chrono::milliseconds delay(reading.isCollected() ? 1000 : 40);
    m_readingsDue = std::min(m_readingsDue, m_clock.now() + delay);
    m_pauses.mark(reading);
    m_readings.push_back(std::move(reading));
}

void Outbox::publishFacts(Facts facts)
{
    std::ranges::move(facts.list, std::back_inserter(m_facts.list));
}

void Outbox::flushReadings()
{
    m_readingsDue = Time::max();
    if (!m_facts.list.empty())
        m_updates.emplace_back(std::exchange(m_facts, {}));
    if (m_readings.empty())
        return;
    coverNewPorts();
    m_updates.emplace_back(std::exchange(m_readings, {}));
}

std::optional<Update> Outbox::take()
{
    if (m_updates.empty())
        return std::nullopt;
    std::optional<Update> update = std::move(m_updates.front());
    m_updates.pop_front();
    return update;
}

} // namespace ibscope

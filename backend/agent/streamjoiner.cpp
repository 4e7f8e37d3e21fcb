// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/streamjoiner.h"

#include "base/overloaded.h"

#include <algorithm>
#include <utility>

namespace ibscope {

namespace {

/// How long before its end an agent may last have confirmed a LID: the pause between its surveys, and two of them.
Duration longestUnconfirmed(const Topology& topology)
{
    constexpr int smpsPerPort = 2;
    return std::chrono::minutes(1) +
           EngineLimits{}.backgroundSmpGap * 2 * smpsPerPort * static_cast<Duration::rep>(topology.ports().size());
}

} // namespace

Result<void> StreamJoiner::take(FromAgent message)
{
    const auto passOn = [this](bool sound, Update update) -> Result<void> {
        if (!sound)
            return failure("It names a port that is not in its topology.");
        m_output.push_back(std::move(update));
        return {};
    };
    return std::visit(
        Overloaded{
            [&](TopologyDelta& delta) { return m_agent.apply(std::move(delta)).map([this] { takeTopology(); }); },
            [&](SweepDelta& delta) -> Result<void> {
                if (m_numbering.innerCount() == 0 || (m_gapOpen && m_lastSwept && delta.started <= *m_lastSwept))
                    return failure("Its frames are out of order.");
                return m_agent.apply(delta).map([this] { takeSweep(); });
            },
            [&](Readings& readings) {
                noteTimes(readings);
                const bool sound = m_numbering.toOuter(readings);
                return passOn(sound, std::move(readings));
            },
            [&](Event& event) {
                m_latest = std::max(m_latest, event.time);
                const bool sound = event.port == noPort || m_numbering.toOuter(event.port);
                return passOn(sound, std::move(event));
            },
            [&](WithdrawnSamples& withdrawn) {
                const bool sound = m_numbering.toOuter(withdrawn.port);
                m_resets.forget(withdrawn.port);
                return passOn(sound, withdrawn);
            },
            [&](Response& response) {
                noteTimes(response.readings);
                const bool sound = m_numbering.toOuter(response);
                return passOn(sound, std::move(response));
            },
            [&](SlurmJobs& jobs) { return passOn(true, std::move(jobs)); },
            [&](ForwardingTables& tables) { return passOn(true, std::move(tables)); },
            [&](Facts& facts) { return passOn(true, std::move(facts)); },
            [](auto&) -> Result<void> { return failure("Its frames are out of order."); },
        },
        message);
}

void StreamJoiner::agentEnded(const std::vector<Watch>& watches)
{
    if (!std::exchange(m_gapOpen, true)) {
        const auto gap = blankSweep(tick());
        gap->portsAsked = m_portsAsked;
        m_output.emplace_back(SweepPtr(gap));
        Readings missing;
        for (const auto& [item, period] : watches) {
            if (item.port < m_topology->ports().size())
                missing.push_back(
                    {.port = attribute(item.attribute).perPort ? item.port : m_topology->endportOf(item.port),
                     .attribute = item.attribute,
                     .time = gap->started});
        }
        if (!missing.empty())
            m_output.emplace_back(std::move(missing));
    }
    m_agent = {};
    m_numbering = {};
}

void StreamJoiner::addEvent(EventKind kind)
{
    if (m_topology)
        m_output.emplace_back(Event{.time = tick(), .kind = kind});
}

void StreamJoiner::takeTopology()
{
    const bool firstOfAgent = m_numbering.innerCount() == 0;
    const TopologyPtr before = m_topology;
    auto merged = before ? std::make_shared<Topology>(*before) : std::make_shared<Topology>();
    m_numbering.merge(*merged, m_agent.topology());
    applyNames(*merged, {});
    ++merged->version;
    m_output.emplace_back(m_topology = std::move(merged));
    // Each agent reports the changes it sees, but none sees those between two of them.
    if (firstOfAgent && before && m_lastSwept) {
        for (Event& event : changesBetween(*before, *m_topology, tick()))
            m_output.emplace_back(std::move(event));
        withdrawMovedLids(*before);
    }
}

/// The LID may have moved before the last agent ended, unnoticed.
void StreamJoiner::withdrawMovedLids(const Topology& before)
{
    const TimeRange unconfirmed{*m_lastSwept - longestUnconfirmed(before), *m_lastSwept};
    for (PortIndex port = 0; port < before.ports().size(); ++port) {
        const Lid former = before.port(before.endportOf(port)).lid;
        const Lid present = m_topology->port(m_topology->endportOf(port)).lid;
        if (before.port(port).linked() && isUnicastLid(former) && isUnicastLid(present) && former != present) {
            m_resets.forget(port);
            m_output.emplace_back(WithdrawnSamples{port, unconfirmed});
        }
    }
}

void StreamJoiner::takeSweep()
{
    const Sweep& seen = m_agent.sweep();
    const auto sweep = blankSweep(seen.started);
    sweep->finished = seen.finished;
    sweep->portsAsked = m_portsAsked = seen.portsAsked;
    sweep->portsAnswered = seen.portsAnswered;
    sweep->madsSent = seen.madsSent;
    sweep->afterPause = seen.afterPause || (m_gapOpen && m_lastSwept);
    // A new agent cannot know that a counter used to be higher. Which fields it reads is its own concern.
    const SweepPlan& anyPlan = SweepPlan::of({});
    for (PortIndex index = 0; index < seen.ports.size(); ++index) {
        if (PortIndex port = index; m_numbering.toOuter(port))
            m_resets.accept(port, sweep->ports[port] = seen.ports[index], anyPlan, m_topology->port(port).rate);
    }
    m_latest = std::max(m_latest, seen.finished);
    m_lastSwept = seen.finished;
    m_gapOpen = false;
    m_output.emplace_back(SweepPtr(sweep));
}

std::shared_ptr<Sweep> StreamJoiner::blankSweep(Time started) const
{
    auto sweep = std::make_shared<Sweep>(Sweep{started, started, m_topology});
    sweep->ports.assign(m_topology->ports().size(), {.trafficTime = started, .errorTime = started});
    return sweep;
}

void StreamJoiner::noteTimes(const Readings& readings)
{
    for (const Reading& reading : readings)
        m_latest = std::max(m_latest, reading.time);
}

Time StreamJoiner::tick()
{
    return m_latest = std::max(monotonicNow(), m_latest + Duration(1));
}

} // namespace ibscope

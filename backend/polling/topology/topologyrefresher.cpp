// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/topologyrefresher.h"

#include <utility>

namespace ibscope {
namespace {

constexpr Duration surveyPause = std::chrono::minutes(1);
constexpr Duration firstRest = std::chrono::seconds(1);
constexpr Duration longestRest = std::chrono::seconds(4);

} // namespace

Time TopologyRefresher::nextSurvey() const
{
    const bool wanted = !m_waiting.empty() || m_context.schedule.activity == Schedule::Activity::Sweep ||
                        (m_context.schedule.activity == Schedule::Activity::Survey && !m_surveyed);
    return wanted && !m_surveying ? m_nextSurvey : Time::max();
}

void TopologyRefresher::requestSurvey(Explorer::Done done)
{
    m_nextSurvey = Time::min();
    if (done)
        m_waiting.push_back(std::move(done));
}

void TopologyRefresher::survey()
{
    m_surveying = true;
    m_nextSurvey = Time::max();
    m_context.explorer.survey(m_context.explorer.hasSeenFabric() ? Priority::Background : Priority::Normal,
                              [this, waiting = std::exchange(m_waiting, {})](const Result<void>& result) {
                                  m_surveying = false;
                                  m_surveyed |= result.has_value();
                                  m_failure = result ? std::nullopt : std::optional(result.error());
                                  m_nextSurvey = std::min(m_nextSurvey, m_context.now() + surveyPause);
                                  if (result)
                                      m_context.outbox.publishTopology();
                                  for (const Explorer::Done& done : waiting)
                                      done(result);
                              });
}

void TopologyRefresher::suspect(PortIndex port)
{
    if (!m_open.insert(port).second) {
        m_again.insert(port);
        return;
    }
    m_suspects.emplace_back(port, firstRest);
    work();
}

void TopologyRefresher::suspectEndport(PortIndex endport)
{
    const Topology& topology = m_context.topology();
    PortIndex peer = topology.port(endport).peer;
    if (topology.nodeOf(endport).isSwitch()) {
        for (const PortIndex port : topology.nodeOf(endport).ports) {
            const PortIndex far = topology.port(port).peer;
            if (far != noPort && topology.nodeOf(far).isSwitch())
                peer = far;
        }
    }
    // The local link is on every route, and one look at it may explain all silence.
    if (topology.localPort != noPort)
        suspect(topology.localPort);
    if (peer != noPort)
        suspect(peer);
    suspect(endport);
}

void TopologyRefresher::work()
{
    while (!m_suspects.empty() && mayLookNow()) {
        const auto [port, delay] = m_suspects.front();
        m_suspects.pop_front();
        m_again.erase(port);
        m_context.explorer.recheck(port, [this, port = port, delay = delay](const Result<void>&) {
            m_context.timers.at(m_context.now() + delay, [=, this] { followUp(port, delay); });
        });
    }
    if (!m_suspects.empty() && !std::exchange(m_timerSet, true)) {
        m_context.timers.at(m_looks.nextTurn(), [this] {
            m_timerSet = false;
            work();
        });
    }
}

/// A port that keeps being suspected rests ever longer between looks.
void TopologyRefresher::followUp(PortIndex port, Duration delay)
{
    if (m_context.schedule.activity == Schedule::Activity::Sweep && m_again.contains(port)) {
        m_suspects.emplace_back(port, std::min(2 * delay, longestRest));
        work();
    } else {
        m_open.erase(port);
        m_again.erase(port);
    }
}

} // namespace ibscope

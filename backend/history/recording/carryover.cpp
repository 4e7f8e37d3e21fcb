// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/carryover.h"

#include "history/codec/checkpoint.h"
#include "history/store/withdrawals.h"
#include "polling/errorgroup.h"

#include <algorithm>

namespace ibscope::store {
namespace {

/// What was counted since a reset has been counted in the file before.
template <typename States>
void forgetResets(States& states)
{
    std::ranges::replace(states, SampleState::Reset, SampleState::Valid);
}

} // namespace

void CarryOver::take(const Update& update)
{
    m_states.take(update);
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        m_topology = *topology;
    if (const auto* sweep = std::get_if<SweepPtr>(&update); sweep && *sweep)
        takeSweep(*sweep);
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update)) {
        m_latestWithdrawals.insert_or_assign(withdrawn->port, *withdrawn);
        if (const auto earlier = m_earlierErrors.find(withdrawn->port); earlier != m_earlierErrors.end())
            withdraw(earlier->first, earlier->second);
    }
    if (const auto* readings = std::get_if<Readings>(&update)) {
        for (const Reading& reading : *readings) {
            const Attribute& read = attribute(reading.attribute);
            if (staysInForce(read) || !counterFields(read).empty())
                m_readings.insert_or_assign(ReadingKey::of(reading), reading);
        }
    }
}

void CarryOver::takeSweep(const SweepPtr& sweep)
{
    const std::size_t common = m_sweep ? std::min(m_sweep->ports.size(), sweep->ports.size()) : 0;
    for (PortIndex port = 0; port < common; ++port) {
        const bool had = hasErrorReply(m_sweep->ports[port]);
        const bool has = hasErrorReply(sweep->ports[port]);
        if (had && !has)
            withdraw(port, m_earlierErrors[port] = m_sweep->ports[port]);
        else if (has && !had)
            m_earlierErrors.erase(port);
    }
    m_sweep = sweep;
}

void CarryOver::withdraw(PortIndex port, PortSample& sample) const
{
    if (const auto withdrawn = m_latestWithdrawals.find(port); withdrawn != m_latestWithdrawals.end())
        applyWithdrawals(sample, std::array{Withdrawal{withdrawn->second.range}}, m_sweep->started);
}

SweepPtr CarryOver::startingPoint() const
{
    auto sweep = std::make_shared<Sweep>(*m_sweep);
    sweep->afterPause = false;
    for (const auto& [port, earlier] : m_earlierErrors) {
        if (port < sweep->ports.size() && hasErrorReply(earlier))
            copyErrorCounters(earlier, sweep->ports[port]);
    }
    for (PortSample& sample : sweep->ports)
        forgetResets(sample.states);
    return sweep;
}

std::vector<Update> CarryOver::opening() const
{
    std::vector<Update> updates{m_sweep->topology};
    std::ranges::move(m_states.updates(), std::back_inserter(updates));
    for (const auto& [port, withdrawn] : m_latestWithdrawals) {
        if (withdrawn.range.to >= m_sweep->started || !m_readings.empty())
            updates.emplace_back(withdrawn);
    }
    updates.emplace_back(startingPoint());
    updates.emplace_back(m_topology);
    Readings readings;
    for (const auto& [key, reading] : m_readings)
        forgetResets(readings.emplace_back(reading).states);
    updates.emplace_back(std::move(readings));
    return updates;
}

} // namespace ibscope::store

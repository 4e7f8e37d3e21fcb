// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/sweeps/slowturns.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace ibscope {
namespace {

/// Short enough for a default `check` to read every linked port twice.
constexpr Duration shortestSlowRound = std::chrono::seconds(8);
/// 400 MADs a second.
constexpr Duration timePerSlowMad{2500};
constexpr std::size_t roundsPerDownPort = 4;
constexpr std::size_t madsPerDownPort = 2;

} // namespace

void SlowTurns::plan(std::size_t linkedPorts, std::size_t downPorts)
{
    const std::size_t mads = linkedPorts + downPorts * madsPerDownPort / roundsPerDownPort;
    m_round = std::max(shortestSlowRound, timePerSlowMad * static_cast<Duration::rep>(mads));
}

void SlowTurns::startSweep(Time now)
{
    m_from = m_to;
    m_to += toSeconds(now - std::exchange(m_lastStart, now).value_or(now)) / toSeconds(m_round);
}

bool SlowTurns::isTurnOf(PortIndex port, bool down) const
{
    // Multiples of the golden ratio lie evenly in the round, for any run of ports.
    const double offset = port * std::numbers::phi;
    const double rounds = down ? roundsPerDownPort : 1;
    return std::floor(m_to / rounds + offset) > std::floor(m_from / rounds + offset);
}

} // namespace ibscope

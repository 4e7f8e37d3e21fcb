// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/recentsweeps.h"

#include "history/codec/checkpoint.h"

namespace ibscope {

void RecentSweeps::take(const Update& update)
{
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update))
        m_withdrawals.emplace(withdrawn->port, store::Withdrawal{withdrawn->range});
    if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
        if (m_newest)
            std::erase_if(m_withdrawals, [&](const auto& each) { return each.second.range.to < m_newest->started; });
        m_previous = (*sweep)->afterPause ? nullptr : m_newest;
        m_newest = *sweep;
    }
}

std::optional<double> RecentSweeps::rate(PortIndex port, Counter counter) const
{
    return ratePerSecond(sampleIn(m_previous, port, counter), sample(port, counter));
}

PortSample RecentSweeps::sampleIn(const SweepPtr& sweep, PortIndex port) const
{
    if (!sweep || port >= sweep->ports.size())
        return store::blankSample(m_newest ? m_newest->started : Time());
    PortSample sample = sweep->ports[port];
    store::applyWithdrawals(sample, port, m_withdrawals, sweep->started);
    return sample;
}

Sample RecentSweeps::sampleIn(const SweepPtr& sweep, PortIndex port, Counter counter) const
{
    // Copying all counters of a port for one of them would make a scrape several times slower.
    if (sweep && port < sweep->ports.size() && !m_withdrawals.contains(port))
        return sweep->ports[port][counter];
    return sampleIn(sweep, port)[counter];
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/withdrawals.h"

namespace ibscope {

/// The last two sweeps of a stream, for whoever takes rates without a history. No rate spans a pause, and withdrawn
/// samples are missing.
class RecentSweeps {
public:
    /// Ignores all but sweeps and withdrawals.
    void take(const Update& update);

    /// Null before the first. Take its samples from sample(), since it still holds the withdrawn ones.
    const SweepPtr& newest() const { return m_newest; }

    PortSample sample(PortIndex port) const { return sampleIn(m_newest, port); }
    /// What the port's rates are taken from.
    PortSample previous(PortIndex port) const { return sampleIn(m_previous, port); }

    Sample sample(PortIndex port, Counter counter) const { return sampleIn(m_newest, port, counter); }
    std::optional<double> rate(PortIndex port, Counter counter) const;

private:
    PortSample sampleIn(const SweepPtr& sweep, PortIndex port) const;
    Sample sampleIn(const SweepPtr& sweep, PortIndex port, Counter counter) const;

    SweepPtr m_newest;
    SweepPtr m_previous;
    /// Those that may reach into the two sweeps, or into the next.
    store::Withdrawals m_withdrawals;
};

} // namespace ibscope

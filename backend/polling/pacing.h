// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <algorithm>
#include <functional>
#include <map>

namespace ibscope {

/// Work to do later, by the transport's clock.
class Timers {
public:
    void at(Time time, std::function<void()> work) { m_due.emplace(time, std::move(work)); }
    Time next() const { return m_due.empty() ? Time::max() : m_due.begin()->first; }

    void runDue(Time now)
    {
        while (next() <= now)
            m_due.extract(m_due.begin()).mapped()();
    }

private:
    std::multimap<Time, std::function<void()>> m_due;
};

/// Allows something once every `gap` on average, and `burst` times in a row after a rest.
class RateLimit {
public:
    RateLimit(Duration gap, int burst) : m_gap(gap), m_credit(gap * (burst - 1)) {}

    Time nextTurn() const { return m_turn; }

    bool take(Time now)
    {
        if (now < m_turn)
            return false;
        spend(now, 1);
        return true;
    }

    /// Takes turns whether or not they have come, which puts the next one off.
    void spend(Time now, std::size_t turns)
    {
        m_turn = std::max(m_turn, now - m_credit) + m_gap * static_cast<Duration::rep>(turns);
    }

private:
    Duration m_gap;
    Duration m_credit;
    Time m_turn = Time::min();
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <vector>

namespace ibscope::detection {

/// When a counter grew and by how much, in bounded memory: the older the steps, the coarser.
class GrowthLog {
public:
    struct Step {
        TimeRange range;
        std::uint64_t amount = 0;
        /// The counter was cleared in or just after the range, which may have hidden more.
        bool reset = false;
    };

    void add(const Step& step);
    void noteReset() { m_steps.back().reset = true; }
    void dropEndingBefore(Time time);
    void dropEndingFrom(Time time);

    /// Oldest first.
    const std::vector<Step>& steps() const { return m_steps; }
    bool empty() const { return m_steps.empty(); }
    std::uint64_t sum() const;
    bool hasResets() const;
    /// These two need a log that is not empty.
    Time first() const { return m_steps.front().range.from; }
    Time last() const { return m_steps.back().range.to; }

private:
    std::vector<Step> m_steps;
};

} // namespace ibscope::detection

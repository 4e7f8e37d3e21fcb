// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/congestion.h"
#include "history/history.h"

namespace ibscope {

/// One device's congestion log over many reads, with each entry once.
class CongestionJournal {
public:
    static constexpr std::size_t capacity = 500;

    struct Line {
        CongestionLogEntry entry;
        /// By our clock.
        Time time;
        /// Whose the LIDs were when the entry was first read; noPort if nobody's.
        PortIndex source = noPort;
        PortIndex destination = noPort;
    };

    /// Takes in the reads up to `time`, of at most the last hour. Going back in time starts afresh.
    void advance(const History& history, ReadItem log, Time time);

    /// Oldest first.
    const std::vector<Line>& lines() const { return m_lines; }

private:
    std::vector<Line> m_lines;
    /// What the device held at the last read, which the next one may repeat.
    std::vector<CongestionLogEntry> m_held;
    Time m_readUntil = Time::min();
};

} // namespace ibscope

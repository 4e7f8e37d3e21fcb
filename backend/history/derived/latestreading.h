// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// An attribute as it stood at some time, with the reading before it for rates.
struct LatestReading {
    /// By block; empty if it had not been read by then.
    Readings blocks;
    std::optional<Reading> previous;
    /// Why the history could not give it, if so.
    std::string problem;

    /// Absent if it had not been read; otherwise Valid only if every block is.
    std::optional<SampleState> state() const;
    bool isValid() const { return state() == SampleState::Valid; }
    Sample sample(std::size_t field) const { return blocks.empty() ? Sample{} : blocks.front()[field]; }
    std::optional<double> rate(std::size_t field) const;
};

/// Either layout of the extended speed counters gives the one that was read last.
LatestReading latestReading(const History& history, ReadItem item, Time time, const std::stop_token& stop = {});

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

struct RankingQuery {
    std::vector<PortIndex> ports;
    std::vector<Counter> counters;
    std::size_t most = 0;
    TimeRange range;
    /// These keep their place against a port that is only a little ahead.
    std::vector<PortIndex> favoured;
};

/// The `most` of the ports in which one of the counters grew most, in the order of the query. It has more than that.
Result<std::vector<PortIndex>> leadingPorts(const History& history, const RankingQuery& query,
                                            const std::stop_token& stop);

} // namespace ibscope

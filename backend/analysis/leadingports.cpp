// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/leadingports.h"

#include "analysis/remoteanalysis.h"

#include <algorithm>

namespace ibscope {

Result<std::vector<PortIndex>> leadingPorts(const History& history, const RankingQuery& query,
                                            const std::stop_token& stop)
{
    if (const RemoteAnalysis* remote = RemoteAnalysis::of(history))
        return remote->leadingPorts(query, stop);
    constexpr double favour = 1.1;
    const auto atStart = history.frameAt(query.range.from, Time::min(), stop);
    const auto atEnd = atStart ? history.frameAt(query.range.to, Time::min(), stop) : atStart;
    if (!atEnd)
        return failureOf(atEnd);
    const FramePtr& first = *atStart;
    const FramePtr& last = *atEnd;
    const auto totalOf = [](const FramePtr& frame, PortIndex port, Counter counter) {
        return frame ? frame->total(port, counter).value_or(Total()).value : 0;
    };
    // Where nothing grew, as in a file of one instant, the counters' values decide.
    const auto scoreOf = [&](PortIndex port) {
        std::pair<double, std::uint64_t> best;
        for (const Counter counter : query.counters) {
            const std::uint64_t end = totalOf(last, port, counter);
            const auto grown = static_cast<double>(end - std::min(end, totalOf(first, port, counter)));
            best = std::max(best, {grown, last ? last->sample(port, counter).value : 0});
        }
        best.first *= std::ranges::count(query.favoured, port) > 0 ? favour : 1;
        return best;
    };
    std::vector<std::pair<std::pair<double, std::uint64_t>, std::ptrdiff_t>> scores;
    scores.reserve(query.ports.size());
    for (const PortIndex port : query.ports)
        scores.emplace_back(scoreOf(port), -std::ssize(scores));
    std::ranges::nth_element(scores, scores.begin() + std::ptrdiff_t(query.most), std::greater());
    scores.resize(query.most);
    std::ranges::sort(scores, std::greater(), [](const auto& score) { return score.second; });
    std::vector<PortIndex> leaders;
    leaders.reserve(scores.size());
    for (const auto& score : scores)
        leaders.push_back(query.ports[std::size_t(-score.second)]);
    return leaders;
}

} // namespace ibscope

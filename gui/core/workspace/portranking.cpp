// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/portranking.h"

#include <algorithm>

namespace ibscope {
namespace {

struct RankingQuery {
    std::vector<PortIndex> ports;
    std::vector<Counter> counters;
    std::size_t most = 0;
    TimeRange range;
    /// These keep their place against a port that is only a little ahead.
    std::vector<PortIndex> favoured;
};

std::vector<PortIndex> leadingPorts(const History& history, const RankingQuery& query, const std::stop_token& stop)
{
    constexpr double favour = 1.1;
    const FramePtr first = history.frameAt(query.range.from, Time::min(), stop).value_or(nullptr);
    const FramePtr last = history.frameAt(query.range.to, Time::min(), stop).value_or(nullptr);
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

} // namespace

PortRanking::PortRanking(Workspace& workspace, std::vector<Counter> counters, std::size_t most, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_counters(std::move(counters)), m_most(most)
{
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_job.cancel();
        m_ranked.clear();
        m_leaders.reset();
    });
}

/// A range that slides with the present is ranked anew only now and then.
bool PortRanking::rangeHasMoved() const
{
    const TimeRange range = m_workspace.range();
    const auto& span = m_workspace.state()->span;
    const Duration filled = range.to - std::max(range.from, span ? span->range.from : range.from);
    const Duration slack = m_workspace.followsPresent() ? filled / 10 : Duration();
    return std::max(std::chrono::abs(range.from - m_range.from), std::chrono::abs(range.to - m_range.to)) > slack;
}

std::optional<std::vector<PortIndex>> PortRanking::leadersOf(const std::vector<PortIndex>& ports)
{
    if (ports.size() <= m_most)
        return ports;
    if (ports == m_ranked && !rangeHasMoved())
        return m_leaders;
    m_ranked = ports;
    m_range = m_workspace.range();
    RankingQuery query{ports, m_counters, m_most, m_range, {}};
    if (m_leaders && m_workspace.followsPresent())
        query.favoured = *m_leaders;
    m_job.run([history = m_workspace.history(),
               query = std::move(query)](const std::stop_token& stop) { return leadingPorts(*history, query, stop); },
              [this](const std::vector<PortIndex>& leaders) {
                  if (std::exchange(m_leaders, leaders) != leaders)
                      emit changed();
              });
    return m_leaders;
}

} // namespace ibscope

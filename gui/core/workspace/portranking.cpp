// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/portranking.h"

#include "analysis/leadingports.h"

#include <algorithm>

namespace ibscope {

PortRanking::PortRanking(Workspace& workspace, std::vector<Counter> counters, std::size_t most, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_counters(std::move(counters)), m_most(most)
{
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_job.cancel();
        m_ranked.clear();
        m_leaders.reset();
        m_problem.clear();
    });
    // The cause of a failure may pass, so the view is told to ask again.
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (!m_problem.isEmpty())
            emit changed();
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
              [this](const Result<std::vector<PortIndex>>& leaders) {
                  const QString problem = leaders ? QString() : QString::fromStdString(leaders.error().message);
                  const bool problemIsNew = std::exchange(m_problem, problem) != problem;
                  if (!leaders)
                      m_ranked.clear();
                  if ((leaders && std::exchange(m_leaders, *leaders) != *leaders) || problemIsNew)
                      emit changed();
              });
    return m_leaders;
}

} // namespace ibscope

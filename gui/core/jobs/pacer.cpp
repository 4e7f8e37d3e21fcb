// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/jobs/pacer.h"

namespace ibscope {

Pacer::Pacer(Workspace& workspace, QWidget* widget, std::function<void()> refresh)
    : ViewRefresher(widget, [this, refresh = std::move(refresh)] {
          m_rest.stop();
          m_sinceStart.start();
          refresh();
      })
{
    m_sinceStart.start();
    m_rest.setSingleShot(true);
    m_rest.callOnTimeout(this, [this] { request(); });
    connect(&workspace, &Workspace::stateChanged, this, [this] { requestAfterRest(); });
    connect(&workspace, &Workspace::rangeChanged, this, [this, &workspace] {
        const bool followed = std::exchange(m_following, workspace.followsPresent());
        const bool sameLength = std::exchange(m_length, workspace.rangeLength()) == workspace.rangeLength();
        if (followed && m_following && sameLength)
            requestAfterRest();
        else
            request();
    });
}

void Pacer::finished()
{
    m_cost = m_sinceStart.elapsed();
}

void Pacer::requestAfterRest()
{
    constexpr qint64 shortestPeriod = 40;
    constexpr qint64 longestPeriod = 20'000;
    const qint64 period = std::clamp(m_cost * 5, shortestPeriod, longestPeriod);
    if (!m_rest.isActive())
        m_rest.start(int(std::max<qint64>(period - m_sinceStart.elapsed(), 0)));
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/chartlink.h"

#include "gui/core/workspace/workspace.h"

namespace ibscope {

ChartLink::ChartLink(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::cursorChanged, this, [this] {
        if (!m_workspace.cursor())
            m_second.reset();
        emit cursorsChanged();
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] { setSecondCursor(std::nullopt); });
}

PlotCursors ChartLink::cursors() const
{
    return {m_workspace.cursor(), m_second, m_hover};
}

void ChartLink::setHover(std::optional<Time> time)
{
    if (std::exchange(m_hover, time) != time)
        emit cursorsChanged();
}

void ChartLink::setSecondCursor(std::optional<Time> time)
{
    if (time && !m_workspace.cursor())
        m_workspace.setCursor(*time);
    m_second = time;
    emit cursorsChanged();
}

} // namespace ibscope

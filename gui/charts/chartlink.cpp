// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/chartlink.h"

namespace ibscope {

ChartLink::ChartLink(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&workspace, &Workspace::cursorChanged, this, [this] {
        if (!m_workspace.cursor())
            m_second.reset();
        emit cursorsChanged();
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] { setSecondCursor(std::nullopt); });
}

ChartLink& ChartLink::of(Workspace& workspace)
{
    auto* link = workspace.findChild<ChartLink*>(QString(), Qt::FindDirectChildrenOnly);
    return link ? *link : *new ChartLink(workspace);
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

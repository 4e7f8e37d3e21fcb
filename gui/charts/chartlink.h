// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/plotdata.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// What the charts of one workspace share beyond its range and cursor: the mouse's time and the second cursor.
class ChartLink : public QObject {
    Q_OBJECT

public:
    static ChartLink& of(Workspace& workspace);

    PlotCursors cursors() const { return {m_workspace.cursor(), m_second, m_hover}; }
    void setHover(std::optional<Time> time);
    /// With no first cursor, this puts that there too.
    void setSecondCursor(std::optional<Time> time);

signals:
    void cursorsChanged();

private:
    explicit ChartLink(Workspace& workspace);

    Workspace& m_workspace;
    std::optional<Time> m_hover;
    std::optional<Time> m_second;
};

} // namespace ibscope

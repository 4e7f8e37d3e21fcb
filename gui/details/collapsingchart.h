// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timechart.h"

class QLabel;

namespace ibscope {

/// A chart in a stack. While it has nothing to draw it shrinks to one line, which says why.
class CollapsingChart : public TimeChart {
public:
    enum class Zeros : std::uint8_t { AreDrawn, AreNothing };

    CollapsingChart(Workspace& workspace, Zeros zeros);

    QSize minimumSizeHint() const override { return TimeChart::minimumSizeHint().boundedTo(maximumSize()); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void judge();
    void setCollapsed(bool collapsed);

    Workspace& m_workspace;
    Zeros m_zeros;
    QLabel* m_line;
    /// The series of which something has been drawn.
    std::vector<SeriesKey> m_drawn;
};

} // namespace ibscope

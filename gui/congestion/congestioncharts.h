// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QWidget>

namespace ibscope {

class TimeChart;

/// Some ports' waiting and congestion marks on one time axis. A port has the same colour in each chart.
class CongestionCharts : public QWidget {
    Q_OBJECT

public:
    explicit CongestionCharts(Workspace& workspace, QWidget* parent = nullptr);

    /// They are those that waited most of `among` ports.
    void showPorts(const std::vector<PortIndex>& ports, std::size_t among);

private:
    Workspace& m_workspace;
    TimeChart* m_waiting;
    TimeChart* m_forward;
    TimeChart* m_backward;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QWidget>

namespace ibscope {

class TimeChart;

/// A device's settings as steps, above its ports' congestion marks and waiting, on one time axis.
class CongestionCharts : public QWidget {
    Q_OBJECT

public:
    explicit CongestionCharts(Workspace& workspace, QWidget* parent = nullptr);

    /// `record` is the switch port or the service level whose own settings are drawn too.
    void showSettings(PortIndex endport, std::optional<unsigned> record);
    void showPorts(const std::vector<PortIndex>& ports);

private:
    Workspace& m_workspace;
    TimeChart* m_settings;
    TimeChart* m_marks;
    TimeChart* m_waiting;
};

} // namespace ibscope

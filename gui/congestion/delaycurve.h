// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/congestion.h"
#include "gui/core/workspace/workspace.h"

#include <qcustomplot.h>

namespace ibscope {

/// The congestion control table as delay against index.
class DelayCurve : public QCustomPlot {
    Q_OBJECT

public:
    explicit DelayCurve(Workspace& workspace, QWidget* parent = nullptr);

    void setDelays(const std::vector<InjectionDelay>& delays);

protected:
    void changeEvent(QEvent* event) override;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"
#include "gui/map/linkmetric.h"

#include <QComboBox>

namespace ibscope {

/// Chooses what colours links. All such boxes of a workspace agree, and the choice is remembered.
class MetricBox : public QComboBox {
    Q_OBJECT

public:
    explicit MetricBox(Workspace& workspace);

    LinkMetric chosen() const { return static_cast<LinkMetric>(currentIndex()); }
};

} // namespace ibscope

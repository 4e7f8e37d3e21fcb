// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/linkmetric.h"

#include <QComboBox>

namespace ibscope {

/// Passes what is chosen in one MetricBox on to the others.
class MetricChoice : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void changed(int index);
};

/// Chooses what colours links. All boxes with the same `choice` agree, and it is remembered.
class MetricBox : public QComboBox {
    Q_OBJECT

public:
    explicit MetricBox(MetricChoice& choice);

    LinkMetric chosen() const { return static_cast<LinkMetric>(currentIndex()); }
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/widgets/metricpicker.h"

namespace ibscope {

/// Passes what is chosen in one MetricBox on to the others.
class MetricChoice : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void changed(const ibscope::Measurement& measurement);
};

/// Chooses what colours links. All boxes with the same `choice` agree, and it is remembered.
class MetricBox : public MetricPicker {
    Q_OBJECT

public:
    explicit MetricBox(MetricChoice& choice);

    /// As the boxes list it.
    static QString titleOf(const Measurement& measurement);

private:
    static std::vector<Entry> usualEntries();
};

} // namespace ibscope

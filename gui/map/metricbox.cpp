// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/metricbox.h"

#include <QSettings>
#include <QSignalMapper>

namespace ibscope {

MetricBox::MetricBox(Workspace& workspace)
{
    static constexpr auto key = "map/metric";
    for (const LinkMetric metric : allLinkMetrics)
        addItem(metricTitle(metric));
    setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, count() - 1));
    setAccessibleName(tr("Colour links by"));

    auto* relay = workspace.findChild<QSignalMapper*>(QLatin1String(key));
    if (!relay) {
        relay = new QSignalMapper(&workspace);
        relay->setObjectName(QLatin1String(key));
    }
    connect(relay, &QSignalMapper::mappedInt, this, &QComboBox::setCurrentIndex);
    connect(this, &QComboBox::currentIndexChanged, relay, &QSignalMapper::mappedInt);
    connect(this, &QComboBox::activated, this, [](int index) { QSettings().setValue(key, index); });
}

} // namespace ibscope

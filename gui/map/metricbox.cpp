// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/metricbox.h"

#include <QSettings>

namespace ibscope {

MetricBox::MetricBox(MetricChoice& choice)
{
    static constexpr auto key = "map/metric";
    for (const LinkMetric metric : allLinkMetrics)
        addItem(metricTitle(metric));
    setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, count() - 1));
    setAccessibleName(tr("Colour links by"));

    connect(&choice, &MetricChoice::changed, this, &QComboBox::setCurrentIndex);
    connect(this, &QComboBox::currentIndexChanged, &choice, &MetricChoice::changed);
    connect(this, &QComboBox::activated, this, [](int index) { QSettings().setValue(key, index); });
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/metricbox.h"

#include "gui/core/text/metrictext.h"

#include <algorithm>

namespace ibscope {

MetricBox::MetricBox(MetricChoice& choice) : MetricPicker(tr("Colour links by"), usualEntries(), {.withMeasure = true})
{
    remember(QStringLiteral("map/metric"));
    connect(&choice, &MetricChoice::changed, this, &MetricPicker::choose);
    connect(this, &MetricPicker::chosenChanged, &choice, &MetricChoice::changed);
}

QString MetricBox::titleOf(const Measurement& measurement)
{
    const std::vector<Entry> usual = usualEntries();
    const auto entry = std::ranges::find(usual, measurement, &Entry::measurement);
    return entry == usual.end() ? measurementTitle(measurement) : entry->title;
}

std::vector<MetricPicker::Entry> MetricBox::usualEntries()
{
    return {{Measurement::of(metricOf(Figure::XmitLoad)), tr("Load")},
            {Measurement::of(metricOf(Figure::WaitShare)), tr("Wait (estimated loss)")},
            {Measurement::of(metricOf(Counter::XmitWait)), tr("Wait (ticks)")},
            {Measurement::of(metricOf(Figure::ErrorRate)), tr("Error rate")},
            {Measurement::of(metricOf(Figure::ErrorTotal)), tr("Errors since the baseline")}};
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/metrictext.h"

#include "base/text.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <cmath>

namespace ibscope {
namespace {

struct MetricText {
    Q_DECLARE_TR_FUNCTIONS(MetricText)
};

} // namespace

QString metricToolTip(const Metric& metric)
{
    QString text =
        QStringLiteral("<p><b>%1</b><br>%2</p>")
            .arg(toQString(metric.title()).toHtmlEscaped(), toQString(localized(metric.meaning)).toHtmlEscaped());
    if (metric.unit == Unit::Words && metric.has(Measure::Raw))
        text += plainToolTip(MetricText::tr("The raw value counts 4-byte words, on every link width."));
    if (metric.ofNode)
        text += plainToolTip(MetricText::tr("A node has it once, and each of its ports shows that value."));
    return text;
}

QString measurementTitle(const Measurement& measurement)
{
    QString title = toQString(measurement.metric->title());
    if (measurement.measure == measurement.metric->measures.front())
        return title;
    return (measurement.measure == Measure::Total   ? MetricText::tr("%1 since the baseline")
            : measurement.measure == Measure::Share ? MetricText::tr("%1 as a share of the link")
                                                    : MetricText::tr("%1, raw"))
        .arg(title);
}

QString metricText(const Measurement& measurement, double number)
{
    if (measurement.measure == Measure::Share)
        return shareText(number);
    if (measurement.measure == Measure::Rate)
        return rateText(number, measurement.metric->unit);
    if (measurement.metric->kind == MetricKind::Gauge)
        return toQString(formatMetric(measurement, number)).replace(u'.', QLocale().decimalPoint());
    MetricValue whole;
    whole.setCount(number >= 0x1p64 ? ~std::uint64_t{0}
                                    : static_cast<std::uint64_t>(std::round(std::max(number, 0.0))));
    return metricText(measurement, whole);
}

QString metricText(const Measurement& measurement, const MetricValue& value)
{
    if (!value.number)
        return missingText();
    if (!value.exact) {
        const QString text = metricText(measurement, *value.number);
        // "≥ <0.1%" would say nothing.
        return value.lowerBound && text.startsWith(u'<') ? QStringLiteral("> ") + metricText(measurement, 0.0)
                                                         : atLeastText(text, value.lowerBound);
    }
    if (measurement.metric->kind == MetricKind::Setting)
        return toQString(formatMetric(measurement, value));
    if (measurement.measure == Measure::Total)
        return totalText(Total{*value.exact, value.lowerBound}, measurement.metric->unit);
    return atLeastText(countText(*value.exact), value.lowerBound);
}

QString boundedShareText(double share, bool lowerBound)
{
    return metricText(Measurement::of(metricOf(Figure::WaitShare)),
                      MetricValue{.number = share, .lowerBound = lowerBound});
}

} // namespace ibscope

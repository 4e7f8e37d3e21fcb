// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/portcharts.h"

#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <algorithm>

namespace ibscope {

QString briefSeriesLabel(const Topology& topology, const SeriesKey& key)
{
    const QString port =
        nodeText(topology, topology.port(key.port).node) + u':' + toQString(numberAndLabel(topology, key.port));
    if (key.quantity == Quantity(Counter::XmitData))
        return QCoreApplication::translate("PortCharts", "%1 sent").arg(port);
    if (key.quantity == Quantity(Counter::RcvData))
        return QCoreApplication::translate("PortCharts", "%1 received").arg(port);
    return port + u' ' + quantityName(key.quantity);
}

std::vector<ChartSeries> seriesFor(const Topology& topology, const std::vector<PortIndex>& ports,
                                   const std::vector<Quantity>& quantities)
{
    std::vector<ChartSeries> series;
    for (const PortIndex port : ports) {
        for (const Quantity& quantity : quantities) {
            const QString label = ports.size() == 1        ? quantityName(quantity)
                                  : quantities.size() == 1 ? portText(topology, port)
                                                           : briefSeriesLabel(topology, {port, quantity});
            series.push_back({.key = {port, quantity}, .label = label});
        }
    }
    return series;
}

ChartSeries combinedSeries(std::vector<PortIndex> ports, const Metric& metric, Combination combination,
                           const QString& label)
{
    const auto shared = std::make_shared<const std::vector<PortIndex>>(std::move(ports));
    return {.key = {noPort, metric.quantity},
            .label = label,
            .compute = [shared, &metric, combination](const History& history, Measure measure, TimeRange range,
                                                      std::size_t points, const std::stop_token& stop) {
                return combinedTrace(history, {*shared, Measurement::of(metric, measure), combination, range, points},
                                     stop);
            }};
}

ChartSeries sumSeries(const std::vector<PortIndex>& ports, const Quantity& counter, const QString& label)
{
    ChartSeries series = combinedSeries(ports, *metricOf(counter), Combination::Sum, label);
    series.name = "sum";
    for (const PortIndex port : ports)
        series.parts.push_back({port, counter});
    return series;
}

std::vector<SeriesKey> errorsSeenOn(const Frame& frame, const std::vector<PortIndex>& ports, bool withOlder)
{
    std::vector<SeriesKey> grown;
    std::vector<SeriesKey> old;
    for (const PortIndex port : ports) {
        for (const Counter counter : allCounters) {
            if (!isError(counter) || port >= frame.topology()->ports().size())
                continue;
            if (frame.total(port, counter).value_or(Total()).value > 0 ||
                frame.sample(port, counter).state == SampleState::Saturated)
                grown.push_back({port, counter});
            else if (withOlder && frame.sample(port, counter).value > 0)
                old.push_back({port, counter});
        }
    }
    grown.insert(grown.end(), old.begin(), old.end());
    return grown;
}

std::vector<PortIndex> portsWorthCharting(const Selection& selection, const Frame& newest)
{
    const Topology& topology = *newest.topology();
    if (!selection.node || *selection.node >= topology.nodes().size())
        return selection.ports;
    std::vector<PortIndex> ports;
    for (const PortIndex port : std::span(topology.node(*selection.node).ports).subspan(1)) {
        if (port != noPort &&
            (topology.port(port).linked() || newest.total(port, Counter::XmitData).value_or(Total()).value > 0))
            ports.push_back(port);
    }
    return ports;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/congestioncharts.h"

#include "catalog/congestion.h"
#include "gui/charts/timechart.h"
#include "gui/core/text/format.h"
#include "gui/tables/fieldrows.h"
#include "history/rates.h"

#include <QVBoxLayout>

#include <algorithm>

namespace ibscope {

CongestionCharts::CongestionCharts(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_waiting(new TimeChart(workspace)),
      m_forward(new TimeChart(workspace)),
      m_backward(new TimeChart(workspace))
{
    m_waiting->setObjectName(QStringLiteral("congestionWaitChart"));
    m_waiting->setEmptyText(tr("No PortXmitWait in this time range."));
    m_forward->setObjectName(QStringLiteral("congestionFecnChart"));
    m_forward->setTitle(tr("Marks received (FECN)"));
    m_backward->setObjectName(QStringLiteral("congestionBecnChart"));
    m_backward->setTitle(tr("Echoes received (BECN)"));
    for (TimeChart* chart : {m_forward, m_backward})
        chart->setEmptyText(tr("No FECN or BECN counts in this time range. Not every device has PortRcvConCtrl."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (TimeChart* chart : {m_waiting, m_forward, m_backward})
        layout->addWidget(chart, 1);
    TimeChart::align({m_waiting, m_forward, m_backward});
}

void CongestionCharts::showPorts(const std::vector<PortIndex>& ports, std::size_t among)
{
    constexpr AttributeId id = AttributeId::PortRcvConCtrl;
    const TopologyPtr topology = m_workspace.topology();
    const auto seriesOf = [&](const Quantity& quantity) {
        std::vector<ChartSeries> series;
        series.reserve(ports.size());
        for (const PortIndex port : ports)
            series.push_back(
                {.key = {port, quantity}, .label = tr("Port %1").arg(toQString(numberAndLabel(*topology, port)))});
        return series;
    };
    const bool tickKnown =
        std::ranges::all_of(ports, [&](PortIndex port) { return lostShare(0, *topology, port).has_value(); });
    const QString title = tickKnown ? tr("PortXmitWait, estimated loss") : tr("PortXmitWait");
    m_waiting->setTitle(ports.size() < among ? tr("%1: the top %2 of %3 ports").arg(title).arg(ports.size()).arg(among)
                                             : title);
    m_waiting->setSeries(seriesOf(Counter::XmitWait), tickKnown ? Measure::Share : Measure::Rate);
    m_forward->setSeries(seriesOf(fieldRef(id, fieldIndex(id, "PortPktRcvFECN"))), Measure::Rate);
    m_backward->setSeries(seriesOf(fieldRef(id, fieldIndex(id, "PortPktRcvBECN"))), Measure::Rate);
}

} // namespace ibscope

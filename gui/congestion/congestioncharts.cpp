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
      m_settings(new TimeChart(workspace)),
      m_marks(new TimeChart(workspace)),
      m_waiting(new TimeChart(workspace))
{
    m_settings->setObjectName(QStringLiteral("congestionSettingsChart"));
    m_settings->setEmptyText(tr("No settings have been read in this time range."));
    m_marks->setObjectName(QStringLiteral("congestionMarksChart"));
    m_marks->setTitle(tr("Marks received"));
    m_marks->setEmptyText(tr("No FECN or BECN counts in this time range. Not every device has PortRcvConCtrl."));
    m_waiting->setObjectName(QStringLiteral("congestionWaitChart"));
    m_waiting->setEmptyText(tr("No PortXmitWait in this time range."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (TimeChart* chart : {m_settings, m_marks, m_waiting})
        layout->addWidget(chart, 1);
    TimeChart::align({m_settings, m_marks, m_waiting});
}

void CongestionCharts::showSettings(PortIndex endport, std::optional<unsigned> record)
{
    std::vector<ChartSeries> series;
    const auto add = [&](AttributeId id, std::size_t field, unsigned block, const QString& label) {
        series.push_back({.key = {endport, fieldRef(id, field, block)}, .label = label});
    };
    m_settings->setTitle(tr("Settings"));
    if (endport != noPort && m_workspace.topology()->nodeOf(endport).isSwitch()) {
        constexpr AttributeId id = AttributeId::SwitchCongestionSetting;
        constexpr AttributeId ofPorts = AttributeId::SwitchPortCongestionSetting;
        for (const std::string_view name : {"Threshold", "Packet_Size", "Marking_Rate", "CS_Threshold"})
            add(id, fieldIndex(id, name), 0, toQString(name));
        if (record) {
            for (const std::string_view stem : {"Threshold", "Cong_Parm_Marking_Rate"})
                add(ofPorts, fieldIndex(ofPorts, stem, *record % portSettingsPerBlock), *record / portSettingsPerBlock,
                    tr("Port %1 %2").arg(*record).arg(toQString(stem)));
        }
    } else if (endport != noPort) {
        constexpr AttributeId id = AttributeId::CaCongestionSetting;
        m_settings->setTitle(tr("Settings of SL %1").arg(record.value_or(0)));
        for (const std::string_view stem : {"CCTI_Timer", "CCTI_Increase", "Trigger_Threshold", "CCTI_Min"})
            add(id, fieldIndex(id, stem, record.value_or(0)), 0, toQString(stem));
    }
    m_settings->setSeries(std::move(series), Measure::Raw);
}

void CongestionCharts::showPorts(const std::vector<PortIndex>& ports)
{
    constexpr AttributeId id = AttributeId::PortRcvConCtrl;
    const TopologyPtr topology = m_workspace.topology();
    std::vector<ChartSeries> marks;
    std::vector<ChartSeries> waiting;
    for (const PortIndex port : ports) {
        const QString number = toQString(numberAndLabel(*topology, port));
        marks.push_back(
            {.key = {port, fieldRef(id, fieldIndex(id, "PortPktRcvFECN"))}, .label = tr("FECN port %1").arg(number)});
        marks.push_back(
            {.key = {port, fieldRef(id, fieldIndex(id, "PortPktRcvBECN"))}, .label = tr("BECN port %1").arg(number)});
        waiting.push_back({.key = {port, Counter::XmitWait}, .label = tr("Port %1").arg(number)});
    }
    const bool tickKnown =
        std::ranges::all_of(ports, [&](PortIndex port) { return lostShare(0, *topology, port).has_value(); });
    m_marks->setSeries(std::move(marks), Measure::Rate);
    m_waiting->setTitle(tickKnown ? tr("PortXmitWait, estimated loss") : tr("PortXmitWait"));
    m_waiting->setSeries(std::move(waiting), tickKnown ? Measure::Share : Measure::Rate);
}

} // namespace ibscope

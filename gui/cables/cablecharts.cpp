// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/cablecharts.h"

#include "catalog/registers.h"
#include "gui/cables/hardwarecells.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

class CableSeries {
    Q_DECLARE_TR_FUNCTIONS(CableSeries)

public:
    explicit CableSeries(const CableEnd& end) : m_end(end) {}

    void add(const Metric& metric, const QString& label, QColor color = {})
    {
        series.push_back({.key = {m_end.port, metric.quantity}, .label = label, .color = color});
    }

    void addLanes(std::string_view stem, std::size_t known)
    {
        for (std::size_t lane = 0; lane < (known > 0 ? known : portLaneCount); ++lane)
            add(*findMetric(fmt::format("{}Lane{}", stem, lane)), tr("Lane %1").arg(lane + 1));
    }

    /// Only the limit that trouble comes from, since the other would squeeze the lines together.
    void addLevel(Level level, const std::string& stem, bool towardsHigh)
    {
        if (isOfLane(level))
            addLanes(stem, m_end.module.lanes.size());
        else
            add(*findMetric(stem), shownText(levelTitle(level)));
        const LevelLimits& limits = m_end.module.limitsOf(level);
        if (const auto margin = worstMargin(m_end.module, true, level);
            margin && margin->grade != Margin::Grade::Within)
            towardsHigh = margin->towardsHigh;
        if (towardsHigh ? limits.highWarning : limits.lowWarning)
            add(*findMetric(stem + (towardsHigh ? "HighWarning" : "LowWarning")), tr("Warning limit"),
                theme::mutedText());
    }

    std::vector<ChartSeries> series;

private:
    const CableEnd& m_end;
};

} // namespace

QStringList cableChartTitles()
{
    QStringList titles;
    for (const Level level : {Level::RxPower, Level::TxPower, Level::Bias, Level::Temperature, Level::Voltage})
        titles << shownText(levelTitle(level));
    return titles << CableSeries::tr("Bit error rates") << CableSeries::tr("Raw errors by lane")
                  << CableSeries::tr("Retransmissions") << CableSeries::tr("FEC histogram");
}

std::vector<ChartSeries> cableChartSeries(CableChart chart, const CableEnd& end)
{
    CableSeries made(end);
    switch (chart) {
    case CableChart::RxPower:
        made.addLevel(Level::RxPower, "RxPower", false);
        break;
    case CableChart::TxPower:
        made.addLevel(Level::TxPower, "TxPower", false);
        break;
    case CableChart::Bias:
        made.addLevel(Level::Bias, "Bias", true);
        break;
    case CableChart::Temperature:
        made.addLevel(Level::Temperature, "ModuleTemperature", true);
        break;
    case CableChart::Voltage:
        made.addLevel(Level::Voltage, "ModuleVoltage", false);
        break;
    case CableChart::Ber:
        for (const BitErrors kind : {BitErrors::Raw, BitErrors::Effective, BitErrors::Symbol})
            made.add(metricOf(kind), toQString(metricOf(kind).title()));
        break;
    case CableChart::LaneErrors:
        made.addLanes("RawErrors", end.counts.laneErrors.size());
        break;
    case CableChart::Retransmissions:
        made.add(*findMetric("PlrRetryEvents"), CableSeries::tr("Retransmissions"));
        break;
    case CableChart::Histogram:
        break;
    }
    return std::move(made.series);
}

Measure cableChartMeasure(CableChart chart)
{
    return chart == CableChart::LaneErrors || chart == CableChart::Retransmissions ? Measure::Rate : Measure::Raw;
}

} // namespace ibscope

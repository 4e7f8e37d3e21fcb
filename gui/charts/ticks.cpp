// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/plotstyle.h"
#include "gui/core/text/format.h"

#include <qcustomplot.h>

namespace ibscope {
namespace {

class ClockTicker : public QCPAxisTicker {
public:
    explicit ClockTicker(const QCPAxis& axis) : m_axis(axis) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        static constexpr std::array steps{0.001,  0.002,  0.005,   0.01,    0.02,    0.05,         0.1,
                                          0.2,    0.5,    1.0,     2.0,     5.0,     10.0,         15.0,
                                          30.0,   60.0,   120.0,   300.0,   600.0,   900.0,        1800.0,
                                          3600.0, 7200.0, 10800.0, 21600.0, 43200.0, secondsPerDay};
        const int labelWidth = QFontMetrics(m_axis.tickLabelFont()).horizontalAdvance(QStringLiteral("00:00:00.000 "));
        const double wanted = range.size() / std::max(m_axis.parentPlot()->viewport().width() / labelWidth - 1, 2);
        const auto found = std::ranges::lower_bound(steps, wanted);
        m_step = found != steps.end() ? *found : std::ceil(wanted / secondsPerDay) * secondsPerDay;
        setTickOrigin(-toDateTime(timeOfPlotKey(range.center())).offsetFromUtc());
        return m_step;
    }

    QString getTickLabel(double tick, const QLocale& locale, QChar, int) override
    {
        const QDateTime when = toDateTime(std::chrono::round<std::chrono::milliseconds>(timeOfPlotKey(tick)));
        if (m_step >= secondsPerDay || when.time() == QTime(0, 0))
            return locale.toString(when.date(), u"d MMM");
        return when.toString(m_step < 1 ? u"HH:mm:ss.zzz" : m_step < 60 ? QStringView(u"HH:mm:ss") : u"HH:mm");
    }

private:
    static constexpr double secondsPerDay = 86400;

    const QCPAxis& m_axis;
    double m_step = 1;
};

class ValueTicker : public QCPAxisTicker {
public:
    ValueTicker(const QCPAxis& axis, const ValueAxis& values) : m_axis(axis), m_values(values) {}

    void generate(const QCPRange&, const QLocale&, QChar, int, QVector<double>& positions, QVector<double>*,
                  QVector<QString>* labels) override
    {
        positions.clear();
        if (labels != nullptr)
            labels->clear();
        for (const ValueAxis::Tick& tick : m_values.ticks(std::clamp(m_axis.axisRect()->height() / 40, 2, 8))) {
            positions.append(tick.position);
            if (labels != nullptr)
                labels->append(tick.label);
        }
    }

private:
    const QCPAxis& m_axis;
    ValueAxis m_values;
};

} // namespace

void useTimeTicks(QCPAxis& axis)
{
    axis.setTicker(QSharedPointer<ClockTicker>::create(axis));
}

void useValueAxis(QCPAxis& axis, const ValueAxis& values)
{
    axis.setTicker(QSharedPointer<ValueTicker>::create(axis, values));
    axis.setRange(values.lower(), values.upper());
    // Otherwise it typesets 1e-15 as a power, unlike the legend.
    axis.setNumberFormat(QStringLiteral("g"));
}

} // namespace ibscope

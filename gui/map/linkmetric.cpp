// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/linkmetric.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/text/waitloss.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace ibscope {
namespace {

struct LinkText {
    Q_DECLARE_TR_FUNCTIONS(LinkText)
};

WorstPort metricOfPort(const Frame& frame, PortIndex port, LinkMetric metric)
{
    const auto of = [port](std::optional<double> value) { return WorstPort{value, port, !value}; };
    switch (metric) {
    case LinkMetric::Load:
        return of(frame.load(port));
    case LinkMetric::Wait: {
        const WaitLoss loss = WaitLoss::of(frame, port);
        return {loss.share, port, !loss.share || loss.lowerBound};
    }
    case LinkMetric::WaitTicks:
        return of(frame.rate(port, Counter::XmitWait));
    case LinkMetric::ErrorRate:
        return of(frame.errorRate(port));
    case LinkMetric::ErrorTotal:
        if (const auto total = frame.errorTotal(port))
            return {double(total->value), port, total->lowerBound};
        break;
    }
    return of(std::nullopt);
}

/// The values at the two ends of the ramp.
std::pair<double, double> rampEndsOf(LinkMetric metric)
{
    switch (metric) {
    case LinkMetric::WaitTicks:
        return {1e3, 1e9};
    case LinkMetric::ErrorRate:
        return {1, 1e3};
    case LinkMetric::ErrorTotal:
        return {1, 1e4};
    default:
        return {0, 1};
    }
}

bool countsErrors(LinkMetric metric)
{
    return metric == LinkMetric::ErrorRate || metric == LinkMetric::ErrorTotal;
}

QString describeLinkEnd(const Frame& frame, PortIndex port)
{
    const WaitLoss loss = WaitLoss::of(frame, port);
    return LinkText::tr("%1\n    sends %2 (%3), waits %4, errors since the baseline: %5")
        .arg(portText(*frame.topology(), port), rateText(frame.rate(port, Counter::XmitData), Unit::Words),
             shareText(frame.load(port)),
             loss.share ? loss.text() : rateText(frame.rate(port, Counter::XmitWait), Unit::Ticks),
             totalText(frame.errorTotal(port), Unit::Events));
}

} // namespace

QString metricTitle(LinkMetric metric)
{
    switch (metric) {
    case LinkMetric::Load:
        return LinkText::tr("Load");
    case LinkMetric::Wait:
        return LinkText::tr("Wait (estimated loss)");
    case LinkMetric::WaitTicks:
        return LinkText::tr("Wait (ticks)");
    case LinkMetric::ErrorRate:
        return LinkText::tr("Error rate");
    case LinkMetric::ErrorTotal:
        return LinkText::tr("Errors since the baseline");
    }
    return {};
}

void WorstPort::include(const WorstPort& other)
{
    partial = partial || other.partial;
    if (port == noPort || other.value > value) {
        value = other.value;
        port = other.port;
    }
}

WorstPort worstOfLink(const Frame& frame, PortIndex port, LinkMetric metric)
{
    WorstPort worst = metricOfPort(frame, port, metric);
    const PortIndex peer = frame.topology()->port(port).peer;
    const WorstPort far = peer == noPort ? WorstPort{std::nullopt, port, true} : metricOfPort(frame, peer, metric);
    // What a silent peer sends is still counted where it arrives.
    const auto arriving = metric == LinkMetric::Load && !far.value ? frame.load(port, Counter::RcvData) : std::nullopt;
    worst.include(arriving ? WorstPort{arriving, port} : far);
    return worst;
}

QString metricText(LinkMetric metric, const WorstPort& worst)
{
    const auto value = worst.shown();
    if (!value)
        return missingText();
    switch (metric) {
    case LinkMetric::WaitTicks:
    case LinkMetric::ErrorRate:
        return atLeastText(ValueScale{ValueScale::Kind::EventRate}.format(*value), worst.partial);
    case LinkMetric::ErrorTotal:
        return atLeastText(ValueScale{}.format(*value), worst.partial);
    default:
        return atLeastText(shareText(value), worst.partial);
    }
}

QString describeLink(const Frame& frame, PortIndex port)
{
    const Topology& topology = *frame.topology();
    const Port& end = topology.port(port);
    if (!end.linked())
        return LinkText::tr("%1\n%2").arg(portText(topology, port), linkStateText(end));
    QStringList rows;
    for (const PortIndex side : {port, end.peer}) {
        if (side == noPort)
            rows << LinkText::tr("The other end does not answer.");
        else
            rows << (frame.sweep() ? describeLinkEnd(frame, side) : portText(topology, side));
    }
    rows << toQString(rateName(linkRateOf(topology, port))) + u' ' + linkStateText(end);
    return rows.join(u'\n');
}

MetricColors::MetricColors(LinkMetric metric, const QPalette& palette)
    : m_metric(metric),
      m_palette(palette),
      m_zero(inkOf(palette, 0.17)),
      m_missing(inkOf(palette, 0.45)),
      m_accent(palette.color(QPalette::Text))
{
    const theme::Scale scale = metric == LinkMetric::Load ? theme::Scale::Load
                               : countsErrors(metric)     ? theme::Scale::Errors
                                                          : theme::Scale::Wait;
    // The scale's own start is too faint for a line, and a single error must stand out.
    const double start = countsErrors(metric) ? 0.45 : 0.12;
    for (std::size_t step = 0; step < m_ramp.size(); ++step)
        m_ramp[step] = theme::scaleColor(scale, std::lerp(start, 1.0, double(step) / double(m_ramp.size() - 1)));
}

double MetricColors::level(double value) const
{
    const auto [low, high] = rampEndsOf(m_metric);
    return std::clamp(low > 0 ? std::log(std::max(value, low) / low) / std::log(high / low) : value, 0.0, 1.0);
}

QColor MetricColors::color(std::optional<double> value) const
{
    if (!value || *value <= 0)
        return value ? m_zero : m_missing;
    return m_ramp[std::size_t(std::lround(level(*value) * double(m_ramp.size() - 1)))];
}

void MetricColors::fill(QPainter& painter, const QRectF& area, std::optional<double> value) const
{
    if (value)
        painter.fillRect(area, color(value));
    else
        fillAsMissing(painter, area, m_palette);
}

int MetricColors::drawLegend(QPainter& painter, const QRect& area) const
{
    int x = area.left();
    const auto write = [&](const QString& text, int gap) {
        painter.setPen(inkOf(m_palette, 0.8));
        painter.drawText(QRect(x, area.top(), area.width(), area.height()), Qt::AlignVCenter, text);
        x += painter.fontMetrics().horizontalAdvance(text) + gap;
    };
    const auto swatch = [&](int width) { return QRect(std::exchange(x, x + width), area.center().y() - 4, width, 10); };
    const auto [low, high] = rampEndsOf(m_metric);
    write(metricTitle(m_metric), 12);
    fill(painter, swatch(18).adjusted(0, 0, -4, 0), 0.0);
    write(QStringLiteral("0"), 12);
    write(low > 0 ? metricText(m_metric, {low}) : QStringLiteral(">0"), 4);
    for (const QColor& color : m_ramp)
        painter.fillRect(swatch(3), color);
    x += 4;
    write(metricText(m_metric, {high}) + (low > 0 ? QStringLiteral("+") : QString()), 12);
    const QRect unknown = swatch(18).adjusted(0, 0, -4, 0);
    fill(painter, unknown, std::nullopt);
    painter.setPen(QPen(m_missing, 1, Qt::DashLine));
    const QRect dashes = swatch(22);
    painter.drawLine(dashes.left(), dashes.center().y(), dashes.right() - 4, dashes.center().y());
    write(LinkText::tr("no value"), 16);
    return x;
}

} // namespace ibscope

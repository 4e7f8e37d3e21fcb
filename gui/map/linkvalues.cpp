// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/linkvalues.h"

#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "history/metricframe.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct LinkText {
    Q_DECLARE_TR_FUNCTIONS(LinkText)
};

QString describeLinkEnd(const LinkValues& values, PortIndex port)
{
    const Frame& frame = *values.frame;
    const Measurement wait = Measurement::of(metricOf(Figure::WaitShare));
    const MetricValue loss = frame.value(port, wait);
    QString text =
        LinkText::tr("%1\n    sends %2 (%3), waits %4, errors since the baseline: %5")
            .arg(portText(*frame.topology(), port), rateText(frame.rate(port, Counter::XmitData), Unit::Words),
                 shareText(frame.load(port)),
                 loss.number ? metricText(wait, loss) : rateText(frame.rate(port, Counter::XmitWait), Unit::Ticks),
                 totalText(frame.errorTotal(port), Unit::Events));
    const Measurement& shown = values.scale.measurement;
    if (shown.metric->kind != MetricKind::Derived && appliesToNode(*shown.metric, frame.topology()->nodeOf(port)))
        text += LinkText::tr("\n    %1: %2").arg(measurementTitle(shown), metricText(shown, frame.value(port, shown)));
    return text;
}

} // namespace

void WorstPort::include(const WorstPort& other)
{
    partial = partial || other.partial;
    if (port == noPort || std::pair(std::abs(other.level), other.value) > std::pair(std::abs(level), value)) {
        value = other.value;
        level = other.level;
        port = other.port;
    }
}

LinkValues LinkValues::of(const FramePtr& frame, const Measurement& measurement, const HistoryPtr& history,
                          const std::stop_token& stop)
{
    const FramePtr whole = history ? withColumns(frame, columnsFor(*history, *frame, {&measurement, 1}, stop)) : frame;
    return {whole, MetricScale::of(measurement, *whole)};
}

WorstPort LinkValues::ofPort(PortIndex port) const
{
    const MetricValue value = frame->value(port, scale.measurement);
    if (!value.number)
        return {.port = port, .partial = appliesToNode(*scale.measurement.metric, frame->topology()->nodeOf(port))};
    return {value.number, scale.level(value), port, value.lowerBound};
}

WorstPort LinkValues::ofLink(PortIndex port) const
{
    WorstPort worst = ofPort(port);
    const PortIndex peer = frame->topology()->port(port).peer;
    const WorstPort far = peer == noPort ? WorstPort{.port = port, .partial = true} : ofPort(peer);
    // What a silent peer sends is still counted where it arrives.
    const auto [metric, measure] = scale.measurement;
    const bool arrives = !far.value && metric->quantity == Quantity(Counter::XmitData) &&
                         (measure == Measure::Share || measure == Measure::Rate);
    const auto arriving = arrives ? frame->value(port, {&metricOf(Counter::RcvData), measure}).number : std::nullopt;
    worst.include(arriving ? WorstPort{arriving, scale.level(*arriving), port} : far);
    return worst;
}

QString LinkValues::text(const WorstPort& worst) const
{
    if (worst.shown() && scale.needsFit())
        return metricText(scale.measurement, frame->value(worst.port, scale.measurement));
    return metricText(scale.measurement, MetricValue{.number = worst.shown(), .lowerBound = worst.partial});
}

QString LinkValues::describeLink(PortIndex port) const
{
    const Topology& topology = *frame->topology();
    const Port& end = topology.port(port);
    if (!end.linked())
        return LinkText::tr("%1\n%2").arg(portText(topology, port), linkStateText(end));
    QStringList rows;
    for (const PortIndex side : {port, end.peer}) {
        if (side == noPort)
            rows << LinkText::tr("The other end does not answer.");
        else
            rows << (frame->sweep() ? describeLinkEnd(*this, side) : portText(topology, side));
    }
    rows << toQString(rateName(linkRateOf(topology, port))) + u' ' + linkStateText(end);
    return rows.join(u'\n');
}

} // namespace ibscope

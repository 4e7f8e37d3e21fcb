// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/timestrip.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <bit>

namespace ibscope {
namespace {

constexpr int stripTrackHeight = 22;
constexpr int stripMargin = 8;
constexpr int stripIconSize = 12;
constexpr int stripTickWidth = 2;
constexpr std::size_t heaviestOnStrip = 5;

/// Notes, warnings, errors, then findings of those two severities, then markers.
std::size_t weightOnStrip(const Incident& incident)
{
    if (incident.kind == Incident::Kind::Marker)
        return heaviestOnStrip;
    return std::size_t(incident.severity) + (incident.finding ? 2 : 0);
}

Duration stripTickStep(Duration length, int mostTicks)
{
    for (const int seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200}) {
        if (length / std::chrono::seconds(seconds) < mostTicks)
            return std::chrono::seconds(seconds);
    }
    return std::chrono::ceil<std::chrono::days>(length / mostTicks);
}

} // namespace

TimeStrip::TimeStrip(Workspace& workspace, const EventFeed& feed, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_feed(feed)
{
    setObjectName("timeStrip");
    setAccessibleName(tr("Time strip"));
    setAccessibleDescription(
        tr("Left and Right step by one sweep, with Shift by ten. Page Up and Page Down jump between events. "
           "Home goes to the start and End back to live."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const auto changed : {&Workspace::stateChanged, &Workspace::rangeChanged, &Workspace::cursorChanged})
        connect(&workspace, changed, this, qOverload<>(&QWidget::update));
    connect(&feed, &EventFeed::changed, this, qOverload<>(&QWidget::update));
}

QSize TimeStrip::sizeHint() const
{
    return {400, stripTrackHeight + fontMetrics().height() + 6};
}

TimeRange TimeStrip::span() const
{
    const auto& held = m_workspace.state()->span;
    return m_draggedSpan.value_or(held ? held->range : TimeRange{Time(), Time()});
}

QRect TimeStrip::track() const
{
    return {stripMargin, 3, std::max(2, width() - 2 * stripMargin), stripTrackHeight};
}

int TimeStrip::positionOf(Time time) const
{
    const TimeRange held = span();
    const double share = held.to > held.from ? toSeconds(std::clamp(time, held.from, held.to) - held.from) /
                                                   toSeconds(held.to - held.from)
                                             : 1;
    return track().left() + qRound(share * (track().width() - 1));
}

Time TimeStrip::timeAt(int position) const
{
    const double share = std::clamp(double(position - track().left()) / (track().width() - 1), 0.0, 1.0);
    return span().from + fromSeconds(share * toSeconds(span().to - span().from));
}

std::span<const Incident> TimeStrip::eventsWithin(TimeRange range) const
{
    const Incidents& incidents = *m_feed.incidents();
    return {std::ranges::lower_bound(incidents, range.from, {}, &Incident::time),
            std::ranges::upper_bound(incidents, range.to, {}, &Incident::time)};
}

void TimeStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(track(), palette().base());
    if (span().to > span().from) {
        paintTrack(painter);
        paintEvents(painter);
        paintScale(painter);
    } else {
        painter.setPen(theme::mutedText());
        const bool instant = m_workspace.frame() && !m_workspace.state()->live;
        painter.drawText(track(), Qt::AlignCenter, instant ? tr("This file shows one instant") : tr("No history yet"));
    }
    painter.setPen(hasFocus() ? theme::accentColor() : theme::blend(theme::gridColor(), theme::mutedText(), 0.3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(track().adjusted(-1, -1, 0, 0));
    if (m_workspace.cursor())
        paintCursor(painter);
}

void TimeStrip::paintTrack(QPainter& painter) const
{
    const auto band = [this](Time from, Time to) {
        return QRect(QPoint(positionOf(from), track().top()), QPoint(positionOf(to), track().bottom()));
    };
    const QRect range = band(m_workspace.range().from, m_workspace.range().to);
    painter.fillRect(range, theme::blend(palette().color(QPalette::Base), theme::accentColor(), 0.17));
    painter.fillRect(range.adjusted(0, stripTrackHeight - 2, 0, 0), theme::accentColor());
    if (const Time exactFrom = m_workspace.state()->span->fullResolutionFrom; exactFrom > span().from)
        painter.fillRect(band(span().from, exactFrom), QBrush(theme::missingColor(), Qt::HorPattern));
    if (const FramePtr& frame = m_workspace.frame(); frame && frame->baseline() > timeAt(track().left() + 8))
        theme::icon(theme::Icon::Baseline)
            .paint(&painter, QRect(positionOf(frame->baseline()) - 8, track().top() + 2, 16, 16));
}

std::vector<TimeStrip::Tick> TimeStrip::ticks() const
{
    constexpr std::size_t mostWeighed = 200;
    constexpr int quietBefore = 3 * stripIconSize;
    std::vector<Tick> found;
    // By weight: where the last tick of at least that weight was.
    std::array<int, heaviestOnStrip + 1> lastOf{};
    lastOf.fill(-quietBefore);
    for (auto rest = eventsWithin(span()); !rest.empty();) {
        const int position = positionOf(rest.front().time);
        const auto here = rest.first(std::max<std::size_t>(
            1, std::ranges::upper_bound(rest, timeAt(position + stripTickWidth), {}, &Incident::time) - rest.begin()));
        const Incident& chief =
            *std::ranges::max_element(here.first(std::min(here.size(), mostWeighed)), {}, weightOnStrip);
        const std::size_t weight = weightOnStrip(chief);
        const bool standsOut = chief.kind == Incident::Kind::Marker || position - lastOf[weight] >= quietBefore;
        found.push_back({position, here.size(), &chief, standsOut});
        if (chief.kind != Incident::Kind::Marker)
            std::fill_n(lastOf.begin(), weight + 1, position);
        rest = rest.subspan(here.size());
    }
    return found;
}

void TimeStrip::paintEvents(QPainter& painter) const
{
    constexpr int tallest = stripTrackHeight - stripIconSize;
    std::vector<Tick> all = ticks();
    std::ranges::sort(all, {}, [](const Tick& tick) { return std::pair(weightOnStrip(*tick.chief), tick.position); });
    for (const Tick& tick : all) {
        const int height = std::min(tallest, 3 + int(std::bit_width(tick.count)));
        const Severity severity = tick.chief->severity;
        painter.fillRect(tick.position - 1, track().bottom() + 1 - height, stripTickWidth, height,
                         severity == Severity::Info ? theme::mutedText() : theme::severityColor(severity));
        if (tick.hasIcon)
            iconOf(*tick.chief)
                .paint(&painter, {tick.position - stripIconSize / 2, track().top(), stripIconSize, stripIconSize});
    }
}

QString TimeStrip::caption() const
{
    const Time start = span().from;
    const QString text = toDateTime(start).toString(u"yyyy-MM-dd ") + zoneText(start);
    return m_feed.filter().empty() ? text : tr("%1, events filtered").arg(text);
}

void TimeStrip::paintScale(QPainter& painter) const
{
    const TimeRange held = span();
    const int baseline = track().bottom() + 4 + fontMetrics().ascent();
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(track().left(), baseline, caption());
    const int captionEnd = track().left() + fontMetrics().horizontalAdvance(caption()) + 12;

    const bool severalDays = held.to - held.from > std::chrono::days(1);
    const int room = fontMetrics().horizontalAdvance(QStringLiteral("00-00 00:00 "));
    const Duration step = stripTickStep(held.to - held.from, std::max(1, track().width() / (room + 24)));
    const Duration zone = std::chrono::seconds(toDateTime(held.from).offsetFromUtc());
    const QStringView format = severalDays ? u"MM-dd HH:mm" : step < std::chrono::minutes(1) ? u"HH:mm:ss" : u"HH:mm";
    painter.setPen(theme::mutedText());
    for (Time tick = held.from - (held.from + zone).time_since_epoch() % step + step; tick <= held.to; tick += step) {
        const int position = positionOf(tick);
        painter.drawLine(position, track().bottom() + 1, position, track().bottom() + 3);
        const QDateTime local = toDateTime(tick);
        const bool beginsDay = local.date() != toDateTime(tick - step).date();
        const QString label = local.toString(beginsDay ? u"MM-dd HH:mm" : format);
        const int half = fontMetrics().horizontalAdvance(label) / 2;
        if (position - half > captionEnd && position + half < width())
            painter.drawText(position - half, baseline, label);
    }
}

void TimeStrip::paintCursor(QPainter& painter) const
{
    const int position = positionOf(*m_workspace.cursor());
    const Time cursor = *m_workspace.cursor();
    const auto stretch = m_workspace.stretch();
    const QString label = stretch ? stretchText(*stretch) : dateTimeText(cursor) + u' ' + zoneText(cursor);
    const int room = fontMetrics().horizontalAdvance(label) + 12;
    const QRect flag(std::max(0, std::min(position - room / 2, width() - room)), track().bottom() + 3, room,
                     fontMetrics().height());
    painter.fillRect(position - 1, 0, 2, flag.top(), palette().text());
    painter.fillRect(flag, palette().text());
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(flag, Qt::AlignCenter, label);
}

QString TimeStrip::toolTipAt(int position) const
{
    constexpr std::size_t mostNamed = 8;
    constexpr int reach = 7;
    const Time time = timeAt(position);
    QStringList lines{dateTimeText(time) + u' ' + zoneText(time)};
    const auto near = eventsWithin({timeAt(position - reach), timeAt(position + reach)});
    const Topology& topology = *m_workspace.topology();
    for (const Incident& incident : near.first(std::min(near.size(), mostNamed)))
        lines << timeText(incident.time) + u' ' + toQString(wordsOf(describeIncident(incident, topology), topology));
    if (near.size() > mostNamed)
        lines << tr("and %1 more").arg(countText(near.size() - mostNamed));
    if (time < m_workspace.state()->span->fullResolutionFrom)
        lines << tr("Here only minimum, mean and maximum are kept.");
    if (near.empty())
        lines << tr("Drag to go back in time, or with Shift to set the range.");
    return plainToolTip(lines.join(u'\n'));
}

bool TimeStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_workspace.state()->span || !m_workspace.topology())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->x()), this);
    return true;
}

void TimeStrip::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || span().to <= span().from)
        return;
    m_draggedSpan = span();
    m_rangeAnchor.reset();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_rangeAnchor = timeAt(event->pos().x());
    mouseMoveEvent(event);
}

void TimeStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_draggedSpan)
        return;
    const Time time = timeAt(event->pos().x());
    if (m_rangeAnchor)
        m_workspace.setRange({std::min(time, *m_rangeAnchor), std::max(time, *m_rangeAnchor)});
    else
        m_workspace.setCursor(time);
}

void TimeStrip::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_draggedSpan.reset();
    update();
}

void TimeStrip::jumpToEvent(bool later)
{
    const Time from = m_workspace.cursor().value_or(span().to);
    const auto events =
        eventsWithin(later ? TimeRange{.from = from + Duration(1)} : TimeRange{.to = from - Duration(1)});
    if (!events.empty())
        m_workspace.setCursor(later ? events.front().time : events.back().time);
}

void TimeStrip::keyPressEvent(QKeyEvent* event)
{
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return m_workspace.step(-stride);
    case Qt::Key_Right:
        return m_workspace.step(stride);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return jumpToEvent(event->key() == Qt::Key_PageDown);
    case Qt::Key_Home:
        return m_workspace.setCursor(span().from);
    case Qt::Key_End:
    case Qt::Key_Escape:
        return m_workspace.goLive();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace ibscope

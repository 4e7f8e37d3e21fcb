// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/chartnavigator.h"

#include "gui/charts/plotlegend.h"
#include "gui/core/widgets/localaction.h"

namespace ibscope {
namespace {

constexpr Duration shortestChartRange = std::chrono::milliseconds(50);
constexpr Duration longestChartRange = std::chrono::days(3660);

Duration scaledLength(TimeRange range, double factor)
{
    return fromSeconds(toSeconds(range.to - range.from) * factor);
}

} // namespace

ChartNavigator::ChartNavigator(Workspace& workspace, TimePlot& plot, QWidget& owner)
    : QObject(&plot), m_workspace(workspace), m_link(workspace.chartLink()), m_plot(plot)
{
    plot.installEventFilter(this);
    addActions(owner);
}

void ChartNavigator::addActions(QWidget& owner)
{
    addLocalAction(owner, tr("Zoom &In"), zoomInKeys(), [this] { zoom(0.5, m_workspace.cursor()); });
    addLocalAction(owner, tr("Zoom &Out"), {Qt::Key_Minus}, [this] { zoom(2, m_workspace.cursor()); });
    addLocalAction(owner, tr("Pan &Earlier"), {Qt::Key_Left}, [this] { pan(-0.2); });
    addLocalAction(owner, tr("Pan &Later"), {Qt::Key_Right}, [this] { pan(0.2); });
    addLocalAction(owner, tr("Show &All History"), {Qt::Key_Home},
                   [this] { m_workspace.setRangeLength(std::nullopt); });
    addSeparator(owner);
    addLocalAction(owner, tr("Move Cursor Earlier"), {Qt::SHIFT | Qt::Key_Left}, [this] { moveCursor(-0.01); });
    addLocalAction(owner, tr("Move Cursor Later"), {Qt::SHIFT | Qt::Key_Right}, [this] { moveCursor(0.01); });
    addLocalAction(owner, tr("Start or Stop &Measuring"), {Qt::Key_D}, [this] {
        const Time here = m_workspace.cursor().value_or(withinHistory(m_plot.range().to));
        m_link.setSecondCursor(m_link.cursors().second ? std::nullopt : std::optional(here));
    });
    addLocalAction(owner, tr("&Zoom to Cursors"), {Qt::Key_Z}, [this] {
        if (const PlotCursors cursors = m_link.cursors(); cursors.measuring())
            show({std::min(*cursors.first, *cursors.second), std::max(*cursors.first, *cursors.second)});
    });
    addLocalAction(owner, tr("Show &Next Series Alone"), {Qt::Key_N}, [this] {
        const auto& lines = m_plot.data().lines;
        const auto shown = std::size_t(std::ranges::find(lines, false, &PlotLine::hidden) - lines.begin());
        showAlone(std::ranges::count(lines, false, &PlotLine::hidden) == 1 ? shown + 1 : 0);
    });
}

bool ChartNavigator::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton)
            m_drag = Drag{mouse->position().toPoint(), m_plot.range()};
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        if (const auto line = m_plot.key().lineAt(static_cast<QMouseEvent*>(event)->position().toPoint()))
            showAlone(*line);
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        // Off the plotting area the wheel is left to scroll a page of charts.
        event->setAccepted(m_plot.axisRect()->rect().contains(wheel->position().toPoint()));
        if (event->isAccepted() && std::abs(wheel->angleDelta().x()) > std::abs(wheel->angleDelta().y()))
            pan(wheel->angleDelta().x() / -1200.0);
        else if (event->isAccepted())
            zoom(std::pow(0.8, wheel->angleDelta().y() / 120.0), m_plot.timeAt(wheel->position().x()));
        return true;
    }
    case QEvent::Leave:
        m_plot.setPointer(std::nullopt);
        m_link.setHover(std::nullopt);
        return false;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_plot.replot(QCustomPlot::rpQueuedReplot);
        return false;
    default:
        return false;
    }
}

void ChartNavigator::move(const QMouseEvent& event)
{
    const QPoint position = event.position().toPoint();
    const QRect area = m_plot.axisRect()->rect();
    if (m_drag && !event.buttons().testFlag(Qt::LeftButton))
        m_drag.reset();
    if (m_drag && (m_drag->moved || std::abs(position.x() - m_drag->start.x()) >= QApplication::startDragDistance())) {
        m_drag->moved = true;
        if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) || m_plot.band()) {
            const auto [left, right] = std::minmax({m_drag->start.x(), position.x()});
            m_plot.setBand(TimeRange{m_plot.timeAt(left), m_plot.timeAt(right)});
        } else {
            const Duration shift = scaledLength(m_drag->range, double(m_drag->start.x() - position.x()) / area.width());
            show({m_drag->range.from + shift, m_drag->range.to + shift});
        }
    }
    m_plot.setPointer(position);
    m_link.setHover(area.contains(position) ? std::optional(m_plot.sampleTimeAt(position.x())) : std::nullopt);
}

void ChartNavigator::release(const QMouseEvent& event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (const auto band = m_plot.band()) {
        m_plot.setBand(std::nullopt);
        show(*band);
    }
    if (!drag || drag->moved)
        return;
    const Time time = withinHistory(m_plot.sampleTimeAt(drag->start.x()));
    if (const auto line = m_plot.key().lineAt(drag->start))
        m_plot.setLineHidden(*line, !m_plot.data().lines[*line].hidden);
    else if (!m_plot.axisRect()->rect().contains(drag->start) || m_plot.data().lines.empty())
        return;
    else if (event.modifiers().testFlag(Qt::ShiftModifier))
        m_link.setSecondCursor(time);
    else
        m_workspace.setCursor(time);
}

void ChartNavigator::showAlone(std::size_t line)
{
    const std::size_t count = m_plot.data().lines.size();
    for (std::size_t other = 0; other < count; ++other)
        m_plot.setLineHidden(other, line < count && other != line);
}

void ChartNavigator::zoom(double factor, std::optional<Time> anchor)
{
    const TimeRange range = m_workspace.range();
    const Duration length = std::clamp(scaledLength(range, factor), shortestChartRange, longestChartRange);
    if (m_workspace.followsPresent() && (!anchor || factor > 1)) {
        m_workspace.setRangeLength(length);
        return;
    }
    const Time fixed = anchor && range.contains(*anchor) ? *anchor : range.from + scaledLength(range, 0.5);
    const Time from = fixed - scaledLength({range.from, fixed}, toSeconds(length) / toSeconds(range.to - range.from));
    show({from, from + length});
}

void ChartNavigator::pan(double share)
{
    const TimeRange range = m_workspace.range();
    show({range.from + scaledLength(range, share), range.to + scaledLength(range, share)});
}

void ChartNavigator::moveCursor(double share)
{
    const TimeRange range = m_workspace.range();
    m_workspace.setCursor(withinHistory(m_workspace.cursor().value_or(range.to) + scaledLength(range, share)));
}

void ChartNavigator::show(TimeRange range)
{
    const auto& span = m_workspace.state()->span;
    if (!span)
        return;
    // Some of the history stays in view, so that nobody gets lost in empty time.
    const Duration length = std::max(range.to - range.from, shortestChartRange);
    const Time from = std::clamp(range.from, span->range.from - length * 9 / 10, span->range.to - length / 10);
    m_workspace.setRange({from, from + length});
}

Time ChartNavigator::withinHistory(Time time) const
{
    const auto& span = m_workspace.state()->span;
    return span ? std::clamp(time, span->range.from, span->range.to) : time;
}

} // namespace ibscope

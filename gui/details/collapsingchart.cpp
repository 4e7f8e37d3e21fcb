// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/collapsingchart.h"

#include "gui/charts/marks.h"
#include "gui/charts/timeplot.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {
namespace {

/// A gap is no zero, so a line that has a mark is not.
bool isZeroThroughout(const PlotLine& line)
{
    const auto bounds = line.bounds();
    return bounds && bounds->highest == 0 &&
           std::ranges::none_of(line.trace, [](const TracePoint& point) { return markOf(point).has_value(); });
}

/// A rate takes two samples.
bool awaitsSamples(const PlotLine& line)
{
    return line.trace.size() <= 2 && !line.isUnsupported();
}

} // namespace

CollapsingChart::CollapsingChart(Workspace& workspace, Zeros zeros)
    : TimeChart(workspace), m_workspace(workspace), m_zeros(zeros), m_line(theme::mutedLabel())
{
    m_line->setParent(this);
    m_line->setIndent(6);
    m_line->hide();
    connect(this, &TimeChart::loaded, this, [this] { judge(); });
    connect(&workspace, &Workspace::sourceChanged, this, [this] { m_drawn.clear(); });
}

void CollapsingChart::judge()
{
    const std::vector<PlotLine>& lines = plot().data().lines;
    const bool zero = m_zeros == Zeros::AreNothing && !lines.empty() && std::ranges::all_of(lines, isZeroThroughout);
    const QString reason =
        zero ? QCoreApplication::translate("CollapsingChart", "None counted in this time range.") : plot().message();
    m_line->setText(QCoreApplication::translate("CollapsingChart", "%1: %2").arg(plot().heading(), reason));
    m_line->setToolTip(plainToolTip(reason));
    if (series().empty())
        return;

    std::vector<SeriesKey> keys;
    std::ranges::transform(series(), std::back_inserter(keys), &ChartSeries::key);
    if (reason.isEmpty() || std::ranges::any_of(lines, [&](const PlotLine& line) { return !zero && line.bounds(); }))
        m_drawn = keys;
    else if (m_workspace.state()->live && !zero && std::ranges::all_of(lines, awaitsSamples))
        return;
    // Once open it stays so, or it would close under the pointer that drags it to an empty stretch.
    setCollapsed(keys != m_drawn);
}

void CollapsingChart::setCollapsed(bool collapsed)
{
    plot().setVisible(!collapsed);
    m_line->setVisible(collapsed);
    setMaximumHeight(collapsed ? fontMetrics().height() + 8 : QWIDGETSIZE_MAX);
}

void CollapsingChart::resizeEvent(QResizeEvent* event)
{
    TimeChart::resizeEvent(event);
    m_line->setGeometry(rect());
}

} // namespace ibscope

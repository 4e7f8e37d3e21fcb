// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/delaycurve.h"

#include "gui/charts/picture.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/style/theme.h"

namespace ibscope {

DelayCurve::DelayCurve(Workspace& workspace, QWidget* parent) : QCustomPlot(parent)
{
    setAccessibleName(tr("Delay curve"));
    setMinimumSize(200, 120);
    xAxis->setLabel(tr("Table index"));
    yAxis->setLabel(tr("Delay, packet times"));
    addGraph()->setLineStyle(QCPGraph::lsStepCenter);
    graph()->setPen(theme::seriesColor(0));
    stylePlot(*this);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    addPictureActions(workspace, *this, [this, &workspace] {
        return pictureOf(*this, tr("Congestion control table"), frameCaption(workspace));
    });
}

void DelayCurve::setDelays(const std::vector<InjectionDelay>& delays)
{
    double longest = 1;
    graph()->data()->clear();
    for (const InjectionDelay& delay : delays) {
        graph()->addData(delay.index, delay.packetTimes());
        longest = std::max(longest, delay.packetTimes());
    }
    xAxis->setRange(0, std::max(1.0, static_cast<double>(delays.size()) - 1));
    yAxis->setRange(0, longest * 1.05);
    replot(rpQueuedReplot);
}

void DelayCurve::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && graph() != nullptr) {
        graph()->setPen(theme::seriesColor(0));
        replot(rpQueuedReplot);
    }
    QCustomPlot::changeEvent(event);
}

} // namespace ibscope

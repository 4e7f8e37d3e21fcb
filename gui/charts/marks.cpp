// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/marks.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace ibscope {
namespace {

struct Marks {
    Q_DECLARE_TR_FUNCTIONS(Marks)
};

using StateMark = std::pair<SampleState, Mark>;

constexpr std::array marksOfStates{
    StateMark{SampleState::NoReply, Mark::NoReply}, StateMark{SampleState::Unreliable, Mark::Unreliable},
    StateMark{SampleState::Damaged, Mark::Damaged}, StateMark{SampleState::Saturated, Mark::Saturated},
    StateMark{SampleState::Reset, Mark::Reset}};

SampleState stateBehind(Mark mark)
{
    return std::ranges::find(marksOfStates, mark, &StateMark::second)->first;
}

} // namespace

std::optional<Mark> markOf(const TracePoint& point)
{
    if (point.lowerBound)
        return Mark::LowerBound;
    if (point.state == SampleState::Valid)
        return point.unwatched ? std::optional(Mark::NotPolled) : std::nullopt;
    const auto found = std::ranges::find(marksOfStates, point.state, &StateMark::first);
    return found == marksOfStates.end() ? std::nullopt : std::optional(found->second);
}

Phrase markPhrase(Mark mark)
{
    return mark == Mark::NotPolled    ? phrase("not polled")
           : mark == Mark::LowerBound ? phrase("lower bound")
                                      : statePhrase(stateBehind(mark));
}

QString markText(Mark mark)
{
    return shownText(markPhrase(mark));
}

QString markExplanation(Mark mark)
{
    if (mark == Mark::NotPolled)
        return Marks::tr("Nothing was asked: polling had stopped, the port was down, or nobody watched this value.");
    if (mark == Mark::LowerBound)
        return Marks::tr("The true sum may be higher: some ports were saturated, were reset or gave no value.");
    return stateExplanation(stateBehind(mark));
}

void drawMark(QPainter& painter, const QRectF& area, Mark mark, const QPalette& palette)
{
    const QColor warning = theme::severityColor(Severity::Warning);
    QColor tint = warning;
    tint.setAlphaF(0.5F);
    if (mark == Mark::NotPolled) {
        painter.fillRect(area, QBrush(inkOf(palette, 0.35), Qt::Dense7Pattern));
    } else if (mark == Mark::NoReply) {
        fillAsMissing(painter, area, palette);
    } else if (mark == Mark::Reset) {
        const QPointF foot(area.center().x(), area.bottom());
        painter.setPen(QPen(warning, 0, Qt::DotLine));
        painter.drawLine(QPointF(foot.x(), area.top()), foot);
        painter.setBrush(warning);
        painter.drawPolygon(QPolygonF({foot + QPointF(-4, -7), foot + QPointF(4, -7), foot}));
    } else {
        painter.fillRect(area, QBrush(tint, mark == Mark::Saturated    ? Qt::DiagCrossPattern
                                            : mark == Mark::LowerBound ? Qt::Dense3Pattern
                                                                       : Qt::FDiagPattern));
    }
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "history/series.h"

#include <QString>

class QPainter;
class QPalette;
class QRectF;

namespace ibscope {

/// What a chart draws where a point is not simply a value.
enum class Mark : std::uint8_t { NotPolled, NoReply, Unreliable, Damaged, Saturated, LowerBound, Reset };

std::optional<Mark> markOf(const TracePoint& point);

/// "no reply", "not polled" and so on, translated.
Phrase markPhrase(Mark mark);
QString markText(Mark mark);
QString markExplanation(Mark mark);

/// Fills `area`.
void drawMark(QPainter& painter, const QRectF& area, Mark mark, const QPalette& palette);

} // namespace ibscope

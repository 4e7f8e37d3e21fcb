// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/window/time/eventfeed.h"

#include <QWidget>

namespace ibscope {

/// All the history held, with its events, the charts' range and the time cursor. Dragging scrubs; with Shift it sets
/// the range.
class TimeStrip : public QWidget {
    Q_OBJECT

public:
    TimeStrip(Workspace& workspace, const EventFeed& feed, QWidget* parent = nullptr);

    int positionOf(Time time) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TimeRange span() const;
    QRect track() const;
    Time timeAt(int position) const;
    std::span<const Event> eventsWithin(TimeRange range) const;
    QString toolTipAt(int position) const;
    void jumpToEvent(bool later);

    void paintTrack(QPainter& painter) const;
    void paintEvents(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    Workspace& m_workspace;
    const EventFeed& m_feed;
    /// While a button is down the scale stands still, or the history's growth would move it under the pointer.
    std::optional<TimeRange> m_draggedSpan;
    std::optional<Time> m_rangeAnchor;
};

} // namespace ibscope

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
    /// Stands for the events of a few pixels. It is the taller the more they are.
    struct Tick {
        int position = 0;
        std::size_t count = 0;
        /// The one that matters most.
        const Incident* chief = nullptr;
        /// Only a marker has one, and what is graver than all just before it. So a run of events has one, at its start.
        bool hasIcon = false;
    };

    TimeStrip(Workspace& workspace, const EventFeed& feed, QWidget* parent = nullptr);

    int positionOf(Time time) const;
    /// From left to right. They hold until the feed changes.
    std::vector<Tick> ticks() const;
    /// The date on which the strip begins, and the zone.
    QString caption() const;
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
    std::span<const Incident> eventsWithin(TimeRange range) const;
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

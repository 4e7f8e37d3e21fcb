// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace.h"

#include <QColor>
#include <QWidget>

namespace ibscope {

struct ChartSeries {
    SeriesKey key;
    /// Plain text; empty names the port and the field.
    QString label;
    /// Invalid takes the next of the palette.
    QColor color;
    /// Null for the workspace's own.
    HistoryPtr history;
    /// Added to its times, to lay another day over this one.
    Duration shift{0};
};

/// Series over the workspace's time range, with its cursor and events: zoom, pan, hover readout, legend and export.
/// It fetches by itself, off the GUI thread and only while visible. Settings are drawn as steps, and raw.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(Workspace& workspace, QWidget* parent = nullptr);
    ~TimeChart() override;

    void setTitle(const QString& title);
    void setSeries(std::vector<ChartSeries> series, Measure measure);
    /// Shown while there is nothing to draw.
    void setEmptyText(const QString& text);

    /// Gives charts that stand above each other the same margins.
    static void align(const QList<TimeChart*>& charts);

signals:
    void portsDropped(const std::vector<ibscope::PortIndex>& ports);

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace ibscope

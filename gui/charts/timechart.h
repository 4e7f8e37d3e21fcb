// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/picture.h"
#include "gui/charts/plotdata.h"

#include <QColor>
#include <QWidget>

namespace ibscope {

class TimePlot;

/// As History::trace(). It runs off the GUI thread and must own all that it touches.
using TraceMaker =
    std::function<Result<Trace>(const History&, Measure, TimeRange, std::size_t points, const std::stop_token&)>;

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
    /// For what is not stored, such as a sum. The key then gives only the unit, and its port may be noPort.
    TraceMaker compute;
    /// The stored series behind `compute`, which are exported beside it.
    std::vector<SeriesKey> parts;
    /// Which of the palette's colours and markers; absent goes by position.
    std::optional<std::size_t> style;
    /// What files call it, in English, where it is computed or of another time or source. Empty for its label.
    std::string name;
    /// Draws the mean over so long a time before each point. Exports are not smoothed.
    Duration smoothing{0};
    /// Tells series of one style apart: 0 is the colour itself, 1 is paler and 2 is deeper.
    unsigned shade = 0;
    /// A bar for each point instead of a line, for what happens now and then.
    bool bars = false;
};

/// Series over the workspace's time range, with its cursor and events: zoom, pan, hover readout, legend and export.
/// It fetches by itself, off the GUI thread and only while visible. Settings are drawn as steps, and raw.
/// Its actions() make its context menu: add your own.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(Workspace& workspace, QWidget* parent = nullptr);
    ~TimeChart() override;

    void setTitle(const QString& title);
    /// For a chart whose title stands outside it: what screen readers, files and pictures call it.
    void setName(const QString& name);
    /// A series that has no share of the link is drawn as a rate. One of another unit than the first goes on the
    /// right axis. A new source empties the chart.
    void setSeries(std::vector<ChartSeries> series, Measure measure);
    const std::vector<ChartSeries>& series() const;
    /// Shown while there is nothing to draw.
    void setEmptyText(const QString& text);

    /// The time axis then covers only the part of the range that has points.
    void setFitsPoints(bool fits);

    /// What is on show: plot().data() has the traces.
    TimePlot& plot() const;
    /// Whether the traces on show are those of the series last set.
    bool isLoaded() const;
    /// Points on show that have a value, over all series.
    std::size_t pointCount() const;
    Picture picture() const;

    /// Gives charts that stand above each other the same margins.
    static void align(const QList<TimeChart*>& charts);
    /// As exportData(), into one file.
    static void exportTogether(const QList<TimeChart*>& charts, const QString& name);

    QSize sizeHint() const override { return {480, 220}; }
    QSize minimumSizeHint() const override { return {220, 90}; }

public slots:
    /// Opens the export dialog for the stored samples.
    void exportData();

signals:
    void portsDropped(const std::vector<ibscope::PortIndex>& ports);
    void loaded();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/plotdata.h"

#include <qcustomplot.h>

namespace ibscope {

class PlotLegend;

/// Draws lines over time, with their marks, legend, cursors and readout. It knows nothing of where they come from.
class TimePlot : public QCustomPlot {
    Q_OBJECT

public:
    explicit TimePlot(QWidget* parent = nullptr);

    /// The first line's scale goes on the left axis, and any other on the right.
    void setData(PlotData data);
    const PlotData& data() const { return m_data; }
    void setRange(TimeRange range);
    TimeRange range() const;
    void setHeading(const QString& heading);
    const QString& heading() const { return m_heading; }
    /// Shown in the middle of the plot.
    void setMessage(const QString& message);
    const QString& message() const { return m_message; }

    /// Of the lines that are shown on the left axis.
    std::optional<ValueBounds> bounds() const;
    /// The left axis covers these too.
    void setSharedBounds(std::optional<ValueBounds> bounds);

    /// These plots, itself among them, all take the widest margins that one of them needs.
    void alignWith(QList<QPointer<TimePlot>> plots);
    /// For aligning it with a plot of another kind: the margins that it needs itself, and the least that it takes.
    QMargins neededMargins() const { return m_neededMargins; }
    void setLeastMargins(QMargins margins);

    /// These two repaint the overlay alone.
    void setCursors(const PlotCursors& cursors);
    void setPointer(std::optional<QPoint> pointer);
    const PlotCursors& cursors() const { return m_cursors; }
    std::optional<QPoint> pointer() const { return m_pointer; }
    /// The stretch being dragged out for a zoom.
    void setBand(std::optional<TimeRange> band);
    std::optional<TimeRange> band() const { return m_band; }

    void setLineHidden(std::size_t line, bool hidden);
    /// The line whose legend entry is under the pointer: the others fade.
    std::optional<std::size_t> emphasis() const { return m_emphasis; }
    const PlotLegend& key() const { return *m_legend; }

    QColor colorOf(const PlotLine& line) const;
    const QCPAxis& axisOf(const PlotLine& line) const;
    const ValueAxis& valuesOn(const QCPAxis& axis) const;
    double yOf(const PlotLine& line, double value) const;
    double xOf(Time time) const;
    Time timeAt(double x) const;
    /// That of a sample within a few pixels, so that pointing at a peak means the peak; otherwise as timeAt().
    Time sampleTimeAt(double x) const;

private:
    std::optional<ValueBounds> boundsOn(const QCPAxis& axis) const;
    void rescaleValues();
    void repaintOverlay();
    void updateLayout() override;
    void shareMargins();

    PlotData m_data;
    /// One for each line.
    std::vector<std::optional<ValueBounds>> m_lineBounds;
    std::optional<ValueBounds> m_sharedBounds;
    ValueAxis m_leftValues;
    ValueAxis m_rightValues;
    QString m_heading;
    QString m_message;
    PlotCursors m_cursors;
    std::optional<QPoint> m_pointer;
    std::optional<TimeRange> m_band;
    std::optional<std::size_t> m_emphasis;
    PlotLegend* m_legend;
    QList<QPointer<TimePlot>> m_aligned{this};
    QMargins m_neededMargins;
    QMargins m_leastMargins;
};

} // namespace ibscope

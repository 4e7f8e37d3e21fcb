// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"
#include "gui/charts/picture.h"
#include "gui/charts/valueaxis.h"

#include <QColor>
#include <QWidget>

class QAbstractAxis;
class QChart;
class QChartView;

namespace ibscope {

class ViewRefresher;

struct BarSet {
    /// Plain text.
    QString name;
    /// One for each category, as a Trace would have it. What is absent is labelled as such, never drawn as 0.
    std::vector<std::optional<double>> values;
    /// Invalid takes the next of the palette.
    QColor color;

    bool operator==(const BarSet&) const = default;
};

struct Bars {
    /// Plain text: "VL0", a port, a counter's name.
    QStringList categories;
    std::vector<BarSet> sets;
    /// See scaleOf().
    ValueScale scale;

    bool operator==(const Bars&) const = default;
};

/// Values by category, with a tooltip for each and export as data and as an image.
class BarChart : public QWidget {
    Q_OBJECT

public:
    /// Horizontal bars suit long names; the first category is then on top.
    BarChart(Workspace& workspace, Qt::Orientation orientation, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setBars(Bars bars);
    const Bars& bars() const { return m_bars; }
    /// Shown while no bar has a value.
    void setEmptyText(const QString& text);

    Table toTable() const;
    Picture picture() const;

    QSize sizeHint() const override { return {360, 220}; }
    QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    /// A click, or Enter after choosing with the arrow keys.
    void categoryActivated(int category);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    QAbstractAxis* makeCategoryAxis() const;
    QAbstractAxis* makeValueAxis(const ValueAxis& values) const;
    void annotate(QPainter& painter) const;
    int categoryAt(QPoint position) const;
    QString describe(int category) const;

    Workspace& m_workspace;
    Qt::Orientation m_orientation;
    QChart* m_chart;
    QChartView* m_view;
    ViewRefresher* m_refresher;
    QString m_title;
    QString m_emptyText;
    Bars m_bars;
    int m_current = -1;
};

} // namespace ibscope

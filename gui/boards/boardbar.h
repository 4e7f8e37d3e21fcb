// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardmodel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QMenu;
class QPushButton;

namespace ibscope {

class FilterField;
class MetricPicker;

/// The choice of a board, and the controls of its current chart.
class BoardBar : public QWidget {
    Q_OBJECT

public:
    /// `boardMenu` stays the caller's.
    BoardBar(Workspace& workspace, BoardModel& model, QMenu* boardMenu);

    /// Asks which of the entry's own times should stand at the start of the range.
    void askAlignment(std::size_t entry);
    /// What is dropped on it gets a chart of its own.
    QPushButton& addChartButton() const { return *m_addChart; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makePortRow(QMenu* boardMenu);
    QLayout* makeViewRow();
    void fillAgainstMenu(QMenu& menu);
    void takeTypedText();
    std::optional<Duration> askShift(Duration suggested);
    void listBoards();
    void showChart();
    void takeControls();

    Workspace& m_workspace;
    BoardModel& m_model;
    QComboBox* m_boards;
    QPushButton* m_addChart;
    FilterField* m_portText;
    QPushButton* m_against = nullptr;
    MetricPicker* m_metric;
    QComboBox* m_measure;
    QComboBox* m_arrangement;
    QComboBox* m_smoothing;
    QCheckBox* m_sharedScale;
    /// That of the chart when the field was last filled, so that what the user is typing is left alone.
    Filter m_shownFilter;
    BackgroundJob m_portJob;
    BackgroundJob m_markerJob;
};

/// Waits for the history: never call it from the GUI thread.
Result<std::vector<Event>> markersIn(const History& history);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/compare/comparemodel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;

namespace ibscope {

class MetricPicker;

/// The controls above the compared charts.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    /// `exportMenu` stays the caller's.
    CompareBar(Workspace& workspace, CompareModel& model, QMenu* exportMenu);

    /// Asks which of the entry's own times should stand at the start of the range.
    void askAlignment(std::size_t entry);

private:
    QLayout* makePortRow();
    QLayout* makeViewRow(QMenu* exportMenu);
    void fillAgainstMenu(QMenu& menu);
    void fillSavedMenu(QMenu& menu);
    void addTypedPorts();
    void askName();
    void open(const QString& name);
    std::optional<Time> askTime(Time suggested);
    void showComparison();
    void takeControls();

    Workspace& m_workspace;
    CompareModel& m_model;
    QLineEdit* m_portText;
    MetricPicker* m_metric;
    QComboBox* m_measure;
    QComboBox* m_arrangement;
    QCheckBox* m_sharedScale;
    /// The controls that are disabled while no port is compared.
    QList<QWidget*> m_needPorts;
    QString m_name;
    BackgroundJob m_portJob;
    BackgroundJob m_markerJob;
};

/// Waits for the history: never call it from the GUI thread.
std::vector<Event> markersIn(const History& history);

} // namespace ibscope

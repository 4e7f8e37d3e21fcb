// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/congestion/stallrows.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <QHash>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ibscope {

class TimeChart;

/// Where congestion is at the cursor, as a tree from each root to its victims.
class CongestionRootsView : public QWidget {
    Q_OBJECT

public:
    explicit CongestionRootsView(Workspace& workspace);

signals:
    void settingsRequested(const ibscope::Selection& selection);

private:
    struct Outcome {
        FramePtr frame;
        std::vector<StallRow> rows;
        /// Of the linked ports in scope.
        std::size_t ports = 0;
        std::size_t portsWithWait = 0;
    };

    void createTree();
    void refresh();
    void showOutcome();
    QString verdictText() const;
    void showRows(QTreeWidgetItem& parent, const std::vector<StallRow>& rows, const QString& currentKey,
                  const QHash<QString, bool>& expanded);
    void showFigures(QTreeWidgetItem& item, PortIndex port) const;
    void showCurrent();
    /// The current row's port or, for a finding, its root.
    Selection currentSubject() const;

    Workspace& m_workspace;
    QLabel* m_verdict;
    QPushButton* m_settings;
    QTreeWidget* m_tree;
    QLabel* m_detail;
    TimeChart* m_chart;
    QWidget* m_body = nullptr;
    BackgroundJob m_job;
    Outcome m_outcome;
    /// By key, for each row that has children.
    QHash<QString, bool> m_expanded;
    std::vector<SeriesKey> m_charted;
};

} // namespace ibscope

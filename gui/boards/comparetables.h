// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardmodel.h"
#include "gui/boards/differences.h"

#include <QTabWidget>

class QCheckBox;
class QLabel;

namespace ibscope {

class Pacer;
class SmallTable;
struct TableContent;

/// The statistics of the charted metric and the differences between the ports, over the range or between the two
/// cursors.
class CompareTables : public QTabWidget {
    Q_OBJECT

public:
    CompareTables(Workspace& workspace, BoardModel& model);

signals:
    void alignmentRequested(std::size_t entry);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addEntryActions();
    void forgetFigures();
    void fetchStatistics();
    void fetchDifferences();
    void watchReadings();
    FigureQuery query() const;
    void showStatistics(const FigureQuery& query, const std::vector<EntryFigures>& figures);
    TableContent statisticsTable(const FigureQuery& query, const std::vector<EntryFigures>& figures) const;
    void showDifferences();
    void showKey();
    void chartRow(int row);

    Workspace& m_workspace;
    BoardModel& m_model;
    SmallTable* m_statistics;
    SmallTable* m_differences;
    QCheckBox* m_showEqual;
    /// Says what the cells that are picked out mean, while there are any.
    QLabel* m_key;
    Pacer* m_statisticsPacer;
    Pacer* m_differencesPacer;
    std::vector<DifferenceRow> m_rows;
    BackgroundJob m_statisticsJob;
    BackgroundJob m_differencesJob;
};

} // namespace ibscope

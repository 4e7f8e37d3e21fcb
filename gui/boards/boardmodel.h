// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardstore.h"
#include "gui/boards/chartmodel.h"

#include <QUndoStack>

namespace ibscope {

/// The board on show and its current chart. Every change is saved at once, and can be undone.
class BoardModel : public QObject {
    Q_OBJECT

public:
    BoardModel(Workspace& workspace, QObject* parent);
    ~BoardModel() override;

    const Board& board() const { return m_board; }
    const BoardStore& store() const { return m_store; }
    OtherRecordings& recordings() { return m_recordings; }
    QUndoStack& undoStack() { return m_undo; }
    /// There is one for each chart. It lives as long as this model.
    ChartModel& chartModel(std::size_t index) const { return *m_charts[index]; }

    /// The chart that the controls and the tables are about.
    std::size_t current() const { return m_current; }
    void setCurrent(std::size_t index);
    const BoardChart& chart() const { return m_board.charts[m_current]; }
    const std::vector<CompareEntry>& entries() const { return m_charts[m_current]->entries(); }

    /// Shows a stored board, and the time of its before and after if it has one.
    void open(const QString& name);
    /// Stores and shows a board whose name is new.
    void add(const Board& board);
    void rename(const QString& name);
    /// A board that ibscope comes with goes back to how it was, and the unnamed one is emptied.
    void remove();

    void setCharts(std::vector<BoardChart> charts, std::size_t current);
    void setChart(BoardChart chart);
    /// After the current chart, or in its place if that is empty.
    void addCharts(const std::vector<BoardChart>& charts);
    void removeChart();
    void moveChart(int places);

    /// Shows the range, or says that the source does not hold it and gives false.
    bool goTo(TimeRange range);

signals:
    /// The board, or which chart is current.
    void changed();
    /// Which chart is current, that chart, or its entries.
    void currentChanged();

private:
    class Change;

    /// A board that is absent does not exist then.
    void change(std::optional<Board> before, std::optional<Board> after, std::size_t current);
    void show(Board board, std::size_t current);
    void takeFabric();
    bool holds(TimeRange range) const;

    Workspace& m_workspace;
    BoardStore m_store;
    Board m_board;
    std::size_t m_current = 0;
    OtherRecordings m_recordings;
    std::vector<std::unique_ptr<ChartModel>> m_charts;
    QUndoStack m_undo;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/boards/boardfile.h"
#include "gui/boards/boardmodel.h"

namespace ibscope {

/// Names, saves and opens boards, and arranges their charts. The actions are the page's: see addLocalAction().
class BoardActions : public QObject {
    Q_OBJECT

public:
    BoardActions(Workspace& workspace, BoardModel& model, QWidget& page);

    /// Those that act on the current chart.
    const QList<QAction*>& chartActions() const { return m_chartActions; }

    /// Asks for a metric, and adds a chart of it that is otherwise like `chart`.
    void askToAddChart(const BoardChart& chart);
    void openFile(const std::filesystem::path& path);

private:
    void addBoardActions();
    void addChartActions();
    QAction* add(const QString& text, const QList<QKeySequence>& keys, std::function<void()> act,
                 std::function<bool()> possible = {});
    std::optional<QString> askName(const QString& title, const QString& suggested);
    void saveFile();
    void takeWaitingFile();

    Workspace& m_workspace;
    BoardModel& m_model;
    QWidget& m_page;
    QList<QAction*> m_chartActions;
    /// Read, but there is no fabric yet.
    std::optional<BoardFile> m_waiting;
    BackgroundJob m_readJob;
};

} // namespace ibscope

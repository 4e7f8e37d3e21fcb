// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"
#include "gui/window/launch.h"

#include <QMainWindow>

class QTabWidget;

namespace ibscope {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Launch& launch);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }

private:
    Workspace& m_workspace;
    QTabWidget* m_pages;
};

} // namespace ibscope

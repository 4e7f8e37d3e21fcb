// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "windowfixture.h"

#include <QSet>

namespace ibscope::test {

/// Walks through every page, tab, menu and dialog of a window, in any language and on any source.
class Tour {
public:
    /// Is shown the window, a dialog or a menu, with a name for that stop which suits a file.
    using Visitor = std::function<void(QWidget& shown, const QString& stop)>;

    /// Lingers for `pause` at each stop, beyond the end of the work in the background.
    Tour(MainWindow& window, std::chrono::milliseconds pause, Visitor visitor);

    void walk();

    /// Those of the menu bar and all below it, as the menus would be if they were opened now.
    static QList<QAction*> listedActions(const MainWindow& window);

private:
    void stopAt(QWidget& shown, const QString& name);
    void visitTabs(QWidget& within, const QString& name);
    void visitPage(int page, const QString& name);
    void visitSubjects();
    void visitMenu(QMenu& menu, const QString& name);
    void visitDialogOf(QAction& action, const QString& name);

    MainWindow& m_window;
    std::chrono::milliseconds m_pause;
    Visitor m_visitor;
    QSet<QString> m_seen;
};

} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QWidget>

namespace ibscope {

/// A tab in the window's centre. It does no work while hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString title() const = 0;

signals:
    void raiseRequested();
};

/// A tab of the Details page. It follows the workspace's selection, and does no work while hidden.
class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString title() const = 0;
    virtual bool appliesTo(const Selection& selection, const Topology& topology) const = 0;

signals:
    void raiseRequested();
};

/// The window's menus, for features that bring their own actions and dialogs.
struct Menus {
    QWidget* window = nullptr;
    QMenu* source = nullptr;
    QMenu* view = nullptr;
    QMenu* fabric = nullptr;
};

/// One of these at namespace scope, in the part's own file, adds the part to every window. Lower `order` comes first.
struct PartRegistration {
    PartRegistration(int order, Page* (*createPage)(Workspace&));
    PartRegistration(int order, DetailsPanel* (*createPanel)(Workspace&));
    PartRegistration(int order, void (*addActions)(Workspace&, const Menus&));
};

/// In their order, and without a parent yet.
QList<Page*> createRegisteredPages(Workspace& workspace);
QList<DetailsPanel*> createRegisteredPanels(Workspace& workspace);
void addRegisteredActions(Workspace& workspace, const Menus& menus);

} // namespace ibscope

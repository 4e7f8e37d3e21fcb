// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QWidget>

namespace ibscope {

/// The window's menus, for features that bring their own actions and dialogs.
struct Menus {
    QWidget* window = nullptr;
    QMenu* source = nullptr;
    QMenu* view = nullptr;
    QMenu* fabric = nullptr;
};

/// A tab in the window's centre. It does no work while hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString title() const = 0;
    virtual void addMenuActions(const Menus& /*menus*/) {}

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

} // namespace ibscope

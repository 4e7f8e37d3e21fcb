// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/pagemenu.h"

#include "gui/core/text/format.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace ibscope {
namespace {

QMenu* menuOfButton(const QAbstractButton& button)
{
    if (const auto* tool = qobject_cast<const QToolButton*>(&button))
        return tool->menu();
    const auto* push = qobject_cast<const QPushButton*>(&button);
    return push ? push->menu() : nullptr;
}

void addEntryForButton(QMenu& menu, QAbstractButton& button)
{
    const QString text = button.accessibleName().isEmpty() ? button.text() : withoutMnemonics(button.accessibleName());
    const bool partOfControl = qobject_cast<QTabBar*>(button.parent()) || qobject_cast<QLineEdit*>(button.parent());
    if (text.isEmpty() || partOfControl)
        return;
    if (QMenu* own = menuOfButton(button); own && button.isEnabled()) {
        own->setTitle(text);
        menu.addMenu(own);
        return;
    }
    QAction* entry = menu.addAction(text, &button, &QAbstractButton::click);
    entry->setEnabled(button.isEnabled());
    entry->setCheckable(button.isCheckable());
    entry->setChecked(button.isChecked());
}

} // namespace

void fillPageMenu(QMenu& menu, const QWidget& page)
{
    menu.addActions(page.actions());
    QList<QWidget*> views;
    for (QWidget* widget : page.findChildren<QWidget*>()) {
        if (!widget->isVisibleTo(&page) || widget->window() != page.window())
            continue;
        if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            // The others stand for actions of the page or of a view, which are listed with it.
            const QMenu* own = menuOfButton(*button);
            if (own ? own->isEmpty() || own->actions() != page.actions() : button->actions().isEmpty())
                addEntryForButton(menu, *button);
        } else if (!widget->actions().isEmpty() && !qobject_cast<QLineEdit*>(widget)) {
            views.append(widget);
        }
    }
    menu.addSeparator();
    for (const QWidget* view : views)
        menu.addMenu(withoutMnemonics(view->accessibleName()))->addActions(view->actions());
}

} // namespace ibscope

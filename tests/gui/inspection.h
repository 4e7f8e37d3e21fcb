// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QMenu;

/// What a machine can see to be wrong with a window as it stands. Each gives a line for each fault.
namespace ibscope::test {

/// Text without room, widgets that overlap or stick out, and a window too large for the smallest screen.
QStringList layoutFaults(const QWidget& window);

/// Widgets that a screen reader cannot name or the keyboard cannot reach, and keys that two things claim.
/// `listed` are the actions of the window's menus.
QStringList keyboardFaults(const QWidget& window, const QList<QAction*>& listed = {});

/// Entries without a text, and entries that share a text or a mnemonic.
QStringList menuFaults(const QMenu& menu);

/// The visible widgets of one kind, leaving out those of other windows.
template <typename Widget>
QList<Widget*> shownIn(const QWidget& within)
{
    QList<Widget*> widgets = within.findChildren<Widget*>();
    widgets.removeIf([&](const Widget* widget) { return !widget->isVisible() || widget->window() != within.window(); });
    return widgets;
}

} // namespace ibscope::test

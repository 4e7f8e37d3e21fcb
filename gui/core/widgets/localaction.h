// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QWidget;

namespace ibscope {

/// Adds an action for the widget's context menu. Its keys work while the focus is within the widget, and then win over
/// the window's own.
QAction* addLocalAction(QWidget& owner, const QString& text, const QList<QKeySequence>& keys,
                        std::function<void()> act);

void addSeparator(QWidget& owner);

/// Plus, however the keyboard makes it.
QList<QKeySequence> zoomInKeys();

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/style/theme.h"

#include <functional>

class QAbstractItemView;
class QComboBox;
class QHeaderView;
class QLineEdit;
class QMenu;
class QToolButton;

namespace ibscope {

/// `purpose` is the tooltip, and what screen readers say.
QComboBox* makeChoice(const char* objectName, const QString& purpose, const QStringList& choices);
QLineEdit* makeSearchField(const char* objectName, const QString& purpose, theme::Icon icon);
QToolButton* makeButton(theme::Icon icon, const QString& text);
/// `fill` runs each time the menu opens.
QToolButton* makeMenuButton(theme::Icon icon, const QString& text, std::function<void(QMenu&)> fill);
/// It deletes itself when it closes.
QMenu* makePopupMenu(QWidget* parent);

/// The text of an action or a label without its mnemonic and its ellipsis. Qt's own leaves the "(X)" of Chinese.
QString commandName(QString text);

/// Widens a column to fit the rows in sight, up to the width of so many digits.
void widenColumn(QAbstractItemView& view, QHeaderView& header, int column, int mostDigits);

/// Says in the middle of an empty page what to do.
QLabel* makeHint(const QString& text = {});

/// A line of plain text that gives way where there is no room for it.
QLabel* makeShrinkable(QLabel* label);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIcon>

class QWidget;

namespace ibscope {

QIcon applicationIcon();
void showAbout(QWidget* parent);
/// Lists the shortcuts of the window's actions.
void showKeys(QWidget* window);

} // namespace ibscope

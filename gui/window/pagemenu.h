// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QMenu;
class QWidget;

namespace ibscope {

/// Lists what the page shows now: its buttons, and a submenu of the actions() of each chart, table and map.
void fillPageMenu(QMenu& menu, const QWidget& page);

} // namespace ibscope

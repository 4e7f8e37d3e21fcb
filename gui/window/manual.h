// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace ibscope {

/// The pages of docs/, as they were when the program was built. Raises the manual if `window` has one open.
void showManual(QWidget* window);

} // namespace ibscope

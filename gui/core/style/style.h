// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace ibscope {

/// Fusion, with headings spaced like their cells and a legible arrow on buttons that open a menu.
void useOwnStyle();

} // namespace ibscope

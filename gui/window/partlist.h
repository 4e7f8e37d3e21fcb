// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

class SourceController;

struct Pages {
    /// In the order of their tabs, and without a parent yet.
    QList<Page*> all;
    Page* details = nullptr;
};

/// `owner` becomes the parent of what several pages share.
Pages createPages(Workspace& workspace, QObject& owner);

/// Adds the actions that the pages and the dialogs bring.
void addPartActions(Workspace& workspace, const Pages& pages, SourceController& sources, const Menus& menus);

} // namespace ibscope

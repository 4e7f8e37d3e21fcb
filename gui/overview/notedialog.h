// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// Asks for the note that goes to the collector with what a person says of `subject`, which is plain text. `confirmed`
/// is not called if they cancel, or if the source changes meanwhile.
void askForNote(Workspace& workspace, QWidget* parent, const QString& title, const QString& subject,
                std::function<void(std::string)> confirmed);

} // namespace ibscope

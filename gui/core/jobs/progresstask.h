// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/recording.h"

#include <QString>

class QProgressDialog;
class QWidget;

namespace ibscope {

/// A dialog with a busy bar and a Cancel button, which shows itself unless it is destroyed soon. `label` is plain text.
QProgressDialog* makeProgressDialog(QWidget* parent, const QString& label);

/// Runs `work` off the GUI thread, with a progress dialog and a Cancel button if it takes a while. `work` must own all
/// that it touches. A failure is shown to the user; `succeeded` is called otherwise, unless `parent` is gone by then.
/// The bar never goes back, so a share of 0 only asks whether to go on.
void runWithProgress(QWidget* parent, const QString& label, std::function<Result<void>(const Progress&)> work,
                     std::function<void()> succeeded = {});

/// A message box that shows `text` as plain text and does not block.
void showFailure(QWidget* parent, const QString& text);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/prompts.h"

#include <QDialog>
#include <QSocketNotifier>

class QLineEdit;

namespace ibscope {

/// Puts a question of ssh to the user. It deletes itself once answered, or when ssh no longer waits.
class PromptDialog : public QDialog {
    Q_OBJECT

public:
    PromptDialog(QWidget* parent, const QString& host, PromptPtr prompt);

    void done(int result) override;

private:
    PromptPtr m_prompt;
    QSocketNotifier m_withdrawal;
    QLineEdit* m_secret = nullptr;
};

} // namespace ibscope

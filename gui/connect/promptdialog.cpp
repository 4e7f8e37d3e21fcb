// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/connect/promptdialog.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace ibscope {

PromptDialog::PromptDialog(QWidget* parent, const QString& host, PromptPtr prompt)
    : QDialog(parent), m_prompt(std::move(prompt)), m_withdrawal(m_prompt->descriptor(), QSocketNotifier::Read)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connecting to %1").arg(host));
    auto* layout = new QVBoxLayout(this);
    QLabel* question = theme::plainLabel(toQString(m_prompt->text()));
    question->setObjectName(QStringLiteral("question"));
    question->setWordWrap(true);
    question->setTextInteractionFlags(Qt::TextSelectableByMouse);
    question->setMinimumWidth(fontMetrics().averageCharWidth() * (m_prompt->kind() == Prompt::Kind::YesOrNo ? 90 : 55));
    layout->addWidget(question);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    if (m_prompt->kind() == Prompt::Kind::Secret) {
        m_secret = new QLineEdit;
        m_secret->setEchoMode(QLineEdit::Password);
        m_secret->setAccessibleName(question->text());
        layout->addWidget(m_secret);
        buttons->addButton(QDialogButtonBox::Ok);
    }
    layout->addWidget(buttons);
    if (m_prompt->kind() == Prompt::Kind::YesOrNo) {
        // A stray Enter must not trust a host key.
        buttons->setStandardButtons(QDialogButtonBox::Yes | QDialogButtonBox::No);
        buttons->button(QDialogButtonBox::No)->setDefault(true);
        buttons->button(QDialogButtonBox::No)->setFocus();
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_withdrawal, &QSocketNotifier::activated, this, [this] {
        m_withdrawal.setEnabled(false);
        reject();
    });
}

void PromptDialog::done(int result)
{
    if (result == Accepted)
        m_prompt->answer(m_secret ? m_secret->text().toStdString() : "yes");
    else if (m_withdrawal.isEnabled())
        m_prompt->refuse();
    m_withdrawal.setEnabled(false);
    QDialog::done(result);
}

} // namespace ibscope

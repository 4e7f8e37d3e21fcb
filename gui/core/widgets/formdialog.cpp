// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/formdialog.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filedialogs.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace ibscope {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), m_form(new QFormLayout), m_problem(theme::plainLabel())
{
    setWindowTitle(title);
    QLabel* note = theme::mutedLabel(explanation);
    note->setWordWrap(true);
    m_problem->setObjectName("dialogProblem");
    m_problem->setWordWrap(true);
    m_problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addWidget(note);
    layout->addWidget(buttons);
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
    if (m_form->rowCount() == 1)
        field->setFocus();
}

void FormDialog::accept()
{
    m_problem->setText(m_check ? m_check() : QString());
    if (m_problem->text().isEmpty())
        return QDialog::accept();
    m_problem->show();
    adjustSize();
}

QSize FormDialog::sizeHint() const
{
    return QDialog::sizeHint().expandedTo({fontMetrics().horizontalAdvance(u'0') * 72, 0});
}

QLineEdit* FormDialog::addTextRow(const QString& label, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->selectAll();
    addRow(label, field);
    return field;
}

QLineEdit* FormDialog::addFileRow(const char* objectName, const QString& label, const QString& path,
                                  const QString& placeholder)
{
    auto* field = new QLineEdit(path);
    field->setObjectName(objectName);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(commandName(label));
    QToolButton* browse = makeButton(theme::Icon::Open, tr("Browse…"));
    connect(browse, &QToolButton::clicked, this, [this, field] {
        if (const auto chosen = chooseFileToOpen(this, windowTitle()))
            field->setText(pathText(*chosen));
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field);
    layout->addWidget(browse);
    row->setFocusProxy(field);
    addRow(label, row);
    return field;
}

} // namespace ibscope

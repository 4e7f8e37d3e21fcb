// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/notedialog.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/formdialog.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace ibscope {

void askForNote(Workspace& workspace, QWidget* parent, const QString& title, const QString& subject,
                std::function<void(std::string)> confirmed)
{
    // So many characters stay within the collector's limit in any script.
    constexpr int longestNote = 300;
    const QString shared =
        QCoreApplication::translate("NoteDialog", "Everyone who uses this collector will see this, with your name, %1.")
            .arg(toQString(workspace.state()->attached->peer.user));
    auto* dialog = new FormDialog(parent, title, subject + QStringLiteral("\n\n") + shared);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QLineEdit* note = dialog->addTextRow(QCoreApplication::translate("NoteDialog", "&Note:"));
    note->setObjectName("note");
    note->setMaxLength(longestNote);
    note->setPlaceholderText(QCoreApplication::translate("NoteDialog", "Optional, such as a ticket's number"));
    QObject::connect(&workspace, &Workspace::sourceChanged, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [note, confirmed = std::move(confirmed)] { confirmed(note->text().trimmed().toStdString()); });
    dialog->open();
}

} // namespace ibscope

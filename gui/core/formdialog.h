// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace ibscope {

/// A dialog of labelled rows with OK and Cancel, and a sentence on what it does.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& explanation);

    void addRow(const QString& label, QWidget* field);
    QLineEdit* addTextRow(const QString& label, const QString& text = {});
    /// With a button to browse for the file.
    QLineEdit* addFileRow(const char* objectName, const QString& label, const QString& path,
                          const QString& placeholder);

    QSize sizeHint() const override;

private:
    QFormLayout* m_form;
};

} // namespace ibscope

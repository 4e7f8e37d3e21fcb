// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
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

    /// OK is refused for as long as `check` names a problem, which is shown.
    void setCheck(std::function<QString()> check) { m_check = std::move(check); }

    void accept() override;
    QSize sizeHint() const override;

private:
    QFormLayout* m_form;
    QLabel* m_problem;
    std::function<QString()> m_check;
};

} // namespace ibscope

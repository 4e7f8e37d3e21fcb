// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/theme.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace ibscope {

/// What is kept from one run to the next, beside the layout. The command line wins over it.
struct Preferences {
    theme::Scheme scheme = theme::Scheme::System;
    std::size_t historyMebibytes = LiveHistory::defaultBudget >> 20;
    /// Empty for the system's.
    QString thresholdsFile;
    QString nameMapFile;

    static Preferences load();
    void save() const;
};

/// A dialog of labelled rows with OK and Cancel, and a sentence on what it does.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& explanation);

    void addRow(const QString& label, QWidget* field);
    /// With a button to browse for the file.
    QLineEdit* addFileRow(const char* objectName, const QString& label, const QString& path,
                          const QString& placeholder);

private:
    QFormLayout* m_form;
};

/// Absent if the user cancels.
std::optional<Preferences> editPreferences(QWidget* parent, Preferences preferences);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sources/sourcespec.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace ibscope {

/// Asks for a host and how to start the agent there. It remembers the answers for each recent host.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    explicit ConnectDialog(QWidget* parent);

    /// `current` with this dialog's source in place of its own. Names carry over, but keys only to the same host.
    SourceSpec appliedTo(const SourceSpec& current) const;

    void showProblem(const QString& text);
    void accept() override;

private:
    void showRecent(const QString& host);
    void remember();

    QList<QVariantMap> m_recent;
    QComboBox* m_host;
    QComboBox* m_command;
    QLineEdit* m_adapter;
    QSpinBox* m_port;
    QLabel* m_problem;
};

} // namespace ibscope

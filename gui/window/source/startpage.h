// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace ibscope {

/// Offers the recent sources, and each way to a new one. It deletes itself when it closes.
class StartPage : public QDialog {
    Q_OBJECT

public:
    StartPage(Workspace& workspace, QWidget* window, const QString& title, const QString& explanation);

signals:
    /// The page has closed by then.
    void chosen(const ibscope::SourceSpec& spec);

private:
    QLayout* makeButtons(Workspace& workspace);
    void listRecent();
    /// Null if no row is current.
    const SourceSpec* currentSource() const;
    void choose(const SourceSpec& spec);

    QTreeWidget* m_list;
    QPushButton* m_open = nullptr;
    QPushButton* m_forget = nullptr;
    std::vector<SourceSpec> m_recent;
};

} // namespace ibscope

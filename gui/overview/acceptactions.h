// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

class QAction;
class QWidget;

namespace ibscope {

/// Accept, for one finding or for the whole fabric. Both ask first, since neither can be undone.
class AcceptActions : public QObject {
    Q_OBJECT

public:
    /// Adds both to the context menu of `list`, which owns this.
    AcceptActions(Workspace& workspace, QWidget& list);

    QAction* forFinding() const { return m_forFinding; }
    QAction* forFabric() const { return m_forFabric; }

    /// Null if none is chosen.
    void setFinding(std::shared_ptr<const Finding> finding);

private:
    void ask(const QString& question, const QString& explanation, std::vector<std::string> ids);

    Workspace& m_workspace;
    QWidget& m_list;
    std::shared_ptr<const Finding> m_finding;
    QAction* m_forFinding;
    QAction* m_forFabric;
};

} // namespace ibscope

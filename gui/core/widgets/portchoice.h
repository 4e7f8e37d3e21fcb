// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// Which port the tabs that show one port take, where a node or several ports are selected.
class PortChoice : public QObject {
    Q_OBJECT

public:
    PortChoice(Workspace& workspace, QObject* parent);

    /// noPort without a selection.
    PortIndex port() const { return m_port; }
    /// A labelled list for `tab` to lay out. It hides while there is only one port to choose.
    QWidget* makeList(QWidget* tab);

signals:
    void changed();

private:
    std::vector<PortIndex> choices() const;
    void choose(PortIndex port);

    Workspace& m_workspace;
    PortIndex m_port = noPort;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QCoreApplication>

class QAction;
class QWidget;

namespace ibscope {

/// Recording, excerpts, exports and node names: all that the window writes to files.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, QWidget* window);

    void addTo(QMenu& fileMenu, QMenu& fabricMenu);
    QAction* recordAction() const { return m_record; }

signals:
    void failed(const QString& text);

private:
    void showState();
    void toggleRecording();
    void startRecording();
    void stopRecording();
    void saveRangeOrPorts();
    void exportCounters();
    void rename(NodeIndex node);
    void saveTopology();
    void saveNames();
    std::vector<PortIndex> portsInScope() const;

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_record = nullptr;
    QAction* m_rename = nullptr;
    QList<QAction*> m_needingFabric;
    /// The recording that has been stopped, until its file is complete.
    QString m_stopped;
    /// Since the source was opened. An empty name is one that was taken away.
    NameMap m_renamed;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// Once a source shows which fabric it is, adds the names of the map that was saved for that fabric.
class FabricNames : public QObject {
public:
    FabricNames(Workspace& workspace, QObject* parent);

    /// False if the fabric cannot be told from others yet.
    static bool keepFor(const Workspace& workspace, const QString& file);

private:
    void readOnce();

    Workspace& m_workspace;
    bool m_asked = false;
    BackgroundJob m_job;
};

} // namespace ibscope

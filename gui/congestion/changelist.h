// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/tables/smalltable.h"

namespace ibscope {

class ViewRefresher;

/// The changes of one device's congestion settings within the workspace's range, the newest first.
class SettingChangeList : public SmallTable {
    Q_OBJECT

public:
    explicit SettingChangeList(Workspace& workspace);

    /// noPort for none.
    void setDevice(PortIndex endport);

private:
    void fetch();
    void showChanges(const std::vector<Event>& changes);

    Workspace& m_workspace;
    ViewRefresher* m_refresher;
    BackgroundJob m_job;
    PortIndex m_endport = noPort;
};

} // namespace ibscope

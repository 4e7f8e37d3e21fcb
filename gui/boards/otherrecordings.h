// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <map>
#include <set>

namespace ibscope {

/// The first moment in the range that the window's own source has.
Time shownStartOf(const Workspace& workspace);

/// The recordings that a board's ports are compared with.
class OtherRecordings : public QObject {
    Q_OBJECT

public:
    struct Opened {
        HistoryPtr history;
        TopologyPtr topology;
        TimeRange span;
        /// Added to its times.
        Duration shift{0};
        Phrase problem;
    };

    explicit OtherRecordings(Workspace& workspace) : m_workspace(workspace) {}

    /// Opens these and closes any other. One that does not cover the range is moved to start with it.
    void keepOpen(std::set<std::string> paths);
    /// For a file that may have changed.
    void reopen(const std::string& path);
    /// Null while it is being opened.
    const Opened* find(const std::string& path) const;
    void setShift(const std::string& path, Duration shift);

signals:
    void changed();

private:
    void openNext();

    Workspace& m_workspace;
    std::set<std::string> m_wanted;
    std::map<std::string, Opened> m_opened;
    BackgroundJob m_job;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/workspace/workspace.h"
#include "history/derived/latestreading.h"

#include <map>

namespace ibscope {

using LatestReadings = std::map<ReadItem, LatestReading>;

/// Has attributes read for as long as a widget is shown, and gives it their state at the workspace's cursor.
class ReadingFeed : public QObject {
    Q_OBJECT

public:
    ReadingFeed(Workspace& workspace, QWidget* widget);

    /// What belonged to the items before is dropped at once, so that it is never shown under another name.
    void follow(std::vector<Watch> watches);

    /// An item that has not been fetched counts as not read.
    const LatestReading& operator[](const ReadItem& item) const;

    /// Why an item has no values, and what to do about it; empty if it has them.
    QString explain(const ReadItem& item) const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void publishWatches(bool shown);
    void fetch();

    Workspace& m_workspace;
    QWidget* m_widget;
    ViewRefresher* m_refresher;
    BackgroundJob m_job;
    std::vector<Watch> m_watches;
    LatestReadings m_latest;
};

/// Discovery leaves the FEC mode unknown, and reading the FEC counters finds it out. Gives a watch for each of the
/// linked `ports` that needs one.
std::vector<Watch> watchesForFecMode(const Topology& topology, const std::vector<PortIndex>& ports);

} // namespace ibscope

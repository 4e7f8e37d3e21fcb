// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/viewrefresher.h"
#include "gui/tables/smalltable.h"
#include "gui/window/time/eventfeed.h"

namespace ibscope {

/// The newest events up to the end of the time range. Choosing one moves the time cursor to it.
class EventList : public SmallTable {
    Q_OBJECT

public:
    EventList(Workspace& workspace, const EventFeed& feed, QWidget* parent = nullptr);

private:
    void refresh();

    Workspace& m_workspace;
    const EventFeed& m_feed;
    BackgroundJob m_job;
    ViewRefresher m_refresher;
};

/// The controls of the feed's filter, for the title of the list.
QWidget* makeEventFilterBar(EventFeed& feed);

} // namespace ibscope

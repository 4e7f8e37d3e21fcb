// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <QTimer>

namespace ibscope {

using EventsPtr = std::shared_ptr<const std::vector<Event>>;

/// The history's events within the scope, in time order, fetched off the GUI thread for the time strip and the event
/// list.
class EventFeed : public QObject {
    Q_OBJECT

public:
    EventFeed(Workspace& workspace, QObject* parent);

    /// Never null.
    const EventsPtr& events() const { return m_events; }

signals:
    void changed();

private:
    void fetchIfChanged();
    void fetch();

    Workspace& m_workspace;
    EventsPtr m_events = std::make_shared<const std::vector<Event>>();
    /// The edition of the events, the number of ports and the start of the history, as they last were. The start moves
    /// when the clock is set back.
    std::optional<std::tuple<std::uint64_t, std::size_t, Time>> m_seen;
    BackgroundJob m_job;
    QTimer m_pace;
};

/// How much an event should catch the eye.
Severity severityOf(EventKind kind);

} // namespace ibscope

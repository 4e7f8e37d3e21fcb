// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/window/time/findingstarts.h"
#include "gui/window/time/timeline.h"

#include <QIcon>
#include <QTimer>

namespace ibscope {

using IncidentsPtr = std::shared_ptr<const Incidents>;

/// The history's events and the starts of its findings, in time order, as the scope and the filter leave them. They are
/// worked out off the GUI thread for the time strip and the event list.
class EventFeed : public QObject {
    Q_OBJECT

public:
    EventFeed(Workspace& workspace, QObject* parent);

    /// Never null.
    const IncidentsPtr& incidents() const { return m_incidents; }
    const IncidentFilter& filter() const { return m_filter; }
    void setFilter(IncidentFilter filter);

signals:
    void changed();

private:
    struct Fetched {
        std::vector<Event> events;
        FormerPeers formerPeers;
    };

    void fetchIfChanged();
    void fetch();
    void compose();

    Workspace& m_workspace;
    FindingStarts m_findings;
    IncidentFilter m_filter;
    std::shared_ptr<const Fetched> m_fetched = std::make_shared<const Fetched>();
    IncidentsPtr m_incidents = std::make_shared<const Incidents>();
    /// The edition of the events, the number of ports, the start of the history and the count of connections, as they
    /// last were. The start moves when the clock is set back. A fetch that a lost connection cuts off gives no events.
    std::optional<std::tuple<std::uint64_t, std::size_t, Time, std::uint64_t>> m_seen;
    BackgroundJob m_fetchJob;
    BackgroundJob m_composeJob;
    QTimer m_pace;
};

QIcon iconOf(const Incident& incident);

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/eventlist.h"

#include "gui/core/text/format.h"

#include <algorithm>
#include <ranges>

namespace ibscope {
namespace {

constexpr std::size_t mostListedEvents = 2000;

TableRow eventRow(const Event& event, const Topology& topology)
{
    const bool namesPort = event.port != noPort && topology.port(event.port).number != 0;
    TableRow row{{{.text = verbatim(dateTimeText(event.time)), .value = formatTime(event.time)},
                  {.text = describeEvent(event, topology),
                   .icon = event.kind == EventKind::Marker ? theme::icon(theme::Icon::Marker)
                                                           : theme::severityIcon(severityOf(event.kind))},
                  namesPort ? portCell(topology, event.port) : TableCell()}};
    if (event.port != noPort)
        row.subject = namesPort ? Selection::ofPort(event.port) : Selection::ofNode(topology.port(event.port).node);
    row.key =
        QStringLiteral("%1 %2 %3").arg(event.time.time_since_epoch().count()).arg(event.port).arg(int(event.kind));
    return row;
}

/// Newest first: all of them or, if they are too many, those around `focus`.
std::vector<TableRow> eventRows(const std::vector<Event>& events, const Topology& topology, Time focus)
{
    const auto before =
        static_cast<std::size_t>(std::ranges::upper_bound(events, focus, {}, &Event::time) - events.begin());
    const std::size_t end = std::min(events.size(), std::max(before + mostListedEvents / 2, mostListedEvents));
    std::vector<TableRow> rows;
    for (std::size_t i = end; i > 0 && rows.size() < mostListedEvents; --i)
        rows.push_back(eventRow(events[i - 1], topology));
    return rows;
}

} // namespace

EventList::EventList(Workspace& workspace, const EventFeed& feed, QWidget* parent)
    : SmallTable(workspace, tr("Events"), parent),
      m_workspace(workspace),
      m_feed(feed),
      m_refresher(this, [this] { refresh(); })
{
    setObjectName("eventList");
    setColumns({{phrase("Time"),
                 plainToolTip(tr("Local time. Of more than %1 events, those around the time cursor are listed.")
                                  .arg(countText(mostListedEvents)))},
                {phrase("Event")},
                {phrase("Port")}});
    setStretchColumn(1);
    m_refresher.on(&feed, &EventFeed::changed);
    m_refresher.on(&workspace, &Workspace::topologyChanged, &Workspace::scopeChanged);
    connect(&workspace, &Workspace::sourceChanged, &m_job, &BackgroundJob::cancel);
    connect(&workspace, &Workspace::cursorChanged, this, [this] {
        if (m_feed.events()->size() > mostListedEvents)
            m_refresher.request();
    });
    connect(this, &SmallTable::currentRowChanged, this, [this] {
        if (const TableRow* row = currentRow())
            m_workspace.setCursor(Time(Duration(row->key.section(u' ', 0, 0).toLongLong())));
    });
}

void EventList::refresh()
{
    setEmptyText(m_workspace.scope()
                     ? tr("No events on these hosts or the links between them. Ctrl+Shift+H shows the whole fabric's.")
                     : tr("No events yet. Links that go up or down, changed settings and your markers appear here."));
    if (!m_workspace.topology())
        return setRows({});
    m_job.run([events = m_feed.events(), topology = m_workspace.topology(),
               focus = m_workspace.cursor().value_or(Time::max())] { return eventRows(*events, *topology, focus); },
              [this](std::vector<TableRow> made) { setRows(std::move(made)); });
}

} // namespace ibscope

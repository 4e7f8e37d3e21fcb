// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/eventlist.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>
#include <ranges>

namespace ibscope {
namespace {

constexpr std::size_t mostListedEvents = 2000;

/// The single events that a row stands for.
QString foldedEventsToolTip(const Incident& incident, const Topology& topology)
{
    constexpr std::size_t most = 12;
    QStringList lines;
    for (const Event& event : std::span(incident.events).first(std::min(incident.events.size(), most)))
        lines << timeText(event.time) + u' ' + toQString(wordsOf(describeEvent(event, topology), topology));
    return lines.size() > 1 ? plainToolTip(lines.join(u'\n')) : QString();
}

TableRow eventRow(const Incident& incident, const Topology& topology)
{
    const bool namesPort = incident.port != noPort && topology.port(incident.port).number != 0;
    TableRow row{{{.text = verbatim(dateTimeText(incident.time)), .value = formatTime(incident.time)},
                  {.text = describeIncident(incident, topology),
                   .toolTip = foldedEventsToolTip(incident, topology),
                   .icon = iconOf(incident)},
                  namesPort ? portCell(topology, incident.port) : TableCell(),
                  incident.peer != noPort ? portCell(topology, incident.peer) : TableCell()}};
    if (incident.port != noPort)
        row.subject =
            namesPort ? Selection::ofPort(incident.port) : Selection::ofNode(topology.port(incident.port).node);
    row.key = QStringLiteral("%1 %2 %3")
                  .arg(incident.time.time_since_epoch().count())
                  .arg(incident.port)
                  .arg(incident.finding ? toQString(incident.finding->id)
                                        : QString::number(int(incident.events.front().kind)));
    return row;
}

/// Newest first: all of them or, if they are too many, those around `focus`.
std::vector<TableRow> eventRows(const Incidents& incidents, const Topology& topology, Time focus)
{
    const auto before =
        static_cast<std::size_t>(std::ranges::upper_bound(incidents, focus, {}, &Incident::time) - incidents.begin());
    const std::size_t end = std::min(incidents.size(), std::max(before + mostListedEvents / 2, mostListedEvents));
    std::vector<TableRow> rows;
    for (std::size_t i = end; i > 0 && rows.size() < mostListedEvents; --i)
        rows.push_back(eventRow(incidents[i - 1], topology));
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
                {phrase("Port")},
                {phrase("Peer")}});
    setStretchColumn(1);
    m_refresher.on(&feed, &EventFeed::changed);
    m_refresher.on(&workspace, &Workspace::topologyChanged, &Workspace::scopeChanged);
    connect(&workspace, &Workspace::sourceChanged, &m_job, &BackgroundJob::cancel);
    connect(&workspace, &Workspace::cursorChanged, this, [this] {
        if (m_feed.incidents()->size() > mostListedEvents)
            m_refresher.request();
    });
    connect(this, &SmallTable::currentRowChanged, this, [this] {
        if (const TableRow* row = currentRow())
            m_workspace.setCursor(Time(Duration(row->key.section(u' ', 0, 0).toLongLong())));
    });
}

void EventList::refresh()
{
    setEmptyText(!m_feed.filter().empty() ? tr("No event matches the filter.")
                 : m_workspace.scope()
                     ? tr("No events on these hosts or the links between them. Ctrl+Shift+H shows the whole fabric's.")
                     : tr("No events yet. Links that go up or down, new findings, changed settings and your markers "
                          "appear here."));
    if (!m_workspace.topology())
        return setRows({});
    m_job.run([events = m_feed.incidents(), topology = m_workspace.topology(),
               focus = m_workspace.cursor().value_or(Time::max())] { return eventRows(*events, *topology, focus); },
              [this](std::vector<TableRow> made) { setRows(std::move(made)); });
}

QWidget* makeEventFilterBar(EventFeed& feed)
{
    QLineEdit* text = makeSearchField("eventFilter", EventList::tr("Filter the events by words"), theme::Icon::Filter);
    QComboBox* show =
        makeChoice("eventKinds", EventList::tr("Events to show, here and on the time strip"),
                   {EventList::tr("All events"), EventList::tr("Warnings and errors"),
                    EventList::tr("Starts of findings"), EventList::tr("Links"), EventList::tr("Markers")});
    const auto apply = [&feed, text, show] {
        feed.setFilter({IncidentFilter::Show(show->currentIndex()), text->text().trimmed()});
    };
    QObject::connect(text, &QLineEdit::textChanged, &feed, apply);
    QObject::connect(show, &QComboBox::currentIndexChanged, &feed, apply);
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->addWidget(theme::headingLabel(EventList::tr("Events")));
    layout->addWidget(text, 1);
    layout->addWidget(show);
    return bar;
}

} // namespace ibscope

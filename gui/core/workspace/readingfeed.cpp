// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/readingfeed.h"

#include "analysis/remoteanalysis.h"

#include "gui/core/text/format.h"

#include <QEvent>

namespace ibscope {

ReadingFeed::ReadingFeed(Workspace& workspace, QWidget* widget)
    : QObject(widget),
      m_workspace(workspace),
      m_widget(widget),
      m_refresher(new ViewRefresher(widget, [this] { fetch(); }))
{
    m_refresher->on(&workspace, &Workspace::stateChanged, &Workspace::cursorChanged);
    connect(&workspace, &Workspace::sourceChanged, this, [this] { follow({}); });
    widget->installEventFilter(this);
}

void ReadingFeed::follow(std::vector<Watch> watches)
{
    if (watches == m_watches)
        return;
    m_job.cancel();
    m_latest.clear();
    m_watches = std::move(watches);
    publishWatches(m_widget->isVisible());
    m_refresher->request();
}

const LatestReading& ReadingFeed::operator[](const ReadItem& item) const
{
    static const LatestReading notRead;
    const auto found = m_latest.find(item);
    return found == m_latest.end() ? notRead : found->second;
}

QString ReadingFeed::explain(const ReadItem& item) const
{
    const Attribute& asked = attribute(item.attribute);
    const QString name = toQString(asked.name);
    const auto state = (*this)[item].state();
    if (state == SampleState::Valid)
        return {};
    if (const std::string& problem = (*this)[item].problem; !problem.empty())
        return toQString(problem);
    if (state == SampleState::Unsupported)
        return tr("This device does not support %1.").arg(name);
    if (state && asked.madClass == MadClass::Congestion)
        return tr("No reply to %1. The device may have no congestion control agent, or want a CC_Key from a key file.")
            .arg(name);
    if (state && asked.madClass == MadClass::Vendor)
        return tr("No reply to %1. The device may want a VS_Key from a key file.").arg(name);
    if (state)
        return tr("No reply to %1. It is asked again and again.").arg(name);
    if (!m_workspace.state()->live || m_workspace.cursor())
        return tr("%1 had not been read here by this time.").arg(name);
    if (m_workspace.schedule().activity != Schedule::Activity::Sweep)
        return tr("Polling is stopped. Start it again to read %1.").arg(name);
    return tr("Reading %1…").arg(name);
}

bool ReadingFeed::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Minimising hides spontaneously, and should leave no hole in a recording.
    if (!event->spontaneous() && (event->type() == QEvent::Show || event->type() == QEvent::Hide))
        publishWatches(event->type() == QEvent::Show);
    return false;
}

void ReadingFeed::publishWatches(bool shown)
{
    m_workspace.setWatches(this, shown ? m_watches : std::vector<Watch>());
}

void ReadingFeed::fetch()
{
    HistoryPtr history = m_workspace.history();
    if (!history || m_watches.empty()) {
        emit changed();
        return;
    }
    m_job.run(
        [history = std::move(history), watches = m_watches,
         time = m_workspace.cursor().value_or(Time::max())](const std::stop_token& stop) {
            std::vector<LatestReading> fetched(watches.size());
            forEachQuery(history.get(), watches.size(), [&](std::size_t index) {
                fetched[index] = latestReading(*history, watches[index].item, time, stop);
            });
            LatestReadings latest;
            for (std::size_t index = 0; index < watches.size(); ++index)
                latest[watches[index].item] = std::move(fetched[index]);
            return latest;
        },
        [this](LatestReadings latest) {
            m_latest = std::move(latest);
            emit changed();
        });
}

std::vector<Watch> watchesForFecMode(const Topology& topology, const std::vector<PortIndex>& ports)
{
    std::vector<Watch> watches;
    for (const PortIndex port : ports) {
        if (port < topology.ports().size() && topology.port(port).linked() && !topology.port(port).rsFec)
            watches.push_back({{port, AttributeId::PortExtendedSpeedsCounters}, std::chrono::seconds(15)});
    }
    return watches;
}

} // namespace ibscope

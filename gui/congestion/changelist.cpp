// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/changelist.h"

#include "gui/core/jobs/viewrefresher.h"

namespace ibscope {

SettingChangeList::SettingChangeList(Workspace& workspace)
    : SmallTable(workspace, tr("Changes of congestion settings")),
      m_workspace(workspace),
      m_refresher(new ViewRefresher(this, [this] { fetch(); }))
{
    setColumns({{phrase("Time")}, {phrase("Change of a setting")}});
    m_refresher->on(&workspace, &Workspace::rangeChanged, &Workspace::stateChanged);
}

void SettingChangeList::setDevice(PortIndex endport)
{
    if (std::exchange(m_endport, endport) == endport)
        return;
    m_job.cancel();
    setRows({});
    m_refresher->request();
}

void SettingChangeList::fetch()
{
    if (m_endport == noPort || !m_workspace.history())
        return;
    m_job.run(
        [history = m_workspace.history(), range = m_workspace.range(), endport = m_endport] {
            constexpr std::size_t mostChanges = 500;
            auto found = history->events(range);
            if (!found)
                return found;
            std::vector<Event>& changes = *found;
            // An event without a port stands for changes that were too many to list, and this device may be among them.
            std::erase_if(changes, [endport](const Event& event) {
                return event.kind != EventKind::SettingChanged || (event.port != endport && event.port != noPort);
            });
            std::ranges::reverse(changes);
            changes.resize(std::min(changes.size(), mostChanges));
            return found;
        },
        [this](const Result<std::vector<Event>>& changes) {
            setEmptyText(changes ? tr("No setting was seen to change in this time range.")
                                 : toQString(changes.error().message));
            showChanges(changes.value_or(std::vector<Event>()));
        });
}

void SettingChangeList::showChanges(const std::vector<Event>& changes)
{
    std::vector<TableRow> lines;
    for (const Event& change : changes) {
        // The attribute's name would leave no room for the fields, so it is left to the tooltip.
        const std::size_t fields = change.detail.find(": ");
        const Phrase whole = describeEvent(change, *m_workspace.topology());
        lines.push_back(
            {.cells = {{.text = verbatim(timeTextSeenFrom(change.time, m_workspace.present())),
                        .value = formatTime(change.time)},
                       {.text = fields == std::string::npos ? whole : Phrase(change.detail.substr(fields + 2)),
                        .value = change.detail,
                        .toolTip = plainToolTip(shownText(whole))}},
             .key = toQString(formatTime(change.time) + change.detail)});
    }
    setRows(std::move(lines));
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/watcher.h"

namespace ibscope {
namespace {

constexpr Duration shortestWatchPeriod = std::chrono::milliseconds(10);
/// Where nothing answers, or never will, a fast period would only fill the history with gaps.
constexpr Duration periodWithoutValues = std::chrono::seconds(1);

} // namespace

void Watcher::setWatches(const std::vector<Watch>& watches)
{
    const Topology& topology = m_context.topology();
    std::map<ReadItem, std::optional<Duration>> periods;
    std::vector<ReadItem> items;
    for (Watch watch : watches) {
        if (watch.item.port >= topology.ports().size())
            continue;
        if (!attribute(watch.item.attribute).perPort)
            watch.item.port = topology.endportOf(watch.item.port);
        items.push_back(watch.item);
        auto& period = periods[watch.item];
        if (watch.period)
            period = std::max(shortestWatchPeriod, std::min(*watch.period, period.value_or(Duration::max())));
    }

    m_ofMany = areOfManyDevices(topology, items);
    std::map<ReadItem, EntryPtr> entries;
    for (const auto& [item, period] : periods) {
        const auto known = m_entries.find(item);
        if (known != m_entries.end() && known->second->period == period)
            entries.insert(*known);
        else
            read(item, entries[item] = std::make_shared<Entry>(Entry{period}), m_context.now());
    }
    m_entries = std::move(entries);
}

void Watcher::sweepStarted()
{
    for (const auto& [item, entry] : m_entries) {
        if (!entry->busy)
            read(item, entry, m_context.now());
    }
}

void Watcher::read(ReadItem item, const EntryPtr& entry, Time due)
{
    entry->busy = m_context.schedule.activity == Schedule::Activity::Sweep;
    if (!entry->busy)
        return;
    using LidCheck = ReadOptions::LidCheck;
    const ReadOptions options{.lidCheck = entry->period ? LidCheck::LastSweep : LidCheck::RunningSweep,
                              .ofMany = m_ofMany};
    // Weak, so that taking an entry off the list ends its round.
    m_reader.read(item, options, [this, item, due, weak = std::weak_ptr(entry)](const Readings& readings) {
        const EntryPtr current = weak.lock();
        if (!current)
            return;
        current->busy = current->period.has_value();
        if (!current->period)
            return;
        const bool hasValues = readings.front().state == SampleState::Valid;
        const Time next =
            std::max(due + std::max(*current->period, hasValues ? Duration(0) : periodWithoutValues), m_context.now());
        m_context.timers.at(next, [this, item, next, weak] {
            if (const EntryPtr still = weak.lock())
                read(item, still, next);
        });
    });
}

} // namespace ibscope

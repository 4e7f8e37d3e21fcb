// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/watchregistry.h"

namespace ibscope {

void WatchRegistry::set(QObject* owner, std::vector<Watch> watches)
{
    const auto [entry, isNew] = m_watches.try_emplace(owner);
    if (isNew) {
        connect(owner, &QObject::destroyed, this, [this, owner] {
            if (!m_watches.extract(owner).mapped().empty())
                emit changed();
        });
    }
    if (entry->second == watches)
        return;
    entry->second = std::move(watches);
    emit changed();
}

void WatchRegistry::clear()
{
    for (auto& [owner, list] : m_watches)
        list.clear();
}

std::vector<Watch> WatchRegistry::merged() const
{
    std::map<ReadItem, std::optional<Duration>> quickest;
    for (const auto& [owner, list] : m_watches) {
        for (const Watch& watch : list) {
            auto& period = quickest.try_emplace(watch.item, watch.period).first->second;
            if (watch.period && (!period || *watch.period < *period))
                period = watch.period;
        }
    }
    std::vector<Watch> all;
    all.reserve(quickest.size());
    for (const auto& [item, period] : quickest)
        all.push_back({item, period});
    return all;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/settingrounds.h"

#include <algorithm>

namespace ibscope::detection {

/// Devices that are silent or left alone give no reading, so a round also ends when it reaches a device again.
bool SettingRounds::Round::isComplete() const
{
    const auto cameRound = [](const auto& entry) { return entry.second.cameRound; };
    const auto reachedAll = [this](const auto& entry) {
        const auto found = progress.find(entry.first);
        return found != progress.end() && found->second.endports.size() >= entry.second;
    };
    return !progress.empty() && (std::ranges::all_of(progress, cameRound) || std::ranges::all_of(expected, reachedAll));
}

bool SettingRounds::take(const Readings& readings, const Topology& topology)
{
    bool changed = false;
    for (const Reading& reading : readings) {
        if (!reading.isCollected())
            changed |= m_settings.take(reading);
        else if (holdsSettings(reading.attribute) && reading.port < topology.ports().size())
            holdBack(reading, topology);
    }
    // Not sooner, since the blocks of a table come together.
    for (const AuditKind kind : {AuditKind::Switches, AuditKind::Adapters, AuditKind::Algorithms}) {
        Round& round = m_rounds[static_cast<std::size_t>(kind)];
        if (!round.isComplete())
            continue;
        round = {};
        changed |= m_settings.release(topology, kind);
    }
    return changed;
}

void SettingRounds::holdBack(const Reading& reading, const Topology& topology)
{
    const AuditKind kind = auditKindOf(topology, {reading.port, reading.attribute});
    Round& round = m_rounds[static_cast<std::size_t>(kind)];
    if (m_settings.holdBack(reading) && round.expected.empty()) {
        for (const ReadItem& item : congestionAuditItems(topology)) {
            if (auditKindOf(topology, item) == kind)
                ++round.expected[item.attribute];
        }
    }
    if (!round.expected.empty() && reading.block == 0) {
        Progress& progress = round.progress[reading.attribute];
        progress.cameRound |= !progress.endports.insert(reading.port).second;
    }
}

} // namespace ibscope::detection

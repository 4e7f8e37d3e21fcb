// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/sharedacknowledgements.h"

#include "alerts/jsonfile.h"

namespace ibscope {

Result<void> SharedAcknowledgements::load()
{
    return readJsonFile(m_file, [this](const JsonValue& stored) {
        for (const JsonValue& each : stored) {
            add({each.at("finding"), Time(Duration(each.at("time_us").get<Duration::rep>())), each.at("user"),
                 each.at("note")},
                static_cast<Severity>(each.at("severity").get<int>()));
        }
        m_unsaved = false;
    });
}

Result<void> SharedAcknowledgements::save()
{
    const std::scoped_lock saving(m_saving);
    std::unique_lock lock(m_mutex);
    if (!std::exchange(m_unsaved, false))
        return {};
    JsonValue stored = JsonValue::array();
    for (const auto& [id, entry] : m_entries) {
        stored.push_back({{"finding", id},
                          {"severity", static_cast<int>(entry.severity)},
                          {"time_us", entry.said.time.time_since_epoch().count()},
                          {"user", entry.said.user},
                          {"note", entry.said.note}});
    }
    lock.unlock();
    auto saved = writeJsonFile(m_file, stored);
    lock.lock();
    m_unsaved = m_unsaved || !saved;
    return saved;
}

void SharedAcknowledgements::add(Acknowledgement acknowledgement, Severity severity)
{
    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_entries[acknowledgement.finding];
    entry = {std::move(acknowledgement), severity};
    m_unsaved = true;
}

bool SharedAcknowledgements::remove(const std::string& finding)
{
    const std::scoped_lock lock(m_mutex);
    const bool found = m_entries.erase(finding) > 0;
    m_unsaved = m_unsaved || found;
    return found;
}

void SharedAcknowledgements::removeIf(const std::function<bool(const std::string&, Severity)>& ends)
{
    const std::scoped_lock lock(m_mutex);
    if (std::erase_if(m_entries, [&](const auto& entry) { return ends(entry.first, entry.second.severity); }) > 0)
        m_unsaved = true;
}

std::vector<Acknowledgement> SharedAcknowledgements::list() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Acknowledgement> all;
    all.reserve(m_entries.size());
    for (const auto& [id, entry] : m_entries)
        all.push_back(entry.said);
    return all;
}

} // namespace ibscope

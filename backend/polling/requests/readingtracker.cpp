// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/readingtracker.h"

#include "polling/counters/decoding.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

/// A subnet manager changes a setting on every device at once.
constexpr std::size_t mostChangesListed = 8;

} // namespace

void ReadingTracker::track(Reading& reading)
{
    const auto& fields = attribute(reading.attribute).fields;
    if (!holdsSettings(reading.attribute) &&
        std::ranges::find(fields, FieldRole::Counter, &Field::role) == fields.end())
        return;
    Values& last = m_last[{reading.port, reading.attribute, reading.block}];
    if (last) {
        markResets(reading, *last);
        if (std::string change = describeSettingChange(*last, reading); !change.empty())
            publishChange(reading, std::move(change));
    }
    last = share(reading);
}

ReadingTracker::Values ReadingTracker::share(const Reading& reading)
{
    const auto& fields = attribute(reading.attribute).fields;
    std::vector<std::uint64_t> values = reading.values;
    for (std::size_t index = 0; index < fields.size(); ++index)
        values[index] = fields[index].role == FieldRole::Selector ? 0 : values[index];
    Values& newest = m_newest[{reading.attribute, reading.block}];
    if (!newest || *newest != values)
        newest = std::make_shared<const std::vector<std::uint64_t>>(std::move(values));
    return newest;
}

void ReadingTracker::publishChange(const Reading& reading, std::string change)
{
    std::size_t count = 0;
    if (reading.isCollected()) {
        Changes& changes = m_changes[reading.attribute];
        if (reading.time >= changes.until)
            changes = {reading.time + reading.period};
        count = ++changes.count;
    }
    if (count <= mostChangesListed)
        m_outbox.publish(Event{reading.time, EventKind::SettingChanged, reading.port, std::move(change)});
    else if (count == mostChangesListed + 1)
        m_outbox.publishEvent(EventKind::SettingChanged, noPort, std::string(attribute(reading.attribute).name));
}

void ReadingTracker::track(const Reading& reading, Facts facts)
{
    if (facts.list.empty())
        return;
    std::size_t hash = 0;
    for (const Fact& each : facts.list)
        hash = hash * 31 + std::hash<std::string>()(each.text);
    const auto [known, isNew] =
        m_facts.try_emplace({reading.port, reading.attribute}, KnownFacts{facts.list.front().owner, hash});
    if (std::exchange(known->second.hash, hash) == hash && !isNew)
        return;
    m_factNames.try_emplace(reading.attribute, facts);
    if (reading.attribute == AttributeId::Module)
        followSerial(reading, facts);
    m_outbox.publishFacts(std::move(facts));
}

void ReadingTracker::followSerial(const Reading& reading, const Facts& facts)
{
    const auto serial = std::ranges::find(facts.list, std::string_view(fact::serial), &Fact::name);
    if (serial == facts.list.end() || serial->text.empty())
        return;
    if (const std::string before = std::exchange(m_serials[reading.port], serial->text);
        !before.empty() && before != serial->text)
        m_outbox.publish(Event{reading.time, EventKind::ModuleReplaced, reading.port, before + " -> " + serial->text});
}

void ReadingTracker::forget(PortIndex port)
{
    m_serials.erase(port);
    m_last.erase(m_last.lower_bound({port, AttributeId{}, 0}), m_last.lower_bound({port + 1, AttributeId{}, 0}));
    for (auto known = m_facts.lower_bound({port, AttributeId{}}); known != m_facts.end() && known->first.port == port;
         known = m_facts.erase(known)) {
        Facts ended;
        for (const Fact& each : m_factNames[known->first.attribute].list)
            ended.list.push_back({known->second.owner, each.name, {}});
        m_outbox.publishFacts(std::move(ended));
    }
}

} // namespace ibscope

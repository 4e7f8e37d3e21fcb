// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archive/intake.h"

#include "base/overloaded.h"

namespace ibscope::store {

Intake::Intake(Duration period, std::optional<Time> earlier, Sink sink)
    : m_period(period),
      m_sink(std::move(sink)),
      m_stored(earlier),
      m_ownFrom(earlier ? *earlier + Duration(1) : Time::min()),
      m_resumed(earlier),
      m_gapUnmarked(earlier),
      m_paused(earlier)
{
}

void Intake::take(const Update& update, bool backlogged)
{
    std::visit(Overloaded{[&](const SweepPtr& sweep) { takeSweep(sweep, backlogged); },
                          [&](const Readings& readings) { takeReadings(readings, backlogged); },
                          [&](const Event& event) { takeEvent(event); },
                          [&](const WithdrawnSamples& withdrawn) { takeWithdrawal(withdrawn); },
                          [&](const ForwardingTables& tables) { takeTables(tables); },
                          [&](const auto&) { m_sink(update); }},
               update);
}

void Intake::takeSweep(const SweepPtr& sweep, bool backlogged)
{
    constexpr Duration shortestClockTrouble = std::chrono::minutes(10);
    const Time now = sweep->started;
    const Duration spacing = now - std::exchange(m_seen, now).value_or(now);
    if (m_stored && now <= *m_stored) {
        noteClockBehind(now);
        return leaveOut(*sweep);
    }
    if (std::exchange(m_behind, false))
        m_clockTrouble->sentence = localized("The clock was behind the archive, which has a gap for that time.");
    if (m_clockTrouble && now - m_clockSoundSince > shortestClockTrouble)
        m_clockTrouble.reset();
    // The sweep that is nearest to its turn, so that jitter costs none.
    const bool due = m_gapUnmarked || !m_stored || now - *m_stored >= m_period - spacing / 2;
    if (!due || backlogged) {
        m_dropped += due ? 1 : 0;
        m_paused |= due;
        return leaveOut(*sweep);
    }
    if (std::exchange(m_gapUnmarked, false)) {
        m_sink(
            Event{*m_stored + Duration(1), EventKind::SourceLost, noPort, localized("The collector was not running.")});
        m_sink(Event{now, EventKind::SourceRestored});
    }
    if (m_dropped > 0)
        m_sink(Event{now, EventKind::SamplesDropped, noPort, std::to_string(std::exchange(m_dropped, 0))});
    m_stored = now;
    m_sink(withWhatWasLeftOut(sweep));
    for (ForwardingTables& tables : std::exchange(m_tables, {}))
        m_sink(std::move(tables));
}

void Intake::noteClockBehind(Time now)
{
    m_behind = m_paused = true;
    m_ownFrom = *m_stored + Duration(1);
    m_clockSoundSince = *m_stored;
    m_clockTrouble = ArchiveTrouble{
        ArchiveTrouble::Kind::ClockStepped, m_clockTrouble ? m_clockTrouble->since : now,
        localized("The clock is behind the archive's last sweep, so no samples are stored until {}. If that time is "
                  "wrong, move the archive away to begin a new one.",
                  formatTime(*m_stored))};
}

void Intake::leaveOut(const Sweep& sweep)
{
    m_paused |= sweep.afterPause;
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        const PortSample& sample = sweep.ports[port];
        if (const CounterMask resets = countersIn(sample.states, SampleState::Reset); resets != 0)
            m_resets[port] |= resets;
        if (!m_behind && !sweep.topology->port(port).linked() && countersWithValue(sample.states) != 0)
            m_portsDown[port] = sample;
    }
}

SweepPtr Intake::withWhatWasLeftOut(const SweepPtr& sweep)
{
    if (!m_paused && m_resets.empty() && m_portsDown.empty())
        return sweep;
    auto marked = std::make_shared<Sweep>(*sweep);
    marked->afterPause |= std::exchange(m_paused, false);
    for (const auto& [port, sample] : std::exchange(m_portsDown, {})) {
        if (!sweep->topology->port(port).linked() && countersWithValue(sweep->ports[port].states) == 0)
            marked->ports[port] = sample;
    }
    // A reset waits for the counter's next value.
    for (auto& [port, resets] : m_resets) {
        CounterStates& states = marked->ports[port].states;
        for (CounterMask rest = resets & countersIn(states, SampleState::Valid); rest != 0; rest &= rest - 1)
            states[firstOf(rest)] = SampleState::Reset;
        resets &= ~countersWithValue(states);
    }
    std::erase_if(m_resets, [](const auto& each) { return each.second == 0; });
    return marked;
}

void Intake::takeReadings(Readings readings, bool backlogged)
{
    Readings admitted;
    for (Reading& reading : readings) {
        if (admit(reading, backlogged))
            admitted.push_back(std::move(reading));
    }
    if (!admitted.empty())
        m_sink(std::move(admitted));
}

bool Intake::admit(Reading& reading, bool backlogged)
{
    const auto [entry, isNew] = m_series.try_emplace(ReadingKey::of(reading));
    Series& series = entry->second;
    series.paused |= reading.afterPause || (isNew && m_resumed);
    series.resets.resize(std::max(series.resets.size(), reading.states.size()));
    // Of settings, logs and hardware samples, every change is news.
    const AttributeId id = reading.attribute;
    const bool repeats = !holdsSettings(id) && id != AttributeId::PortSamplesResult &&
                         id != AttributeId::PortSamplesControl && id != AttributeId::SwitchCongestionLog &&
                         id != AttributeId::CaCongestionLog;
    const bool lost = m_behind || reading.time < m_ownFrom || (backlogged && repeats);
    series.paused |= lost;
    const bool early = (repeats || reading.values == series.values) && series.stored != Time::min() &&
                       reading.time - series.stored < m_period * 19 / 20;
    for (std::size_t field = 0; field < reading.states.size(); ++field) {
        SampleState& state = reading.states[field];
        if (series.resets[field] && state == SampleState::Valid)
            state = SampleState::Reset;
        series.resets[field] = (lost || early) && (series.resets[field] || state == SampleState::Reset);
    }
    if (lost || early)
        return false;
    reading.afterPause = std::exchange(series.paused, false);
    if (reading.isCollected())
        reading.period = std::max(reading.period, m_period);
    series.stored = reading.time;
    if (!repeats)
        series.values = reading.values;
    return true;
}

void Intake::takeEvent(const Event& event)
{
    m_sink(event);
    if (event.kind != EventKind::ClockStepped || m_behind)
        return;
    m_clockSoundSince = event.time;
    m_clockTrouble = ArchiveTrouble{
        ArchiveTrouble::Kind::ClockStepped, event.time,
        localized("The clock was set by {}. The archive has a gap there, and has lost nothing.", event.detail)};
}

/// Samples of an earlier run or clock setting may have times in the same range, and must not be withdrawn.
void Intake::takeWithdrawal(WithdrawnSamples withdrawn)
{
    m_portsDown.erase(withdrawn.port);
    withdrawn.range.from = std::max(withdrawn.range.from, m_ownFrom);
    if (withdrawn.range.from <= withdrawn.range.to)
        m_sink(withdrawn);
}

/// A state is filed under the sweep before it. Routes that were read after a change must not show with a sweep from
/// before that.
void Intake::takeTables(const ForwardingTables& tables)
{
    if (m_seen == m_stored)
        return m_sink(tables);
    if (tables.standsAlone || tables.outdatesEarlier)
        m_sink(ForwardingTables{.standsAlone = tables.standsAlone, .outdatesEarlier = tables.outdatesEarlier});
    if (tables.standsAlone)
        m_tables.clear();
    m_tables.push_back(tables);
}

} // namespace ibscope::store

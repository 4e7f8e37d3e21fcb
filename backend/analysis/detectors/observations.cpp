// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/observations.h"

#include "history/rates.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Across a longer interval a host can reboot and count past its old values unseen.
constexpr Duration longestSteadyInterval = 20s;

void smoothInto(float& average, std::optional<double> value, Duration interval)
{
    constexpr double settlingSeconds = 3;
    const double weight = average < 0 ? 1 : toSeconds(interval) / (toSeconds(interval) + settlingSeconds);
    if (value)
        average += static_cast<float>(weight * (std::min(*value, 1.0) - average));
}

bool hasFallen(const Sample& earlier, const Sample& later)
{
    return later.state == SampleState::Reset ||
           (hasValue(earlier.state) && hasValue(later.state) && later.value < earlier.value);
}

bool haveSameErrors(const PortSample& first, const PortSample& second)
{
    constexpr std::size_t from = indexOf(Counter::SymbolErrors);
    constexpr std::size_t wait = indexOf(Counter::XmitWait);
    return std::equal(&first.values[from], &first.values[wait], &second.values[from]) &&
           first.values[indexOf(Counter::Qp1Dropped)] == second.values[indexOf(Counter::Qp1Dropped)];
}

void copyCounters(const PortSample& from, PortSample& to, std::size_t first, std::size_t count)
{
    std::copy_n(&from.values[first], count, &to.values[first]);
    std::copy_n(&from.states[first], count, &to.states[first]);
}

} // namespace

bool Observations::take(const TopologyPtr& topology)
{
    if (topology == m_topology || (m_topology && topology->version < m_topology->version))
        return false;
    const std::size_t count = topology->ports().size();
    m_tracks.resize(count);
    m_latest.resize(count);
    for (PortIndex index = 0; index < count; ++index) {
        const Port& port = topology->port(index);
        PortTrack& track = m_tracks[index];
        if (port.peer != noPort)
            track.farEnd = port.peer;
        if (m_sweep && port.linked() != (index < m_topology->ports().size() && m_topology->port(index).linked())) {
            track.linkChangedAt = now();
            track.load = track.wait = -1;
        }
    }
    m_topology = topology;
    m_hostCabling = surveyHostCabling(*topology);
    m_expectation.take(topology, now());
    return true;
}

void Observations::takeHardware(const Update& update)
{
    m_hardwareChanges = m_hardware.take(update);
    m_cableCoverage.take(update, m_hardware, m_hardwareChanges);
    m_watch.cableEndsRead = m_cableCoverage.read();
    m_watch.cableEndsUnread = m_cableCoverage.unread();
}

void Observations::take(const UnmetLinks& unmet)
{
    m_expectation.take(unmet);
    m_watch.recall = unmet.recall;
    m_watch.memoryProblem = unmet.problem;
}

void Observations::take(const SweepPtr& sweep)
{
    if (m_sweepCount++ == 0)
        m_start = sweep->started;
    const bool newMinute = std::chrono::floor<std::chrono::minutes>(sweep->started) > now();
    m_sweep = sweep;
    m_finished = m_watch.contactLost = m_watch.snapshot = false;
    m_watch.since = m_watch.since.value_or(now());
    // Sweeps start a little early or late.
    m_watch.longEnough = ++m_sweepsWatched >= fullWatchSweeps && now() - *m_watch.since >= fullWatchLength - 20ms;

    std::vector<ErrorGrowth> grown;
    for (PortIndex port = 0; port < std::min(sweep->ports.size(), m_tracks.size()); ++port)
        takePort(port, sweep->ports[port], grown);
    std::erase_if(grown, [this](const ErrorGrowth& growth) { return isDueToLinkDown(growth); });
    for (const ErrorGrowth& growth : grown)
        m_logs[indexOf(growth.counter)][growth.port].add({growth.range, growth.amount, growth.afterReset});
    m_newGrowth = std::move(grown);

    if (!newMinute)
        return;
    for (ErrorLogs& logs : m_logs) {
        for (auto& [port, log] : logs)
            log.dropEndingBefore(now() - rememberedFor);
        std::erase_if(logs, [](const auto& entry) { return entry.second.empty(); });
    }
}

void Observations::finish()
{
    m_finished = true;
    // Only a dump's sweeps take no MADs.
    m_watch.snapshot = m_sweep && m_sweepCount <= (m_sweep->madsSent == 0 ? 2U : 1U);
}

void Observations::takePort(PortIndex port, const PortSample& sample, std::vector<ErrorGrowth>& grown)
{
    constexpr std::size_t trafficCounters = indexOf(Counter::SymbolErrors);
    PortTrack& track = m_tracks[port];
    PortSample& latest = m_latest[port];
    const bool trafficCame = sample[Counter::XmitData].state != SampleState::NoReply;
    const bool errorsCame = sample[Counter::SymbolErrors].state != SampleState::NoReply;
    track.steady = track.restarted = false;
    if (sample.damaged()) {
        m_watch.samplesLost = true;
        return;
    }
    track.missedErrors = hasErrorCounters(sample) ? 0 : track.missedErrors + 1;
    track.errorsSeenAt = hasErrorCounters(sample) ? now() : track.errorsSeenAt;
    if (!trafficCame && !errorsCame) {
        if (++track.missedSweeps >= 3)
            track.load = track.wait = -1;
        return;
    }

    const auto words = ratePerSecond(latest[Counter::XmitData], sample[Counter::XmitData]);
    const auto load = words ? shareOfLink(*words, m_topology->port(port).rate) : std::nullopt;
    track.restarted = hasFallen(latest[Counter::XmitData], sample[Counter::XmitData]);
    track.steady = track.missedSweeps == 0 && !track.restarted && isWithin(track.answeredAt, longestSteadyInterval);
    track.missedSweeps = 0;
    track.answeredAt = now();

    if (trafficCame) {
        smoothInto(track.load, load, sample.trafficTime - latest.trafficTime);
        if (sample[Counter::XmitData].state == SampleState::Saturated)
            track.load = -1;
    }
    if (errorsCame) {
        takeWait(port, sample);
        if (track.restarted && hasValue(latest[Counter::SymbolErrors].state))
            track.unseen = {latest.errorTime, sample.errorTime};
        if (!haveSameErrors(latest, sample) || !hasErrorCounters(latest))
            takeErrors(port, sample, grown);
        copyCounters(sample, latest, trafficCounters, counterCount - trafficCounters);
        latest.widthsDiffer = sample.widthsDiffer;
        latest.errorTime = sample.errorTime;
    }
    if (trafficCame) {
        copyCounters(sample, latest, 0, trafficCounters);
        latest.trafficTime = sample.trafficTime;
    }
}

void Observations::takeWait(PortIndex port, const PortSample& sample)
{
    const Sample earlier = m_latest[port][Counter::XmitWait];
    const Sample later = sample[Counter::XmitWait];
    const auto ticks = ratePerSecond(earlier, later);
    if (!ticks) {
        // A counter that filled while the port was stalled keeps the last estimate, but not for ever.
        if (later.state == SampleState::Saturated && m_tracks[port].wait > 0)
            smoothInto(m_tracks[port].wait, 0, (later.time - earlier.time) / 10);
        return;
    }
    const bool counts = later.value - earlier.value > threshold(Counter::XmitWait);
    const std::optional<double> share = counts ? leastLostShare(*ticks, *m_topology, port) : 0;
    smoothInto(m_tracks[port].wait, share, later.time - earlier.time);
}

void Observations::takeErrors(PortIndex port, const PortSample& sample, std::vector<ErrorGrowth>& grown)
{
    const PortSample& latest = m_latest[port];
    m_tracks[port].errorsChangedAt = sample.errorTime;
    bool anyErrors = false;
    for (const Counter counter : allCounters) {
        if (!isError(counter))
            continue;
        anyErrors = anyErrors || sample[counter].value > 0;
        const ErrorGrowth step{port,
                               counter,
                               {latest.errorTime, sample.errorTime},
                               leastGrowth(latest[counter], sample[counter]),
                               hasFallen(latest[counter], sample[counter])};
        if (step.afterReset && hasValue(latest[counter].state))
            m_tracks[port].unseen = step.range;
        if (const auto log = m_logs[indexOf(counter)].find(port); step.afterReset && log != logs(counter).end())
            log->second.noteReset();
        if (step.amount == 0)
            continue;
        if (counter == Counter::LinkDowned)
            m_tracks[port].linkChangedAt = now();
        grown.push_back(step);
    }
    if (anyErrors)
        m_portsWithErrors.insert(port);
    else
        m_portsWithErrors.erase(port);
}

/// A link that really goes down, as at a reboot, counts symbol errors and discards on the way.
bool Observations::isDueToLinkDown(const ErrorGrowth& growth) const
{
    if (growth.counter == Counter::LinkDowned)
        return false;
    const PortTrack& track = m_tracks[growth.port];
    const bool changedJustNow = track.linkChangedAt >= growth.range.from - 1s;
    const bool bothSteady = track.steady && track.farEnd != noPort && m_tracks[track.farEnd].steady;
    return changedJustNow && !bothSteady;
}

void Observations::take(const WithdrawnSamples& withdrawn)
{
    if (withdrawn.port >= m_tracks.size())
        return;
    for (ErrorLogs& logs : m_logs) {
        const auto found = logs.find(withdrawn.port);
        if (found == logs.end())
            continue;
        found->second.dropEndingFrom(withdrawn.range.from);
        if (found->second.empty())
            logs.erase(found);
    }
    PortTrack& track = m_tracks[withdrawn.port];
    PortSample kept;
    // Error counters that have not moved since before the range are still this port's, and show what grew meanwhile.
    if (track.errorsChangedAt < withdrawn.range.from) {
        for (const Counter counter : allCounters)
            copyCounters(m_latest[withdrawn.port], kept, indexOf(counter), isError(counter) ? 1 : 0);
        kept.errorTime = std::min(m_latest[withdrawn.port].errorTime, withdrawn.range.from);
    } else {
        m_portsWithErrors.erase(withdrawn.port);
    }
    m_latest[withdrawn.port] = kept;
    track.load = track.wait = -1;
    track.missedSweeps = 0;
}

void Observations::forgetGrowth(PortIndex port)
{
    m_newGrowth.clear();
    if (port != noPort) {
        for (ErrorLogs& logs : m_logs) {
            for (const PortIndex end : endsOf(port))
                logs.erase(end);
        }
    } else if (m_sweep) {
        m_logs = {};
        m_watch.since = now();
        m_watch.longEnough = false;
        m_sweepsWatched = 1;
    }
}

bool Observations::isSeenWithin(PortIndex port, Time time, Duration span) const
{
    if (time == Time::min())
        return false;
    // A port that is down counts nothing, and has a finding of its own.
    const Time seenUntil = m_topology->port(port).linked() ? std::max(m_tracks[port].errorsSeenAt, time) : now();
    const TimeRange& unseen = m_tracks[port].unseen;
    return seenUntil - time - (unseen.to > time ? unseen.to - std::max(unseen.from, time) : 0s) < span;
}

const GrowthLog* Observations::reportableLog(PortIndex port, Counter counter) const
{
    const auto found = logs(counter).find(port);
    return found != logs(counter).end() && found->second.sum() > threshold(counter) ? &found->second : nullptr;
}

PortIndex Observations::cableOf(PortIndex port) const
{
    const PortIndex far = m_tracks[port].farEnd;
    if (far == noPort || m_tracks[far].farEnd != port)
        return port;
    const auto rank = [this](PortIndex end) {
        return std::pair(!m_topology->nodeOf(end).isSwitch(), m_topology->idOf(end));
    };
    return rank(port) < rank(far) ? port : far;
}

std::vector<PortIndex> Observations::endsOf(PortIndex port) const
{
    const PortIndex far = m_tracks[port].farEnd;
    return far == noPort ? std::vector{port} : std::vector{port, far};
}

bool Observations::hasCable(PortIndex port) const
{
    const Node& node = m_topology->nodeOf(port);
    return m_topology->port(port).linked() || (node.isSwitch() && node.present && m_tracks[port].farEnd != noPort);
}

bool Observations::isHostLink(PortIndex port) const
{
    const PortIndex far = m_tracks[port].farEnd;
    return far == noPort || !m_topology->nodeOf(port).isSwitch() || !m_topology->nodeOf(far).isSwitch();
}

bool Observations::isSettled(PortIndex port) const
{
    const PortIndex far = m_tracks[port].farEnd;
    const Time changed =
        std::max(m_tracks[port].linkChangedAt, far == noPort ? Time::min() : m_tracks[far].linkChangedAt);
    return !isWithin(changed, isHostLink(port) ? 90s : 10s);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/widthtracker.h"

#include "polling/counters/widths.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

std::uint64_t gapBetween(std::uint64_t first, std::uint64_t second)
{
    return std::max(first, second) - std::min(first, second);
}

} // namespace

WidthTracker::Change WidthTracker::Width::advance(const Sample& next)
{
    const bool wasSkipped = std::exchange(skipped, !hasValue(next.state));
    if (skipped)
        return {};
    const Sample before = std::exchange(last, next);
    const std::uint64_t owed = std::exchange(behind, 0);
    if (next.state == SampleState::Reset)
        last.state = SampleState::Valid;
    if (!hasValue(before.state) || isImpossibleCount(before.value) != isImpossibleCount(next.value))
        return {.first = true};

    Change change;
    if (isImpossibleCount(next.value)) {
        // A counter with an impossible value may still grow correctly.
        change.moved = next.value - before.value <= allOnes(32) ? next.value - before.value : 0;
    } else {
        change.cleared = next.state == SampleState::Reset || next.value < before.value;
        change.moved = change.cleared ? next.value : next.value - before.value;
    }
    // A width that was only read too early has caught up in full by now. Less than that is growth of its own.
    const bool follows =
        wasSkipped || next.state == SampleState::Saturated || (!change.cleared && change.moved >= owed);
    change.growth = change.moved - (follows ? std::min(change.moved, owed) : 0);
    return change;
}

void WidthTracker::Track::advance(Sample nextNarrow, PortSample& sample)
{
    const Sample nextWide = sample[counter];
    if (narrowClearSeen && hasValue(nextNarrow.state) &&
        (nextNarrow.time >= *narrowClearSeen || nextNarrow.value < narrow.last.value)) {
        narrowClearSeen.reset();
        if (nextNarrow.state == SampleState::Valid)
            nextNarrow.state = SampleState::Reset;
    }
    const Change ofNarrow = narrow.advance(nextNarrow);
    const Change ofWide = wide.advance(nextWide);
    const std::uint64_t growth = std::max(ofNarrow.growth, ofWide.growth);
    wideCounts |= ofWide.moved > 0;
    value += growth;

    mergeWidths(counter, narrow.last, wide.last, sample);
    const Sample greater = sample[counter];
    const bool narrowIsFull = greater.state == SampleState::Saturated;
    if (ofNarrow.first || ofWide.first)
        value = std::max(value, greater.value);
    // After a clear the value either goes on or starts again, whichever keeps it nearer to the greater width.
    const bool restarts = (ofNarrow.cleared || ofWide.cleared) && !narrowIsFull &&
                          gapBetween(greater.value, growth) < gapBetween(greater.value, value);
    if (restarts) {
        value = growth;
    } else if (ofNarrow.first && ofWide.first) {
        Width& earlier = nextNarrow.time < nextWide.time ? narrow : wide;
        earlier.behind = narrowIsFull ? 0 : value - std::min(value, earlier.last.value);
    } else {
        narrow.behind += growth - ofNarrow.growth;
        wide.behind += growth - ofWide.growth;
    }

    if (!narrow.skipped) {
        // Counters that both grow differ a little, by what came between the two replies.
        differ = sample.widthsDifferIn(counter) &&
                 gapBetween(narrow.last.value, wide.last.value) > std::min(ofNarrow.moved, ofWide.moved);
        narrowCountsAlone =
            differ && (narrowCountsAlone || ofNarrow.growth > ofWide.moved || greater.value == narrow.last.value);
    }
    sample.widthsDiffer &= static_cast<std::uint16_t>(~widthBitOf(counter));
    if (differ)
        sample.widthsDiffer |= widthBitOf(counter);
    if (!hasValue(greater.state))
        return;
    sample.values[indexOf(counter)] = value;
    if (restarts || (ofNarrow.first && nextWide.state == SampleState::Reset))
        sample.states[indexOf(counter)] = SampleState::Reset;
    else if (narrowIsFull && wideCounts && wide.last.value != 0)
        sample.states[indexOf(counter)] = SampleState::Valid;
}

void WidthTracker::merge(PortIndex port, PortSample& sample, const NarrowErrors& narrow)
{
    if (port >= m_ports.size())
        m_ports.resize(port + 1);
    PortTracks& known = m_ports[port];
    for (const Counter counter : allCounters) {
        const Sample wide = sample[counter];
        if (!isError(counter) || !hasValue(wide.state))
            continue;
        auto track = std::ranges::find(known.tracks, counter, &Track::counter);
        if (track == known.tracks.end()) {
            if (wide.value == 0 && narrow.valueOf(counter) == 0)
                continue;
            const auto zeroIf = [](bool read) {
                return Width{.last = {.state = read ? SampleState::Valid : SampleState::NoReply}};
            };
            track = known.tracks.insert(track, Track{counter, zeroIf(known.narrowKnown), zeroIf(known.wideKnown)});
        }
        track->advance(narrow[counter], sample);
    }
    // The 32 bits of the narrow XmitWait fill within seconds, so it cannot replace the wide one.
    if (isImpossibleCount(sample[Counter::XmitWait].value))
        mergeWidths(Counter::XmitWait, {}, sample[Counter::XmitWait], sample);
    known.wideKnown = true;
    known.narrowKnown |= narrow.answered;
}

bool WidthTracker::dependsOnNarrow(PortIndex port) const
{
    return port < m_ports.size() && std::ranges::any_of(m_ports[port].tracks, &Track::narrowCountsAlone);
}

NarrowErrors WidthTracker::lastNarrowOf(PortIndex port) const
{
    NarrowErrors last;
    if (port < m_ports.size()) {
        for (const Track& track : m_ports[port].tracks)
            last.values[NarrowErrors::placeOf(track.counter)] = static_cast<std::uint16_t>(track.narrow.last.value);
    }
    return last;
}

bool WidthTracker::hasMoved(PortIndex port, const NarrowErrors& narrow) const
{
    return narrow.answered && narrow.values != lastNarrowOf(port).values;
}

bool WidthTracker::hasNarrowGrown(PortIndex port, Counter counter, const NarrowErrors& narrow) const
{
    return narrow.valueOf(counter) > 0 && narrow.valueOf(counter) != lastNarrowOf(port).valueOf(counter);
}

void WidthTracker::observe(const Reading& reading)
{
    if (reading.attribute != AttributeId::PortCounters || reading.port >= m_ports.size())
        return;
    for (Track& track : m_ports[reading.port].tracks) {
        const Sample between = reading[fieldIndex(reading.attribute, narrowField(track.counter)->name)];
        if (hasValue(between.state) && between.time > track.narrow.last.time &&
            between.value < track.narrow.last.value && !track.narrowClearSeen)
            track.narrowClearSeen = between.time;
    }
}

void WidthTracker::forgetSeenClears(PortIndex port)
{
    if (port >= m_ports.size())
        return;
    for (Track& track : m_ports[port].tracks)
        track.narrowClearSeen.reset();
}

void WidthTracker::forget(PortIndex port)
{
    if (port < m_ports.size())
        m_ports[port] = {};
}

} // namespace ibscope

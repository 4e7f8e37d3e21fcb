// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/archive/archive.h"
#include "history/codec/checkpoint.h"
#include "history/codec/readingcodec.h"

#include <map>

namespace ibscope::store {

/// Decides which of a source's updates an archive stores: sweeps and watched readings at its own period, and none while
/// the clock is behind what is stored. What the others said of resets, pauses and ports that are seldom read is passed
/// on to the next that is.
class Intake {
public:
    using Sink = std::function<void(const Update&)>;

    /// `earlier` is the start of the last sweep that is stored already, if any is.
    Intake(Duration period, std::optional<Time> earlier, Sink sink);

    /// While `backlogged`, sweeps and readings are left out, and an event will mark the gap.
    void take(const Update& update, bool backlogged);

    const std::optional<ArchiveTrouble>& clockTrouble() const { return m_clockTrouble; }

private:
    struct Series {
        Time stored = Time::min();
        bool paused = false;
        std::vector<bool> resets;
        /// As last stored, where every change counts.
        std::vector<std::uint64_t> values;
    };

    void takeSweep(const SweepPtr& sweep, bool backlogged);
    void leaveOut(const Sweep& sweep);
    SweepPtr withWhatWasLeftOut(const SweepPtr& sweep);
    void takeReadings(Readings readings, bool backlogged);
    bool admit(Reading& reading, bool backlogged);
    void takeEvent(const Event& event);
    void takeWithdrawal(WithdrawnSamples withdrawn);
    void takeTables(const ForwardingTables& tables);
    void noteClockBehind(Time now);

    const Duration m_period;
    const Sink m_sink;
    std::optional<Time> m_stored;
    /// The latest that came, stored or not.
    std::optional<Time> m_seen;
    /// Sweeps before this were dated by another run, or another setting of the clock.
    Time m_ownFrom = Time::min();
    /// Whether an earlier run has stored sweeps, and whether the gap since has still to be marked.
    const bool m_resumed;
    bool m_gapUnmarked;
    bool m_behind = false;
    std::optional<ArchiveTrouble> m_clockTrouble;
    Time m_clockSoundSince;

    // From the sweeps that were left out.
    bool m_paused;
    std::uint64_t m_dropped = 0;
    std::map<PortIndex, CounterMask> m_resets;
    std::map<PortIndex, PortSample> m_portsDown;
    std::vector<ForwardingTables> m_tables;

    std::map<ReadingKey, Series> m_series;
};

} // namespace ibscope::store

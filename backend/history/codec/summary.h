// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/portcodec.h"

namespace ibscope::store {

/// Rounded outwards, so that no peak is lost.
struct RateBounds {
    float least = 0;
    float most = 0;

    bool operator==(const RateBounds&) const = default;
};

struct CounterSummary {
    std::uint64_t lowest = 0;
    std::uint64_t highest = 0;
    /// Over the intervals that have a rate.
    std::uint64_t grown = 0;
    std::uint64_t microsecondsWithoutRate = 0;
    RateBounds rates;

    bool operator==(const CounterSummary&) const = default;
};

struct PortSummary;

/// What a port's counters did over a stretch of sweeps.
class PortPeaks {
public:
    /// `checkpoint` is the port after the step. No rate is taken across a pause.
    void add(const PortStep& step, const PortCheckpoint& checkpoint, bool afterPause);
    void merge(const PortPeaks& later);

    /// Starts loading what add() needs of a port that has traffic and no errors.
    void prefetchBusy() const;

    /// For a stretch that holds another port's samples.
    void discard();
    void markGap() { m_gaps = everyCounter; }
    void markDamaged() { m_damaged = everyCounter; }

    const CounterSummary& operator[](Counter counter) const { return m_counters[indexOf(counter)]; }
    bool hasValues(Counter counter) const { return (m_valued & maskOf(indexOf(counter))) != 0; }
    std::optional<RateBounds> rateBounds(Counter counter) const;
    std::optional<double> meanRate(Counter counter) const;
    double ratedSeconds(Counter counter) const;

    /// Valid, or the most telling of what else there was.
    SampleState mark(Counter counter) const;

    /// Absent if the link ran at several rates.
    std::optional<LinkScale> link() const { return m_severalLinks ? std::nullopt : std::optional(m_link); }

    void write(BitWriter& bits, const PortCheckpoint& end) const;
    void read(BitReader& bits, const PortCheckpoint& end);

    /// In a bundle, as the difference from the bucket before. A counter's lowest value becomes the one that its first
    /// rate was taken from, which costs nothing to store.
    static void writeAfter(BitWriter& bits, PortSummary summary, const PortSummary& before, Time ended);
    static PortSummary readAfter(BitReader& bits, const PortSummary& before, Time ended);

private:
    template <typename Bits>
    static void transferAfter(Bits& bits, PortSummary& summary, const PortSummary& before, Time ended);
    CounterSummary atRest(std::size_t index, std::uint64_t value) const;
    template <typename Bits, typename Peaks>
    static void transfer(Bits& bits, Peaks& peaks, const PortCheckpoint& end);
    void addRate(std::size_t index, RateBounds bounds, std::uint64_t grown);
    void addLink(LinkScale link);

    CounterMask m_valued = 0;
    /// Counters that had a rate above zero, and those that had a rate of zero.
    CounterMask m_grew = 0;
    CounterMask m_rested = 0;
    CounterMask m_gaps = 0;
    CounterMask m_resets = 0;
    CounterMask m_saturated = 0;
    CounterMask m_unreliable = 0;
    CounterMask m_damaged = 0;
    std::uint64_t m_trafficMicroseconds = 0;
    std::uint64_t m_errorMicroseconds = 0;
    LinkScale m_link;
    bool m_severalLinks = false;
    std::array<CounterSummary, counterCount> m_counters{};
};

/// What a bucket stores for one port.
struct PortSummary {
    PortCheckpoint end;
    PortPeaks peaks;
};

/// `ended` is when the bucket's last sweep started.
void writeSummary(BitWriter& bits, const PortCheckpoint& end, const PortPeaks& peaks, Time ended);

/// An empty stream gives a port that has never answered.
PortSummary readSummary(const Block& block, PortIndex port, Time ended);

/// Reads one port from bucket after bucket. Within a bundle it goes on from the last, and so decodes each only once.
class SummaryReader {
public:
    explicit SummaryReader(PortIndex port) : m_port(port) {}

    const PortSummary& read(const Segment& bucket);
    /// Of the bucket that was read last.
    bool damaged() const { return m_block.damaged(); }

private:
    PortIndex m_port;
    Block m_block;
    BitReader m_bits;
    /// Null unless `m_bits` are in the middle of it, at `m_position`.
    std::shared_ptr<const Bundle> m_bundle;
    std::size_t m_position = 0;
    PortSummary m_summary;
};

} // namespace ibscope::store

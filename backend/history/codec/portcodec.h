// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/checkpoint.h"
#include "history/codec/segment.h"

namespace ibscope::store {

/// Predicts a quantity as a learned multiple of a basis, such as packets from data, and codes the prediction's error.
class Predictor {
public:
    void write(BitWriter& bits, std::uint64_t actual, std::uint64_t basis, bool typical);
    std::uint64_t read(BitReader& bits, std::uint64_t basis, bool typical, SampleCoding coding);

    std::uint64_t expected(std::uint64_t basis, SampleCoding coding = SampleCoding::Current) const;
    /// It has been exactly right from the start, or so often, that a plain record leaves its value out.
    bool isExact() const { return m_hits == hitsToBeExact; }

private:
    static constexpr std::int16_t hitsToBeExact = 8;
    /// One that has missed although it had learned its ratio takes longer, since its hits may be luck.
    static constexpr std::int16_t hitsAfterAMiss = -24;

    unsigned riceShift() const;
    void learn(std::uint64_t actual, std::uint64_t basis, std::uint64_t miss, SampleCoding coding);

    double m_ratio = 1;
    /// The mean bit width of recent prediction errors, in sixteenths. Unlike their mean size, it recovers quickly from
    /// a spike.
    std::int16_t m_missWidth = 0;
    // Not bytes, since a store to a byte makes the compiler load everything else again.
    std::uint16_t m_updates = 0;
    std::int16_t m_hits = 0;
};

/// The state that encoder and decoder keep alike. It starts afresh with each run of sweeps.
struct PortModel {
    std::array<Predictor, counterCount> counters;
    Predictor trafficDelay;
    Predictor errorDelay;
    CounterMask moving = 0;
    std::uint32_t nextSweep = 0;
    std::uint32_t plainInARow = 0;

    /// After many plain records the next has no bit to say so. One that is not plain then begins with a Rice code that
    /// no reply time has.
    bool impliesPlain() const { return plainInARow >= 16 && !trafficDelay.isExact(); }
};

/// What one sweep changed at a port, for PortPeaks.
struct PortStep {
    CounterMask valuedBefore = 0;
    CounterMask moved = 0;
    /// Only the values in `moved` are set.
    std::array<std::uint64_t, counterCount> before;
    Time trafficTime;
    Time errorTime;
};

/// Writes one port's samples as a stream of bits: its checkpoint when the run began, then a record for each sweep in
/// which it has a sample.
class PortEncoder {
public:
    const PortCheckpoint& checkpoint() const { return m_checkpoint; }

    /// Replaces the values and totals so far, as after samples were withdrawn. The next record stores them whole.
    void restate(const PortCheckpoint& checkpoint);

    /// `sweep` counts from 0 in each run, and every run starts with an empty stream.
    PortStep add(BitWriter& bits, std::uint32_t sweep, Time started, const PortSample& sample, LinkScale link);

private:
    /// True if there are none, and the record is plain.
    bool writeChanges(BitWriter& bits, std::uint32_t sweep, Time started, const PortSample& sample, LinkScale link);
    bool exactPredictionsHold(Time started, const PortSample& sample) const;

    PortCheckpoint m_checkpoint;
    PortModel m_model;
    bool m_restated = false;
};

class PortDecoder {
public:
    /// The checkpoint is then the one from before the run's first sweep, which started at `runStarted`.
    PortDecoder(BitReader bits, Time runStarted, SampleCoding coding = SampleCoding::Current);

    /// In a damaged block, every sample is SampleState::Damaged.
    PortDecoder(const Block& block, PortIndex port, Time runStarted);

    const PortCheckpoint& checkpoint() const { return m_checkpoint; }

    /// Whether the port has nothing in this run and has never had a value.
    bool unknown() const { return m_unknown; }

    /// Takes the run's next sweep.
    void advance(Time started);

private:
    /// Most records are `Usual`: in the current coding, plain, and without a reset.
    template <bool Usual>
    void readRecord(Time started);
    void findNextRecord();
    CounterMask readChanges(Time started);

    BitReader m_bits;
    PortCheckpoint m_checkpoint;
    PortModel m_model;
    std::uint64_t m_blankSweeps = 0;
    SampleCoding m_coding;
    bool m_changesFollow = false;
    bool m_unknown = false;
    bool m_damaged = false;
};

} // namespace ibscope::store

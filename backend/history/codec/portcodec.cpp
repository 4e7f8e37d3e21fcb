// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/portcodec.h"

#include "history/codec/sensibletimes.h"

#include <cmath>

namespace ibscope::store {
namespace {

/// A record that is not plain lists its changes in five bits each. A counter's index means that it starts or stops
/// moving.
enum PortChange : unsigned { NewStates = 28, NewLink = 29, NewCheckpoint = 30, EndOfChanges = 31 };
constexpr unsigned changeBits = 5;

/// Runs `code(predictor, index, origin, basis)`, which gives the counter's value, for each moving counter. Its growth
/// is predicted from the basis: data for packets, packets for unicast, packets less unicast for multicast, and the
/// elapsed time for all others.
template <typename Model, typename Code>
void forEachMoving(const PortCheckpoint& checkpoint, CounterMask reset, Model& model, Time traffic, Time errors,
                   Code code)
{
    const std::uint64_t trafficElapsed = ticksOf(traffic) - ticksOf(checkpoint.trafficTime);
    const std::uint64_t errorElapsed = ticksOf(errors) - ticksOf(checkpoint.errorTime);
    const CounterMask moving = model.moving;
    const auto grow = [&](std::size_t index, std::uint64_t basis) -> std::uint64_t {
        const std::uint64_t origin = (reset & maskOf(index)) != 0 ? 0 : checkpoint.last[index];
        return code(model.counters[index], index, origin, basis) - origin;
    };
    using BothWays = std::array<std::uint64_t, 2>;
    const auto growBothWays = [&](Counter sent, BothWays basis) {
        const std::size_t index = indexOf(sent);
        return BothWays{(moving & maskOf(index)) != 0 ? grow(index, basis[0]) : 0,
                        (moving & maskOf(index + 1)) != 0 ? grow(index + 1, basis[1]) : 0};
    };
    const BothWays data = growBothWays(Counter::XmitData, {trafficElapsed, trafficElapsed});
    const BothWays packets = growBothWays(Counter::XmitPkts, data);
    const BothWays unicast = growBothWays(Counter::UnicastXmitPkts, packets);
    growBothWays(Counter::MulticastXmitPkts, {packets[0] - unicast[0], packets[1] - unicast[1]});
    for (CounterMask rest = moving & ~trafficCounters; rest != 0; rest &= rest - 1)
        grow(firstOf(rest), errorElapsed);
}

} // namespace

std::uint64_t Predictor::expected(std::uint64_t basis, SampleCoding coding) const
{
    constexpr double limit = 0x1p62;
    const double product = m_ratio * static_cast<double>(static_cast<std::int64_t>(basis));
    if (!(std::abs(product) < limit))
        return 0;
    // Adding 0.5 instead would give other bits where the processor fuses it with the multiplication.
    return static_cast<std::uint64_t>(coding == SampleCoding::Format1
                                          ? static_cast<std::int64_t>(product)
                                          : (static_cast<std::int64_t>(2 * product) + 1) >> 1);
}

unsigned Predictor::riceShift() const
{
    const auto shift = static_cast<unsigned>(m_missWidth) / 16;
    return shift < largestRiceShift ? shift : largestRiceShift;
}

void Predictor::learn(std::uint64_t actual, std::uint64_t basis, std::uint64_t miss, SampleCoding coding)
{
    if (miss != 0)
        m_hits = m_updates < 4 ? 0 : hitsAfterAMiss;
    else if (coding == SampleCoding::Current)
        m_hits = m_updates < 2 || isExact() ? hitsToBeExact : static_cast<std::int16_t>(m_hits + 1);
    // The weights are powers of two, so that a fused multiply-add gives the same bits as any other processor.
    double weight = 0.25;
    const int width = 16 * static_cast<int>(widthOf(miss));
    if (m_updates == 4) [[likely]] {
        m_missWidth = static_cast<std::int16_t>(m_missWidth + (width - m_missWidth) / 8);
    } else {
        weight = m_updates == 0 ? 1 : m_updates == 1 ? 0.5 : weight;
        if (m_updates == 0)
            m_missWidth = static_cast<std::int16_t>(width > 48 ? width - 48 : 0);
        else if (m_updates == 1 && coding == SampleCoding::Current) // the first miss was made with no ratio at all
            m_missWidth = static_cast<std::int16_t>(width);
        else
            m_missWidth = static_cast<std::int16_t>(m_missWidth + (width - m_missWidth) / 2);
        ++m_updates;
    }
    if (basis != 0) {
        const double ratio = static_cast<double>(static_cast<std::int64_t>(actual)) /
                             static_cast<double>(static_cast<std::int64_t>(basis));
        m_ratio += (ratio - m_ratio) * weight;
    }
}

void Predictor::write(BitWriter& bits, std::uint64_t actual, std::uint64_t basis, bool typical)
{
    const std::uint64_t miss = zigzag(actual - expected(basis));
    if (typical && m_updates > 0)
        bits.putRice(miss, riceShift());
    else
        bits.putNumber(miss);
    if (typical)
        learn(actual, basis, miss, SampleCoding::Current);
}

std::uint64_t Predictor::read(BitReader& bits, std::uint64_t basis, bool typical, SampleCoding coding)
{
    const std::uint64_t miss = typical && m_updates > 0 ? bits.getRice(riceShift()) : bits.getNumber();
    const std::uint64_t actual = expected(basis, coding) + unzigzag(miss);
    if (typical)
        learn(actual, basis, miss, coding);
    return actual;
}

void PortEncoder::restate(const PortCheckpoint& checkpoint)
{
    m_checkpoint = checkpoint;
    m_restated = true;
}

bool PortEncoder::exactPredictionsHold(Time started, const PortSample& sample) const
{
    bool hold = true;
    const auto test = [&](const Predictor& predictor, std::uint64_t actual, std::uint64_t basis) {
        hold = hold && (!predictor.isExact() || predictor.expected(basis) == actual);
    };
    test(m_model.trafficDelay, ticksOf(sample.trafficTime) - ticksOf(started), 1);
    test(m_model.errorDelay, ticksOf(sample.errorTime) - ticksOf(sample.trafficTime), 1);
    forEachMoving(m_checkpoint, m_checkpoint.reset, m_model, sample.trafficTime, sample.errorTime,
                  [&](const Predictor& predictor, std::size_t index, std::uint64_t origin, std::uint64_t basis) {
                      test(predictor, sample.values[index] - origin, basis);
                      return sample.values[index];
                  });
    return hold;
}

bool PortEncoder::writeChanges(BitWriter& bits, std::uint32_t sweep, Time started, const PortSample& sample,
                               LinkScale link)
{
    const bool newStates = std::memcmp(sample.states.data(), m_checkpoint.states.data(), counterCount) != 0 ||
                           sample.widthsDiffer != m_checkpoint.widthsDiffer;
    const bool plain = !newStates && !m_restated && link == m_checkpoint.link && sweep == m_model.nextSweep &&
                       m_checkpoint.movedIn(sample) == m_model.moving && exactPredictionsHold(started, sample);
    if (!m_model.impliesPlain())
        bits.put(!plain, 1);
    else if (!plain)
        bits.put(0, unusedRiceZeros);
    m_model.plainInARow = plain ? m_model.plainInARow + 1 : 0;
    if (plain)
        return true;
    bits.putNumber(sweep - m_model.nextSweep);
    if (m_restated) {
        bits.put(NewCheckpoint, changeBits);
        writeCheckpoint(bits, m_checkpoint, started);
        m_restated = false;
    }
    if (link != m_checkpoint.link) {
        bits.put(NewLink, changeBits);
        transferLink(bits, link);
        m_checkpoint.link = link;
    }
    if (newStates) {
        bits.put(NewStates, changeBits);
        writeStates(bits, sample.states, sample.widthsDiffer);
        m_checkpoint.setStates(sample.states, sample.widthsDiffer);
    }
    const CounterMask moved = m_checkpoint.movedIn(sample);
    for (CounterMask rest = moved ^ m_model.moving; rest != 0; rest &= rest - 1)
        bits.put(firstOf(rest), changeBits);
    m_model.moving = moved;
    bits.put(EndOfChanges, changeBits);
    return false;
}

[[gnu::flatten]] PortStep PortEncoder::add(BitWriter& bits, std::uint32_t sweep, Time started, const PortSample& sample,
                                           LinkScale link)
{
    if (bits.size() == 0) {
        m_model = {};
        // A port that first shows up in the middle of a run states its checkpoint in its first record.
        m_restated = sweep != 0;
        bits.put(sweep == 0, 1);
        if (sweep == 0)
            writeCheckpoint(bits, m_checkpoint, started);
    }
    PortStep step;
    step.valuedBefore = m_checkpoint.valued;
    step.trafficTime = m_checkpoint.trafficTime;
    step.errorTime = m_checkpoint.errorTime;
    if (!m_restated && sample.trafficTime == started && sample == blankSample(started)) {
        m_checkpoint.advanceWithoutReply(started);
        return step;
    }
    const bool plain = writeChanges(bits, sweep, started, sample, link);
    const auto write = [&](Predictor& predictor, std::uint64_t actual, std::uint64_t basis, bool typical) {
        if (!plain || !predictor.isExact())
            predictor.write(bits, actual, basis, typical);
    };
    m_model.nextSweep = sweep + 1;
    write(m_model.trafficDelay, ticksOf(sample.trafficTime) - ticksOf(started), 1, true);
    write(m_model.errorDelay, ticksOf(sample.errorTime) - ticksOf(sample.trafficTime), 1, true);
    forEachMoving(m_checkpoint, m_checkpoint.reset, m_model, sample.trafficTime, sample.errorTime,
                  [&](Predictor& predictor, std::size_t index, std::uint64_t origin, std::uint64_t basis) {
                      step.before[index] = m_checkpoint.last[index];
                      write(predictor, sample.values[index] - origin, basis, (step.valuedBefore & maskOf(index)) != 0);
                      m_checkpoint.setValue(index, sample.values[index]);
                      return sample.values[index];
                  });
    step.moved = m_model.moving;
    m_checkpoint.endSweep(started, sample.trafficTime, sample.errorTime);
    return step;
}

PortDecoder::PortDecoder(BitReader bits, Time runStarted, SampleCoding coding)
    : m_bits(bits), m_coding(coding), m_unknown(bits.atEnd())
{
    if (!m_unknown && m_bits.get(1) != 0)
        readCheckpoint(m_bits, m_checkpoint, runStarted);
    findNextRecord();
}

PortDecoder::PortDecoder(const Block& block, PortIndex port, Time runStarted)
    : PortDecoder(block.streamOf(port), runStarted, block.coding())
{
    m_damaged = block.damaged();
    m_unknown = block.isBlank(port);
}

void PortDecoder::findNextRecord()
{
    if (m_bits.atEnd()) {
        m_blankSweeps = allOnes(64);
        return;
    }
    m_changesFollow = m_model.impliesPlain() ? m_bits.skipZeros(unusedRiceZeros) : m_bits.get(1) != 0;
    m_model.plainInARow = m_changesFollow || m_coding == SampleCoding::Format1 ? 0 : m_model.plainInARow + 1;
    m_blankSweeps = m_changesFollow ? m_bits.getNumber() : 0;
}

/// Gives the counters that had a value before this sweep.
CounterMask PortDecoder::readChanges(Time started)
{
    CounterMask valuedBefore = m_checkpoint.valued;
    for (auto change = m_bits.get(changeBits); change != EndOfChanges && !m_bits.atEnd();
         change = m_bits.get(changeBits)) {
        if (change == NewCheckpoint) {
            readCheckpoint(m_bits, m_checkpoint, started);
            valuedBefore = m_checkpoint.valued;
        } else if (change == NewLink) {
            transferLink(m_bits, m_checkpoint.link);
        } else if (change == NewStates) {
            const auto [states, widthsDiffer] = readStates(m_bits);
            m_checkpoint.setStates(states, widthsDiffer);
        } else if (change < counterCount) {
            m_model.moving ^= maskOf(change);
        }
    }
    return valuedBefore;
}

template <bool Usual>
[[gnu::flatten]] void PortDecoder::readRecord(Time started)
{
    const bool plain = Usual || !m_changesFollow;
    const CounterMask valuedBefore = plain ? m_checkpoint.valued : readChanges(started);
    // A copy can stay in registers, since no store to the model may change it.
    BitReader bits = m_bits;
    const auto read = [&](Predictor& predictor, std::uint64_t basis, bool typical) {
        return plain && predictor.isExact()
                   ? predictor.expected(basis)
                   : predictor.read(bits, basis, Usual || typical, Usual ? SampleCoding::Current : m_coding);
    };
    const Time traffic = nearestSensible(timeOf(ticksOf(started) + read(m_model.trafficDelay, 1, true)));
    const Time errors = nearestSensible(timeOf(ticksOf(traffic) + read(m_model.errorDelay, 1, true)));
    forEachMoving(m_checkpoint, Usual ? 0 : m_checkpoint.reset, m_model, traffic, errors,
                  [&](Predictor& predictor, std::size_t index, std::uint64_t origin, std::uint64_t basis) {
                      const std::uint64_t value = origin + read(predictor, basis, (valuedBefore & maskOf(index)) != 0);
                      if (Usual && value >= origin) [[likely]]
                          m_checkpoint.growTo(index, value);
                      else
                          m_checkpoint.setValue(index, value);
                      return value;
                  });
    m_checkpoint.endSweep(started, traffic, errors);
    m_bits = bits;
    findNextRecord();
}

void PortDecoder::advance(Time started)
{
    if (m_blankSweeps == 0) {
        const bool usual = !m_changesFollow && m_checkpoint.reset == 0 && m_coding == SampleCoding::Current;
        return usual ? readRecord<true>(started) : readRecord<false>(started);
    }
    --m_blankSweeps;
    m_damaged ? m_checkpoint.advanceDamaged(started) : m_checkpoint.advanceWithoutReply(started);
}

} // namespace ibscope::store

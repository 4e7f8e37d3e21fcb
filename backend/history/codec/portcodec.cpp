// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/portcodec.h"

#include "history/codec/sensibletimes.h"

namespace ibscope::store {
namespace {

/// A record that is not plain lists its changes in five bits each. A counter's index means that it starts or stops
/// moving.
enum PortChange : unsigned { NewStates = 28, NewLink = 29, NewCheckpoint = 30, EndOfChanges = 31 };
constexpr unsigned changeBits = 5;

using CounterDeltas = std::array<std::uint64_t, counterCount>;

/// What a counter's growth is predicted from: data for packets, packets for unicast, packets less unicast for
/// multicast, and the elapsed time for all others.
std::uint64_t basisOf(std::size_t index, const CounterDeltas& deltas, std::uint64_t trafficElapsed,
                      std::uint64_t errorElapsed)
{
    if (index < indexOf(Counter::XmitPkts))
        return trafficElapsed;
    if (index < indexOf(Counter::UnicastXmitPkts))
        return deltas[index - 2];
    return suggestedBy(index, [&](std::size_t i) { return deltas[i]; }, errorElapsed);
}

/// Runs `code(predictor, index, origin, basis, typical)`, which gives the counter's value, for each moving counter.
template <typename Code>
void codeValues(PortCheckpoint& checkpoint, PortModel& model, CounterMask valuedBefore, Time traffic, Time errors,
                Code code)
{
    const std::uint64_t trafficElapsed = ticksOf(traffic) - ticksOf(checkpoint.trafficTime);
    const std::uint64_t errorElapsed = ticksOf(errors) - ticksOf(checkpoint.errorTime);
    CounterDeltas deltas{};
    for (CounterMask rest = model.moving; rest != 0; rest &= rest - 1) {
        const std::size_t index = firstOf(rest);
        const std::uint64_t origin = (checkpoint.reset & maskOf(index)) != 0 ? 0 : checkpoint.last[index];
        const std::uint64_t value =
            code(model.counters[index], index, origin, basisOf(index, deltas, trafficElapsed, errorElapsed),
                 (valuedBefore & maskOf(index)) != 0);
        deltas[index] = value - origin;
        checkpoint.setValue(index, value);
    }
}

} // namespace

std::uint64_t Predictor::expected(std::uint64_t basis) const
{
    constexpr double limit = 0x1p62;
    const double product = m_ratio * static_cast<double>(static_cast<std::int64_t>(basis));
    return product > -limit && product < limit ? static_cast<std::uint64_t>(static_cast<std::int64_t>(product)) : 0;
}

unsigned Predictor::riceShift() const
{
    const auto shift = static_cast<unsigned>(m_missWidth) / 16;
    return shift < largestRiceShift ? shift : largestRiceShift;
}

void Predictor::learn(std::uint64_t actual, std::uint64_t basis, std::uint64_t miss)
{
    // The weights are powers of two, so that a fused multiply-add gives the same bits as any other processor.
    const double weight = m_updates == 0 ? 1 : m_updates == 1 ? 0.5 : 0.25;
    if (basis != 0) {
        const double ratio = static_cast<double>(static_cast<std::int64_t>(actual)) /
                             static_cast<double>(static_cast<std::int64_t>(basis));
        m_ratio += (ratio - m_ratio) * weight;
    }
    const int width = 16 * static_cast<int>(widthOf(miss));
    if (m_updates == 0)
        m_missWidth = static_cast<std::int16_t>(width > 48 ? width - 48 : 0);
    else if (m_updates < 4)
        m_missWidth = static_cast<std::int16_t>(m_missWidth + (width - m_missWidth) / 2);
    else
        m_missWidth = static_cast<std::int16_t>(m_missWidth + (width - m_missWidth) / 8);
    m_updates += m_updates < 4 ? 1 : 0;
}

void Predictor::write(BitWriter& bits, std::uint64_t actual, std::uint64_t basis, bool typical)
{
    const std::uint64_t miss = zigzag(actual - expected(basis));
    if (typical && m_updates > 0)
        bits.putRice(miss, riceShift());
    else
        bits.putNumber(miss);
    if (typical)
        learn(actual, basis, miss);
}

std::uint64_t Predictor::read(BitReader& bits, std::uint64_t basis, bool typical)
{
    const std::uint64_t miss = typical && m_updates > 0 ? bits.getRice(riceShift()) : bits.getNumber();
    const std::uint64_t actual = expected(basis) + unzigzag(miss);
    if (typical)
        learn(actual, basis, miss);
    return actual;
}

void PortEncoder::restate(const PortCheckpoint& checkpoint)
{
    m_checkpoint = checkpoint;
    m_restated = true;
}

void PortEncoder::writeChanges(BitWriter& bits, std::uint32_t sweep, Time started, const PortSample& sample,
                               LinkScale link)
{
    const bool newStates = std::memcmp(sample.states.data(), m_checkpoint.states.data(), counterCount) != 0 ||
                           sample.widthsDiffer != m_checkpoint.widthsDiffer;
    const bool plain = !newStates && !m_restated && link == m_checkpoint.link && sweep == m_model.nextSweep &&
                       m_checkpoint.movedIn(sample) == m_model.moving;
    bits.put(!plain, 1);
    if (plain)
        return;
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
    writeChanges(bits, sweep, started, sample, link);
    m_model.nextSweep = sweep + 1;
    m_model.trafficDelay.write(bits, ticksOf(sample.trafficTime) - ticksOf(started), 1, true);
    m_model.errorDelay.write(bits, ticksOf(sample.errorTime) - ticksOf(sample.trafficTime), 1, true);
    codeValues(m_checkpoint, m_model, step.valuedBefore, sample.trafficTime, sample.errorTime,
               [&](Predictor& predictor, std::size_t index, std::uint64_t origin, std::uint64_t basis, bool typical) {
                   step.before[index] = m_checkpoint.last[index];
                   predictor.write(bits, sample.values[index] - origin, basis, typical);
                   return sample.values[index];
               });
    step.moved = m_model.moving;
    m_checkpoint.endSweep(started, sample.trafficTime, sample.errorTime);
    return step;
}

PortDecoder::PortDecoder(BitReader bits, Time runStarted) : m_bits(bits), m_unknown(bits.atEnd())
{
    if (!m_unknown && m_bits.get(1) != 0)
        readCheckpoint(m_bits, m_checkpoint, runStarted);
    findNextRecord();
}

PortDecoder::PortDecoder(const Block& block, PortIndex port, Time runStarted)
    : PortDecoder(block.streamOf(port), runStarted)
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
    m_changesFollow = m_bits.get(1) != 0;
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

[[gnu::flatten]] void PortDecoder::advance(Time started)
{
    if (m_blankSweeps > 0) {
        --m_blankSweeps;
        return m_damaged ? m_checkpoint.advanceDamaged(started) : m_checkpoint.advanceWithoutReply(started);
    }
    const CounterMask valuedBefore = m_changesFollow ? readChanges(started) : m_checkpoint.valued;
    const Time traffic = nearestSensible(timeOf(ticksOf(started) + m_model.trafficDelay.read(m_bits, 1, true)));
    const Time errors = nearestSensible(timeOf(ticksOf(traffic) + m_model.errorDelay.read(m_bits, 1, true)));
    codeValues(m_checkpoint, m_model, valuedBefore, traffic, errors,
               [&](Predictor& predictor, std::size_t, std::uint64_t origin, std::uint64_t basis, bool typical) {
                   return origin + predictor.read(m_bits, basis, typical);
               });
    m_checkpoint.endSweep(started, traffic, errors);
    findNextRecord();
}

} // namespace ibscope::store

// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/framecodec.h"

#include "agent/deltas.h"
#include "attach/encoding.h"
#include "history/rates.h"

#include <bit>

namespace ibscope::attach {

namespace {

// A port's figures are a mask of the counters that differ from what is expected. Each of those has these flags, and
// then the numbers that they announce.
constexpr std::uint64_t rateMissing = 1;
constexpr std::uint64_t rateFollows = 2;
constexpr std::uint64_t totalKnown = 4;
constexpr std::uint64_t totalIsLowerBound = 8;
constexpr std::uint64_t totalFollows = 16;

std::uint64_t flagsOf(const std::optional<Total>& total)
{
    return !total ? 0 : totalKnown | (total->lowerBound ? totalIsLowerBound : 0);
}

/// What a port's totals are if they have grown as its counters have since the base frame.
class ExpectedTotals {
public:
    ExpectedTotals(const Frame* base, PortIndex port, const PortSample& sample)
    {
        const Sweep* then = base != nullptr ? base->sweep().get() : nullptr;
        for (std::size_t index = 0; then != nullptr && port < then->ports.size() && index < counterCount; ++index) {
            const auto total = base->total(port, allCounters[index]);
            m_flags[index] = flagsOf(total);
            if (total)
                m_values[index] = total->value + sample.values[index] - then->ports[port].values[index];
        }
    }

    std::uint64_t flags(Counter counter) const { return m_flags[indexOf(counter)]; }
    std::uint64_t value(Counter counter) const { return m_values[indexOf(counter)]; }

    /// Nearly all packets are unicast, so those are expected to be off by as much as all packets were.
    void learn(Counter counter, std::uint64_t surprise)
    {
        if (counter == Counter::XmitPkts || counter == Counter::RcvPkts)
            m_values[indexOf(counter == Counter::XmitPkts ? Counter::UnicastXmitPkts : Counter::UnicastRcvPkts)] +=
                surprise;
    }

private:
    std::array<std::uint64_t, counterCount> m_flags{};
    std::array<std::uint64_t, counterCount> m_values{};
};

void packFigures(std::string& bytes, const Frame& frame, const Frame* base, PortIndex port, const PortSample& previous)
{
    const PortSample& sample = frame.sweep()->ports[port];
    ExpectedTotals expected(base, port, sample);
    std::uint64_t mask = 0;
    thread_local std::string differences;
    differences.clear();
    for (const Counter counter : allCounters) {
        const auto rate = frame.rate(port, counter);
        const auto total = frame.total(port, counter);
        const std::uint64_t surprise = total ? total->value - expected.value(counter) : 0;
        expected.learn(counter, surprise);
        std::uint64_t flags = flagsOf(total) | (surprise != 0 ? totalFollows : 0);
        if (rate != ratePerSecond(previous[counter], sample[counter]))
            flags |= rate ? rateFollows : rateMissing;
        if (flags == expected.flags(counter))
            continue;
        mask |= std::uint64_t{1} << indexOf(counter);
        appendNumber(differences, flags);
        if ((flags & rateFollows) != 0)
            appendNumber(differences, std::bit_cast<std::uint64_t>(*rate));
        if (surprise != 0)
            appendNumber(differences, zigzag(surprise));
    }
    appendNumber(bytes, mask);
    bytes += differences;
}

/// The samples that the frame's rates probably come from. Where they do not, the rates are sent themselves.
SweepPtr previousOf(const History& history, const Sweep& sweep, const Frame* base, const std::stop_token& stop)
{
    const Time before = history.sweepBefore(sweep.started).value_or(sweep.started);
    if (base != nullptr && base->sweep() && base->sweep()->started == before && !sweep.afterPause)
        return base->sweep();
    auto previous = std::make_shared<Sweep>(Sweep{.started = before, .finished = before});
    const PortSample blank{.trafficTime = before, .errorTime = before};
    previous->ports.resize(sweep.ports.size(), blank);
    const auto take = [&](PortIndex port, std::span<const PortInSweep> visited) {
        const PortSample& sample = visited.front().previous;
        if (port < previous->ports.size() && std::ranges::any_of(sample.states, hasValue))
            previous->ports[port] = sample;
    };
    std::ignore = history.visitPorts({&sweep.started, 1}, take, stop);
    return previous;
}

class ReceivedFrame final : public Frame {
public:
    ReceivedFrame(TopologyPtr topology, Time time, Time baseline)
        : m_topology(std::move(topology)), m_time(time), m_baseline(baseline)
    {
    }

    Time time() const override { return m_time; }
    const TopologyPtr& topology() const override { return m_topology; }
    const SweepPtr& sweep() const override { return m_sweep; }
    Time baseline() const override { return m_baseline; }

    Sample sample(PortIndex port, Counter counter) const override
    {
        return port < m_figures.size() ? m_sweep->ports[port][counter] : Sample{m_time};
    }

    std::optional<double> rate(PortIndex port, Counter counter) const override
    {
        const std::uint64_t flags = flagsAt(port, counter);
        if ((flags & rateMissing) != 0)
            return std::nullopt;
        if ((flags & rateFollows) != 0)
            return m_sentRates[port][indexOf(counter)];
        return ratePerSecond(m_previous.ports[port][counter], m_sweep->ports[port][counter]);
    }

    std::optional<Total> total(PortIndex port, Counter counter) const override
    {
        const std::uint64_t flags = flagsAt(port, counter);
        if ((flags & totalKnown) == 0)
            return std::nullopt;
        return Total{m_figures[port].totals[indexOf(counter)], (flags & totalIsLowerBound) != 0};
    }

    bool take(const PackedSamples& packed, TopologyPtr topology, const Frame* base);

private:
    struct Figures {
        std::array<std::uint64_t, counterCount> totals{};
        std::array<std::uint8_t, counterCount> flags{};
    };

    std::uint64_t flagsAt(PortIndex port, Counter counter) const
    {
        return port < m_figures.size() ? m_figures[port].flags[indexOf(counter)] : rateMissing;
    }

    void takeFigures(store::ByteReader& input, PortIndex port, const Frame* base);

    TopologyPtr m_topology;
    Time m_time;
    Time m_baseline;
    SweepPtr m_sweep;
    Sweep m_previous;
    std::vector<Figures> m_figures;
    /// Empty unless some rate was sent, as those of thinned time are.
    std::vector<std::array<double, counterCount>> m_sentRates;
};

bool ReceivedFrame::take(const PackedSamples& packed, TopologyPtr topology, const Frame* base)
{
    const std::size_t ports = topology->ports().size();
    if (base != nullptr && base->sweep())
        m_previous = *base->sweep();
    m_previous.topology = std::move(topology);
    if (!unpackSweep(packed.previous, ports, store::sensibleTimes, m_previous))
        return false;
    auto sweep = std::make_shared<Sweep>(m_previous);
    if (!unpackSweep(packed.sweep, ports, store::sensibleTimes, *sweep))
        return false;
    m_sweep = std::move(sweep);
    m_figures.resize(ports);
    store::ByteReader input(bytesOf(packed.figures.bytes));
    for (PortIndex port = 0; port < ports; ++port)
        takeFigures(input, port, base);
    return input.good() && input.rest().empty();
}

void ReceivedFrame::takeFigures(store::ByteReader& input, PortIndex port, const Frame* base)
{
    ExpectedTotals expected(base, port, m_sweep->ports[port]);
    const std::uint64_t mask = input.get();
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        const std::uint64_t flags = (mask >> index & 1) != 0 ? input.get() : expected.flags(counter);
        if ((flags & rateFollows) != 0) {
            m_sentRates.resize(m_figures.size());
            m_sentRates[port][index] = std::bit_cast<double>(input.get());
        }
        const std::uint64_t surprise = (flags & totalFollows) != 0 ? unzigzag(input.get()) : 0;
        m_figures[port].totals[index] = expected.value(counter) + surprise;
        m_figures[port].flags[index] = static_cast<std::uint8_t>(flags);
        expected.learn(counter, surprise);
    }
}

} // namespace

void packSamples(const History& history, const Frame& frame, const Frame* base, PackedSamples& packed,
                 const std::stop_token& stop)
{
    const Sweep& sweep = *frame.sweep();
    const std::size_t ports = sweep.ports.size();
    SweepPtr previous = previousOf(history, sweep, base, stop);
    if (previous->ports.size() < ports) {
        auto grown = std::make_shared<Sweep>(*previous);
        grown->ports.resize(ports, {.trafficTime = previous->started, .errorTime = previous->started});
        previous = std::move(grown);
    }
    static const Sweep none;
    packed.previous = packSweep(base != nullptr && base->sweep() ? *base->sweep() : none, *previous, ports);
    packed.sweep = packSweep(*previous, sweep, ports);
    for (PortIndex port = 0; port < ports; ++port)
        packFigures(packed.figures.bytes, frame, base, port, previous->ports[port]);
}

FramePtr unpackFrame(const PackedFrame& packed, TopologyPtr topology, TopologyPtr sweepTopology, const Frame* base)
{
    if (!store::sensibleTimes.contains(packed.time))
        return nullptr;
    auto frame = std::make_shared<ReceivedFrame>(std::move(topology), packed.time, packed.baseline);
    return !packed.samples || frame->take(*packed.samples, std::move(sweepTopology), base) ? frame : nullptr;
}

FramePtr frameWithoutSweep(TopologyPtr topology, Time time)
{
    return std::make_shared<ReceivedFrame>(std::move(topology), time, time);
}

} // namespace ibscope::attach

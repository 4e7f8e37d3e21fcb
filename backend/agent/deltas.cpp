// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/deltas.h"

#include "base/overloaded.h"
#include "base/varint.h"
#include "fabric/soundness.h"
#include "schema/reader.h"

#include <algorithm>
#include <utility>

namespace ibscope {

namespace {

/// Reads the numbers of packed samples. After the first fault it gives zeros, so callers check once, at the end.
class NumberReader {
public:
    explicit NumberReader(std::string_view bytes) : m_bytes(bytes) {}

    std::uint64_t number(std::uint64_t most = allOnes(64))
    {
        const auto [value, size] = leadingNumber(m_bytes);
        m_bytes.remove_prefix(size);
        return require(size > 0 && value <= most) ? value : 0;
    }

    Duration signedDuration()
    {
        return Duration(static_cast<Duration::rep>(unzigzag(number(2 * schema::longestDuration.count()))));
    }

    bool require(bool condition)
    {
        if (!condition) {
            m_faulty = true;
            m_bytes = {};
        }
        return condition;
    }

    bool readExactly() const { return !m_faulty && m_bytes.empty(); }

private:
    std::string_view m_bytes;
    bool m_faulty = false;
};

// A port's sample is a mask of what differs from the expected, its time, and then the differences. What changes on a
// busy and healthy port fits the mask's first byte.
constexpr std::uint64_t statesDiffer = 1;
constexpr std::uint64_t errorTimeDiffers = 2;
constexpr std::uint64_t widthsChanged = std::uint64_t{8} << counterCount;

constexpr std::uint64_t differenceBit(Counter counter)
{
    return counter == Counter::XmitWait ? 4 : std::uint64_t{8} << indexOf(counter);
}

using Growths = std::array<std::uint64_t, counterCount>;

/// Nearly all packets are unicast. It needs only counters that come earlier.
std::uint64_t expectedGrowth(Counter counter, const Growths& growths)
{
    if (counter == Counter::UnicastXmitPkts)
        return growths[indexOf(Counter::XmitPkts)];
    return counter == Counter::UnicastRcvPkts ? growths[indexOf(Counter::RcvPkts)] : 0;
}

std::uint64_t zigzagDuration(Duration duration)
{
    return zigzag(static_cast<std::uint64_t>(duration.count()));
}

/// Each state comes with the number of counters in a row that have it, since a port mostly has one or two.
void packStates(std::string& bytes, std::span<const SampleState> states)
{
    while (!states.empty()) {
        const auto other = std::ranges::find_if(states, [&](SampleState state) { return state != states.front(); });
        appendNumber(bytes, static_cast<std::uint64_t>(states.front()));
        appendNumber(bytes, static_cast<std::uint64_t>(other - states.begin() - 1));
        states = {other, states.end()};
    }
}

void unpackStates(NumberReader& input, std::span<SampleState> states)
{
    while (!states.empty()) {
        const auto state = static_cast<SampleState>(input.number(static_cast<std::uint64_t>(SampleState::Damaged)));
        const std::size_t count = 1 + input.number(states.size() - 1);
        std::ranges::fill(states.first(count), state);
        states = states.subspan(count);
    }
}

/// `period` lies between the two sweeps: a port is expected to answer as far into one as into the other.
void packSample(std::string& bytes, const PortSample& before, const PortSample& sample, Duration period)
{
    std::uint64_t mask = (sample.states != before.states ? statesDiffer : 0) |
                         (sample.errorTime != sample.trafficTime ? errorTimeDiffers : 0) |
                         (sample.widthsDiffer != before.widthsDiffer ? widthsChanged : 0);
    Growths growths{};
    Growths surprises{};
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        growths[index] = sample.values[index] - before.values[index];
        if (hasValue(sample.states[index]))
            surprises[index] = growths[index] - expectedGrowth(counter, growths);
        mask |= surprises[index] != 0 ? differenceBit(counter) : 0;
    }
    appendNumber(bytes, mask);
    appendNumber(bytes, zigzagDuration(sample.trafficTime - before.trafficTime - period));
    if ((mask & errorTimeDiffers) != 0)
        appendNumber(bytes, zigzagDuration(sample.errorTime - sample.trafficTime));
    if ((mask & statesDiffer) != 0)
        packStates(bytes, sample.states);
    if ((mask & widthsChanged) != 0)
        appendNumber(bytes, sample.widthsDiffer);
    for (const std::uint64_t surprise : surprises) {
        if (surprise != 0)
            appendNumber(bytes, zigzag(surprise));
    }
}

void unpackSample(NumberReader& input, PortSample& sample, Duration period)
{
    const std::uint64_t mask = input.number(allOnes(counterCount + 4));
    sample.trafficTime += period + input.signedDuration();
    sample.errorTime = sample.trafficTime + ((mask & errorTimeDiffers) != 0 ? input.signedDuration() : Duration{});
    if ((mask & statesDiffer) != 0)
        unpackStates(input, sample.states);
    if ((mask & widthsChanged) != 0)
        sample.widthsDiffer = static_cast<std::uint16_t>(input.number(allOnes(16)));
    Growths growths{};
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        const std::uint64_t surprise = (mask & differenceBit(counter)) != 0 ? unzigzag(input.number()) : 0;
        growths[index] =
            hasValue(sample.states[index]) ? expectedGrowth(counter, growths) + surprise : 0 - sample.values[index];
        sample.values[index] += growths[index];
    }
}

} // namespace

SweepDelta packSweep(const Sweep& before, const Sweep& sweep, std::size_t ports)
{
    const PortSample fresh{.trafficTime = before.started};
    const PortSample unasked{.trafficTime = sweep.started, .errorTime = sweep.started};
    SweepDelta delta{sweep.started,       sweep.finished, sweep.portsAsked,
                     sweep.portsAnswered, sweep.madsSent, sweep.afterPause};
    for (std::size_t port = 0; port < ports; ++port)
        packSample(delta.samples.bytes, port < before.ports.size() ? before.ports[port] : fresh,
                   port < sweep.ports.size() ? sweep.ports[port] : unasked, sweep.started - before.started);
    return delta;
}

bool unpackSweep(const SweepDelta& delta, std::size_t ports, TimeRange plausible, Sweep& before)
{
    if (!plausible.contains(delta.started) || !plausible.contains(delta.finished))
        return false;
    NumberReader input(delta.samples.bytes);
    before.ports.resize(ports, {.trafficTime = before.started});
    for (PortSample& sample : before.ports) {
        unpackSample(input, sample, delta.started - before.started);
        input.require(plausible.contains(sample.trafficTime) && plausible.contains(sample.errorTime));
    }
    before.started = delta.started;
    before.finished = delta.finished;
    before.portsAsked = delta.portsAsked;
    before.portsAnswered = delta.portsAnswered;
    before.madsSent = delta.madsSent;
    before.afterPause = delta.afterPause;
    return input.readExactly();
}

std::optional<FromAgent> UpdatePacker::pack(Update update)
{
    using Packed = std::optional<FromAgent>;
    return std::visit(Overloaded{[this](TopologyPtr& topology) -> Packed {
                                     return deltaBetween(*std::exchange(m_topology, topology), *topology);
                                 },
                                 [this](SweepPtr& sweep) -> Packed {
                                     return packSweep(*std::exchange(m_sweep, sweep), *sweep, sweep->ports.size());
                                 },
                                 [](Readings& readings) -> Packed { return std::move(readings); },
                                 [](Event& event) -> Packed { return std::move(event); },
                                 [](WithdrawnSamples& withdrawn) -> Packed { return withdrawn; },
                                 [](Response& response) -> Packed { return std::move(response); },
                                 [](SourceStatus& status) -> Packed { return std::move(status); },
                                 [](SlurmJobs& jobs) -> Packed { return std::move(jobs); },
                                 [](ForwardingTables& tables) -> Packed { return std::move(tables); },
                                 [](UnmetLinks&) -> Packed { return std::nullopt; },
                                 [](Facts& facts) -> Packed { return std::move(facts); }},
                      update);
}

Result<void> UpdateUnpacker::apply(TopologyDelta delta)
{
    if (!applyDelta(m_topology, std::move(delta), mostRemotePorts) || !hasSoundIndices(m_topology))
        return failure("A topology contradicts itself, or has more than {} ports.", mostRemotePorts);
    return {};
}

Result<void> UpdateUnpacker::apply(const SweepDelta& delta)
{
    const TimeRange plausible{delta.started - std::chrono::hours(1), delta.finished + std::chrono::hours(1)};
    if (delta.started <= m_sweep.started || delta.finished < delta.started ||
        !unpackSweep(delta, m_topology.ports().size(), plausible, m_sweep))
        return failure("A sweep does not fit the topology or the sweep before it.");
    return {};
}

} // namespace ibscope

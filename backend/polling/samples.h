// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "catalog/counters.h"
#include "fabric/topology.h"

namespace ibscope {

/// Recordings store these numbers: append only.
enum class SampleState : std::uint8_t {
    NoReply, ///< Also what was not asked, such as a port that is down
    Valid,
    Saturated, ///< Stuck at all ones: the value is a lower bound and there is no rate
    Reset,     ///< Cleared since the last sample: the value counts from the clear, and there is no rate
    Unsupported,
    Unreliable, ///< The device gave a number that no link can have counted, so there is no value
    Damaged,    ///< The part of a recording that held it cannot be read, which says nothing about the device
};

constexpr bool hasValue(SampleState state)
{
    return state == SampleState::Valid || state == SampleState::Saturated || state == SampleState::Reset;
}

/// "no reply", "valid", "saturated", "reset", "unsupported", "unreliable" or "damaged": never translated in files.
const char* sampleStateName(SampleState state);

struct Sample {
    Time time;
    /// 0 unless hasValue(state).
    std::uint64_t value = 0;
    SampleState state = SampleState::NoReply;

    bool operator==(const Sample&) const = default;
};

/// The counter's bit in PortSample::widthsDiffer. Traffic counters have none.
constexpr std::uint16_t widthBitOf(Counter counter)
{
    return isTraffic(counter) ? 0 : 1U << (indexOf(counter) - indexOf(Counter::SymbolErrors));
}

/// One port in one sweep. Traffic is from the widest field the device has, and errors are from both widths.
struct PortSample {
    std::array<std::uint64_t, counterCount> values{};
    std::array<SampleState, counterCount> states{};
    /// The counters that PortCounters and PortCountersExtended disagree on.
    std::uint16_t widthsDiffer = 0;
    /// The two groups may come in two replies. A group with no reply has the time its sweep started.
    Time trafficTime;
    Time errorTime;

    Sample operator[](Counter counter) const
    {
        return {isTraffic(counter) ? trafficTime : errorTime, values[indexOf(counter)], states[indexOf(counter)]};
    }
    bool widthsDifferIn(Counter counter) const { return (widthsDiffer & widthBitOf(counter)) != 0; }
    bool answered() const { return hasValue(states[indexOf(Counter::XmitData)]); }
    bool damaged() const { return states[indexOf(Counter::XmitData)] == SampleState::Damaged; }
    bool operator==(const PortSample&) const = default;
};

struct Sweep {
    /// Strictly later than the start of the sweep before.
    Time started;
    Time finished;
    TopologyPtr topology;
    /// By PortIndex, for every port of `topology`.
    std::vector<PortSample> ports;
    std::uint32_t portsAsked = 0;
    std::uint32_t portsAnswered = 0;
    std::uint32_t madsSent = 0;
    /// No rate may be taken from the sweep before to this one.
    bool afterPause = false;
};

using SweepPtr = std::shared_ptr<const Sweep>;

/// One attribute of one port, read outside the sweep. What a node has once is filed under its endport.
struct Reading {
    PortIndex port = noPort;
    AttributeId attribute{};
    /// For tables that take several MADs.
    std::uint16_t block = 0;
    Time time;
    /// Valid, Unsupported or NoReply.
    SampleState state = SampleState::NoReply;
    /// One for each field of the attribute if `state` is Valid, otherwise empty.
    std::vector<std::uint64_t> values;
    std::vector<SampleState> states;
    /// No rate may be taken from the reading before, of this port, attribute and block, to this one.
    bool afterPause = false;
    /// If a collection made this reading, about how long it will be until the next. Otherwise 0.
    Duration period{0};

    bool isCollected() const { return period > Duration::zero(); }
    Sample operator[](std::size_t field) const
    {
        return field < values.size() ? Sample{time, values[field], states[field]} : Sample{time, 0, state};
    }
    bool operator==(const Reading&) const = default;
};

/// A LID turned out to have moved: what was filed under this port in this time may be another port's.
struct WithdrawnSamples {
    PortIndex port = noPort;
    TimeRange range;

    bool operator==(const WithdrawnSamples&) const = default;
};

} // namespace ibscope

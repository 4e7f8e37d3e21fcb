// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"
#include "polling/pauses.h"

#include <gmock/gmock.h>

#include <random>

namespace ibscope::test {

using namespace std::chrono_literals;

constexpr Time epoch = std::chrono::sys_days(std::chrono::year(2027) / 1 / 2);

/// One Quantum switch with a 4x EDR host on each port but the last, and sweeps whose values a test sets by hand.
class MadeUpFabric {
public:
    explicit MadeUpFabric(std::uint8_t hosts = 2);

    /// The switch's ports have their numbers as indices.
    static constexpr PortIndex first = 1;
    static constexpr PortIndex second = 2;

    const TopologyPtr& topology() const { return m_topology; }
    TopologyPtr change(const std::function<void(Topology&)>& edit);

    void grow(PortIndex port, Counter counter, std::uint64_t by) { next[port].values[indexOf(counter)] += by; }

    /// The state holds for one sweep.
    void set(PortIndex port, Counter counter, std::uint64_t value, SampleState state = SampleState::Valid);
    void silence(PortIndex port) { next[port].states = {}; }

    /// Every port replies 1 ms after the start.
    SweepPtr sweep(Duration after = 1s);

    /// With traffic on every port, and now and then a gap, a reset or a full counter.
    SweepPtr noisySweep(std::mt19937_64& random);

    std::vector<PortSample> next;
    Time now = epoch - 1s;
    PauseDetector pauses;

private:
    TopologyPtr m_topology;
};

std::vector<Update> replayed(const History& history, TimeRange range = {});
std::vector<SweepPtr> sweepsOf(const History& history, TimeRange range = {});
void expectSameSweeps(const std::vector<SweepPtr>& actual, const std::vector<SweepPtr>& expected);

TextSink appendTo(std::string& text);
std::string countersOf(const History& history, const CounterExport& what = {});

/// The cells of each line, with the quotes taken off.
std::vector<std::vector<std::string>> parseCsv(std::string_view text);

Reading readingOf(PortIndex port, AttributeId id, Time time, std::string_view field, std::uint64_t value);

} // namespace ibscope::test

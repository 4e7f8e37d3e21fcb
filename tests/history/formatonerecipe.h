// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <algorithm>
#include <numeric>

/// What tests/fixtures/format1-finished.ibscope and format1-unfinished.ibscope hold. ibscope 0.1.0 recorded them from
/// updates(), the second without finishing, so none of this arithmetic may change.
namespace ibscope::test::formatone {

using namespace std::chrono_literals;

constexpr Time start = std::chrono::sys_days(std::chrono::year(2027) / 1 / 2);
constexpr unsigned sweepCount = 300;
constexpr unsigned sweepAfterPause = 200;
constexpr unsigned sweepOfNewTopology = 150;
constexpr unsigned attributeCount = 33;
constexpr unsigned eventKindCount = 17;
constexpr WithdrawnSamples withdrawn{2, {start + 100s, start + 110s + 10ms}};
/// Each attribute is read with these sweeps, so the last reading follows a time in which nobody watched.
constexpr std::array<unsigned, 4> sweepsWithReadings{10, 11, 12, 280};

inline Time startOf(unsigned sweep)
{
    return start + sweep * 1s + (sweep >= sweepAfterPause ? 60s : 0s);
}

/// A switch with ports 0 to 3, and hosts at ports 1 and 2. Later a link slows down, a host is renamed, and a router
/// comes to port 3.
inline Topology topology(bool later)
{
    Topology made;
    made.version = later ? 8 : 7;
    made.localPort = 4;
    made.subnetManager = later ? SubnetManager::Missing : SubnetManager::Running;
    made.addNode(0xb8599f0300000100, NodeType::Switch, 3);
    for (PortIndex port = 1; port <= (later ? 3U : 2U); ++port) {
        made.addNode(0x200 + port, port == 3 ? NodeType::Router : NodeType::Adapter, 1);
        made.connect(port, 3 + port);
    }
    for (NodeIndex index = 0; index < made.nodes().size(); ++index) {
        Node& node = made.node(index);
        node.systemImageGuid = node.guid + 0x1000;
        node.vendorId = 0x2c9 + index;
        node.deviceId = static_cast<std::uint16_t>(0xd2f0 + index);
        node.description = fmt::format("nœud {}{}", index, later && index == 1 ? " again" : "");
        node.name = fmt::format("name{}", index);
        node.enhancedPort0 = index == 0;
        node.duplicateGuid = index == 2;
    }
    for (PortIndex index = 0; index < made.ports().size(); ++index) {
        Port& port = made.port(index);
        port.state = port.linked() ? PortState::Active : PortState::Down;
        if (port.linked())
            port.rate = {static_cast<std::uint8_t>(later && index % 3 == 1 ? 1 : 4), LinkSpeed::Edr};
        port.enabledRate = {12, LinkSpeed::Xdr};
        port.rsFec = index % 3 == 0 ? std::nullopt : std::optional(index % 3 == 1);
        port.guid = 0x300 + index;
        port.lid = static_cast<Lid>(10 + 8 * index);
        port.lmc = index % 3;
        port.capabilityMask = 0xa651e848 + index;
        port.capabilityMask2 = static_cast<std::uint16_t>(0x30 + index);
    }
    made.port(0).pma = PmaCapabilities{0x5300, 0x2, 18, 0xfedcba9876543210, 7};
    made.port(4).pma = PmaCapabilities{0x0200, 0, 8};
    return made;
}

/// How much the counter grows with each sweep.
inline std::uint64_t stepOf(PortIndex port, std::size_t counter)
{
    return counter < 8 ? (1'000'000 >> counter) * port : counter % 3;
}

/// Host port 4 is silent in every 50th sweep. Host port 5 has a counter that is full, one that it lacks, and one that
/// is cleared in sweep 70.
inline PortSample sampleOf(PortIndex port, unsigned sweep)
{
    PortSample sample{.trafficTime = startOf(sweep), .errorTime = startOf(sweep)};
    if (port == 0 || (port == 3 && sweep < sweepOfNewTopology) || (port == 4 && sweep % 50 == 49))
        return sample;
    sample.trafficTime += Duration(1000 + port);
    sample.errorTime += Duration(2000 + sweep % 7);
    sample.states.fill(SampleState::Valid);
    for (std::size_t counter = 0; counter < 22; ++counter)
        sample.values[counter] = (counter < 8 ? std::uint64_t{1} << 60 : 5) + stepOf(port, counter) * sweep;
    if (port != 5)
        return sample;
    sample.values[8] = 65535;
    sample.states[8] = SampleState::Saturated;
    sample.values[21] = 0;
    sample.states[21] = SampleState::Unsupported;
    if (sweep >= 70)
        sample.values[11] = stepOf(port, 11) * (sweep - 70);
    if (sweep == 70)
        sample.states[11] = SampleState::Reset;
    return sample;
}

/// By name, so that a field which has moved in the catalog shows.
inline std::uint64_t valueOf(const Field& field, unsigned sweep)
{
    const auto mix = [](std::uint64_t sum, char letter) { return (sum * 31 + static_cast<unsigned>(letter)) % 251; };
    return std::accumulate(field.name.begin(), field.name.end(), std::uint64_t{0}, mix) + 3 * sweep;
}

inline Readings readingsOf(unsigned sweep)
{
    Readings readings;
    for (unsigned number = 0; number < attributeCount; ++number) {
        const auto id = static_cast<AttributeId>(number);
        Reading reading{1, id, static_cast<std::uint16_t>(number == 31 ? 2 : 0), startOf(sweep) + 5ms + number * 1us,
                        SampleState::Valid};
        for (const Field& field : attribute(id).fields) {
            reading.values.push_back(valueOf(field, sweep));
            reading.states.push_back(reading.values.size() == 2 ? SampleState::Saturated : SampleState::Valid);
        }
        readings.push_back(reading);
    }
    readings.push_back({4, AttributeId::PortCounters, 0, startOf(sweep) + 6ms, SampleState::NoReply});
    readings.push_back({5, AttributeId::PortCounters, 0, startOf(sweep) + 7ms, SampleState::Unsupported});
    return readings;
}

/// One of each kind, with the sweeps from 20 on. Kind 0 is a marker, and kind 15 is the loss of the source.
inline Event eventOf(unsigned kind)
{
    return {startOf(20 + kind) + 8ms, static_cast<EventKind>(kind), kind % 2 == 0 ? noPort : kind % 6,
            fmt::format("détail {}", kind)};
}

inline std::vector<Update> updates()
{
    std::vector<Update> all;
    TopologyPtr inForce;
    for (unsigned number = 0; number < sweepCount; ++number) {
        if (number == 0 || number == sweepOfNewTopology)
            all.emplace_back(inForce = std::make_shared<const Topology>(topology(number != 0)));
        Sweep sweep{startOf(number), startOf(number) + 3ms, inForce, {}, 6, 5, 12 + number};
        for (PortIndex port = 0; port < inForce->ports().size(); ++port)
            sweep.ports.push_back(sampleOf(port, number));
        all.emplace_back(std::make_shared<const Sweep>(sweep));
        if (std::ranges::find(sweepsWithReadings, number) != sweepsWithReadings.end())
            all.emplace_back(readingsOf(number));
        if (number >= 20 && number < 20 + eventKindCount)
            all.emplace_back(eventOf(number - 20));
        if (number == 110)
            all.emplace_back(withdrawn);
    }
    return all;
}

} // namespace ibscope::test::formatone

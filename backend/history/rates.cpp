// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/rates.h"

#include <algorithm>

namespace ibscope {
namespace {

std::optional<double> shareOfPayload(double bytesPerSecond, LinkRate rate)
{
    const auto payload = payloadBitsPerSecond(rate);
    // Replies are timed a little late or early, so a full link can measure slightly over 1.
    return payload ? std::optional(std::min(1.0, bytesPerSecond * 8 / *payload)) : std::nullopt;
}

constexpr std::uint8_t quantumTick = 7;

/// A device ID of 0 comes from a file that does not say.
bool mayBeQuantum(const Node& node)
{
    constexpr unsigned quantumIds = 0xd2f0;
    return node.deviceId == 0 || (node.deviceId & ~0xfU) == quantumIds;
}

/// Only two families of switches are documented, and they differ: Quantum's tick does not scale with the width.
std::uint16_t bytesLostPerTick(const Topology& topology, PortIndex port)
{
    constexpr std::uint8_t switchIbTick = 31;
    if (!topology.nodeOf(port).isSwitch() || topology.endportOf(port) == noPort)
        return 0;
    const auto& pma = topology.port(topology.endportOf(port)).pma;
    if (pma && pma->tick == quantumTick && mayBeQuantum(topology.nodeOf(port)))
        return quantumTick + 1;
    if (pma && pma->tick == switchIbTick)
        return static_cast<std::uint16_t>((switchIbTick + 1) * topology.port(port).rate.lanes);
    return 0;
}

} // namespace

std::optional<std::uint64_t> growth(const Sample& earlier, const Sample& later)
{
    if (!hasValue(earlier.state) || later.state != SampleState::Valid || later.value < earlier.value)
        return std::nullopt;
    return later.value - earlier.value;
}

std::optional<double> ratePerSecond(const Sample& earlier, const Sample& later)
{
    const auto grown = growth(earlier, later);
    if (!grown || later.time <= earlier.time)
        return std::nullopt;
    return static_cast<double>(*grown) / toSeconds(later.time - earlier.time);
}

std::optional<double> shareOfLink(double wordsPerSecond, LinkRate rate)
{
    return shareOfPayload(wordsPerSecond * bytesPerWord, rate);
}

std::optional<double> lostShare(double ticksPerSecond, const Topology& topology, PortIndex port)
{
    return LinkScale::of(topology, port).share(ticksPerSecond, Unit::Ticks);
}

std::optional<double> leastLostShare(double ticksPerSecond, const Topology& topology, PortIndex port)
{
    const auto share = lostShare(ticksPerSecond, topology, port);
    return share ? share : shareOfLink(ticksPerSecond * 2, topology.port(port).rate);
}

LinkScale LinkScale::of(const Topology& topology, PortIndex port)
{
    return {topology.port(port).rate, bytesLostPerTick(topology, port)};
}

std::optional<double> LinkScale::share(double perSecond, Unit unit) const
{
    if (unit == Unit::Words)
        return shareOfLink(perSecond, rate);
    if (unit == Unit::Ticks && bytesPerWaitTick != 0)
        return shareOfPayload(perSecond * bytesPerWaitTick, rate);
    return std::nullopt;
}

} // namespace ibscope

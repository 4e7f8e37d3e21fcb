// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/heldfabrics.h"

#include <algorithm>
#include <random>

namespace ibscope::attach {

namespace {

void putFirst(std::vector<Held<Topology>>& topologies, Held<Topology> topology)
{
    // Those of a verdict, a frame and its sweep, and one more from the past.
    constexpr std::size_t mostKept = 4;
    std::erase_if(topologies, [&](const Held<Topology>& held) { return held.id == topology.id; });
    topologies.insert(topologies.begin(), std::move(topology));
    topologies.resize(std::min(topologies.size(), mostKept));
}

} // namespace

std::vector<HeldId> Holdings::ids() const
{
    std::vector<HeldId> all;
    std::ranges::transform(topologies, std::back_inserter(all), &Held<Topology>::id);
    std::ranges::transform(frames, std::back_inserter(all), &Held<Frame>::id);
    return all;
}

void Holdings::keepOnly(std::span<const HeldId> ids)
{
    const auto isOther = [ids](const auto& held) { return std::ranges::find(ids, held.id) == ids.end(); };
    std::erase_if(topologies, isOther);
    std::erase_if(frames, isOther);
}

void Holdings::use(Held<Topology> topology)
{
    if (!std::exchange(m_topologyUsed, true))
        topologies.clear();
    putFirst(topologies, std::move(topology));
}

Holdings HeldFabrics::holdings() const
{
    const std::lock_guard lock(m_mutex);
    Holdings holdings;
    holdings.topologies = m_topologies;
    std::ranges::copy_if(m_frames, std::back_inserter(holdings.frames), [](const auto& held) { return held.id != 0; });
    return holdings;
}

void HeldFabrics::add(Held<Topology> topology)
{
    const std::lock_guard lock(m_mutex);
    putFirst(m_topologies, std::move(topology));
}

void HeldFabrics::add(Held<Frame> frame, FrameRole role)
{
    const std::lock_guard lock(m_mutex);
    std::swap(m_frames[static_cast<std::size_t>(role)], frame);
}

void HeldFabrics::clear()
{
    const std::lock_guard lock(m_mutex);
    m_topologies.clear();
    m_frames = {};
}

HeldId newHeldId()
{
    std::random_device device;
    return std::uniform_int_distribution<HeldId>(1)(device);
}

} // namespace ibscope::attach

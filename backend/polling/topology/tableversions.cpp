// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/tableversions.h"

#include <string_view>
#include <utility>

namespace ibscope {
namespace {

/// A query goes through all versions since one that stood alone. These bound its work, and what repeating costs.
constexpr std::size_t mostChainedVersions = 256;
constexpr std::size_t mostChainedTables = 3;

/// Never 0.
std::size_t digestOfExits(const std::vector<std::uint8_t>& exits)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(exits.data()), exits.size()}) | 1U;
}

} // namespace

bool TableVersions::note(std::uint16_t block, Guid node, const Exits& exits)
{
    const std::size_t slot = m_slots.try_emplace(node, m_slots.size()).first->second;
    Known& known = m_known[block];
    known.digests.resize(m_slots.size());
    const std::vector<std::uint8_t> content = exits.value_or(std::vector<std::uint8_t>());
    const std::size_t before = known.digests[slot];
    // Silence is no sign of a change.
    if (before == digestOfExits(content) || (known.current && !exits))
        return true;
    if (known.current && before != digestOfExits({}))
        return false;
    m_differing[content].push_back(node);
    return true;
}

void TableVersions::finishBlock(std::uint16_t block)
{
    Known& known = m_known[block];
    if (std::exchange(known.current, true) && m_differing.empty())
        return;
    m_anyCurrent = true;
    TableBlock& finished = m_pending.blocks.emplace_back(TableBlock{.number = block, .current = true});
    for (auto& [exits, switches] : std::exchange(m_differing, {})) {
        for (const Guid node : switches)
            known.digests[m_slots.at(node)] = digestOfExits(exits);
        m_entriesStored += switches.size();
        finished.contents.push_back({exits, std::move(switches)});
    }
}

std::optional<ForwardingTables> TableVersions::outdate()
{
    m_differing.clear();
    if (!m_versions || *m_versions >= mostChainedVersions ||
        m_entriesStored > mostChainedTables * m_known.size() * m_slots.size()) {
        *this = {};
        m_versions = 0;
        return ForwardingTables{.standsAlone = true};
    }
    if (!std::exchange(m_anyCurrent, false))
        return std::nullopt;
    for (auto& [number, known] : m_known)
        known.current = false;
    // Later versions build on what is pending, so it goes out all the same.
    for (TableBlock& block : m_pending.blocks)
        block.current = false;
    m_pending.outdatesEarlier = true;
    ++*m_versions;
    return std::exchange(m_pending, {});
}

std::optional<ForwardingTables> TableVersions::takeVersion()
{
    if (m_pending.blocks.empty())
        return std::nullopt;
    m_versions = m_versions.value_or(0) + 1;
    return std::exchange(m_pending, {});
}

} // namespace ibscope

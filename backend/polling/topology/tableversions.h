// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/forwardingtables.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace ibscope {

/// Turns what is read of the forwarding tables into versions that hold only what changed. Of the tables themselves it
/// keeps eight bytes a block.
class TableVersions {
public:
    /// Absent for a switch that did not answer, and empty for one that has no such block.
    using Exits = std::optional<std::vector<std::uint8_t>>;

    /// Takes one switch's answer for the block under way. False if that block is current and has changed all the same.
    bool note(std::uint16_t block, Guid node, const Exits& exits);
    /// Every switch has been noted, which makes the block current.
    void finishBlock(std::uint16_t block);

    /// The version that says that nothing is current any more; absent if that has been said.
    std::optional<ForwardingTables> outdate();
    /// The blocks finished since the last version; absent if they hold no news.
    std::optional<ForwardingTables> takeVersion();

private:
    struct Known {
        /// By the switch's slot; 0 if it has never been noted.
        std::vector<std::size_t> digests;
        bool current = false;
    };

    std::unordered_map<Guid, std::size_t> m_slots;
    std::map<std::uint16_t, Known> m_known;
    /// The switches that differ in the block under way, by what they have.
    std::map<std::vector<std::uint8_t>, std::vector<Guid>> m_differing;
    ForwardingTables m_pending;
    bool m_anyCurrent = false;
    /// Since the last version that stood alone; absent before the first.
    std::optional<std::size_t> m_versions;
    std::size_t m_entriesStored = 0;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/numbers.h"

#include <vector>

namespace ibscope {

constexpr std::size_t lidsInBlock = 64;

/// One content of a block of the forwarding tables, and the switches that have it.
struct SharedBlock {
    /// The exit ports for 64 LIDs in a row. Empty for switches whose block could not be read.
    std::vector<std::uint8_t> exits;
    std::vector<Guid> switches;

    bool operator==(const SharedBlock&) const = default;
};

/// The same block of every switch, which gives all routes to its LIDs.
struct TableBlock {
    std::uint16_t number = 0;
    /// It has been read since the fabric last changed.
    bool current = false;
    /// Switches that are left out keep what they had.
    std::vector<SharedBlock> contents;

    bool operator==(const TableBlock&) const = default;
};

/// A version of the switches' forwarding tables, as what differs from the version before.
struct ForwardingTables {
    /// Nothing that came before counts.
    bool standsAlone = false;
    /// The fabric has changed, so no block that came before is current until it comes again.
    bool outdatesEarlier = false;
    std::vector<TableBlock> blocks;

    bool operator==(const ForwardingTables&) const = default;
};

/// Leaves `inForce` standing alone, with its blocks in order and each switch once in a block.
void carryForward(ForwardingTables& inForce, const ForwardingTables& change);

} // namespace ibscope

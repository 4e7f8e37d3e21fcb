// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/cables/hardware.h"

namespace ibscope {

/// Something about a cable end or a node that a person should know.
struct HardwareNote {
    enum class Weight : std::uint8_t { Remark, Warning, Fault };

    Weight weight = Weight::Remark;
    Phrase text;

    bool operator==(const HardwareNote&) const = default;
};

/// False for a healthy link, for one that was closed on purpose, for no information and for an empty cage.
bool isComplaint(std::uint16_t diagnosis);

/// The heaviest first: a level or a BER beyond its limit, a raw BER that has risen or stands out, a link that is down
/// with a module in it, the device's diagnosis, and "unsupported" or "no reply" for what could not be read.
std::vector<HardwareNote> notesOn(const CableEnd& end, const Topology& topology);

/// A link, or a port without one that has a module in it. Hardware::end() has the rest.
struct Cable {
    /// A switch's end comes first. The second is noPort where there is no peer.
    std::array<PortIndex, 2> ends{noPort, noPort};
    /// The least of both ends, and whose it is.
    std::optional<Margin> margin;
    PortIndex marginAt = noPort;
    /// That of the heaviest note on either end.
    HardwareNote::Weight weight = HardwareNote::Weight::Remark;
    bool down = false;
};

/// Worst first: by weight, then those that are down, then by margin; those without a margin come last. The links inside
/// a switch, to its aggregation node, are left out. With `ports`, only the cables that have one of them as an end.
std::vector<Cable> listCables(const Hardware& hardware, std::span<const PortIndex> ports = {});

struct InventoryItem {
    NodeHardware hardware;
    /// The newest firmware among the nodes of the same device id and PSID, if it is newer than this one's.
    std::string newerFirmware;
    /// The heaviest first: heat, fans, older firmware, and what could not be read.
    std::vector<HardwareNote> notes;
};

/// The nodes that are present, except aggregation nodes: switches first, then by name.
std::vector<InventoryItem> listInventory(const Hardware& hardware);

/// The texts with "; " between them.
Phrase joinNotes(std::span<const HardwareNote> notes);

} // namespace ibscope

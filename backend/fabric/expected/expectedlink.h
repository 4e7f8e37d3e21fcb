// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "fabric/topology.h"

#include <array>

namespace ibscope {

/// By GUID and with its name, since the node may be in no topology of this run.
struct ExpectedEnd {
    PortId id;
    NodeType type = NodeType::Adapter;
    std::string description;
    /// Set in UnmetLinks for a switch that has left the fabric, as opposed to one that may only be out of sight.
    bool gone = false;

    bool isSwitch() const { return type == NodeType::Switch; }
    bool operator==(const ExpectedEnd&) const = default;
};

/// A cable as it has been seen, and so should be.
struct ExpectedLink {
    /// The first stands for the cable: a switch's end before a host's, and then the lower id.
    std::array<ExpectedEnd, 2> ends;
    /// The best that it has run at.
    LinkRate rate;
    /// When it was first found missing or slower; Time{} until a sweep gives the time.
    Time since;
    /// Whether it went while it was watched, as opposed to being gone when a run began.
    bool seenToGo = false;
    /// One of its ports was seen to be down.
    bool down = false;
    /// A person has accepted that it is down. It still explains why its ports are empty.
    bool accepted = false;

    bool operator==(const ExpectedLink&) const = default;
};

/// A finding that a person has accepted. It comes back if it grows, names another port or stops being a note.
struct Acceptance {
    /// Finding::id.
    std::string finding;
    double extent = 0;
    bool wasNote = false;
    /// Sorted.
    std::vector<PortId> ports;

    bool operator==(const Acceptance&) const = default;
};

/// Recordings store these numbers: append only.
enum class Recall : std::uint8_t {
    NotKept,   ///< Nothing outlasts the run, as for a simulation
    FirstLook, ///< No earlier run is known to have seen this fabric
    Recalled,
};

/// From `time` on, these are all the expected cables that are down, slower, or at a switch that is gone. It replaces
/// the list before.
struct UnmetLinks {
    /// When the latest sweep started; Time{} before the first.
    Time time;
    std::vector<ExpectedLink> links;
    std::vector<Acceptance> acceptances;
    Recall recall = Recall::NotKept;
    /// Why the fabric could not be recalled or remembered; empty if it could.
    std::string problem;

    bool operator==(const UnmetLinks&) const = default;
};

} // namespace ibscope

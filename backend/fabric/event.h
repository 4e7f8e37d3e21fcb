// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "base/time.h"
#include "fabric/topology.h"

namespace ibscope {

/// Recordings store these numbers: append only.
enum class EventKind : std::uint8_t {
    Marker,
    NodeAppeared,
    NodeVanished,
    LinkUp,
    LinkDown,
    LinkRateChanged,
    PortStateChanged,
    LidChanged,
    SubnetManagerLost,
    SubnetManagerFound,
    NodeSilent,
    NodeAnswering,
    CountersCleared, ///< By us, on request
    HardwareSampleStarted,
    SettingChanged,
    SourceLost,
    SourceRestored,
    ClockStepped,   ///< Dated at the start of the sweep before, by the new clock. The detail is by how much
    Accepted,       ///< A person took what is at this port, or the whole fabric, as it should be
    SamplesDropped, ///< From a recording, since the disk was too slow. The detail is how many sweeps
    ModelLeftAlone, ///< Devices like this one ignore a class of MAD. The detail names the key that the class takes
    ModuleReplaced, ///< The detail is the old serial and the new
};

struct Event {
    Time time;
    EventKind kind = EventKind::Marker;
    /// noPort for what concerns the whole fabric.
    PortIndex port = noPort;
    /// Data rather than a sentence, so that it reads in any language: "4xEDR -> 1xEDR", a marker's label.
    std::string detail;

    bool operator==(const Event&) const = default;
};

/// One sentence, in the user's language.
Phrase describeEvent(const Event& event, const Topology& topology);

/// What happened between two versions of one source's topology.
std::vector<Event> changesBetween(const Topology& before, const Topology& after, Time time);

} // namespace ibscope

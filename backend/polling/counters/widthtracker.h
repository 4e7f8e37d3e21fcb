// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/sweeps/sweepplan.h"

namespace ibscope {

/// Makes one series of the two widths of each error counter. It starts at the greater, grows once by what either
/// grows, and falls only to what has been counted since a clear, because every reader takes a fall to mean that.
class WidthTracker {
public:
    /// `sample` comes with the wide values, clears marked, and leaves with the merged ones. `narrow` may lack a reply.
    void merge(PortIndex port, PortSample& sample, const NarrowErrors& narrow);

    bool knowsNarrow(PortIndex port) const { return port < m_ports.size() && m_ports[port].narrowKnown; }

    /// Whether the narrow width of some counter counts what the wide one misses.
    bool dependsOnNarrow(PortIndex port) const;

    /// Whether a value is not the last one, or is the first and not 0.
    bool hasMoved(PortIndex port, const NarrowErrors& narrow) const;
    bool hasNarrowGrown(PortIndex port, Counter counter, const NarrowErrors& narrow) const;

    /// A reading of PortCounters between sweeps may show a clear.
    void observe(const Reading& reading);

    void forgetSeenClears(PortIndex port);
    void forget(PortIndex port);

private:
    struct Change {
        std::uint64_t moved = 0;
        /// The part of `moved` that has not already been counted from the other width.
        std::uint64_t growth = 0;
        bool cleared = false;
        /// There is no earlier value to compare with.
        bool first = false;
    };

    struct Width {
        /// As the device gave it; without a value until the first reply.
        Sample last;
        /// Growth that the other width showed first. The two are read at different moments, so this one may follow.
        std::uint64_t behind = 0;
        bool skipped = false;

        Change advance(const Sample& next);
    };

    struct Track {
        Counter counter{};
        Width narrow;
        Width wide;
        std::uint64_t value = 0;
        std::optional<Time> narrowClearSeen;
        bool wideCounts = false;
        bool narrowCountsAlone = false;
        bool differ = false;

        void advance(Sample nextNarrow, PortSample& sample);
    };

    struct PortTracks {
        /// Only counters that have been other than 0.
        std::vector<Track> tracks;
        bool narrowKnown = false;
        bool wideKnown = false;
    };

    NarrowErrors lastNarrowOf(PortIndex port) const;

    std::vector<PortTracks> m_ports;
};

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

/// Translates between the port indices of one source, the inner ones, and those of a topology that outlasts it.
class PortNumbering {
public:
    /// What becomes of the nodes and links of the outer topology that the source does not have.
    enum class Unseen : std::uint8_t { Absent, Kept };

    /// Brings `outer` up to `inner`, in which every port keeps its index. The version is left to the caller.
    void merge(Topology& outer, const Topology& inner, Unseen unseen = Unseen::Absent);

    /// Each is false if the source does not have one of the ports.
    bool toOuter(PortIndex& port) const;
    bool toOuter(Readings& readings) const;
    bool toOuter(Response& response) const;
    bool toInner(Request& request) const;
    /// Leaves out the ports that the source does not have.
    WatchList toInner(const std::vector<Watch>& watches) const;

    std::size_t innerCount() const { return m_outerOf.size(); }

private:
    bool toInner(PortIndex& port) const;

    std::vector<PortIndex> m_outerOf;
    std::vector<PortIndex> m_innerOf;
};

} // namespace ibscope

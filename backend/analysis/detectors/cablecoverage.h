// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/cables/hardware.h"

namespace ibscope::detection {

/// Counts the linked ports whose module and bit errors are known, and those that should be and are not.
class CableCoverage {
public:
    /// Call it after `hardware` has taken the update.
    void take(const Update& update, const Hardware& hardware, const Hardware::Changes& changes);

    std::uint32_t read() const { return m_counts[static_cast<std::size_t>(State::Read)]; }
    /// 0 where the source reads no registers at all.
    std::uint32_t unread() const { return m_counts[static_cast<std::size_t>(State::Unread)]; }

private:
    enum class State : std::uint8_t { Unlinked, Unsupported, Read, Unread };

    void judge(PortIndex port, const Hardware& hardware);

    std::vector<State> m_states;
    std::array<std::uint32_t, 4> m_counts{};
    const Topology* m_topology = nullptr;
    bool m_started = false;
    PortIndex m_nextRevisited = 0;
};

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/checkpoint.h"
#include "history/codec/segment.h"

namespace ibscope::store {

/// Every port's totals after one sweep. Most counters never move, so only the totals above zero take room.
class FabricTotals {
public:
    FabricTotals() = default;
    explicit FabricTotals(std::size_t ports) : m_ports(ports), m_blocks(blocksFor(ports)) {}

    std::size_t size() const { return m_ports.size(); }

    /// Once for each port. Threads may set ports of different blocks at the same time.
    void set(PortIndex port, const PortTotals& totals);

    // A port that was never set, or is beyond size(), has counted nothing.
    CounterMask seen(PortIndex port) const { return port < size() ? m_ports[port].seen : 0; }
    std::uint64_t grown(PortIndex port, std::size_t index) const { return valueAt(port, index); }
    std::uint64_t hidden(PortIndex port, std::size_t index) const { return valueAt(port, counterCount + index); }
    PortTotals of(PortIndex port) const;

private:
    struct Entry {
        /// The grown totals that are above zero, and in the bits after them the hidden ones.
        std::uint64_t held = 0;
        CounterMask seen = 0;
        /// Where they begin among the values of the port's block.
        std::uint32_t first = 0;
    };

    std::uint64_t valueAt(PortIndex port, std::size_t bit) const
    {
        if (port >= size() || (m_ports[port].held >> bit & 1) == 0)
            return 0;
        const Entry& entry = m_ports[port];
        return m_blocks[port / portsPerBlock][entry.first + std::popcount(entry.held & allOnes(bit))];
    }

    std::vector<Entry> m_ports;
    std::vector<std::vector<std::uint64_t>> m_blocks;
};

} // namespace ibscope::store

// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/fabrictotals.h"

namespace ibscope::store {

void FabricTotals::set(PortIndex port, const PortTotals& totals)
{
    std::array<std::uint64_t, 2 * counterCount> values;
    std::size_t count = 0;
    std::uint64_t held = 0;
    const auto gather = [&](const auto& each, std::size_t firstBit) {
        for (std::size_t index = 0; index < counterCount; ++index) {
            if (each[index] != 0) {
                values[count++] = each[index];
                held |= std::uint64_t{1} << (firstBit + index);
            }
        }
    };
    gather(totals.grown, 0);
    if (static constexpr PortTotals none; totals.hidden != none.hidden)
        gather(totals.hidden, counterCount);

    std::vector<std::uint64_t>& block = m_blocks[port / portsPerBlock];
    m_ports[port] = {held, totals.seen, static_cast<std::uint32_t>(block.size())};
    // The rest of the block is likely to need as much.
    if (block.size() + count > block.capacity())
        block.reserve(block.size() + count * (portsPerBlock - port % portsPerBlock));
    block.insert(block.end(), values.begin(), values.begin() + count);
}

PortTotals FabricTotals::of(PortIndex port) const
{
    PortTotals totals{.seen = seen(port)};
    for (std::size_t index = 0; index < counterCount; ++index) {
        totals.grown[index] = grown(port, index);
        totals.hidden[index] = static_cast<std::uint16_t>(hidden(port, index));
    }
    return totals;
}

} // namespace ibscope::store

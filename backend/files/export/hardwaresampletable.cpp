// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/hardwaresampletable.h"

#include "catalog/sampling.h"

namespace ibscope {

Table hardwareSampleTable(std::span<const HardwareSample> samples, const Topology& topology, PortIndex port)
{
    Table table{{"time", "node_guid", "port", "tag", "interval_ticks", "counter", "value", "notes"}, {}};
    const PortId id = topology.idOf(port);
    for (const HardwareSample& sample : samples) {
        for (const HardwareSample::Count& count : sample.counts) {
            table.rows.push_back(
                {formatTime(sample.time), formatGuid(id.node), std::uint64_t{id.number}, std::uint64_t{sample.tag},
                 std::uint64_t{sample.intervalTicks}, samplerSelectName(count.select), count.value,
                 count.saturated ? Cell(std::string(sampleStateName(SampleState::Saturated))) : Cell()});
        }
    }
    return table;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/congestionjournal.h"

#include "fabric/portfacts.h"

#include <algorithm>

namespace ibscope {
namespace {

std::vector<PortIndex> ownersOfLids(const Topology& topology)
{
    std::vector<PortIndex> owners(std::size_t{1} << 16, noPort);
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Port& port = topology.port(index);
        if (!isUnicastLid(port.lid) || !topology.nodeOf(index).present)
            continue;
        std::fill_n(owners.begin() + port.lid, lidCountOf(port), index);
    }
    return owners;
}

} // namespace

void CongestionJournal::advance(const History& history, ReadItem log, Time time)
{
    if (time < m_readUntil)
        *this = {};
    const Time from = std::max(m_readUntil + Duration(1), time - std::chrono::hours(1));
    TopologyPtr topology;
    std::vector<PortIndex> owners;
    for (const Reading& reading : history.readings(log, {from, time}).value_or(Readings())) {
        if (reading.state != SampleState::Valid || reading.time < from)
            continue;
        m_readUntil = reading.time;
        CongestionLog decoded = decodeCongestionLog(reading.attribute, reading.values);
        for (const CongestionLogEntry& entry : decoded.entries) {
            if (std::ranges::find(m_held, entry) != m_held.end())
                continue;
            if (TopologyPtr then = history.topologyAt(reading.time); then != topology) {
                topology = std::move(then);
                owners = ownersOfLids(*topology);
            }
            m_lines.push_back(
                {entry, reading.time - decoded.ageOf(entry), owners[entry.sourceLid], owners[entry.destinationLid]});
        }
        m_held = std::move(decoded.entries);
    }
    std::ranges::sort(m_lines, {}, &Line::time);
    if (m_lines.size() > capacity)
        m_lines.erase(m_lines.begin(), m_lines.end() - capacity);
}

} // namespace ibscope

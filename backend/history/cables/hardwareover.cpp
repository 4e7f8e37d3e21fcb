// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/hardware.h"
#include "history/metricframe.h"

#include <algorithm>
#include <map>
#include <set>

namespace ibscope {
namespace {

/// For up to this many ports, a query for each is quicker than one for all.
constexpr std::size_t fewPortsToQuery = 16;

/// Whether the difference of two readings may lack some of what was counted between them.
bool mayHaveBeenCleared(const Reading& earlier, const Reading& later)
{
    const std::vector<Field>& fields = attribute(later.attribute).fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].role == FieldRole::Counter &&
            (later[i].value < earlier[i].value || later[i].state == SampleState::Reset))
            return true;
    }
    if (later.attribute != AttributeId::BitErrors)
        return false;
    const std::size_t clock = fieldIndex(later.attribute, "MillisecondsSinceClear");
    const double counted = static_cast<double>(later[clock].value - earlier[clock].value) / 1000;
    return counted < 0.999 * toSeconds(later.time - earlier.time) - 1;
}

/// Gives a Hardware the few readings of a history that decide what it shows.
class HardwareLoader {
public:
    HardwareLoader(const History& history, TimeRange range, std::stop_token stop)
        : m_history(history), m_range(range), m_stop(std::move(stop)), m_hardware(range.from)
    {
    }

    Result<Hardware> load(const TopologyPtr& topology, std::span<const PortIndex> ports) &&
    {
        m_hardware.take(topology);
        m_hardware.advanceTo(m_range.to);
        std::set<PortIndex> ends;
        std::set<PortIndex> endports;
        for (const PortIndex port : ports) {
            if (port >= topology->ports().size())
                continue;
            for (const PortIndex end : {port, topology->port(port).peer}) {
                if (end == noPort)
                    continue;
                ends.insert(end);
                endports.insert(topology->endportOf(end));
            }
        }
        if (!ports.empty() && ends.empty())
            return std::move(m_hardware);
        Result<void> loaded = loadFacts(*topology, ends);
        for (const AttributeId id : cableAttributes())
            loaded = loaded.and_then([&] { return loadReadings(id, ends); });
        for (const AttributeId id : nodeAttributes())
            loaded = loaded.and_then([&] { return loadReadings(id, endports); });
        return loaded.map([this] { return std::move(m_hardware); });
    }

private:
    using Ports = std::set<PortIndex>;

    Result<void> loadFacts(const Topology& topology, const Ports& ports)
    {
        std::vector<Guid> nodes;
        for (const PortIndex port : ports)
            nodes.push_back(topology.nodeOf(port).guid);
        return m_history.factsAt(m_range.to, nodes, m_stop).map([&](Facts&& all) { m_hardware.take(std::move(all)); });
    }

    /// `query` takes a port, or noPort for all. An empty `ports` means all.
    template <typename Query>
    static Result<Readings> ofPorts(const Ports& ports, const Query& query)
    {
        if (ports.empty() || ports.size() > fewPortsToQuery) {
            return query(noPort).map([&](Readings&& all) {
                std::erase_if(all, [&](const Reading& each) { return !ports.empty() && !ports.contains(each.port); });
                return std::move(all);
            });
        }
        Readings all;
        for (const PortIndex port : ports) {
            auto some = query(port);
            if (!some)
                return some;
            std::ranges::move(*some, std::back_inserter(all));
        }
        return all;
    }

    Result<Readings> readingsIn(AttributeId id, const Ports& ports, TimeRange range) const
    {
        return ofPorts(ports, [&](PortIndex port) { return m_history.readings({port, id}, range, m_stop); });
    }

    Result<void> loadReadings(AttributeId id, const Ports& ports)
    {
        auto latest =
            ofPorts(ports, [&](PortIndex port) { return m_history.readingsAt({port, id}, m_range.to, m_stop); });
        if (!latest)
            return failureOf(latest);
        Duration period = usualCollectionPeriod;
        for (const Reading& reading : *latest)
            period = std::max(period, reading.period);
        if (!counterFields(attribute(id)).empty()) {
            if (auto counted = loadCounters(id, ports, period); !counted)
                return counted;
        }
        m_hardware.take(std::move(*latest));
        return {};
    }

    /// The last two readings of each port, and before them as many as its sums need.
    Result<void> loadCounters(AttributeId id, const Ports& ports, Duration period)
    {
        const Time tailFrom = m_range.to - period * 9 / 4;
        auto tail = readingsIn(id, ports, {tailFrom, m_range.to});
        if (!tail)
            return failureOf(tail);
        std::map<PortIndex, const Reading*> firstOfTail;
        for (const Reading& reading : *tail) {
            if (reading.state == SampleState::Valid)
                firstOfTail.try_emplace(reading.port, &reading);
        }
        // A port's readings can be skipped from the first one after which its counters were not cleared.
        Ports open;
        const auto takeUntilSettled = [&](Readings&& readings) {
            std::map<PortIndex, const Reading*> last;
            for (const Reading& reading : readings) {
                if (reading.state == SampleState::Valid)
                    last[reading.port] = &reading;
            }
            for (const auto& [port, reading] : last) {
                const auto later = firstOfTail.find(port);
                const bool cleared = later != firstOfTail.end() && mayHaveBeenCleared(*reading, *later->second);
                if (cleared)
                    m_cleared.insert(port);
                if (cleared || later == firstOfTail.end() || (id != AttributeId::BitErrors && m_cleared.contains(port)))
                    open.insert(port);
                else
                    open.erase(port);
            }
            m_hardware.take(std::move(readings));
        };
        for (const auto& [port, reading] : firstOfTail)
            open.insert(port);
        // The first stretch is read for every port, since one that has gone down is not in the tail.
        for (Time from = m_range.from; from < tailFrom && (from == m_range.from || !open.empty());) {
            const bool atStart = from == m_range.from;
            const Time to =
                !atStart && open.size() <= fewPortsToQuery ? tailFrom : std::min(from + 2 * period, tailFrom);
            if (auto taken = readingsIn(id, atStart ? ports : open, {from, to - Duration(1)}).map(takeUntilSettled);
                !taken)
                return taken;
            from = to;
        }
        m_hardware.take(std::move(*tail));
        return {};
    }

    const History& m_history;
    TimeRange m_range;
    std::stop_token m_stop;
    Hardware m_hardware;
    /// Only BitErrors has a clock that shows every clear, so what it shows goes for the other counters too.
    Ports m_cleared;
};

} // namespace

Result<Hardware> hardwareOver(const History& history, TimeRange range, std::span<const PortIndex> ports,
                              const std::stop_token& stop)
{
    const auto span = history.span();
    const TopologyPtr topology = history.topologyAt(range.to);
    if (!topology && span)
        return failure("The topology of this time could not be fetched.");
    if (!topology)
        return Hardware();
    const TimeRange held = span ? span->range : TimeRange{Time(), Time()};
    const Time to = std::clamp(range.to, held.from, held.to);
    return HardwareLoader(history, {std::clamp(range.from, held.from, to), to}, stop).load(topology, ports);
}

Result<Hardware> hardwareOf(const History& history, const Frame& frame, std::span<const PortIndex> ports,
                            const std::stop_token& stop)
{
    return hardwareOver(history, {frame.baseline(), lastReadingTimeOf(history, frame)}, ports, stop);
}

} // namespace ibscope

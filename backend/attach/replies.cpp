// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/replies.h"

#include "analysis/findingrecord.h"
#include "base/varint.h"
#include "history/codec/sensibletimes.h"

namespace ibscope::attach {

void StreamMark::advance(const Update& update)
{
    if (const auto* swept = std::get_if<SweepPtr>(&update))
        sweep = (*swept)->started;
    // A marker may be put at any earlier time.
    if (const auto* happened = std::get_if<Event>(&update))
        event = happened->kind == EventKind::Marker ? std::max(event, happened->time) : happened->time;
    if (const auto* readings = std::get_if<Readings>(&update); readings && !readings->empty())
        reading = std::ranges::max(*readings, {}, &Reading::time).time;
}

PackedMap packMap(ActivityMap map)
{
    const HeatGrid& grid = map.grid;
    const MetricScale& scale = grid.scale.scale;
    PackedMap packed{.kind = scale.kind,
                     .low = scale.low,
                     .high = scale.high,
                     .usual = scale.usual,
                     .unusual = grid.scale.unusual,
                     .start = grid.start,
                     .gridStep = grid.step,
                     .columns = static_cast<std::uint32_t>(grid.columns),
                     .rows = static_cast<std::uint32_t>(grid.rows),
                     .labelsEveryRow = map.labelsEveryRow,
                     .tiers = std::move(map.tiers),
                     .highestTier = map.highestTier,
                     .totalPorts = static_cast<std::uint32_t>(map.totalPorts),
                     .throughput = std::move(map.throughput),
                     .step = map.step,
                     .done = map.done};
    for (TracePoint& point : packed.throughput) {
        packed.throughputSince.push_back(point.since());
        point.lead = {};
    }
    std::uint64_t before = 0;
    for (const std::uint64_t port : grid.ports)
        packed.ports.push_back(zigzag(port - std::exchange(before, port)));
    for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
        const auto [heat, port] = grid.cells[cell];
        const std::uint64_t first = grid.ports[grid.firstOf(cell / grid.columns)];
        packed.heat.push_back(heat);
        packed.cellPorts.push_back(port == noPort ? 0 : 1 + zigzag(port - first));
    }
    return packed;
}

std::optional<ActivityMap> unpackMap(PackedMap packed, const ActivityQuery& query)
{
    const std::size_t cells = std::size_t{packed.rows} * packed.columns;
    if (packed.heat.size() != cells || packed.cellPorts.size() != cells || packed.rows > packed.ports.size() ||
        (packed.rows == 0) != (packed.columns == 0) || (cells > 0 && packed.gridStep == Duration::zero()) ||
        (!packed.tiers.empty() && packed.tiers.rbegin()->first >= packed.rows))
        return std::nullopt;
    for (std::size_t i = 0; i < std::min(packed.throughput.size(), packed.throughputSince.size()); ++i) {
        TracePoint& point = packed.throughput[i];
        if (!store::sensibleTimes.contains(point.time) || !store::sensibleTimes.contains(packed.throughputSince[i]))
            return std::nullopt;
        point.lead = point.time - packed.throughputSince[i];
    }
    const MetricScale scale{query.heat.metric, packed.kind, packed.low, packed.high, packed.usual};
    HeatGrid grid{{scale, std::move(packed.unusual)}, packed.start, packed.gridStep, packed.columns, packed.rows};
    bool known = true;
    const auto portAt = [&](std::uint64_t port) {
        known = known && port < query.topology->ports().size();
        return static_cast<PortIndex>(port);
    };
    std::uint64_t port = 0;
    for (const std::uint64_t difference : packed.ports)
        grid.ports.push_back(portAt(port += unzigzag(difference)));
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const std::uint64_t code = packed.cellPorts[cell];
        const PortIndex first = grid.ports[grid.firstOf(cell / grid.columns)];
        grid.cells.push_back({packed.heat[cell], code == 0 ? noPort : portAt(first + unzigzag(code - 1))});
    }
    if (!known)
        return std::nullopt;
    return ActivityMap{std::move(grid),
                       packed.labelsEveryRow,
                       std::move(packed.tiers),
                       packed.highestTier,
                       packed.totalPorts,
                       std::move(packed.throughput),
                       packed.step,
                       packed.done};
}

PackedStretch packStretch(FindingsOfStretch found)
{
    return {{encodeFindingRecord({.changes = {.watch = found.watch, .current = std::move(found.findings)}})},
            {encodeFindingRecord({.changes = {.current = std::move(found.quiet)}})},
            found.contactWasLost,
            found.knownFrom};
}

std::optional<FindingsOfStretch> unpackStretch(const PackedStretch& packed)
{
    auto findings = decodeFindingRecord(packed.findings.bytes);
    auto quiet = decodeFindingRecord(packed.quiet.bytes);
    if (!findings || !quiet)
        return std::nullopt;
    return FindingsOfStretch{std::move(findings->changes.current), std::move(quiet->changes.current),
                             findings->changes.watch, packed.contactWasLost, packed.knownFrom};
}

schema::Opaque packFindings(const Findings& findings, const WatchState& watch)
{
    FindingRecord record{.changes = {.watch = watch}};
    std::ranges::transform(findings, std::back_inserter(record.changes.current), &Finding::data);
    return {encodeFindingRecord(record)};
}

std::optional<Verdict> unpackFindings(const schema::Opaque& record, const Topology& topology)
{
    const auto decoded = decodeFindingRecord(record.bytes);
    if (!decoded)
        return std::nullopt;
    Verdict verdict{.watch = decoded->changes.watch};
    for (const FindingDataPtr& finding : decoded->changes.current)
        verdict.findings.push_back(wordFinding(finding, topology));
    return verdict;
}

} // namespace ibscope::attach

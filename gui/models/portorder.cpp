// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/portorder.h"

#include "fabric/structure/structure.h"
#include "gui/core/text/format.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ibscope {
namespace {

struct KeyedPort {
    std::uint64_t key;
    PortIndex port;
};

bool passesPortFilter(const Frame& frame, const Topology& topology, PortIndex index, PortKind filter)
{
    const Port& port = topology.port(index);
    switch (filter) {
    case PortKind::All:
    case PortKind::WithFindings:
        return true;
    case PortKind::WithErrors:
        return frame.errorTotal(index).value_or(Total()).value > 0;
    case PortKind::Waiting:
        return frame.rate(index, Counter::XmitWait).value_or(0) > 0;
    case PortKind::BetweenSwitches:
        return joinsSwitches(topology, index);
    case PortKind::OfHosts:
        return port.linked() && topology.nodeOf(index).type == NodeType::Adapter && !isInternalLink(topology, index);
    case PortKind::NotActive:
        return !carriesTraffic(port);
    case PortKind::Silent:
        return port.linked() && frame.sweep() && !hasValue(frame.sample(index, Counter::XmitData).state);
    default:
        return port.linked();
    }
}

/// Doubles order as their bits do, except that negative ones come last and in reverse.
std::optional<std::uint64_t> metricSortKey(const MetricValue& value)
{
    constexpr std::uint64_t sign = std::uint64_t{1} << 63;
    if (value.exact || !value.number)
        return value.exact;
    const auto bits = std::bit_cast<std::uint64_t>(*value.number);
    return *value.number < 0 ? ~bits : bits | sign;
}

std::optional<std::uint64_t> propertySortKey(const Frame& frame, const NameOrder& names, PortIndex index,
                                             PortProperty property)
{
    const Port& port = names.topology->port(index);
    switch (property) {
    case PortProperty::Node:
        return names.portRank[index];
    case PortProperty::State:
        return std::uint64_t(port.state) << 8 | std::uint64_t(port.physicalState);
    case PortProperty::Link: {
        const auto rate = payloadBitsPerSecond(port.rate);
        return rate ? std::optional(std::bit_cast<std::uint64_t>(*rate)) : std::nullopt;
    }
    case PortProperty::Peer:
        return port.peer == noPort ? std::nullopt : std::optional<std::uint64_t>(names.portRank[port.peer]);
    case PortProperty::NodeGuid:
        return names.topology->nodeOf(index).guid;
    default:
        const Cell value = portCellValue(frame, index, property, Measure::Raw);
        const auto* exact = std::get_if<std::uint64_t>(&value);
        return exact ? std::optional(*exact) : std::nullopt;
    }
}

/// A stable radix sort, which at this size takes a fraction of the time of comparing.
void sortByKey(std::vector<KeyedPort>& entries)
{
    constexpr unsigned digitBits = 11;
    std::uint64_t differing = 0;
    for (const KeyedPort& entry : entries)
        differing |= entry.key ^ entries.front().key;
    std::vector<KeyedPort> sorted(entries.size());
    for (unsigned shift = 0; shift < 64; shift += digitBits) {
        const auto digit = [shift](std::uint64_t key) { return key >> shift & allOnes(digitBits); };
        if (digit(differing) == 0)
            continue;
        std::array<std::uint32_t, 1U << digitBits> starts{};
        for (const KeyedPort& entry : entries)
            ++starts[digit(entry.key)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const KeyedPort& entry : entries)
            sorted[starts[digit(entry.key)]++] = entry;
        entries.swap(sorted);
    }
}

void sortPorts(std::vector<PortIndex>& ports, const Frame& frame, const NameOrder& names, const PortQuery& query)
{
    std::vector<KeyedPort> keyed;
    std::vector<PortIndex> withoutValue;
    keyed.reserve(ports.size());
    const Metric* metric =
        query.sortColumn == PortProperty::ErrorCounters ? &metricOf(Figure::ErrorTotal) : query.sortColumn.metric();
    const Measurement measurement = metric ? Measurement::of(*metric, query.values) : Measurement();
    for (const PortIndex port : ports) {
        if (const auto key = metric ? metricSortKey(frame.value(port, measurement))
                                    : propertySortKey(frame, names, port, query.sortColumn.property()))
            keyed.push_back({query.descending ? ~*key : *key, port});
        else
            withoutValue.push_back(port);
    }
    sortByKey(keyed);
    std::ranges::copy(withoutValue, std::ranges::transform(keyed, ports.begin(), &KeyedPort::port).out);
}

} // namespace

std::unordered_map<PortIndex, const Finding*> gravestFindings(const Findings& findings)
{
    std::unordered_map<PortIndex, const Finding*> gravest;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Info)
            continue;
        for (const PortIndex port : finding.ports) {
            const Finding*& held = gravest[port];
            held = held && held->severity >= finding.severity ? held : &finding;
        }
    }
    return gravest;
}

PortListing orderPorts(const FramePtr& frame, const PortQuery& query, const NameOrderPtr& known,
                       const std::stop_token& stop)
{
    const Topology& topology = *frame->topology();
    PortListing order{.names = nameOrderOf(frame->topology(), known),
                      .rowOfPort = std::vector(topology.ports().size(), -1)};
    // Otherwise "state == down" would find nothing among the linked ports, and seem to say that none is down.
    const PortKind kind = query.kind == PortKind::Linked && query.filter.usesLinkState() ? PortKind::All : query.kind;
    std::unordered_map<PortIndex, const Finding*> troubled;
    if (kind == PortKind::WithFindings)
        troubled = gravestFindings(*query.findings);
    std::vector<PortIndex> listed;
    for (const NodeIndex node : order.names->nodes) {
        for (const PortIndex port : std::span(topology.node(node).ports).subspan(1)) {
            if (port != noPort && (!query.scope || query.scope->hasPort(port)) &&
                passesPortFilter(*frame, topology, port, kind) &&
                (kind != PortKind::WithFindings || troubled.contains(port)))
                listed.push_back(port);
        }
    }
    auto matches = query.filter.match(filterInputOf(query.filter, frame, query.history, stop), listed, stop);
    if (!matches) {
        order.problem = matches.error().message;
        return order;
    }
    order.ports = std::move(matches->ports);
    order.unknown = matches->unknown.size();
    if (query.sortColumn != PortProperty::Node || query.descending || query.filter.ranks())
        sortPorts(order.ports, *frame, *order.names, query);
    for (std::size_t row = 0; row < order.ports.size(); ++row)
        order.rowOfPort[order.ports[row]] = static_cast<int>(row);
    return order;
}

} // namespace ibscope

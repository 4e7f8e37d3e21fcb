// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/sweepoptions.h"

#include "cli/choosenodes.h"
#include "cli/reportoptions.h"

#include <algorithm>

namespace ibscope {
namespace {

std::function<Result<void>(std::string_view)> setsTimeOrEnd(std::optional<Time>& target)
{
    return [&target](std::string_view text) { return parseTimeOrEnd(text).map([&](Time time) { target = time; }); };
}

Result<void> addGroup(std::vector<AttributeId>& groups, std::string_view name)
{
    if (const Attribute* found = findAttribute(name)) {
        groups.push_back(found->id);
        return {};
    }
    std::vector<std::string_view> names;
    for (const Attribute& each : allAttributes())
        names.push_back(each.name);
    return failure("There is no group \"{}\". The groups are {}.", printable(name), fmt::join(names, ", "));
}

} // namespace

std::vector<Option> SweepOptions::options()
{
    return {{"sweeps", 0, "N", translatable("Stop after this many sweeps"),
             setsNumber(sweeps, std::uint64_t{1}, allOnes(62))},
            {"interval", 0, "SECONDS",
             translatable("From one sweep to the next; 0 is back to back (default: 1, or longer on a large fabric)"),
             setsSpan(interval)},
            {"group", 0, "NAME", translatable("A counter group or other attribute, such as PortXmitDataSL"),
             [this](std::string_view name) { return addGroup(groups, name); }},
            nodesOption(translatable("Only the ports of these nodes: names, GUIDs, LIDs or gpu[001-064]"), nodes),
            {"from", 0, "TIME", translatable("Where to start in a recording, such as 2027-01-02T03:00:00Z"),
             setsTimeOrEnd(from)},
            {"to", 0, "TIME", translatable("Where to end in a recording"), setsTimeOrEnd(to)}};
}

Result<void> SweepOptions::check(const SourceSpec& spec, const SourceClient& client) const
{
    if (interval && spec.kind == SourceSpec::Kind::File)
        return failure("--interval is for a live fabric: a file has the sweeps it has.");
    if (!from && !to)
        return {};
    if (!client.recording())
        return failure("--from and --to are for a recording. Name one with --open.");
    if (range().from > range().to)
        return failure("--from is later than --to.");
    const auto span = client.recording()->span();
    if (span && (span->range.from > range().to || span->range.to < range().from)) {
        return failure("The recording has nothing in that time. It runs from {} to {}.", formatTime(span->range.from),
                       formatTime(span->range.to));
    }
    return {};
}

Result<std::vector<PortIndex>> SweepOptions::choosePorts(const Topology& topology) const
{
    std::vector<PortIndex> ports;
    if (!nodes)
        return ports;
    return chooseNodes(topology, *nodes).map([&](const std::vector<NodeIndex>& chosen) {
        for (const NodeIndex node : chosen)
            std::ranges::remove_copy(topology.node(node).ports, std::back_inserter(ports), noPort);
        return ports;
    });
}

Result<std::vector<PortIndex>> SweepOptions::choosePorts(const History& history) const
{
    const TopologyPtr last = history.topologyAt(range().to);
    if (!last && !history.topologyAt(Time::min()))
        return failure("The recording holds no fabric yet.");
    if (!nodes)
        return std::vector<PortIndex>();
    if (!last)
        return failure("The recording's last fabric is damaged. Choose an earlier time with --to.");
    Topology everything = *last;
    for (NodeIndex node = 0; node < everything.nodes().size(); ++node)
        everything.node(node).present = true;
    return choosePorts(everything);
}

std::vector<PortIndex> portsWithGroup(const Topology& topology, const std::vector<PortIndex>& ports, AttributeId group)
{
    const std::vector<AttributeId> layouts = layoutsOf(group);
    std::vector<PortIndex> found;
    for (std::size_t i = 0; i < (ports.empty() ? topology.ports().size() : ports.size()); ++i) {
        const PortIndex port = ports.empty() ? static_cast<PortIndex>(i) : ports[i];
        const AppliesTo other = topology.nodeOf(port).isSwitch() ? AppliesTo::Adapter : AppliesTo::Switch;
        if (topology.port(port).linked() &&
            std::ranges::any_of(layouts, [&](AttributeId id) { return attribute(id).appliesTo != other; }))
            found.push_back(attribute(group).perPort ? port : topology.endportOf(port));
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace ibscope

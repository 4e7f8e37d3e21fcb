// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/sweepoptions.h"

#include <algorithm>

namespace ibscope {
namespace {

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
    std::vector<Option> all{
        {"sweeps", 0, "N", translatable("Stop after this many sweeps"),
         setsNumber(sweeps, std::uint64_t{1}, allOnes(62))},
        {"interval", 0, "SECONDS",
         translatable("From one sweep to the next; 0 is back to back (default: 1, or longer on a large fabric)"),
         setsSpan(interval)},
        {"group", 0, "NAME", translatable("A counter group or other attribute, such as PortXmitDataSL"),
         [this](std::string_view name) { return addGroup(groups, name); }}};
    std::ranges::move(
        StretchOptions::options(translatable("Only the ports of these nodes: names, GUIDs, LIDs or gpu[001-064]")),
        std::back_inserter(all));
    return all;
}

Result<void> SweepOptions::check(const SourceSpec& spec, const SourceClient& client)
{
    if (interval && spec.kind == SourceSpec::Kind::File)
        return failure("--interval is for a live fabric: a file has the sweeps it has.");
    return resolve(spec, client);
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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricdraft.h"
#include "files/import/linescanner.h"

#include <map>
#include <set>

// opensm-subnet.lst and ibdiagnet2.lst: a line for each link, with both ends in braces. opensm lists a link from
// either end, and ibdiagnet only once.

namespace ibscope {
namespace {

struct ListedEnd {
    NodeType type = NodeType::Adapter;
    bool runsManager = false;
    std::uint64_t portCount = 0;
    Guid systemImageGuid = 0;
    Guid nodeGuid = 0;
    Guid portGuid = 0;
    std::uint64_t vendorId = 0;
    std::uint64_t deviceId = 0;
    std::string_view description;
    std::uint64_t lid = 0;
    std::uint64_t number = 0;
};

struct ListedLink {
    ListedEnd near;
    ListedEnd far;
    LinkRate rate;
    PortState state = PortState::Unknown;
};

std::optional<ListedEnd> takeListedEnd(LineScanner& line)
{
    const auto field = [&line](std::string_view name, std::uint64_t& target, std::uint64_t most = allOnes(64)) {
        const auto value = line.take(name) ? line.takeNumber(most, 16) : std::nullopt;
        target = value.value_or(0);
        return value.has_value();
    };
    const std::string_view type = line.take("{") ? line.takeWord() : "";
    ListedEnd end{.type = type.starts_with("SW")   ? NodeType::Switch
                          : type.starts_with("CA") ? NodeType::Adapter
                                                   : NodeType::Router,
                  .runsManager = type.ends_with("-SM")};
    std::uint64_t revision = 0;
    if (type.empty() || !field("Ports:", end.portCount, highestPortNumber) ||
        !field("SystemGUID:", end.systemImageGuid) || !field("NodeGUID:", end.nodeGuid) ||
        !field("PortGUID:", end.portGuid) || !field("VenID:", end.vendorId, allOnes(32)) ||
        !field("DevID:", end.deviceId, allOnes(32)) || !field("Rev:", revision) || !line.take("{"))
        return std::nullopt;
    // A description may hold braces itself.
    const std::string_view rest = line.rest();
    const std::string_view braced = trimmed(rest.substr(0, rest.find("LID:")));
    if (!braced.ends_with('}'))
        return std::nullopt;
    end.description = braced.substr(0, braced.size() - 1);
    line = LineScanner(rest.substr(braced.size()));
    // opensm prints the far end's device id in the upper half of 32 bits.
    end.deviceId >>= end.deviceId > allOnes(16) ? 16 : 0;
    const bool whole = field("LID:", end.lid, allOnes(16)) && field("PN:", end.number, end.portCount) && line.take("}");
    return whole && end.number != 0 ? std::optional(end) : std::nullopt;
}

std::optional<ListedLink> parseListedLink(std::string_view text)
{
    LineScanner line(text);
    const auto near = takeListedEnd(line);
    const auto far = near ? takeListedEnd(line) : std::nullopt;
    if (!far || !line.take("PHY="))
        return std::nullopt;
    ListedLink link{*near, *far, parseLinkRate(line.takeWord(), {})};
    if (!line.take("LOG="))
        return std::nullopt;
    const std::string_view state = line.takeWord();
    link.state = state == "ACT"   ? PortState::Active
                 : state == "ARM" ? PortState::Armed
                 : state == "INI" ? PortState::Init
                 : state == "DWN" ? PortState::Down
                                  : PortState::Unknown;
    if (line.take("SPD="))
        link.rate.speed = speedOfLane(line.takeWord());
    return link;
}

std::optional<PortIndex> addListedEnd(std::size_t line, const ListedEnd& end, FabricDraft& draft)
{
    const auto index = draft.addNode(line, end.nodeGuid, end.type, end.portCount);
    if (!index)
        return std::nullopt;
    Node& node = draft.topology.node(*index);
    node.description = printable(end.description);
    node.systemImageGuid = end.systemImageGuid;
    node.vendorId = static_cast<std::uint32_t>(end.vendorId);
    node.deviceId = static_cast<std::uint16_t>(end.deviceId);
    Port& endport = draft.topology.port(draft.topology.endportOf(node.ports[end.number]));
    endport.guid = end.portGuid;
    endport.lid = unicastOrNone(end.lid);
    // The mark goes to a port whose LID is its manager's, as 0 is 0 where there is none.
    if (end.runsManager && endport.lid != 0)
        draft.topology.subnetManager = SubnetManager::Running;
    return node.ports[end.number];
}

} // namespace

bool isSubnetListLine(std::string_view line)
{
    return parseListedLink(line).has_value();
}

void readSubnetList(Lines lines, FabricDraft& draft)
{
    draft.givesLids = true;
    std::map<PortIndex, std::size_t> awaited;
    std::set<PortIndex> listed;
    for (std::size_t line = 1; line <= lines.size() && !draft.overfull(); ++line) {
        const std::string_view text = trimmed(lines[line - 1]);
        if (text.empty() || text.starts_with('#'))
            continue;
        const auto link = parseListedLink(text);
        if (!link) {
            draft.warnings.addUnknownLine(line, text,
                                          text.starts_with('{') || text.find("PN:") != std::string_view::npos);
            continue;
        }
        const auto near = addListedEnd(line, link->near, draft);
        const auto far = near ? addListedEnd(line, link->far, draft) : std::nullopt;
        if (!far || link->state == PortState::Down || !draft.connect(line, *near, *far))
            continue;
        if (link->rate.lanes == 0 || link->rate.speed == LinkSpeed::Unknown)
            draft.warnings.add(line, translatable("the link's width or speed is missing or unknown"));
        draft.topology.port(*near).rate = link->rate;
        draft.topology.port(*near).state = link->state;
        if (!listed.contains(*far))
            draft.topology.port(*far).state = link->state;
        listed.insert(*near);
        awaited.emplace(*far, line);
    }
    if (std::erase_if(awaited, [&](const auto& end) { return listed.contains(end.first); }) == 0)
        return;
    for (const auto& [port, line] : awaited)
        draft.noteUnlistedPeer(line, port);
}

} // namespace ibscope

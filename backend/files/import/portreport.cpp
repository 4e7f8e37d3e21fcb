// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricdraft.h"
#include "files/import/linescanner.h"

#include <map>
#include <set>

// The output of ibnetdiscover -p: a line for each port. It has no node GUIDs, so port GUIDs stand in for them.

namespace ibscope {
namespace {

struct ReportedEnd {
    NodeType type = NodeType::Adapter;
    Lid lid = 0;
    std::uint8_t number = 0;
    Guid guid = 0;
    std::string_view description;
};

struct ReportedPort {
    ReportedEnd own;
    LinkRate rate;
    std::optional<ReportedEnd> peer;
};

std::optional<ReportedEnd> takeReportedEnd(LineScanner& line)
{
    const std::string_view type = line.takeWord();
    if (type != "SW" && type != "CA" && type != "RT")
        return std::nullopt;
    const auto lid = line.takeNumber(allOnes(16));
    const auto number = line.takeNumber(highestPortNumber);
    const auto guid = parseGuid(line.takeWord());
    if (!lid || !number || *number == 0 || !guid)
        return std::nullopt;
    return ReportedEnd{.type = type == "SW"   ? NodeType::Switch
                               : type == "CA" ? NodeType::Adapter
                                              : NodeType::Router,
                       .lid = unicastOrNone(*lid),
                       .number = static_cast<std::uint8_t>(*number),
                       .guid = *guid};
}

std::optional<ReportedPort> parseReportedPort(std::string_view text)
{
    LineScanner line(text);
    const auto own = takeReportedEnd(line);
    if (!own)
        return std::nullopt;
    const std::string_view width = line.takeWord();
    ReportedPort port{.own = *own, .rate = parseLinkRate(width, line.takeWord())};
    if (line.take("-")) {
        port.peer = takeReportedEnd(line);
        if (!port.peer || !line.take("("))
            return std::nullopt;
    }
    const auto descriptions = line.takeQuotedToLast('\'');
    if (!descriptions)
        return std::nullopt;
    port.own.description = *descriptions;
    if (port.peer) {
        constexpr std::string_view between = "' - '";
        const std::size_t split = descriptions->find(between);
        if (split == std::string_view::npos || !line.take(")"))
            return std::nullopt;
        port.own.description = descriptions->substr(0, split);
        port.peer->description = descriptions->substr(split + between.size());
    }
    return port;
}

/// Tells a damaged line, or a piece of one, from a prompt or a message.
bool looksLikeReportedPort(std::string_view text)
{
    LineScanner line(text);
    const bool startsSo = (line.take("SW") || line.take("CA") || line.take("RT")) && line.takeNumber(allOnes(64));
    return startsSo || text.find("' - '") != std::string_view::npos || text.ends_with("' )");
}

std::optional<PortIndex> addReportedEnd(std::size_t line, const ReportedEnd& end, FabricDraft& draft)
{
    const auto index = draft.addNode(line, end.guid, end.type, end.number);
    if (!index)
        return std::nullopt;
    Node& node = draft.topology.node(*index);
    if (node.description.empty())
        node.description = printable(end.description);
    Port& endport = draft.topology.port(draft.topology.endportOf(node.ports[end.number]));
    endport.guid = end.guid;
    endport.lid = end.lid;
    return node.ports[end.number];
}

} // namespace

bool isPortReportLine(std::string_view line)
{
    return parseReportedPort(line).has_value();
}

void readPortReport(Lines lines, FabricDraft& draft)
{
    draft.givesLids = true;
    // Each link has a line for either end. These are the ends that were named as a peer, with the line that did.
    std::map<PortIndex, std::size_t> awaited;
    std::set<PortIndex> listed;
    for (std::size_t line = 1; line <= lines.size() && !draft.overfull(); ++line) {
        const std::string_view text = trimmed(lines[line - 1]);
        if (text.empty() || text.starts_with('#') || text.starts_with("DR path "))
            continue;
        const auto port = parseReportedPort(text);
        if (!port) {
            draft.warnings.addUnknownLine(line, text, looksLikeReportedPort(text));
            continue;
        }
        const auto near = addReportedEnd(line, port->own, draft);
        const auto far = near && port->peer ? addReportedEnd(line, *port->peer, draft) : std::nullopt;
        if (!far || !draft.connect(line, *near, *far))
            continue;
        draft.topology.port(*near).rate = port->rate;
        listed.insert(*near);
        awaited.emplace(*far, line);
    }
    for (const auto& [port, line] : awaited) {
        if (!listed.contains(port))
            draft.noteUnlistedPeer(line, port);
    }
}

} // namespace ibscope

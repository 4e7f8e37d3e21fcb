// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/nodeids.h"

#include <algorithm>

namespace ibscope {
namespace {

std::optional<NodeReference> parseGuidId(std::string_view id)
{
    const std::size_t type =
        id.size() > 2 && id[1] == '-' ? std::string_view("HSR").find(id[0]) : std::string_view::npos;
    const auto guid = type != std::string_view::npos ? parseUnsigned(id.substr(2), 16) : std::nullopt;
    return guid ? std::optional(NodeReference{static_cast<NodeType>(type + 1), *guid}) : std::nullopt;
}

/// A few ids that are no GUIDs are damage. "S-1" beside "H-1" is a name, though it reads as a GUID.
bool idsAreNames(Lines lines)
{
    std::ptrdiff_t leadOfNames = 0;
    std::map<Guid, NodeType> shortIds;
    for (const std::string_view text : lines) {
        LineScanner line(text);
        const auto head = takeRecordHead(line);
        const auto node = head ? parseGuidId(head->id) : std::nullopt;
        leadOfNames += node ? -1 : head ? 1 : 0;
        if (node && node->guid <= allOnes(16) &&
            shortIds.try_emplace(node->guid, node->type).first->second != node->type)
            return true;
    }
    return leadOfNames > 0;
}

} // namespace

std::optional<NodeType> takeNodeType(LineScanner& line)
{
    if (line.take("Switch"))
        return NodeType::Switch;
    if (line.take("Ca") || line.take("Hca"))
        return NodeType::Adapter;
    return line.take("Rt") ? std::optional(NodeType::Router) : std::nullopt;
}

std::optional<RecordHead> takeRecordHead(LineScanner& line)
{
    const auto type = takeNodeType(line);
    const auto portCount = type ? line.takeNumber(highestPortNumber) : std::nullopt;
    const auto id = portCount > 0U ? line.takeEnclosed('"', '"') : std::nullopt;
    return id ? std::optional(RecordHead{*type, *portCount, *id}) : std::nullopt;
}

NodeIds::NodeIds(Lines lines)
{
    if (!idsAreNames(lines))
        return;
    // ibsim starts its routers at 0, which is no GUID.
    std::map<NodeType, Guid> next{
        {NodeType::Adapter, 0x100000}, {NodeType::Switch, 0x200000}, {NodeType::Router, 0x300000}};
    for (const std::string_view text : lines) {
        LineScanner line(text);
        const auto takeBase = [&](std::string_view setting, NodeType type) {
            if (line.take(setting))
                next[type] = line.takeNumber(allOnes(64), 16).value_or(next[type]);
        };
        takeBase("switchguid=", NodeType::Switch);
        takeBase("caguid=", NodeType::Adapter);
        takeBase("hcaguids=", NodeType::Adapter);
        takeBase("rtguid=", NodeType::Router);
        const auto head = takeRecordHead(line);
        if (head && m_named.try_emplace(head->id, NodeReference{head->type, next[head->type]}).second)
            next[head->type] += head->type == NodeType::Switch ? 1 : head->portCount + 1;
    }
}

std::optional<NodeReference> NodeIds::find(std::string_view id) const
{
    if (!areNames())
        return parseGuidId(id);
    const auto found = m_named.find(id);
    return found == m_named.end() ? std::nullopt : std::optional(found->second);
}

} // namespace ibscope

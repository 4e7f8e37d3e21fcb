// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricdraft.h"
#include "files/import/linescanner.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

// The output of iblinkinfo: a line for each port, under a heading for its node. A peer is given by LID, port and
// name, and is found by its own line. With --line there are no headings, and both ends have their port GUID.

namespace ibscope {
namespace {

struct InfoEnd {
    /// Of the port; 0 where the line has none.
    Guid guid = 0;
    Lid lid = 0;
    std::uint8_t number = 0;
    std::string_view description;

    auto address() const { return std::tuple(lid, number, trimmed(LineScanner(description).rest())); }
};

struct InfoRow {
    InfoEnd own;
    std::optional<InfoEnd> peer;
    PortState state = PortState::Unknown;
    PhysicalState physicalState = PhysicalState::Unknown;
    LinkRate rate;
    /// What "Could be" makes of `rate`.
    LinkRate possibleRate;
    bool standsAlone = false;

    std::size_t line = 0;
    /// From the heading.
    std::optional<NodeType> type;
    Guid nodeGuid = 0;
    PortIndex port = noPort;
};

Guid takeInfoGuid(LineScanner& line)
{
    return line.rest().starts_with("0x") ? line.takeNumber(allOnes(64)).value_or(0) : 0;
}

/// "12   7[  ]". The brackets may hold the number on a chassis.
bool takeInfoAddress(LineScanner& line, InfoEnd& end)
{
    const auto lid = line.takeNumber(allOnes(16));
    end.lid = unicastOrNone(lid.value_or(0));
    end.number = static_cast<std::uint8_t>(line.takeNumber(highestPortNumber).value_or(0));
    return lid && end.number != 0 && line.takeEnclosed('[', ']');
}

/// "4X 10.0 Gbps (FDR10) Active/  LinkUp)" or "Down/ Polling)".
bool readInfoStates(std::string_view text, InfoRow& row)
{
    const std::size_t slash = text.find('/');
    const std::size_t close = text.find(')', slash);
    if (close == std::string_view::npos)
        return false;
    const std::string_view logical = trimmed(text.substr(0, slash));
    const std::string_view physical = LineScanner(text.substr(slash + 1, close - slash - 1)).takeWord();
    row.state = logical.ends_with("Down")         ? PortState::Down
                : logical.ends_with("Initialize") ? PortState::Init
                : logical.ends_with("Armed")      ? PortState::Armed
                : logical.ends_with("Active")     ? PortState::Active
                                                  : PortState::Unknown;
    row.physicalState = physical == "LinkUp"                      ? PhysicalState::LinkUp
                        : physical == "Polling"                   ? PhysicalState::Polling
                        : physical == "Disabled"                  ? PhysicalState::Disabled
                        : physical == "Sleep"                     ? PhysicalState::Sleep
                        : physical == "LinkErrorRecovery"         ? PhysicalState::Recovery
                        : physical == "PortConfigurationTraining" ? PhysicalState::Training
                                                                  : PhysicalState::Unknown;
    if (row.state != PortState::Down && row.physicalState == PhysicalState::LinkUp) {
        LineScanner words(logical);
        row.rate = parseLinkRate(words.takeWord(), {});
        row.rate.speed =
            logical.find("FDR10") != std::string_view::npos ? LinkSpeed::Fdr10 : speedOfLane(words.takeWord());
    }
    return row.state != PortState::Unknown;
}

/// "(Could be 4X Could be 14.0625 Gbps)". Many switches support 8X and 12X on cages that take four lanes.
LinkRate possibleRateIn(LineScanner hint, LinkRate rate)
{
    LinkRate possible = rate;
    for (hint.take("("); hint.take("Could") && hint.take("be");) {
        const std::string_view figure = hint.takeWord();
        if (const std::uint8_t lanes = parseLinkRate(figure, {}).lanes; lanes > 0)
            possible.lanes = std::max(rate.lanes, std::min(lanes, std::uint8_t{4}));
        else if (hint.take("Gbps") || figure.starts_with("FDR10"))
            possible.speed = std::max(rate.speed, figure.starts_with("FDR10") ? LinkSpeed::Fdr10 : speedOfLane(figure));
    }
    return possible == rate ? LinkRate{} : possible;
}

std::optional<InfoRow> parseInfoRow(std::string_view text)
{
    const std::size_t open = text.find("==(");
    const std::size_t arrow = text.find("==>", open);
    InfoRow row;
    if (arrow == std::string_view::npos || !readInfoStates(text.substr(open + 3, arrow - open - 3), row))
        return std::nullopt;
    LineScanner near(text.substr(0, open));
    row.own.guid = takeInfoGuid(near);
    const auto description = near.takeQuotedToLast('"');
    row.standsAlone = description.has_value();
    row.own.description = trimmed(LineScanner(description.value_or("")).rest());
    if (!takeInfoAddress(near, row.own) || (row.standsAlone && row.own.guid == 0))
        return std::nullopt;

    LineScanner far(text.substr(arrow + 3));
    if (far.take("[") || far.take("\"Port not available\""))
        return row;
    row.peer = InfoEnd{.guid = takeInfoGuid(far)};
    const auto peerDescription = takeInfoAddress(far, *row.peer) ? far.takeQuotedToLast('"') : std::nullopt;
    if (!peerDescription)
        return std::nullopt;
    row.peer->description = *peerDescription;
    row.possibleRate = possibleRateIn(far, row.rate);
    return row;
}

struct InfoHeading {
    NodeType type = NodeType::Adapter;
    Guid guid = 0;
    std::string_view description;
};

/// "Switch: 0x0002c90000000100 leaf1:" or "CA: gpu001 mlx5_0:". Old versions have no colon after the type.
std::optional<InfoHeading> parseInfoHeading(std::string_view text)
{
    LineScanner line(text);
    InfoHeading heading;
    if (line.take("Switch")) {
        line.take(":");
        heading = {NodeType::Switch, takeInfoGuid(line)};
    } else if (line.take("Router:")) {
        heading.type = NodeType::Router;
    } else if (!line.take("CA:")) {
        return std::nullopt;
    }
    heading.description = line.rest();
    if (!heading.description.ends_with(':') || (heading.type == NodeType::Switch && heading.guid == 0))
        return std::nullopt;
    heading.description.remove_suffix(1);
    return heading;
}

class LinkInfoReader {
public:
    explicit LinkInfoReader(FabricDraft& draft) : m_draft(draft), m_topology(draft.topology) {}

    void read(Lines lines)
    {
        readRows(lines);
        for (InfoRow& row : m_rows) {
            if (!m_draft.overfull())
                addPort(row);
        }
        for (const InfoRow& row : m_rows) {
            if (row.port != noPort && row.peer && !m_draft.overfull())
                addLink(row);
        }
    }

private:
    void readRows(Lines lines)
    {
        std::optional<InfoHeading> heading;
        for (std::size_t line = 1; line <= lines.size(); ++line) {
            const std::string_view text = trimmed(lines[line - 1]);
            if (text.empty() || text.starts_with('#'))
                continue;
            auto row = parseInfoRow(text);
            if (row && (row->standsAlone || (heading && placeUnder(*heading, *row)))) {
                row->line = line;
                m_rows.push_back(*row);
                noteNumber(row->own);
                noteNumber(row->peer.value_or(InfoEnd{}));
            } else if (const auto next = parseInfoHeading(text)) {
                heading = next;
            } else {
                const bool wasHeading = text.starts_with("Switch") || text.starts_with("CA:");
                m_draft.warnings.addUnknownLine(line, text,
                                                wasHeading || text.find("==") != std::string_view::npos ||
                                                    text.find("[ ") != std::string_view::npos);
                // The ports after a heading that cannot be read must not go to the one before it.
                if (wasHeading)
                    heading.reset();
            }
        }
    }

    /// The GUID of an adapter's first port stands in for the node's.
    static bool placeUnder(InfoHeading& heading, InfoRow& row)
    {
        if ((heading.type == NodeType::Switch) != (row.own.guid == 0))
            return false;
        heading.guid = heading.guid != 0 ? heading.guid : row.own.guid;
        row.own.guid = row.own.guid != 0 ? row.own.guid : heading.guid;
        row.own.description = heading.description;
        row.type = heading.type;
        row.nodeGuid = heading.guid;
        return true;
    }

    /// Only a switch has one GUID on several ports.
    void noteNumber(const InfoEnd& end)
    {
        if (end.guid != 0 && m_firstNumbers.try_emplace(end.guid, end.number).first->second != end.number)
            m_switches.insert(end.guid);
    }

    PortIndex addEnd(std::size_t line, const InfoEnd& end, Guid nodeGuid, std::optional<NodeType> type)
    {
        const NodeType guessed = m_switches.contains(end.guid) ? NodeType::Switch : NodeType::Adapter;
        const auto index = m_draft.addNode(line, nodeGuid, type.value_or(guessed), end.number);
        if (!index)
            return noPort;
        Node& node = m_topology.node(*index);
        node.description = printable(end.description);
        Port& endport = m_topology.port(m_topology.endportOf(node.ports[end.number]));
        endport.guid = end.guid;
        endport.lid = end.lid;
        return node.ports[end.number];
    }

    void addPort(InfoRow& row)
    {
        row.port = addEnd(row.line, row.own, row.standsAlone ? row.own.guid : row.nodeGuid, row.type);
        if (row.port == noPort)
            return;
        Port& port = m_topology.port(row.port);
        port.state = row.state;
        port.physicalState = row.physicalState;
        port.rate = row.rate;
        port.enabledRate = row.possibleRate;
        m_listsAdapters |= !m_topology.nodeOf(row.port).isSwitch();
        if (!row.peer)
            return;
        if (row.rate.lanes == 0 || row.rate.speed == LinkSpeed::Unknown)
            m_draft.warnings.add(row.line, translatable("the link's width or speed is missing or unknown"));
        const auto [known, isNew] = m_byEnds.try_emplace(keyOf(row.own, *row.peer, row.standsAlone), row.port);
        if (!isNew && known->second != row.port)
            known->second = noPort;
    }

    using Address = std::tuple<Lid, std::uint8_t, std::string_view>;
    using LinkKey = std::tuple<Guid, Address, Address>;

    static LinkKey keyOf(const InfoEnd& near, const InfoEnd& far, bool withGuid)
    {
        return {withGuid ? near.guid : 0, near.address(), far.address()};
    }

    void addLink(const InfoRow& row)
    {
        const auto listed = m_byEnds.find(keyOf(*row.peer, row.own, row.standsAlone));
        if (listed != m_byEnds.end() && listed->second == noPort) {
            return m_draft.warnings.addUnread(
                row.line,
                translatable("left out, as several nodes have the peer's name and LID; use iblinkinfo --line"));
        }
        const PortIndex far = listed != m_byEnds.end() ? listed->second : addUnlistedAdapter(row);
        if (far == noPort || far == row.port) {
            m_draft.warnings.addUnread(row.line,
                                       translatable("the peer {} has no line of its own, so the file is incomplete"),
                                       printable(row.peer->description));
            m_topology.limits.partial = true;
        } else {
            m_draft.connect(row.line, row.port, far);
        }
    }

    /// With --switches-only, and in old versions, adapters show only as peers.
    PortIndex addUnlistedAdapter(const InfoRow& row)
    {
        constexpr std::uint8_t mostAdapterPorts = 2;
        const InfoEnd& peer = *row.peer;
        const Guid guid = peer.guid != 0 ? peer.guid : peer.lid;
        if (m_listsAdapters || guid == 0 || peer.number > mostAdapterPorts || m_switches.contains(guid) ||
            m_topology.findNode(guid))
            return noPort;
        if (peer.guid == 0)
            m_draft.remarks.add(row.line,
                                translatable("the file gives no GUID for this adapter, so its LID stands in"));
        const PortIndex port = addEnd(row.line, peer, guid, NodeType::Adapter);
        m_topology.port(port).state = row.state;
        m_topology.port(port).enabledRate = row.possibleRate;
        return port;
    }

    FabricDraft& m_draft;
    Topology& m_topology;
    std::vector<InfoRow> m_rows;
    std::map<Guid, std::uint8_t> m_firstNumbers;
    std::set<Guid> m_switches;
    /// noPort where two lines cannot be told apart, as can happen without LIDs.
    std::map<LinkKey, PortIndex> m_byEnds;
    bool m_listsAdapters = false;
};

} // namespace

bool isLinkInfoLine(std::string_view line)
{
    return parseInfoRow(line).has_value();
}

void readLinkInfo(Lines lines, FabricDraft& draft)
{
    draft.givesLids = true;
    LinkInfoReader(draft).read(lines);
}

} // namespace ibscope

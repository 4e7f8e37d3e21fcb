// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"
#include "files/import/nodeids.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <utility>

// The usual output of ibnetdiscover, and ibsim's net files: a record for each node, with a line for each of its links.

namespace ibscope {
namespace {

constexpr std::uint64_t anyGuid = allOnes(64);

struct PortReference {
    std::uint8_t number = 0;
    /// The last group in parentheses. On a switch it is a label.
    Guid guid = 0;
    std::string_view label;
};

struct LidAndLmc {
    Lid lid = 0;
    std::uint8_t lmc = 0;
};

/// [1], and then any of [ext 3], (1/1/1) and (2c90000001001).
std::optional<PortReference> takePortReference(LineScanner& line)
{
    const auto number = line.take("[") ? line.takeNumber(highestPortNumber) : std::nullopt;
    if (!number || *number == 0 || !line.take("]"))
        return std::nullopt;
    PortReference port{.number = static_cast<std::uint8_t>(*number)};
    while (true) {
        if (const auto group = line.takeEnclosed('(', ')')) {
            port.guid = parseUnsigned(*group, 16).value_or(0);
            // A file that was written by hand may have a GUID there.
            port.label = port.guid <= allOnes(12) ? *group : std::string_view();
        } else if (!line.takeEnclosed('[', ']')) {
            return port;
        }
    }
}

LidAndLmc takeLidAndLmc(LineScanner& line)
{
    LidAndLmc result;
    if (line.take("lid"))
        result.lid = unicastOrNone(line.takeNumber(allOnes(16)).value_or(0));
    if (line.take("lmc"))
        result.lmc = static_cast<std::uint8_t>(line.takeNumber(allOnes(3)).value_or(0));
    return result;
}

/// Tells a damaged line of a record, or a piece of one, from a prompt or a message.
bool looksLikeRecord(std::string_view text)
{
    constexpr std::array<std::string_view, 8> signs{"\"S-",  "\"H-",  "\"R-",    "\" lid ",
                                                    " lmc ", "guid=", "vendid=", "devid="};
    if (std::ranges::any_of(signs, [text](std::string_view sign) { return text.find(sign) != std::string_view::npos; }))
        return true;
    // With these, a net file of ibsim's takes its nodes from other files.
    if (text.starts_with("include ") || text.starts_with("@["))
        return true;
    LineScanner link(text);
    LineScanner head(text);
    // A shell numbers its jobs in brackets too, but goes on with a sign or a digit.
    if (link.take("[") && link.takeNumber(allOnes(16)) && link.take("]"))
        return !link.take("+") && !link.take("-") && !link.takeNumber(anyGuid);
    return takeNodeType(head) && head.takeNumber(anyGuid);
}

/// Where ibnetdiscover says that it got no NodeInfo: "DR path slid 0; dlid 0; 0,1,31 Attr 0x11:0) bad status 110".
/// It asks only through ports that are up. noPort if the line says something else, or the route leaves what is known.
PortIndex lastPortOfFailedRoute(std::string_view text, const Topology& topology)
{
    const std::size_t end = text.find(" Attr 0x11:");
    const std::size_t start = text.rfind("; 0,", end);
    if (end == std::string_view::npos || start == std::string_view::npos)
        return noPort;
    PortIndex entry = topology.localPort;
    PortIndex exit = noPort;
    for (const std::string_view hop : splitAtCommas(text.substr(0, end).substr(start + 4))) {
        const std::uint64_t number = parseUnsigned(hop).value_or(0);
        if (entry == noPort || number == 0 || number > topology.nodeOf(entry).portCount())
            return noPort;
        exit = topology.nodeOf(entry).ports[number];
        entry = topology.port(exit).peer;
    }
    return exit;
}

class NodeRecordReader {
public:
    NodeRecordReader(Lines lines, FabricDraft& draft) : m_draft(draft), m_topology(draft.topology), m_ids(lines)
    {
        draft.namesOnly = m_ids.areNames();
    }

    void read(Lines lines)
    {
        std::vector<std::size_t> unknown;
        for (m_line = 1; m_line <= lines.size() && !m_draft.overfull(); ++m_line) {
            const std::string_view text = trimmed(lines[m_line - 1]);
            if (!text.empty() && !readLine(text))
                unknown.push_back(m_line);
        }
        findLocalPort();
        for (const std::size_t line : unknown)
            explainUnknownLine(line, trimmed(lines[line - 1]));
        for (const auto& [node, line] : m_mentionedOnly) {
            noteAbsentRecord(line, m_topology.node(node).guid);
            m_topology.limits.partial |= m_topology.node(node).isSwitch();
        }
        if (m_localNode != 0 && !m_topology.findNode(m_localNode))
            noteAbsentRecord(m_localLine, m_localNode);
        checkLastRecord(lines.size());
    }

private:
    /// The lines before a record.
    struct Preamble {
        std::uint32_t vendorId = 0;
        std::uint16_t deviceId = 0;
        Guid systemImageGuid = 0;
        Guid switchPortGuid = 0;
    };

    /// The line of a failed route comes before the records that say where the route leads.
    void explainUnknownLine(std::size_t line, std::string_view text)
    {
        const PortIndex port = lastPortOfFailedRoute(text, m_topology);
        if (port == noPort || m_topology.port(port).peer != noPort)
            return m_draft.warnings.addUnknownLine(line, text, looksLikeRecord(text));
        m_topology.port(port).physicalState = PhysicalState::LinkUp;
        m_draft.warnings.add(line, translatable("the device behind port {} of {} did not answer ibnetdiscover"),
                             m_topology.port(port).number, formatGuid(m_topology.nodeOf(port).guid));
    }

    void noteAbsentRecord(std::size_t line, Guid guid)
    {
        m_draft.warnings.addUnread(line, translatable("{} has no record of its own, so the file is incomplete"),
                                   formatGuid(guid));
    }

    /// A file that is cut within a record shows it by links that only the other end has listed.
    void checkLastRecord(std::size_t lastLine)
    {
        if (m_node && std::ranges::any_of(m_topology.node(*m_node).ports, [this](PortIndex port) {
                return port != noPort && m_topology.port(port).peer != noPort &&
                       !m_listed[m_topology.port(port).number];
            })) {
            m_draft.warnings.addUnread(lastLine,
                                       translatable("the record of {} lacks links, so the file is incomplete"),
                                       formatGuid(m_topology.node(*m_node).guid));
            m_topology.limits.partial |= m_topology.node(*m_node).isSwitch();
        }
    }

    bool readLine(std::string_view text)
    {
        if (text.starts_with('['))
            return readLink(LineScanner(text));
        if (text.starts_with('#')) {
            readComment(LineScanner(text.substr(1)));
            return true;
        }
        if (text == "Non-Chassis Nodes" || text.starts_with("Chassis ") || text.starts_with("Hostname:") ||
            text.starts_with("DR path "))
            return true;
        const bool understood = readPreamble(LineScanner(text));
        // The links after a record that cannot be read must not go to the one before it.
        if (understood || looksLikeRecord(text))
            m_node.reset();
        return understood || readHead(LineScanner(text));
    }

    void readComment(LineScanner line)
    {
        if (line.take(partOfFabricComment))
            m_topology.limits.partial = true;
        if (const auto port = takePortReference(line);
            port && m_node && port->number <= m_portCount && line.take(unknownPeerComment))
            m_topology.port(m_topology.node(*m_node).ports[port->number]).physicalState = PhysicalState::LinkUp;
        if (!line.take("Initiated from node"))
            return;
        m_localLine = m_line;
        m_localNode = line.takeNumber(anyGuid, 16).value_or(0);
        m_localPortGuid = line.take("port") ? line.takeNumber(anyGuid, 16).value_or(0) : 0;
    }

    bool readPreamble(LineScanner line)
    {
        const auto into = [&]<typename Number>(Number& target) {
            const auto value = line.takeNumber(std::numeric_limits<Number>::max(), 16);
            target = static_cast<Number>(value.value_or(0));
            return value.has_value();
        };
        Guid repeatedInHead = 0;
        if (line.take("vendid="))
            return into(m_preamble.vendorId);
        if (line.take("devid="))
            return into(m_preamble.deviceId);
        if (line.take("sysimgguid="))
            return into(m_preamble.systemImageGuid);
        if (line.take("switchguid="))
            return into(repeatedInHead) && (!line.take("(") || into(m_preamble.switchPortGuid));
        return (line.take("caguid=") || line.take("hcaguids=") || line.take("rtguid=")) && into(repeatedInHead);
    }

    bool readHead(LineScanner line)
    {
        const auto head = takeRecordHead(line);
        const auto reference = head ? m_ids.find(head->id) : std::nullopt;
        auto description = line.take("#") ? line.takeQuotedToLast('"') : std::string_view();
        if (reference && m_ids.areNames() && description.value_or("").empty())
            description = head->id;
        if (!reference || !description)
            return false;
        const Preamble preamble = std::exchange(m_preamble, {});
        const bool known = m_topology.findNode(reference->guid).has_value();
        m_node = m_draft.addNode(m_line, reference->guid, reference->type, head->portCount);
        if (!m_node)
            return true;
        m_portCount = head->portCount;
        m_listed.reset();
        if (known && m_mentionedOnly.erase(*m_node) == 0) {
            m_draft.warnings.add(m_line, translatable("a second record for {}; its links are added to the first"),
                                 formatGuid(reference->guid));
            m_listed.set();
            return true;
        }

        Node& node = m_topology.node(*m_node);
        node.description = printable(*description);
        node.vendorId = preamble.vendorId;
        node.deviceId = preamble.deviceId;
        node.systemImageGuid = preamble.systemImageGuid;
        if (node.isSwitch()) {
            node.enhancedPort0 = line.take("enhanced port 0");
            line.take("base port 0");
            setAddress(node.ports[0], preamble.switchPortGuid, takeLidAndLmc(line));
        }
        return true;
    }

    bool readLink(LineScanner line)
    {
        const auto own = takePortReference(line);
        const auto peer = m_ids.find(line.takeEnclosed('"', '"').value_or(""));
        const bool toFirstPort = m_ids.areNames() && !line.rest().starts_with('[');
        const auto peerPort = toFirstPort ? PortReference{.number = 1} : takePortReference(line);
        if (!m_node || !own || !peer || !peerPort || own->number > m_portCount)
            return false;
        m_listed.set(own->number);
        const bool hasComment = line.take("#");
        m_draft.givesLids |= line.rest().find(" lid ") != std::string_view::npos;
        const LidAndLmc ownLid = takeLidAndLmc(line);
        const auto peerDescription = line.takeQuotedToLast('"');
        const LidAndLmc peerLid = takeLidAndLmc(line);

        const bool peerIsNew = !m_topology.findNode(peer->guid);
        const auto peerNode = m_draft.addNode(m_line, peer->guid, peer->type, peerPort->number);
        if (!peerNode)
            return true;
        if (peerIsNew) {
            m_mentionedOnly.emplace(*peerNode, m_line);
            m_topology.node(*peerNode).description = printable(peerDescription.value_or(""));
        }
        const PortIndex near = m_topology.node(*m_node).ports[own->number];
        const PortIndex far = m_topology.node(*peerNode).ports[peerPort->number];
        if (!m_draft.connect(m_line, near, far))
            return true;
        m_draft.setLabel(near, own->label);
        if (!m_topology.nodeOf(near).isSwitch())
            setAddress(near, own->guid, ownLid);
        if (const PortIndex endport = m_topology.endportOf(far); m_topology.port(endport).lid == 0)
            setAddress(endport, endport == far ? peerPort->guid : 0, peerLid);
        if (hasComment && (peerDescription || !m_ids.areNames()))
            readRate(line.takeWord(), near);
        return true;
    }

    void readRate(std::string_view word, PortIndex port)
    {
        const std::size_t widthEnd = word.find('x') + 1;
        const LinkRate rate = parseLinkRate(word.substr(0, widthEnd), word.substr(widthEnd));
        m_topology.port(port).rate = rate;
        if ((rate.lanes == 0 || rate.speed == LinkSpeed::Unknown) && word.find('?') == std::string_view::npos)
            m_draft.warnings.add(m_line, translatable("the link's width or speed is missing or unknown"));
    }

    void setAddress(PortIndex endport, Guid guid, LidAndLmc address)
    {
        Port& port = m_topology.port(endport);
        port.guid = guid != 0 ? guid : port.guid;
        if (address.lid != 0) {
            port.lid = address.lid;
            port.lmc = address.lmc;
        }
    }

    void findLocalPort()
    {
        const auto node = m_topology.findNode(m_localNode);
        if (!node)
            return;
        for (const PortIndex port : m_topology.node(*node).ports) {
            if (port != noPort && (m_topology.localPort == noPort || m_topology.port(port).guid == m_localPortGuid))
                m_topology.localPort = port;
        }
        if (Port& local = m_topology.port(m_topology.localPort); local.guid == 0)
            local.guid = m_localPortGuid;
    }

    FabricDraft& m_draft;
    Topology& m_topology;
    const NodeIds m_ids;
    std::size_t m_line = 0;
    Preamble m_preamble;
    std::optional<NodeIndex> m_node;
    std::uint64_t m_portCount = 0;
    /// The port numbers that the current record has had a line for.
    std::bitset<highestPortNumber + 1> m_listed;
    /// Nodes known only as someone's peer so far, with the line that first named them.
    std::map<NodeIndex, std::size_t> m_mentionedOnly;
    std::size_t m_localLine = 0;
    Guid m_localNode = 0;
    Guid m_localPortGuid = 0;
};

} // namespace

bool isNodeRecordLine(std::string_view line)
{
    LineScanner scanner(line);
    return takeRecordHead(scanner).has_value();
}

void readNodeRecords(Lines lines, FabricDraft& draft)
{
    NodeRecordReader(lines, draft).read(lines);
}

} // namespace ibscope

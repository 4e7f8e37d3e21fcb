// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/diff.h"

#include "analysis/audit.h"
#include "catalog/amounts.h"
#include "fabric/portfacts.h"
#include "fabric/structure/structure.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

namespace ibscope {
namespace {

constexpr std::array<std::pair<std::string_view, const char*>, 11> differenceKindNames{{
    {"node-missing", translatable("Node missing")},
    {"node-new", translatable("New node")},
    {"cable-missing", translatable("Cable missing")},
    {"cable-new", translatable("New cable")},
    {"cable-moved", translatable("Cable moved")},
    {"rate-changed", translatable("Rate changed")},
    {"state-changed", translatable("State changed")},
    {"setting-changed", translatable("Setting changed")},
    {"node-renamed", translatable("Node renamed")},
    {"lid-changed", translatable("LID changed")},
    {"no-answer", translatable("Did not answer")},
}};

struct DiffSide {
    explicit DiffSide(const Topology& fabric) : topology(fabric), twin(fabric.ports().size(), noPort) {}

    const Topology& topology;
    /// The same port on the other side.
    std::vector<PortIndex> twin;
    /// Nodes that the other side lacks, and could not have seen.
    std::set<NodeIndex> unseen;

    PortIndex peerOf(PortIndex port) const
    {
        return port == noPort || !topology.nodeOf(port).present ? noPort : topology.port(port).peer;
    }

    bool isIncomplete() const
    {
        return topology.limits.partial || topology.limits.unreadLines > 0 || topology.isCutOff();
    }

    /// Up with a peer that does not answer, or a switch's port that did not say whether it is up.
    bool isSilent(PortIndex index) const
    {
        if (index == noPort || peerOf(index) != noPort || topology.port(index).number == 0)
            return false;
        const Port& port = topology.port(index);
        return port.linked() || (port.physicalState == PhysicalState::Unknown && port.state == PortState::Unknown &&
                                 topology.nodeOf(index).isSwitch());
    }

    /// Whether the port is seen to be down or to have a peer, which leaves no room for a cable that is not seen.
    bool isKnown(PortIndex index) const
    {
        if (index == noPort || isSilent(index))
            return false;
        // A file takes the ports that it says nothing of for down.
        return peerOf(index) != noPort || topology.port(index).physicalState != PhysicalState::Unknown ||
               (topology.port(index).state == PortState::Down && !isIncomplete());
    }

    /// True for one end of each cable: a host's before a switch's.
    bool leadsCable(PortIndex port) const
    {
        const auto rank = [this](PortIndex end) {
            return std::pair(topology.nodeOf(end).isSwitch(), topology.idOf(end));
        };
        return peerOf(port) != noPort && rank(port) < rank(peerOf(port));
    }

    Phrase cableName(PortIndex port) const
    {
        return phrase("{} to {}", namePort(topology, port), namePort(topology, peerOf(port)));
    }

    std::vector<PortId> cableEnds(PortIndex port) const { return {topology.idOf(port), topology.idOf(peerOf(port))}; }
};

class FabricDiff {
public:
    FabricDiff(const FabricState& before, const FabricState& after, DiffOptions options)
        : m_old(*before.topology), m_new(*after.topology), m_options(options), m_accountedFor(m_new.twin.size())
    {
        matchPorts();
        findLoneNodes(m_old, DifferenceKind::NodeMissing);
        findLoneNodes(m_new, DifferenceKind::NodeNew);
        compareCables();
        findSilentPorts(m_new);
        findSilentPorts(m_old);
        for (PortIndex port = 0; port < m_old.twin.size(); ++port) {
            if (m_old.twin[port] != noPort)
                comparePort(port, m_old.twin[port]);
        }
        compareSettings(before.settings, after.settings);
    }

    std::vector<Difference> found() && { return std::move(m_found); }

private:
    void pairUp(PortIndex before, std::optional<PortIndex> after)
    {
        if (after && m_old.twin[before] == noPort && m_new.twin[*after] == noPort &&
            m_old.topology.nodeOf(before).present && m_new.topology.nodeOf(*after).present) {
            m_old.twin[before] = *after;
            m_new.twin[*after] = before;
        }
    }

    /// Port GUIDs go first: some files have no others, and stand them in for node GUIDs.
    void matchPorts()
    {
        std::unordered_map<Guid, Guid> nodeByPortGuid;
        for (const Port& port : m_new.topology.ports()) {
            if (port.guid != 0 && m_new.topology.node(port.node).present)
                nodeByPortGuid[port.guid] = m_new.topology.node(port.node).guid;
        }
        const Topology& old = m_old.topology;
        for (PortIndex port = 0; port < m_old.twin.size(); ++port) {
            const PortIndex endport = old.endportOf(port);
            if (const auto node = nodeByPortGuid.find(endport == noPort ? 0 : old.port(endport).guid);
                node != nodeByPortGuid.end())
                pairUp(port, m_new.topology.findPort({node->second, old.port(port).number}));
        }
        for (PortIndex port = 0; port < m_old.twin.size(); ++port) {
            if (m_old.twin[port] == noPort)
                pairUp(port, m_new.topology.findPort(old.idOf(port)));
        }
    }

    const DiffSide& otherThan(const DiffSide& side) const { return &side == &m_old ? m_new : m_old; }

    void addOneSided(const DiffSide& side, Difference difference, std::string seen)
    {
        (&side == &m_old ? difference.before : difference.after) = std::move(seen);
        m_found.push_back(std::move(difference));
    }

    void findLoneNodes(DiffSide& side, DifferenceKind kind)
    {
        const Topology& other = otherThan(side).topology;
        std::set<NodeIndex> lone;
        for (NodeIndex index = 0; index < side.topology.nodes().size(); ++index) {
            const Node& node = side.topology.node(index);
            const auto namesake = other.findNode(node.guid);
            const bool matched =
                (namesake && other.node(*namesake).present) || std::ranges::any_of(node.ports, [&](PortIndex port) {
                    return port != noPort && side.twin[port] != noPort;
                });
            if (node.present && !matched)
                lone.insert(index);
        }
        findUnseen(side, lone);
        for (const NodeIndex index : lone) {
            const Node& node = side.topology.node(index);
            addOneSided(side,
                        {side.unseen.contains(index) ? DifferenceKind::NoAnswer : kind,
                         shortNameOf(side.topology, index),
                         {},
                         {},
                         {{node.guid, 0}}},
                        fmt::format("{} {}", nodeTypeName(node.type), formatGuid(node.guid)));
        }
    }

    /// A node that the other side lacks is unseen if one of its cables ends at a silent port there. So is one behind
    /// it, or anywhere in an incomplete view, unless the other side shows one of its cables to be gone.
    void findUnseen(DiffSide& side, const std::set<NodeIndex>& lone) const
    {
        const DiffSide& other = otherThan(side);
        const auto anyFarEnd = [&](NodeIndex node, bool (DiffSide::*holds)(PortIndex) const) {
            return std::ranges::any_of(side.topology.node(node).ports, [&](PortIndex port) {
                return side.peerOf(port) != noPort && (other.*holds)(side.twin[side.peerOf(port)]);
            });
        };
        const bool incomplete = other.isIncomplete();
        std::vector<NodeIndex> queue;
        for (const NodeIndex node : lone) {
            if (other.topology.isCutOff() || anyFarEnd(node, &DiffSide::isSilent) ||
                (incomplete && !anyFarEnd(node, &DiffSide::isKnown)))
                queue.push_back(node);
        }
        side.unseen.insert(queue.begin(), queue.end());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const PortIndex port : side.topology.node(queue[next]).ports) {
                if (side.peerOf(port) == noPort)
                    continue;
                const NodeIndex behind = side.topology.port(side.peerOf(port)).node;
                if (lone.contains(behind) && !side.unseen.contains(behind) && !anyFarEnd(behind, &DiffSide::isKnown)) {
                    side.unseen.insert(behind);
                    queue.push_back(behind);
                }
            }
        }
    }

    /// Whether the other side may have this cable without showing it. It is then listed, unless its node is.
    bool explainUnseenCable(const DiffSide& side, PortIndex port)
    {
        const DiffSide& other = otherThan(side);
        const std::array ends{port, side.peerOf(port)};
        if (std::ranges::any_of(ends, [&](PortIndex end) { return other.isKnown(side.twin[end]); }))
            return false;
        bool silent = false;
        for (const PortIndex end : ends) {
            if (other.isSilent(side.twin[end])) {
                silent = true;
                m_explainedSilence.insert(other.topology.idOf(side.twin[end]));
            }
        }
        if (std::ranges::any_of(ends,
                                [&](PortIndex end) { return side.unseen.contains(side.topology.port(end).node); }))
            return true;
        const bool hasBothNodes = side.twin[ends[0]] != noPort && side.twin[ends[1]] != noPort;
        if (!silent && !(hasBothNodes && other.isIncomplete()))
            return false;
        addOneSided(side, {DifferenceKind::NoAnswer, side.cableName(port), {}, {}, side.cableEnds(port)},
                    rateName(side.topology.port(port).rate));
        return true;
    }

    /// Neither side knows what is behind these, so they cannot be called the same.
    void findSilentPorts(const DiffSide& side)
    {
        for (PortIndex port = 0; port < side.twin.size(); ++port) {
            const Topology& topology = side.topology;
            if (topology.port(port).linked() && side.isSilent(port) && topology.nodeOf(port).present &&
                m_explainedSilence.insert(topology.idOf(port)).second) {
                m_found.push_back({DifferenceKind::NoAnswer,
                                   phrase("the device behind {}", namePort(topology, port)),
                                   {},
                                   {},
                                   {topology.idOf(port)}});
            }
        }
    }

    void compareCables()
    {
        std::vector<PortIndex> gone;
        for (PortIndex port = 0; port < m_old.twin.size(); ++port) {
            if (!m_old.leadsCable(port))
                continue;
            const PortIndex twin = m_old.twin[port];
            if (m_new.peerOf(twin) != noPort && m_new.peerOf(twin) == m_old.twin[m_old.peerOf(port)])
                compareLink(port, twin);
            else
                gone.push_back(port);
        }
        // A cable has moved if one of its ends now leads elsewhere. Hosts go first, so two swapped hosts are two moves.
        std::erase_if(gone, [this](PortIndex port) { return findMove(port); });
        std::erase_if(gone, [this](PortIndex port) { return findMove(m_old.peerOf(port)); });
        std::erase_if(gone, [this](PortIndex port) { return explainUnseenCable(m_old, port); });
        for (const PortIndex port : gone) {
            m_found.push_back({DifferenceKind::CableMissing,
                               m_old.cableName(port),
                               rateName(m_old.topology.port(port).rate),
                               {},
                               m_old.cableEnds(port)});
        }
        for (PortIndex port = 0; port < m_new.twin.size(); ++port) {
            if (m_new.leadsCable(port) && !m_accountedFor[port] && !explainUnseenCable(m_new, port))
                m_found.push_back({DifferenceKind::CableNew,
                                   m_new.cableName(port),
                                   {},
                                   rateName(m_new.topology.port(port).rate),
                                   m_new.cableEnds(port)});
        }
    }

    bool findMove(PortIndex stayed)
    {
        const PortIndex twin = m_old.twin[stayed];
        const PortIndex to = m_new.peerOf(twin);
        const PortIndex from = m_old.peerOf(stayed);
        // On a switch port, one host in the place of another is a replacement, unless it is the same node's other port.
        const bool otherHost = to != noPort && !m_old.topology.nodeOf(from).isSwitch() &&
                               m_old.topology.nodeOf(from).guid != m_new.topology.nodeOf(to).guid;
        if (to == noPort || m_accountedFor[twin] || otherHost)
            return false;
        m_found.push_back({DifferenceKind::CableMoved,
                           namePort(m_new.topology, twin),
                           namePort(m_old.topology, from),
                           namePort(m_new.topology, to),
                           {m_new.topology.idOf(twin), m_new.topology.idOf(to), m_old.topology.idOf(from)}});
        compareLink(stayed, twin);
        return true;
    }

    static bool differ(LinkRate before, LinkRate after)
    {
        return (before.lanes != 0 && after.lanes != 0 && before.lanes != after.lanes) ||
               (before.speed != LinkSpeed::Unknown && after.speed != LinkSpeed::Unknown && before.speed != after.speed);
    }

    void compareLink(PortIndex before, PortIndex after)
    {
        m_accountedFor[after] = m_accountedFor[m_new.peerOf(after)] = true;
        const Port& was = m_old.topology.port(before);
        const Port& is = m_new.topology.port(after);
        if (differ(was.rate, is.rate))
            m_found.push_back({DifferenceKind::RateChanged, m_new.cableName(after), rateName(was.rate),
                               rateName(is.rate), m_new.cableEnds(after)});
        if (was.state != is.state && was.state != PortState::Unknown && is.state != PortState::Unknown) {
            m_found.push_back({DifferenceKind::StateChanged, m_new.cableName(after),
                               std::string(portStateName(was.state)), std::string(portStateName(is.state)),
                               m_new.cableEnds(after)});
        }
    }

    void addSetting(DifferenceKind kind, PortIndex port, const Phrase& setting, std::string before, std::string after)
    {
        const Topology& fabric = m_new.topology;
        const Phrase owner = namePortOrSwitch(fabric, port);
        m_found.push_back(
            {kind, phrase("{}: {}", owner, setting), std::move(before), std::move(after), {fabric.idOf(port)}});
    }

    void comparePort(PortIndex before, PortIndex after)
    {
        const Port& was = m_old.topology.port(before);
        const Port& is = m_new.topology.port(after);
        if (was.linked() && is.linked() && differ(was.enabledRate, is.enabledRate))
            addSetting(DifferenceKind::SettingChanged, after, phrase("enabled rate"), rateName(was.enabledRate),
                       rateName(is.enabledRate));
        if (m_options.lids && was.lid != 0 && is.lid != 0 && (was.lid != is.lid || was.lmc != is.lmc)) {
            const auto text = [](const Port& port) {
                return port.lmc == 0 ? std::to_string(port.lid) : fmt::format("{} (LMC {})", port.lid, port.lmc);
            };
            addSetting(DifferenceKind::LidChanged, after, "LID", text(was), text(is));
        }
        const std::string_view oldName = trimmed(m_old.topology.nodeOf(before).description);
        const Node& node = m_new.topology.nodeOf(after);
        if (!oldName.empty() && !trimmed(node.description).empty() && oldName != trimmed(node.description) &&
            m_renamed.insert(is.node).second)
            m_found.push_back({DifferenceKind::NodeRenamed,
                               formatGuid(node.guid),
                               std::string(oldName),
                               node.description,
                               {{node.guid, 0}}});
    }

    void compareSettings(const Readings& before, const Readings& after)
    {
        std::map<std::tuple<PortIndex, AttributeId, std::uint16_t>, const Reading*> earlier;
        for (const Reading& reading : before) {
            if (holdsSettings(reading.attribute) && reading.port < m_old.twin.size() &&
                reading.state == SampleState::Valid)
                earlier[{m_old.twin[reading.port], reading.attribute, reading.block}] = &reading;
        }
        for (const Reading& reading : after) {
            const auto found = earlier.find({reading.port, reading.attribute, reading.block});
            if (found == earlier.end() || found->second->values.size() != reading.values.size())
                continue;
            for (std::size_t i = 0; i < reading.values.size(); ++i) {
                const Field& field = attribute(reading.attribute).fields[i];
                if (field.role == FieldRole::Value && found->second->values[i] != reading.values[i]) {
                    addSetting(DifferenceKind::SettingChanged, reading.port,
                               settingName({reading.attribute, static_cast<std::uint16_t>(i), reading.block}),
                               formatRawValue(field, found->second->values[i]),
                               formatRawValue(field, reading.values[i]));
                }
            }
        }
    }

    DiffSide m_old;
    DiffSide m_new;
    DiffOptions m_options;
    /// Ports of the new side whose cable is an old one, moved or not.
    std::vector<bool> m_accountedFor;
    std::set<NodeIndex> m_renamed;
    /// Silent ports that a listed difference already explains.
    std::set<PortId> m_explainedSilence;
    std::vector<Difference> m_found;
};

} // namespace

std::string_view differenceKindName(DifferenceKind kind)
{
    return differenceKindNames[static_cast<std::size_t>(kind)].first;
}

Phrase describeDifferenceKind(DifferenceKind kind)
{
    return phrase(differenceKindNames[static_cast<std::size_t>(kind)].second);
}

std::vector<Difference> diffFabrics(const FabricState& before, const FabricState& after, DiffOptions options)
{
    std::vector<std::pair<std::string, Difference>> bySubject;
    for (Difference& difference : FabricDiff(before, after, options).found()) {
        std::string subject = wordsOf(difference.subject, Wording::English);
        bySubject.emplace_back(std::move(subject), std::move(difference));
    }
    std::ranges::sort(bySubject, {},
                      [](const auto& each) { return std::tie(each.second.kind, each.first, each.second.ports); });
    std::vector<Difference> found;
    found.reserve(bySubject.size());
    for (auto& [subject, difference] : bySubject)
        found.push_back(std::move(difference));
    return found;
}

Result<void> checkDiffComplete(const FabricState& before, const FabricState& after,
                               const std::vector<Difference>& found)
{
    for (const FabricState* state : {&before, &after}) {
        const Topology& side = *state->topology;
        const std::string name = state == &before ? localized("the old fabric") : localized("the new fabric");
        if (side.isCutOff()) {
            return failure("The comparison is incomplete: {} is seen from {}, whose link is down.", name,
                           describePort(side, side.localPort));
        }
        if (side.limits.unreadLines > 0)
            return failure("The comparison is incomplete: the file of {} could not be read in full.", name);
        if (side.limits.partial && found.empty())
            return failure("The comparison is incomplete: only a part of {} is in sight. That part is unchanged.",
                           name);
    }
    return {};
}

} // namespace ibscope

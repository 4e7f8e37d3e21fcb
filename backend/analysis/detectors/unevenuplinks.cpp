// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/farends.h"
#include "analysis/detectors/detector.h"
#include "analysis/detectors/uplinkgaps.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Switches with fewer uplinks than their like, and uplinks that share the load badly.
class UnevenUplinks : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_switches.clear();
        for (NodeIndex index = 0; index < topology().nodes().size(); ++index) {
            const Node& node = topology().node(index);
            if (!node.isSwitch() || !node.present)
                continue;
            if (auto uplinks = uplinksOf(topology(), seen().tiers(), index); !uplinks.empty())
                m_switches.push_back({node.ports[0], std::move(uplinks)});
        }
        // In a partial view, an uplink that is not seen may still be there.
        if (topology().limits.partial || topology().isCutOff()) {
            m_short.clear();
            m_emptyPlaces.clear();
            return;
        }
        UplinkGaps gaps = findUplinkGaps(topology(), seen().tiers(), [this](PortIndex port) { return isLost(port); });
        m_short = shortfallsOf(std::move(gaps.switches));
        std::map<PortIndex, EmptyPlace> places;
        for (const std::vector<PortIndex>& ports : gaps.emptyPlaces)
            places[ports.front()] = {sinceIn(m_emptyPlaces, ports.front()), ports};
        addAbsentLeaves(places);
        m_emptyPlaces = std::move(places);
    }

    void swept() override
    {
        for (const Switch& entry : m_switches) {
            PortIndex busiest = entry.uplinks.front();
            double sum = 0;
            bool known = entry.uplinks.size() > 1;
            for (const PortIndex port : entry.uplinks) {
                known = known && seen().track(port).load >= 0;
                sum += seen().track(port).load;
                busiest = seen().track(port).load > seen().track(busiest).load ? port : busiest;
            }
            const double most = seen().track(busiest).load;
            const double others = known ? (sum - most) / static_cast<double>(entry.uplinks.size() - 1) : 1;
            if (most >= 0.85 && others <= most / 3)
                m_imbalances[entry.endport] = {sinceIn(m_imbalances, entry.endport), seen().now(), busiest, most,
                                               others};
        }
        std::erase_if(m_imbalances, [this](const auto& entry) { return !seen().isWithin(entry.second.lastSeen, 30s); });
    }

    void report(Report& report) const override
    {
        for (const auto& [endport, shortfall] : m_short) {
            const UplinkGap& gap = shortfall.gap;
            report.add({Kind::UnevenUplinks, gap.looksPlanned ? Severity::Info : Severity::Warning, endport,
                        static_cast<double>(gap.missing + shortfall.cutOffSwitches)},
                       [this, endport = endport](FindingData& finding) { describeShortfall(finding, endport); });
        }
        for (const auto& [port, place] : m_emptyPlaces) {
            report.add({Kind::MissingSwitch, Severity::Warning, port, static_cast<double>(place.ports.size() + 1)},
                       [this, port = port](FindingData& finding) { describeEmptyPlace(finding, port); });
        }
        for (const auto& [endport, imbalance] : m_imbalances) {
            if (imbalance.lastSeen - imbalance.since >= 5s)
                report.add({Kind::UnevenLoad, Severity::Info, endport},
                           [this, endport = endport](FindingData& finding) { describeLoad(finding, endport); });
        }
    }

private:
    struct Switch {
        PortIndex endport = noPort;
        std::vector<PortIndex> uplinks;
    };

    struct Shortfall {
        Time since;
        UplinkGap gap;
        /// How many switches, with this one, have no way to the rest of the fabric.
        std::size_t cutOffSwitches = 0;
        /// How many switches, with this one, lack the same uplinks as all their like. `gap` has the ports of all.
        std::size_t switches = 1;
    };

    using Shortfalls = std::map<PortIndex, Shortfall>;

    struct EmptyPlace {
        Time since;
        std::vector<PortIndex> ports;
        /// The hosts that lack a rail for want of it, if that is known.
        std::optional<LackingHosts> hosts;
    };

    struct Imbalance {
        Time since;
        Time lastSeen;
        PortIndex busiest = noPort;
        double load = 0;
        double othersLoad = 0;
    };

    /// A link to a switch that is known to have been up has a finding of its own, or has been accepted as down.
    bool isLost(PortIndex port) const
    {
        if (port == noPort || topology().port(port).peer != noPort)
            return false;
        const ExpectedLink* expected = seen().expectation().at(port);
        return expected != nullptr ? expected->ends[1].isSwitch() : !seen().isHostLink(port);
    }

    /// Switches of one pod that lack uplinks at the same ports, which have one cause.
    std::vector<std::vector<UplinkGap*>> groupByCommonLack(std::vector<UplinkGap>& gaps) const
    {
        std::map<std::vector<unsigned>, std::vector<UplinkGap*>> byPorts;
        for (UplinkGap& gap : gaps) {
            std::vector<unsigned> key{gap.pod};
            for (const PortIndex port : gap.lackedByAll)
                key.push_back(topology().port(port).number);
            if (!gap.lackedByAll.empty() && !gap.looksPlanned)
                byPorts[key].push_back(&gap);
        }
        std::vector<std::vector<UplinkGap*>> groups;
        for (auto& [key, group] : byPorts) {
            if (group.size() > 1)
                groups.push_back(std::move(group));
        }
        return groups;
    }

    Shortfalls shortfallsOf(std::vector<UplinkGap> gaps) const
    {
        Shortfalls shortfalls;
        const auto endportOf = [this](NodeIndex node) { return topology().node(node).ports[0]; };
        std::ranges::sort(gaps, {}, [this](const UplinkGap& gap) { return topology().node(gap.node).guid; });
        std::set<NodeIndex> merged;
        for (const std::vector<UplinkGap*>& group : groupByCommonLack(gaps)) {
            Shortfall all{.gap = {.node = group.front()->node}, .switches = group.size()};
            for (UplinkGap* gap : group) {
                std::ranges::copy(gap->lackedByAll, std::back_inserter(all.gap.vacant));
                std::erase_if(gap->vacant,
                              [&](PortIndex port) { return std::ranges::count(gap->lackedByAll, port) > 0; });
                gap->missing = gap->vacant.size();
                merged.insert(gap->node);
            }
            all.gap.missing = all.gap.vacant.size();
            // A switch that lacks further uplinks is the subject of its own finding.
            const PortIndex subject = group.front()->missing == 0 ? endportOf(all.gap.node) : all.gap.vacant.front();
            all.since = sinceIn(m_short, subject);
            shortfalls[subject] = std::move(all);
        }
        for (UplinkGap& gap : gaps) {
            if (const PortIndex endport = endportOf(gap.node); gap.missing > 0)
                shortfalls[endport] = {sinceIn(m_short, endport), std::move(gap)};
        }
        const auto isExplained = [&](NodeIndex node) {
            const auto found = shortfalls.find(endportOf(node));
            return merged.contains(node) || (found != shortfalls.end() && !found->second.gap.looksPlanned) ||
                   std::ranges::any_of(topology().node(node).ports, [this](PortIndex port) {
                       return port != noPort && topology().port(port).peer == noPort &&
                              (topology().port(port).linked() || isLost(port));
                   });
        };
        for (const std::vector<NodeIndex>& part : findCutOffSwitches(topology())) {
            if (const PortIndex endport = endportOf(part.front()); std::ranges::none_of(part, isExplained))
                shortfalls[endport] = {sinceIn(m_short, endport), {.node = part.front()}, part.size()};
        }
        return shortfalls;
    }

    /// The leaves of a pod take neighbouring ports on the spines. Null if no place is nearer to them than the others.
    EmptyPlace* placeAmongLeavesOf(NodeIndex leaf, std::map<PortIndex, EmptyPlace>& places) const
    {
        const std::vector<NodePlace>& nodes = structureOf(topology()).nodes;
        const auto leadsToPod = [&](PortIndex port, int offset) {
            const PortId id = topology().idOf(port);
            const auto beside = topology().findPort({id.node, static_cast<std::uint8_t>(id.number + offset)});
            const PortIndex peer = beside ? topology().port(*beside).peer : noPort;
            return peer != noPort && nodes[topology().port(peer).node].pod == nodes[leaf].pod;
        };
        EmptyPlace* nearest = nullptr;
        std::size_t most = 0;
        for (auto& [first, place] : places) {
            std::size_t neighbours = 0;
            for (const PortIndex port : place.ports)
                neighbours += (leadsToPod(port, -1) ? 1 : 0) + (leadsToPod(port, 1) ? 1 : 0);
            if (neighbours >= most && !place.hosts) {
                nearest = neighbours > most ? &place : nullptr;
                most = neighbours;
            }
        }
        return nearest;
    }

    /// A pod that lacks a rail has lost a leaf. Where that is the only one, the only empty place is its own.
    void addAbsentLeaves(std::map<PortIndex, EmptyPlace>& places) const
    {
        const auto isGone = [](const ExpectedLink& link) { return link.ends[0].gone || link.ends[1].gone; };
        if (std::ranges::any_of(seen().expectation().links(), isGone))
            return;
        std::vector<LackingHosts> absent = seen().hostCabling().lacking;
        std::erase_if(absent, [](const LackingHosts& each) { return !each.besideAbsentLeaf; });
        if (absent.size() == 1 && places.size() == 1) {
            places.begin()->second.hosts = absent.front();
            return;
        }
        for (const LackingHosts& hosts : absent) {
            const auto podOf = [this](const LackingHosts& each) {
                return structureOf(topology()).nodes[*each.besideAbsentLeaf].pod;
            };
            EmptyPlace* place = std::ranges::count(absent, podOf(hosts), podOf) == 1
                                    ? placeAmongLeavesOf(*hosts.besideAbsentLeaf, places)
                                    : nullptr;
            if (place != nullptr) {
                place->hosts = hosts;
                continue;
            }
            const Host& first = structureOf(topology()).hosts[hosts.hosts.front()];
            // Each rail that is lacking takes another of the host's ports as its subject.
            for (const NodeIndex adapter : first.adapters) {
                const PortIndex port = cabledPortOf(topology(), adapter);
                if (port != noPort &&
                    places.try_emplace(port, EmptyPlace{sinceIn(m_emptyPlaces, port), {}, hosts}).second)
                    break;
            }
        }
    }

    void describeShortfall(FindingData& finding, PortIndex endport) const
    {
        const auto& [since, gap, cutOffSwitches, switches] = m_short.at(endport);
        const Phrase name = nameNode(topology().nodeOf(endport));
        finding.nextStep = phrase("Look for a missing or dead cable.");
        finding.ports = gap.vacant.empty() ? std::vector{endport} : gap.vacant;
        finding.since = since;
        if (cutOffSwitches > 0) {
            finding.summary = phrase("{} has no way to the rest of the fabric.", name);
            finding.evidence = {phrase("Switches in its part of the fabric: {}.", cutOffSwitches)};
            return;
        }
        if (switches > 1) {
            finding.summary =
                phrase("{} switches lack the same uplinks, {} on each.", switches, gap.missing / switches);
            finding.evidence = {
                phrase("The ports that are down where uplinks belong: {}.", namePorts(topology(), gap.vacant))};
            finding.nextStep = phrase("Check the power and the cables of the switch that these ports lead to.");
            return;
        }
        finding.summary = phrase("{} has {} of the usual {} uplinks.", name, gap.uplinks, gap.usual);
        finding.evidence = {
            gap.wholeSiblings > 0
                ? phrase("Like switches that have {}: {} of {}.", gap.usual, gap.wholeSiblings, gap.siblings)
                : phrase("No like switch has {}, but their cabling has places for that many.", gap.usual)};
        std::vector<Phrase> numbers;
        for (const PortIndex port : gap.vacant) {
            if (const PortIndex far = likelyFarEnd(topology(), port); far != noPort) {
                finding.evidence.push_back(phrase("A cable from port {} belongs on {}.",
                                                  numberAndLabel(topology(), port), namePort(topology(), far)));
                finding.ports.push_back(far);
            } else {
                numbers.emplace_back(numberAndLabel(topology(), port));
            }
        }
        if (!numbers.empty())
            finding.evidence.push_back(phrase("Its ports that are down where uplinks belong: {}.", std::move(numbers)));
        if (!gap.lackedByAll.empty() && std::ranges::count(gap.vacant, gap.lackedByAll.front()) == 0)
            finding.evidence.push_back(phrase("The others are those that its like switches lack too."));
    }

    void describeEmptyPlace(FindingData& finding, PortIndex first) const
    {
        const EmptyPlace& place = m_emptyPlaces.at(first);
        finding.summary = phrase("A switch seems to be missing at {}.", namePort(topology(), first));
        finding.nextStep = phrase("Check the power and the cables of the missing switch.");
        finding.ports = place.ports;
        finding.since = place.since;
        if (place.hosts)
            describeLackingRail(finding, *place.hosts);
        if (!place.ports.empty()) {
            finding.evidence.push_back(
                phrase("The same ports are down on every switch above its place, between those of other switches: {}.",
                       namePorts(topology(), place.ports)));
        }
    }

    void describeLackingRail(FindingData& finding, const LackingHosts& lacking) const
    {
        const Structure& structure = structureOf(topology());
        const Node& beside = topology().node(*lacking.besideAbsentLeaf);
        finding.summary = phrase("The leaf of rail {} beside {} seems to be missing.",
                                 structure.rails[lacking.rail].name, nameNode(beside));
        std::size_t factory = 0;
        std::vector<Phrase> others;
        for (const PortIndex port : beside.ports) {
            const PortIndex peer = port == noPort ? noPort : topology().port(port).peer;
            if (peer == noPort || joinsSwitches(topology(), port) || isInternalLink(topology(), port))
                continue;
            const GroupIndex host = structure.nodes[topology().port(peer).node].host;
            if (hasFactoryName(topology().nodeOf(peer)))
                ++factory;
            else if (host == noGroup)
                others.emplace_back(parseAdapterName(topology().nodeOf(peer).name).host);
            else if (std::ranges::count(lacking.hosts, host) == 0)
                continue;
            finding.victims.push_back(peer);
        }
        finding.evidence = {phrase("{} named hosts lack that rail: {}.", lacking.hosts.size(),
                                   nameFirstFew(lacking.hosts.size(), [&](std::size_t i) {
                                       return Phrase(structure.hosts[lacking.hosts[i]].name);
                                   }))};
        if (factory > 0)
            others.push_back(phrase("{} with factory names", factory));
        if (!others.empty())
            finding.evidence.push_back(phrase("These hosts of its pod lack it too: {}.", std::move(others)));
        if (finding.ports.empty())
            finding.ports = {finding.victims.front()};
    }

    void describeLoad(FindingData& finding, PortIndex endport) const
    {
        const Imbalance& imbalance = m_imbalances.at(endport);
        finding.summary = phrase("The uplinks of {} are unevenly loaded.", nameNode(topology().nodeOf(endport)));
        finding.evidence = {phrase("{} sends at {} of its rate, the others at {} on average.",
                                   namePort(topology(), imbalance.busiest), describeShare(imbalance.load),
                                   describeShare(imbalance.othersLoad))};
        finding.nextStep =
            phrase("Compare its uplinks. If this lasts, check the routing engine, or use adaptive routing.");
        finding.ports = seen().endsOf(imbalance.busiest);
        finding.chart = {{imbalance.busiest, Counter::XmitData}};
        finding.since = imbalance.since;
        finding.lastSeen = imbalance.lastSeen;
    }

    std::vector<Switch> m_switches;
    Shortfalls m_short;
    std::map<PortIndex, EmptyPlace> m_emptyPlaces;
    std::map<PortIndex, Imbalance> m_imbalances;
};

} // namespace

std::unique_ptr<Detector> detectUnevenUplinks(const Observations& seen)
{
    return std::make_unique<UnevenUplinks>(seen);
}

} // namespace ibscope::detection

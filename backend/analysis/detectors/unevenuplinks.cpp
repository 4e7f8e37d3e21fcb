// SPDX-License-Identifier: GPL-3.0-or-later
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
            report.add({Kind::MissingSwitch, Severity::Warning, port, static_cast<double>(place.ports.size())},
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
    };

    using Shortfalls = std::map<PortIndex, Shortfall>;

    struct EmptyPlace {
        Time since;
        std::vector<PortIndex> ports;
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

    Shortfalls shortfallsOf(std::vector<UplinkGap> gaps) const
    {
        Shortfalls shortfalls;
        const auto endportOf = [this](NodeIndex node) { return topology().node(node).ports[0]; };
        for (UplinkGap& gap : gaps) {
            const PortIndex endport = endportOf(gap.node);
            shortfalls[endport] = {sinceIn(m_short, endport), std::move(gap)};
        }
        const auto isExplained = [&](NodeIndex node) {
            const auto found = shortfalls.find(endportOf(node));
            return (found != shortfalls.end() && !found->second.gap.looksPlanned) ||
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

    void describeShortfall(FindingData& finding, PortIndex endport) const
    {
        const auto& [since, gap, cutOffSwitches] = m_short.at(endport);
        const Phrase name = nameNode(topology().nodeOf(endport));
        finding.nextStep = phrase("Look for a missing or dead cable.");
        finding.ports = gap.vacant.empty() ? std::vector{endport} : gap.vacant;
        finding.since = since;
        if (cutOffSwitches > 0) {
            finding.summary = phrase("{} has no way to the rest of the fabric.", name);
            finding.evidence = {phrase("Switches in its part of the fabric: {}.", cutOffSwitches)};
            return;
        }
        finding.summary = phrase("{} has {} of the usual {} uplinks.", name, gap.uplinks, gap.usual);
        finding.evidence = {
            gap.wholeSiblings > 0
                ? phrase("Like switches that have {}: {} of {}.", gap.usual, gap.wholeSiblings, gap.siblings)
                : phrase("No like switch has {}, but their cabling has places for that many.", gap.usual)};
        if (gap.vacant.empty())
            return;
        std::vector<Phrase> numbers;
        numbers.reserve(gap.vacant.size());
        for (const PortIndex port : gap.vacant)
            numbers.emplace_back(numberAndLabel(topology(), port));
        finding.evidence.push_back(phrase("Its ports that are down where uplinks belong: {}.", std::move(numbers)));
    }

    void describeEmptyPlace(FindingData& finding, PortIndex first) const
    {
        const EmptyPlace& place = m_emptyPlaces.at(first);
        finding.summary = phrase("A switch seems to be missing at {}.", namePort(topology(), first));
        finding.evidence = {
            phrase("The same ports are down on every switch above its place, between those of other switches: {}.",
                   namePorts(topology(), place.ports))};
        finding.nextStep = phrase("Check the power and the cables of the switch that these ports lead to.");
        finding.ports = place.ports;
        finding.since = place.since;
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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/nodenames.h"

#include <algorithm>
#include <tuple>

namespace ibscope::detection {
namespace {

/// Switches with fewer uplinks than their like, and uplinks that share the load badly.
class UnevenUplinks : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_switches.clear();
        std::map<std::tuple<std::uint8_t, std::uint16_t, std::uint8_t>, std::vector<std::size_t>> families;
        for (NodeIndex index = 0; index < topology().nodes().size(); ++index) {
            const Node& node = topology().node(index);
            if (!node.isSwitch() || !node.present)
                continue;
            if (Switch entry = survey(index); !entry.uplinks.empty()) {
                families[{seen().tiers().tier[index], node.deviceId, node.portCount()}].push_back(m_switches.size());
                m_switches.push_back(std::move(entry));
            }
        }
        std::map<PortIndex, Shortfall> shortfalls;
        for (const auto& [key, members] : families)
            compare(members, shortfalls);
        m_short = std::move(shortfalls);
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
                m_lopsided[entry.agent] = {sinceIn(m_lopsided, entry.agent), seen().now(), busiest, most, others};
        }
        std::erase_if(m_lopsided, [this](const auto& entry) { return !seen().isWithin(entry.second.lastSeen, 30s); });
    }

    void report(Report& report) const override
    {
        for (const auto& [agent, shortfall] : m_short) {
            report.add({Kind::UnevenUplinks, shortfall.severity, agent,
                        static_cast<double>(shortfall.usual - shortfall.uplinks)},
                       [this, agent = agent](Finding& finding) { describeShortfall(finding, agent); });
        }
        for (const auto& [agent, lopsided] : m_lopsided) {
            if (lopsided.lastSeen - lopsided.since >= 5s)
                report.add({Kind::UnevenLoad, Severity::Info, agent},
                           [this, agent = agent](Finding& finding) { describeLoad(finding, agent); });
        }
    }

private:
    struct Switch {
        PortIndex agent = noPort;
        std::vector<PortIndex> uplinks;
        std::size_t otherLinks = 0;
        /// Links to switches that were seen to go down. They have findings of their own.
        std::size_t lostLinks = 0;
    };

    struct Shortfall {
        Time since;
        Severity severity = Severity::Info;
        std::size_t uplinks = 0;
        std::size_t usual = 0;
        std::size_t siblings = 0;
        /// Down here, where a sibling has an uplink.
        std::vector<PortIndex> vacant;
    };

    struct Lopsided {
        Time since;
        Time lastSeen;
        PortIndex busiest = noPort;
        double load = 0;
        double othersLoad = 0;
    };

    Switch survey(NodeIndex index) const
    {
        Switch entry{topology().node(index).ports[0], uplinksOf(topology(), seen().tiers(), index)};
        for (const PortIndex port : topology().node(index).ports) {
            if (port == noPort)
                continue;
            const bool hadPeer = seen().track(port).farEnd != noPort;
            entry.otherLinks += hadPeer ? 1 : 0;
            entry.lostLinks += hadPeer && !seen().isHostLink(port) && topology().port(port).peer == noPort ? 1 : 0;
        }
        entry.otherLinks -= entry.uplinks.size();
        return entry;
    }

    void compare(const std::vector<std::size_t>& members, std::map<PortIndex, Shortfall>& shortfalls) const
    {
        std::map<std::size_t, std::vector<std::size_t>, std::greater<>> byCount;
        for (const std::size_t member : members)
            byCount[m_switches[member].uplinks.size()].push_back(member);
        const auto& [usual, like] =
            *std::ranges::max_element(byCount, {}, [](const auto& entry) { return entry.second.size(); });
        if (like.size() < 2 || 3 * like.size() < 2 * members.size())
            return;
        const Switch& model = m_switches[like[like.size() / 2]];
        for (const std::size_t member : members) {
            const Switch& entry = m_switches[member];
            if (entry.uplinks.size() + entry.lostLinks >= usual)
                continue;
            // Far fewer uplinks, or far fewer hosts to go with them, look like a plan rather than a missing cable.
            const bool planned = 2 * entry.uplinks.size() < usual || 2 * entry.otherLinks <= model.otherLinks;
            Shortfall shortfall{sinceIn(m_short, entry.agent),
                                planned ? Severity::Info : Severity::Warning,
                                entry.uplinks.size(),
                                usual,
                                like.size(),
                                {}};
            for (const PortIndex uplink : model.uplinks) {
                const auto port =
                    topology().findPort({topology().nodeOf(entry.agent).guid, topology().port(uplink).number});
                if (port && !topology().port(*port).linked())
                    shortfall.vacant.push_back(*port);
            }
            shortfalls[entry.agent] = std::move(shortfall);
        }
    }

    void describeShortfall(Finding& finding, PortIndex agent) const
    {
        const Shortfall& shortfall = m_short.at(agent);
        finding.summary = localized("{} has {} of the usual {} uplinks.", describeNode(topology().nodeOf(agent)),
                                    shortfall.uplinks, shortfall.usual);
        finding.evidence = {
            localized("{} switches of its model and tier have {}.", shortfall.siblings, shortfall.usual)};
        if (!shortfall.vacant.empty())
            finding.evidence.push_back(
                localized("Down where they have uplinks: {}.", describePorts(topology(), shortfall.vacant)));
        finding.nextStep = localized("Look for a missing or dead cable. If it is cabled as planned, acknowledge this.");
        finding.ports = shortfall.vacant.empty() ? std::vector{agent} : shortfall.vacant;
        finding.since = shortfall.since;
    }

    void describeLoad(Finding& finding, PortIndex agent) const
    {
        const Lopsided& lopsided = m_lopsided.at(agent);
        finding.summary = localized("The uplinks of {} are unevenly loaded.", describeNode(topology().nodeOf(agent)));
        finding.evidence = {localized("{} sends at {} of its rate, the others at {} on average.",
                                      describePort(topology(), lopsided.busiest), describeShare(lopsided.load),
                                      describeShare(lopsided.othersLoad))};
        finding.nextStep =
            localized("Compare its uplinks. If this lasts, check the routing engine, or use adaptive routing.");
        finding.ports = seen().endsOf(lopsided.busiest);
        finding.chart = {{lopsided.busiest, Counter::XmitData}};
        finding.since = lopsided.since;
        finding.lastSeen = lopsided.lastSeen;
    }

    std::vector<Switch> m_switches;
    std::map<PortIndex, Shortfall> m_short;
    std::map<PortIndex, Lopsided> m_lopsided;
};

} // namespace

std::unique_ptr<Detector> detectUnevenUplinks(const Observations& seen)
{
    return std::make_unique<UnevenUplinks>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/models.h"
#include "fabric/portfacts.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace ibscope::detection {
namespace {

double gigabitsOf(LinkRate rate)
{
    return payloadBitsPerSecond(rate).value_or(0) / 1e9;
}

class SlowLinks : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        std::map<PortIndex, Slow> slow;
        std::vector<bool> likeItsSiblings(topology().ports().size());
        for (const Node& node : topology().nodes()) {
            if (node.isSwitch())
                compareSiblings(node, slow, likeItsSiblings);
        }
        m_belowDevices.clear();
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            if (!isCable(port) || seen().cableOf(port) != port)
                continue;
            const LinkRate enabled = enabledOnBoth(port);
            // Where the speed is unknown, lost lanes still show.
            const LinkRate rate = rateOf(port);
            const double gigabits =
                gigabitsOf(rate.speed == LinkSpeed::Unknown ? LinkRate{rate.lanes, enabled.speed} : rate);
            const bool belowEnabled = gigabits > 0 && gigabitsOf(enabled) > gigabits;
            // Cables of a lower rating, on all links of a kind, were chosen. Lost lanes and SDR never are.
            const bool chosen = likeItsSiblings[port] && !slow.contains(port) && rate.lanes >= enabled.lanes &&
                                rate.speed != LinkSpeed::Sdr;
            if (belowEnabled && !chosen)
                slow[port] = {sinceIn(m_slow, port), enabled};
            else if (gigabits > 0 && rate.speed != LinkSpeed::Unknown && rate.speed < possibleSpeedOf(port))
                m_belowDevices.push_back(port);
        }
        findFallbacks(slow);
        std::erase_if(m_belowDevices, [&](PortIndex cable) {
            return slow.contains(cable) || seen().expectation().at(cable) != nullptr;
        });
        m_slow = std::move(slow);
    }

    void report(Report& report) const override
    {
        for (const auto& [cable, slow] : m_slow) {
            // One that has been faster is reported as that.
            if (seen().expectation().at(cable) != nullptr)
                continue;
            const double lost = gigabitsOf(slow.expected) - gigabitsOf(rateOf(cable));
            report.add({Kind::SlowLink, Severity::Warning, cable, lost, !seen().isSettled(cable)},
                       [this, cable = cable](FindingData& finding) { describe(finding, cable); });
        }
        if (!m_belowDevices.empty()) {
            report.add({Kind::SharedSpeeds, Severity::Info, noPort, static_cast<double>(m_belowDevices.size())},
                       [this](FindingData& finding) { describeSharedSpeeds(finding); });
        }
    }

private:
    struct Slow {
        Time since;
        LinkRate expected;
        /// How many like links run at the expected rate; 0 if that is what both ends have enabled.
        std::size_t siblings = 0;
        NodeIndex siblingsOn = 0;
        /// The expected rate is what the models at its ends reach on other links.
        bool byModel = false;
    };

    LinkRate rateOf(PortIndex port) const { return linkRateOf(topology(), port); }

    bool isCable(PortIndex port) const
    {
        return port != noPort && topology().port(port).peer != noPort && topology().nodeOf(port).present &&
               !isInternalLink(topology(), port);
    }

    /// A Quantum switch that is set up for splitter cables numbers the two halves of each cage as ports 2n - 1 and 2n.
    /// A whole cable takes the odd one alone.
    bool isHalfOfCage(PortIndex index) const
    {
        constexpr std::array splitPortCounts{80, 81, 128, 129};
        const Node& node = topology().nodeOf(index);
        const Port& port = topology().port(index);
        if (!node.isSwitch() || std::ranges::count(splitPortCounts, node.portCount()) == 0 || port.rate.lanes > 2)
            return false;
        const bool isEven = port.number % 2 == 0;
        const auto other = topology().findPort({node.guid, static_cast<std::uint8_t>(port.number + (isEven ? -1 : 1))});
        return other && topology().port(*other).linked() ? topology().port(*other).rate.lanes <= 2 : isEven;
    }

    bool isSplit(PortIndex port) const { return isHalfOfCage(port) || isHalfOfCage(topology().port(port).peer); }

    LinkRate withinCage(PortIndex port, LinkRate rate) const
    {
        return rate.lanes > 2 && isSplit(port) ? LinkRate{2, rate.speed} : rate;
    }

    LinkRate enabledOnBoth(PortIndex port) const
    {
        const PortIndex peer = topology().port(port).peer;
        return peer == noPort ? LinkRate{} : withinCage(port, rateEnabledOnBoth(topology(), topology().port(port)));
    }

    /// A topology file does not say what is enabled.
    LinkSpeed possibleSpeedOf(PortIndex port) const
    {
        const LinkSpeed ofModels = std::min(chipOf(topology().nodeOf(port)).topSpeed,
                                            chipOf(topology().nodeOf(topology().port(port).peer)).topSpeed);
        const LinkSpeed enabled = enabledOnBoth(port).speed;
        return enabled == LinkSpeed::Unknown ? ofModels : enabled;
    }

    /// One lane and SDR are what a link falls back to when it trains badly. Where a file does not say what is enabled,
    /// these need no majority of siblings, which they would outvote as they spread.
    void findFallbacks(std::map<PortIndex, Slow>& slow) const
    {
        const auto modelOf = [this](PortIndex port) {
            return std::pair(topology().nodeOf(port).type, topology().nodeOf(port).deviceId);
        };
        std::map<std::pair<NodeType, std::uint16_t>, LinkRate> best;
        std::vector<PortIndex> suspects;
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            if (!isCable(port))
                continue;
            const LinkRate rate = rateOf(port);
            LinkRate& reached = best[modelOf(port)];
            reached = {std::max(reached.lanes, rate.lanes), std::max(reached.speed, rate.speed)};
            // Each plane of an XDR adapter has one lane.
            const bool isFallback = rate.speed == LinkSpeed::Sdr || (rate.lanes == 1 && rate.speed != LinkSpeed::Xdr);
            if (isFallback && seen().cableOf(port) == port && gigabitsOf(enabledOnBoth(port)) == 0)
                suspects.push_back(port);
        }
        for (const PortIndex cable : suspects) {
            const LinkRate near = best[modelOf(cable)];
            const LinkRate far = best[modelOf(topology().port(cable).peer)];
            LinkRate expected = rateOf(cable);
            if (expected.lanes == 1)
                expected.lanes = std::min({near.lanes, far.lanes, std::uint8_t{4}});
            // Adapters of the DDR years were also sold for SDR, under the same device id.
            if (expected.speed == LinkSpeed::Sdr && std::min(near.speed, far.speed) >= LinkSpeed::Qdr)
                expected.speed = std::min(near.speed, far.speed);
            if (gigabitsOf(expected) > gigabitsOf(rateOf(cable)))
                slow.try_emplace(
                    cable,
                    Slow{.since = sinceIn(m_slow, cable), .expected = withinCage(cable, expected), .byModel = true});
        }
    }

    /// Siblings lead from one switch to one model of device on one tier, and are all split or all whole.
    void compareSiblings(const Node& node, std::map<PortIndex, Slow>& slow, std::vector<bool>& likeItsSiblings) const
    {
        constexpr std::size_t fewestToShareASpeed = 4;
        std::map<std::tuple<std::uint8_t, std::uint16_t, bool>, std::vector<PortIndex>> families;
        for (const PortIndex port : node.ports) {
            if (isCable(port) && gigabitsOf(rateOf(port)) > 0) {
                const NodeIndex far = topology().port(topology().port(port).peer).node;
                families[{seen().tiers().tier[far], topology().node(far).deviceId, isSplit(port)}].push_back(port);
            }
        }
        for (const auto& [key, ports] : families) {
            std::map<double, std::pair<std::size_t, LinkRate>> byRate;
            for (const PortIndex port : ports) {
                auto& [count, rate] = byRate[-gigabitsOf(rateOf(port))];
                ++count;
                rate = rateOf(port);
            }
            const auto [count, usual] =
                std::ranges::max_element(byRate, {}, [](const auto& entry) { return entry.second.first; })->second;
            if (4 * count < 3 * (ports.size() - 1) || count < (std::get<0>(key) == 0 ? 3U : 1U))
                continue;
            for (const PortIndex port : ports) {
                const PortIndex cable = seen().cableOf(port);
                if (rateOf(port) == usual && count >= fewestToShareASpeed)
                    likeItsSiblings[cable] = true;
                if (gigabitsOf(rateOf(port)) < gigabitsOf(usual))
                    slow.try_emplace(cable, Slow{sinceIn(m_slow, cable), usual, count, topology().port(port).node});
            }
        }
    }

    void describe(FindingData& finding, PortIndex cable) const
    {
        const Slow& slow = m_slow.at(cable);
        const std::string expected = rateName(slow.expected);
        finding.summary = phrase("The link {} runs at {} instead of {}.", describeCable(seen(), cable),
                                 rateName(rateOf(cable)), expected);
        finding.evidence = {slow.byModel ? phrase("Devices of both models reach {} on other links.", expected)
                            : slow.siblings == 0
                                ? phrase("Both ends have {} enabled.", expected)
                                : phrase("Like links of {} that run at {}: {}.",
                                         nameNode(topology().node(slow.siblingsOn)), expected, slow.siblings)};
        if (const double carried = gigabitsOf(rateOf(cable)); carried > 0)
            finding.evidence.push_back(
                phrase("It carries {:.0f} Gb/s of a possible {:.0f}.", carried, gigabitsOf(slow.expected)));
        finding.nextStep =
            slow.siblings > 0 && gigabitsOf(enabledOnBoth(cable)) > 0
                ? phrase("One end has no more than this enabled. Compare its port settings with its siblings'.")
                : phrase("Reseat the cable and let the link train again. If it stays slow, check the cable's "
                         "rating or replace it.");
        finding.ports = seen().endsOf(cable);
        finding.chart = {{cable, Counter::XmitData}, {cable, Counter::RcvData}};
        finding.since = slow.since;
    }

    void describeSharedSpeeds(FindingData& finding) const
    {
        std::map<std::pair<LinkSpeed, LinkSpeed>, std::vector<PortIndex>> bySpeeds;
        for (const PortIndex cable : m_belowDevices)
            bySpeeds[{rateOf(cable).speed, possibleSpeedOf(cable)}].push_back(cable);
        finding.summary =
            phrase("Links that are slower than both of their devices can run: {}.", m_belowDevices.size());
        for (const auto& [speeds, cables] : bySpeeds) {
            finding.evidence.push_back(phrase("At {} where {} is possible: {}.", speedName(speeds.first),
                                              speedName(speeds.second), namePorts(topology(), cables)));
        }
        finding.nextStep = phrase("Nothing, if their cables or adapters were bought for that speed.");
        finding.ports = m_belowDevices;
    }

    std::map<PortIndex, Slow> m_slow;
    /// Cables that are no slower than their like, but slower than their devices.
    std::vector<PortIndex> m_belowDevices;
};

} // namespace

std::unique_ptr<Detector> detectSlowLinks(const Observations& seen)
{
    return std::make_unique<SlowLinks>(seen);
}

} // namespace ibscope::detection

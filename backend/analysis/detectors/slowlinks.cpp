// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/nodenames.h"
#include "fabric/portfacts.h"

#include <algorithm>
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
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            if (!isCable(port) || seen().cableOf(port) != port)
                continue;
            const LinkRate enabled = enabledOnBoth(port);
            // Where the speed is unknown, lost lanes still show.
            const LinkRate rate = rateOf(port);
            const double gigabits =
                gigabitsOf(rate.speed == LinkSpeed::Unknown ? LinkRate{rate.lanes, enabled.speed} : rate);
            if (gigabits > 0 && gigabitsOf(enabled) > gigabits)
                slow[port] = {sinceIn(m_slow, port), enabled};
        }
        for (const Node& node : topology().nodes()) {
            if (node.isSwitch())
                compareSiblings(node, slow);
        }
        m_slow = std::move(slow);
    }

    void report(Report& report) const override
    {
        for (const auto& [cable, slow] : m_slow) {
            if (!seen().isSettled(cable))
                continue;
            // Without device ids, a host on an older adapter cannot be told from one on a bad cable.
            const bool mayBeOlder = slow.siblings > 0 && seen().isHostLink(cable) &&
                                    rateOf(cable).lanes >= slow.expected.lanes &&
                                    topology().nodeOf(topology().port(cable).peer).deviceId == 0;
            const double lost = gigabitsOf(slow.expected) - gigabitsOf(rateOf(cable));
            report.add({Kind::SlowLink, mayBeOlder ? Severity::Info : Severity::Warning, cable, lost},
                       [this, cable = cable](Finding& finding) { describe(finding, cable); });
        }
    }

private:
    struct Slow {
        Time since;
        LinkRate expected;
        /// How many like links run at the expected rate; 0 if that is what both ends have enabled.
        std::size_t siblings = 0;
        NodeIndex siblingsOn = 0;
    };

    LinkRate rateOf(PortIndex port) const { return linkRateOf(topology(), port); }

    bool isCable(PortIndex port) const
    {
        return port != noPort && topology().port(port).peer != noPort && topology().nodeOf(port).present &&
               !isInternalLink(topology(), port);
    }

    LinkRate enabledOnBoth(PortIndex port) const { return rateEnabledOnBoth(topology(), topology().port(port)); }

    /// Siblings lead from one switch to one model of device on one tier.
    void compareSiblings(const Node& node, std::map<PortIndex, Slow>& slow) const
    {
        std::map<std::pair<std::uint8_t, std::uint16_t>, std::vector<PortIndex>> families;
        for (const PortIndex port : node.ports) {
            if (isCable(port) && gigabitsOf(rateOf(port)) > 0) {
                const NodeIndex far = topology().port(topology().port(port).peer).node;
                families[{seen().tiers().tier[far], topology().node(far).deviceId}].push_back(port);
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
            if (4 * count < 3 * (ports.size() - 1) || count < (key.first == 0 ? 3U : 1U))
                continue;
            for (const PortIndex port : ports) {
                const PortIndex cable = seen().cableOf(port);
                if (gigabitsOf(rateOf(port)) < gigabitsOf(usual))
                    slow.try_emplace(cable, Slow{sinceIn(m_slow, cable), usual, count, topology().port(port).node});
            }
        }
    }

    void describe(Finding& finding, PortIndex cable) const
    {
        const Slow& slow = m_slow.at(cable);
        const std::string expected = rateName(slow.expected);
        finding.summary = localized("The link {} runs at {} instead of {}.", describeCable(seen(), cable),
                                    rateName(rateOf(cable)), expected);
        finding.evidence = {slow.siblings == 0
                                ? localized("Both ends have {} enabled.", expected)
                                : localized("Like links of {} that run at {}: {}.",
                                            describeNode(topology().node(slow.siblingsOn)), expected, slow.siblings)};
        if (const double carried = gigabitsOf(rateOf(cable)); carried > 0)
            finding.evidence.push_back(
                localized("It carries {:.0f} Gb/s of a possible {:.0f}.", carried, gigabitsOf(slow.expected)));
        finding.nextStep =
            slow.siblings > 0 && gigabitsOf(enabledOnBoth(cable)) > 0
                ? localized("One end has no more than this enabled. Compare its port settings with its siblings'.")
                : localized("Reseat the cable and let the link train again. If it stays slow, check the cable's "
                            "rating or replace it.");
        finding.ports = seen().endsOf(cable);
        finding.chart = {{cable, Counter::XmitData}, {cable, Counter::RcvData}};
        finding.since = slow.since;
    }

    std::map<PortIndex, Slow> m_slow;
};

} // namespace

std::unique_ptr<Detector> detectSlowLinks(const Observations& seen)
{
    return std::make_unique<SlowLinks>(seen);
}

} // namespace ibscope::detection

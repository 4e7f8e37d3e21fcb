// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

namespace ibscope::detection {
namespace {

/// Adapters on the wrong rail, and hosts that lack one.
class MiscabledHosts : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        std::map<PortIndex, Swap> swaps;
        std::map<PortIndex, Lack> lacks;
        for (const std::vector<MisplacedAdapter>& adapters : seen().hostCabling().misplaced) {
            const PortIndex first = std::ranges::min(adapters, {}, [this](const MisplacedAdapter& each) {
                                        return topology().idOf(each.port);
                                    }).port;
            swaps[first] = {sinceIn(m_swaps, first), adapters};
        }
        const std::set<std::string> known = hostsWithLostLinks();
        for (const LackingHosts& lacking : seen().hostCabling().lacking) {
            const Host& host = structureOf(topology()).hosts[lacking.hosts.front()];
            if (lacking.besideAbsentLeaf || known.contains(host.name) || topology().limits.partial)
                continue;
            const PortIndex first = portsOf(host).front();
            lacks.try_emplace(first, Lack{sinceIn(m_lacks, first)}).first->second.adapters.push_back(lacking);
        }
        m_swaps = std::move(swaps);
        m_lacks = std::move(lacks);
    }

    void report(Report& report) const override
    {
        for (const auto& [port, swap] : m_swaps) {
            report.add({Kind::WrongRail, Severity::Warning, port, static_cast<double>(swap.adapters.size())},
                       [this, &swap = swap](FindingData& finding) { describe(finding, swap); });
        }
        std::vector<PortIndex> offRails;
        for (const auto& [port, lack] : m_lacks) {
            if (lack.adapters.front().rail == noGroup) {
                offRails.push_back(port);
                continue;
            }
            // A host that is starting brings up its adapters one by one.
            report.add({Kind::MissingAdapter, Severity::Warning, port, static_cast<double>(lack.adapters.size()),
                        !seen().isSettled(port)},
                       [this, &lack = lack](FindingData& finding) { describe(finding, lack); });
        }
        if (!offRails.empty()) {
            report.add({Kind::MissingAdapter, Severity::Info, noPort, static_cast<double>(offRails.size())},
                       [this, offRails](FindingData& finding) { describeOffRails(finding, offRails); });
        }
    }

private:
    struct Swap {
        Time since;
        std::vector<MisplacedAdapter> adapters;
    };

    struct Lack {
        Time since;
        /// All of one host.
        std::vector<LackingHosts> adapters;
    };

    /// Their lost links are findings of their own, or have been accepted.
    std::set<std::string> hostsWithLostLinks() const
    {
        std::set<std::string> names;
        for (const ExpectedLink& link : seen().expectation().links()) {
            const auto near = topology().findPort(link.ends[0].id);
            const auto node = topology().findNode(link.ends[1].id.node);
            if (!link.ends[1].isSwitch() && (!near || topology().port(*near).peer == noPort))
                names.emplace(parseAdapterName(node ? topology().node(*node).name : link.ends[1].description).host);
        }
        return names;
    }

    std::vector<PortIndex> portsOf(const Host& host) const
    {
        std::vector<PortIndex> ports;
        for (const NodeIndex adapter : host.adapters) {
            if (const PortIndex port = cabledPortOf(topology(), adapter); port != noPort)
                ports.push_back(port);
        }
        return ports;
    }

    void describe(FindingData& finding, const Swap& swap) const
    {
        const auto nameOf = [&](std::size_t i) { return nameNode(topology().nodeOf(swap.adapters[i].port)); };
        const auto takesPlaceOf = [&](std::size_t i, std::size_t other) {
            return swap.adapters[i].rightPort == topology().port(swap.adapters[other].port).peer;
        };
        if (swap.adapters.size() == 2 && takesPlaceOf(0, 1) && takesPlaceOf(1, 0)) {
            finding.summary = phrase("The cables of {} and {} are crossed.", nameOf(0), nameOf(1));
            finding.nextStep = phrase("Swap the two cables at one end.");
        } else {
            finding.summary = phrase("Cabled to the wrong leaf: {}.", nameFirstFew(swap.adapters.size(), nameOf));
            finding.nextStep = phrase("Move each cable to where it belongs.");
        }
        for (std::size_t i = 0; i < swap.adapters.size(); ++i) {
            const MisplacedAdapter& adapter = swap.adapters[i];
            const Structure& structure = structureOf(topology());
            finding.evidence.push_back(phrase("{} is cabled to {}, and belongs on {}, which is on the rail {}.",
                                              nameOf(i), namePort(topology(), topology().port(adapter.port).peer),
                                              adapter.rightPort == noPort ? nameNode(topology().node(adapter.rightLeaf))
                                                                          : namePort(topology(), adapter.rightPort),
                                              structure.rails[structure.nodes[adapter.rightLeaf].rail].name));
            finding.ports.insert(finding.ports.end(), {adapter.port, topology().port(adapter.port).peer});
        }
        finding.since = swap.since;
    }

    void describe(FindingData& finding, const Lack& lack) const
    {
        const Host& host = structureOf(topology()).hosts[lack.adapters.front().hosts.front()];
        const std::vector<PortIndex> own = portsOf(host);
        finding.summary = phrase("{} has {} of the {} adapters that hosts like it have.", host.name, own.size(),
                                 own.size() + lack.adapters.size());
        for (const LackingHosts& adapter : lack.adapters) {
            if (adapter.vacant == noPort) {
                finding.evidence.push_back(phrase("{} is not in the fabric.", adapter.device));
                continue;
            }
            finding.evidence.push_back(phrase("{} is not in the fabric. It belongs on {}, which is down.",
                                              adapter.device, namePort(topology(), adapter.vacant)));
            finding.ports.push_back(adapter.vacant);
        }
        finding.nextStep = phrase("Check the cable, and that the host sees the adapter.");
        finding.ports.push_back(own.front());
        finding.since = lack.since;
    }

    void describeOffRails(FindingData& finding, const std::vector<PortIndex>& ports) const
    {
        finding.summary = phrase("Hosts with fewer adapters than most hosts of like name: {}.", ports.size());
        finding.evidence = {phrase("They are {}.", nameFirstFew(ports.size(), [&](std::size_t i) {
                                       return Phrase(hostNameOf(topology().nodeOf(ports[i])));
                                   }))};
        finding.nextStep = phrase("If they should have more, check their cables and adapters.");
        finding.ports = ports;
    }

    std::map<PortIndex, Swap> m_swaps;
    std::map<PortIndex, Lack> m_lacks;
};

} // namespace

std::unique_ptr<Detector> detectMiscabledHosts(const Observations& seen)
{
    return std::make_unique<MiscabledHosts>(seen);
}

} // namespace ibscope::detection

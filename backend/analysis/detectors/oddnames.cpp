// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/hostcabling.h"
#include "analysis/detectors/detector.h"

namespace ibscope::detection {
namespace {

/// Adapters whose names do not say which host they are in, so that no host list and no check of rails covers them.
class OddNames : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_factory.clear();
        m_shared.clear();
        m_sharedNames.clear();
        for (NodeIndex index = 0; index < topology().nodes().size(); ++index) {
            const Node& node = topology().node(index);
            if (node.type != NodeType::Adapter || !node.present || node.isAggregationNode() ||
                structureOf(topology()).nodes[index].host != noGroup)
                continue;
            const PortIndex port = cabledPortOf(topology(), index);
            const std::string_view host = parseAdapterName(node.name).host;
            if (port != noPort && hasFactoryName(node)) {
                m_factory.push_back(port);
            } else if (port != noPort && !host.empty()) {
                m_shared.push_back(port);
                m_sharedNames.emplace(host);
            }
        }
    }

    void report(Report& report) const override
    {
        if (!m_factory.empty()) {
            report.add({Kind::FactoryNames, Severity::Info, noPort, static_cast<double>(m_factory.size())},
                       [this](FindingData& finding) {
                           finding.summary = phrase("Adapters that have a factory name: {}.", m_factory.size());
                           finding.nextStep = phrase("Start rdma-ndd on their hosts, or name them in a node name map.");
                           describe(finding, m_factory);
                       });
        }
        if (!m_shared.empty()) {
            report.add({Kind::DuplicateNames, Severity::Info, noPort, static_cast<double>(m_shared.size())},
                       [this](FindingData& finding) {
                           const std::vector<Phrase> names(m_sharedNames.begin(), m_sharedNames.end());
                           finding.summary =
                               phrase("Host names that are a default, or that several hosts share: {}.",
                                      nameFirstFew(names.size(), [&](std::size_t i) { return names[i]; }));
                           finding.nextStep = phrase("Give each host its own name, and restart rdma-ndd there.");
                           describe(finding, m_shared);
                       });
        }
    }

private:
    void describe(FindingData& finding, const std::vector<PortIndex>& ports) const
    {
        finding.evidence = {phrase("They are cabled to {}.", nameFirstFew(ports.size(), [&](std::size_t i) {
                                       return namePort(topology(), topology().port(ports[i]).peer);
                                   }))};
        finding.ports = ports;
    }

    std::vector<PortIndex> m_factory;
    std::vector<PortIndex> m_shared;
    std::set<std::string> m_sharedNames;
};

} // namespace

std::unique_ptr<Detector> detectOddNames(const Observations& seen)
{
    return std::make_unique<OddNames>(seen);
}

} // namespace ibscope::detection

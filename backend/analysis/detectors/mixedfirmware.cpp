// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <cctype>

namespace ibscope::detection {
namespace {

/// Devices of one id and PSID take the same firmware, and should run one version of it.
class MixedFirmware : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_places.resize(topology().nodes().size());
        for (NodeIndex node = 0; node < m_places.size(); ++node) {
            if (topology().node(node).present != m_places[node].present)
                file(node);
        }
    }

    void hardwareChanged() override
    {
        for (const NodeIndex node : seen().hardwareChanges().nodes)
            file(node);
    }

    void report(Report& report) const override
    {
        for (const auto& [model, group] : m_groups) {
            if (group.versions.size() < 2)
                continue;
            std::size_t all = 0;
            for (const auto& [version, nodes] : group.versions)
                all += nodes.size();
            const std::size_t odd = all - usualOf(group).second.size();
            report.add({.kind = Kind::MixedFirmware,
                        .severity = Severity::Warning,
                        .weight = static_cast<double>(odd),
                        .qualifier = model,
                        .edition = static_cast<unsigned>(odd)},
                       [this, &group = group](FindingData& finding) { describe(finding, group); });
        }
    }

private:
    using Versions = std::map<std::string, std::set<NodeIndex>>;

    struct Group {
        Versions versions;
        std::string psid;
        Time since;
    };

    struct Place {
        bool present = false;
        Group* group = nullptr;
        Versions::iterator version;
    };

    /// It goes into the finding's id, which people paste into a shell.
    static std::string modelKeyOf(const Node& node, std::string psid)
    {
        std::ranges::replace_if(psid, [](unsigned char each) { return std::isalnum(each) == 0; }, '_');
        return fmt::format("{}/{}", node.deviceId, psid);
    }

    /// The commonest version, and of two such the newer.
    static const Versions::value_type& usualOf(const Group& group)
    {
        return *std::ranges::max_element(group.versions, [](const auto& one, const auto& other) {
            return one.second.size() != other.second.size() ? one.second.size() < other.second.size()
                                                            : isOlderFirmware(one.first, other.first);
        });
    }

    void file(NodeIndex index)
    {
        Place& place = m_places[index];
        const bool wasMixed = place.group != nullptr && place.group->versions.size() > 1;
        if (place.group != nullptr && place.version->second.erase(index) > 0 && place.version->second.empty())
            place.group->versions.erase(place.version);
        const Node& node = topology().node(index);
        const NodeHardware known = seen().hardware().node(index);
        place = {node.present};
        if (!node.present || known.firmware.empty() || known.psid.empty())
            return;
        Group& group = m_groups[modelKeyOf(node, known.psid)];
        group.psid = known.psid;
        if (!wasMixed && group.versions.size() < 2)
            group.since = seen().now();
        place.group = &group;
        place.version = group.versions.try_emplace(known.firmware).first;
        place.version->second.insert(index);
    }

    void describe(FindingData& finding, const Group& group) const
    {
        constexpr std::size_t mostListed = 6;
        const auto& usual = usualOf(group);
        std::string_view newest;
        for (const auto& [version, nodes] : group.versions) {
            std::vector<PortIndex> ports;
            std::ranges::transform(nodes, std::back_inserter(ports),
                                   [this](NodeIndex node) { return portFor(topology(), node); });
            if (finding.evidence.size() < mostListed)
                finding.evidence.push_back(
                    phrase("Devices with {}: {} ({}).", version, nodes.size(), nameNodesOf(ports)));
            if (version != usual.first)
                std::ranges::copy(ports, std::back_inserter(finding.ports));
            newest = isOlderFirmware(newest, version) ? version : newest;
        }
        finding.summary = phrase("The firmware of {} differs from that of like devices.", nameNodesOf(finding.ports));
        finding.evidence.push_back(phrase("All of them have the PSID {}.", group.psid));
        finding.nextStep = phrase("Bring them to one version. The newest here is {}.", std::string(newest));
        finding.since = group.since;
    }

    Phrase nameNodesOf(const std::vector<PortIndex>& ports) const
    {
        return nameFirstFew(ports.size(),
                            [&](std::size_t position) { return nameNode(topology().nodeOf(ports[position])); });
    }

    std::vector<Place> m_places;
    std::map<std::string, Group> m_groups;
};

} // namespace

std::unique_ptr<Detector> detectMixedFirmware(const Observations& seen)
{
    return std::make_unique<MixedFirmware>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "analysis/detectors/detector.h"
#include "analysis/detectors/settingrounds.h"
#include "catalog/amounts.h"
#include "history/derived/algorithmnames.h"

#include <algorithm>
#include <utility>

namespace ibscope::detection {
namespace {

/// The outliers of the congestion-control audit, among whatever settings have been read.
class OddSettings : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        // Links and LIDs change far more often than what the grouping depends on.
        std::vector<std::size_t> sizes;
        for (const Node& node : topology().nodes())
            sizes.push_back(node.present ? node.ports.size() : 0);
        if (std::exchange(m_nodeSizes, std::move(sizes)) != m_nodeSizes)
            refresh();
    }

    void swept() override
    {
        if (m_stale)
            refresh();
    }

    void read(const Readings& readings) override
    {
        // An audit's readings trickle in, so the grouping waits for the next sweep or report.
        m_stale = m_rounds.take(readings, topology()) || m_stale;
    }

    void factsChanged(const Facts& facts) override
    {
        for (const Fact& each : facts.list) {
            if (each.name == fact::parameters)
                m_parameterNames[each.owner] = each.text;
        }
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        m_stale = m_settings.forget(withdrawn.port) || m_stale;
    }

    void report(Report& report) const override
    {
        const CongestionAudit fresh = m_stale ? allGroups() : CongestionAudit{};
        const AuditGroup* usual = nullptr;
        for (const AuditGroup& group : m_stale ? fresh : m_audit) {
            usual = group.usual ? &group : usual;
            if (group.differences.empty() || usual == nullptr || usual->members.size() <= group.members.size())
                continue;
            const bool bothOff = group.state == ControlState::Off && usual->state == ControlState::Off;
            const bool rare = 2 * group.members.size() <= usual->members.size();
            const bool warns = rare && !bothOff && !std::ranges::all_of(group.differences, followsCabling);
            report.add({Kind::OddSettings, warns ? Severity::Warning : Severity::Info, group.members.front(),
                        static_cast<double>(group.members.size() * group.differences.size()), false,
                        group.kind == AuditKind::Algorithms ? "algorithm" : ""},
                       [this, group, others = usual->members.size(), usualState = usual->state](FindingData& finding) {
                           describe(finding, group, others, usualState);
                       });
        }
    }

private:
    struct Odd {
        Time since;
    };

    /// Port masks may rightly differ between a leaf and a spine.
    static bool followsCabling(const SettingDifference& difference)
    {
        return fieldOf(difference.field).stem.ends_with("_Mask");
    }

    Phrase nameSetting(const FieldRef& field, PortIndex port) const
    {
        const auto names = m_parameterNames.find(topology().idOf(port));
        if (field.attribute != AttributeId::CongestionAlgorithm || names == m_parameterNames.end())
            return settingName(field);
        return Phrase(AlgorithmNames{.parameters = parameterNamesIn(names->second)}.of(fieldOf(field)));
    }

    Phrase describeSetting(const SettingDifference& difference, PortIndex port) const
    {
        const auto value = [&](const std::optional<std::uint64_t>& raw) {
            return raw ? Phrase(formatRawValue(fieldOf(difference.field), *raw)) : phrase("not set");
        };
        return phrase("{} is {}, usually {}.", nameSetting(difference.field, port), value(difference.value),
                      value(difference.usual));
    }

    CongestionAudit allGroups() const
    {
        CongestionAudit groups = m_settings.audit(topology());
        std::ranges::move(m_settings.auditAlgorithms(topology()), std::back_inserter(groups));
        return groups;
    }

    void refresh()
    {
        m_audit = allGroups();
        m_stale = false;
        std::map<PortIndex, Odd> odd;
        for (const AuditGroup& group : m_audit) {
            if (!group.differences.empty())
                odd[group.members.front()] = {sinceIn(m_odd, group.members.front())};
        }
        m_odd = std::move(odd);
    }

    void describe(FindingData& finding, const AuditGroup& group, std::size_t others, ControlState usualState) const
    {
        constexpr std::size_t listed = 6;
        const Phrase names = namePorts(topology(), group.members);
        finding.summary = group.state != usualState ? phrase("Congestion control is {} at {}, unlike elsewhere.",
                                                             phrase(controlStateName(group.state)), names)
                                                    : phrase("Congestion control is set differently at {}.", names);
        for (std::size_t i = 0; i < std::min(group.differences.size(), listed); ++i)
            finding.evidence.push_back(describeSetting(group.differences[i], group.members.front()));
        if (group.differences.size() > listed)
            finding.evidence.push_back(phrase("Further fields that differ: {}.", group.differences.size() - listed));
        finding.evidence.push_back(phrase(group.kind == AuditKind::Switches
                                              ? translatable("{} switches have the usual settings.")
                                              : translatable("{} adapter ports have the usual settings."),
                                          others));
        finding.nextStep =
            group.kind == AuditKind::Algorithms
                ? phrase("Give these adapters the algorithm, the parameters and the firmware of the others.")
                : phrase("Have the subnet manager apply its congestion settings again.");
        finding.ports = group.members;
        finding.chart = {{group.members.front(), group.differences.front().field}};
        finding.since = sinceIn(m_odd, group.members.front());
    }

    CongestionSettings m_settings;
    SettingRounds m_rounds{m_settings};
    std::vector<std::size_t> m_nodeSizes;
    CongestionAudit m_audit;
    std::map<PortIndex, Odd> m_odd;
    std::map<PortId, std::string> m_parameterNames;
    bool m_stale = false;
};

} // namespace

std::unique_ptr<Detector> detectOddSettings(const Observations& seen)
{
    return std::make_unique<OddSettings>(seen);
}

} // namespace ibscope::detection

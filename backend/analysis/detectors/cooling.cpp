// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include "catalog/amounts.h"

namespace ibscope::detection {
namespace {

/// Chips that are near their own limit, and fans that a switch finds out of range.
class Cooling : public Detector {
public:
    using Detector::Detector;

    /// A device that has stopped answering is not known to have recovered.
    void hardwareChanged() override
    {
        for (const NodeIndex index : seen().hardwareChanges().nodes) {
            NodeHardware node = seen().hardware().node(index);
            if (node.temperature && node.temperatureLimit)
                judgeChip(index, *node.temperature, *node.temperatureLimit);
            if (node.fans.empty())
                continue;
            std::erase_if(node.fans, [](const Fan& fan) { return !fan.tooSlow && !fan.tooFast; });
            if (node.fans.empty())
                m_fans.erase(index);
            else
                m_fans[index] = {sinceIn(m_fans, index), std::move(node.fans)};
        }
    }

    void report(Report& report) const override
    {
        for (const auto& [node, chip] : m_chips) {
            if (!topology().node(node).present)
                continue;
            const PortIndex port = portFor(topology(), node);
            report.add(
                {Kind::HotDevice, chip.celsius > chip.limit ? Severity::Error : Severity::Warning, port, chip.celsius},
                [this, port, chip = chip](FindingData& finding) { describeChip(finding, port, chip); });
        }
        for (const auto& [node, fans] : m_fans) {
            if (!topology().node(node).present)
                continue;
            const PortIndex port = portFor(topology(), node);
            report.add({Kind::FailedFan, Severity::Warning, port, static_cast<double>(fans.list.size())},
                       [this, port, &fans = fans](FindingData& finding) { describeFans(finding, port, fans); });
        }
    }

private:
    struct HotChip {
        Time since;
        float celsius = 0;
        float limit = 0;
    };

    struct BadFans {
        Time since;
        std::vector<Fan> list;
    };

    void judgeChip(NodeIndex node, float celsius, float limit)
    {
        constexpr float endsBelow = 8;
        if (limit - celsius < (m_chips.contains(node) ? endsBelow : hotChipMargin))
            m_chips[node] = {sinceIn(m_chips, node), celsius, limit};
        else
            m_chips.erase(node);
    }

    static SeriesKey seriesOf(PortIndex port, AttributeId id, std::size_t field)
    {
        return {port, FieldRef{id, static_cast<std::uint16_t>(field)}};
    }

    void describeChip(FindingData& finding, PortIndex port, const HotChip& chip) const
    {
        const auto degrees = [](float value) { return figurePhrase(formatGauge(value, Unit::Celsius)); };
        finding.summary = phrase("{} is too hot.", nameNode(topology().nodeOf(port)));
        finding.evidence = {
            phrase("Its chip is at {}, and its own limit is {}.", degrees(chip.celsius), degrees(chip.limit))};
        finding.nextStep = phrase("Check its fans, its airflow and the temperature of the rack.");
        finding.ports = {port};
        finding.chart = {
            seriesOf(port, AttributeId::ChipSensor, fieldIndex(AttributeId::ChipSensor, "ChipTemperature"))};
        finding.since = chip.since;
    }

    void describeFans(FindingData& finding, PortIndex port, const BadFans& fans) const
    {
        finding.summary = phrase("A fan of {} has failed.", nameNode(topology().nodeOf(port)));
        for (const Fan& fan : fans.list) {
            finding.evidence.push_back(phrase(fan.tooSlow ? translatable("Fan {} is too slow, at {} rpm.")
                                                          : translatable("Fan {} is too fast, at {} rpm."),
                                              fan.number, fan.rpm ? Phrase(*fan.rpm) : Phrase("?")));
            finding.chart.push_back(
                seriesOf(port, AttributeId::Fans, fieldIndex(AttributeId::Fans, "FanSpeed", fan.number)));
        }
        finding.nextStep =
            phrase("Replace the fan unit whose light shows a fault. One unit may hold two of these fans.");
        finding.ports = {port};
        finding.since = fans.since;
    }

    std::map<NodeIndex, HotChip> m_chips;
    std::map<NodeIndex, BadFans> m_fans;
};

} // namespace

std::unique_ptr<Detector> detectCooling(const Observations& seen)
{
    return std::make_unique<Cooling>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Switch ports that have been down all along. Their counters tell a cable that died from a port that is not in use.
class DownPorts : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_down.clear();
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            const Node& node = topology().nodeOf(port);
            if (node.isSwitch() && node.present && topology().port(port).number != 0 &&
                !topology().port(port).linked() && seen().track(port).farEnd == noPort)
                m_down.push_back(port);
        }
    }

    void report(Report& report) const override
    {
        std::vector<PortIndex> onceUsed;
        for (const PortIndex port : m_down) {
            // A remembered cable has a finding of its own, but a host's is only a note.
            const ExpectedLink* expected = seen().expectation().at(port);
            if (expected != nullptr && (expected->accepted || expected->ends[1].isSwitch()))
                continue;
            if (const std::vector<Counter> counters = countersOverLimit(port); !counters.empty())
                reportErrors(report, port, counters);
            else if (expected == nullptr && seen().latest(port)[Counter::RcvPkts].value > 0)
                onceUsed.push_back(port);
        }
        if (!onceUsed.empty())
            report.add({Kind::UnusedPorts}, [this, onceUsed](FindingData& finding) {
                finding.summary =
                    phrase("Ports that once carried traffic are down: {}.", namePorts(topology(), onceUsed));
                finding.evidence = {phrase("Their error counters show no fault.")};
                finding.nextStep = phrase("Nothing, if their hosts are switched off or their cables were removed.");
                finding.ports = onceUsed;
            });
    }

private:
    /// Every reboot takes a link down, and hosts on one switch are rebooted about equally often.
    std::uint64_t usualLinkDowns(PortIndex port) const
    {
        std::vector<std::uint64_t> counts{0};
        for (const PortIndex sibling : topology().nodeOf(port).ports) {
            if (sibling != noPort && topology().port(sibling).linked())
                counts.push_back(seen().latest(sibling)[Counter::LinkDowned].value);
        }
        std::ranges::sort(counts);
        return std::max<std::uint64_t>(10, 2 * counts[counts.size() * 3 / 4]);
    }

    /// A link that goes down in good order counts a few errors on the way, and discards what was still sent to it.
    bool isOverLimit(PortIndex port, Counter counter) const
    {
        const Sample total = seen().latest(port)[counter];
        if (seen().hasThreshold(counter))
            return total.value > seen().threshold(counter);
        if (total.value <= 10 || counter == Counter::XmitDiscards)
            return false;
        if (counter == Counter::LinkDowned)
            return total.state == SampleState::Saturated || total.value > usualLinkDowns(port);
        return total.value >= manyErrors || (counter != Counter::SymbolErrors && counter != Counter::RcvErrors);
    }

    std::vector<Counter> countersOverLimit(PortIndex port) const
    {
        std::vector<Counter> counters;
        if (seen().portsWithErrors().contains(port))
            std::ranges::copy_if(faultCounters, std::back_inserter(counters),
                                 [&](Counter counter) { return isOverLimit(port, counter); });
        return counters;
    }

    void reportErrors(Report& report, PortIndex port, const std::vector<Counter>& counters) const
    {
        double weight = 0;
        for (const Counter counter : counters)
            weight += static_cast<double>(seen().latest(port)[counter].value);
        report.add({Kind::DownPort, Severity::Warning, port, weight}, [this, port, counters](FindingData& finding) {
            finding.summary =
                phrase("{} is down, and its counters point to a failed link.", namePort(topology(), port));
            finding.evidence = {describeTotals(seen(), port, counters)};
            addPhysicalState(finding, topology(), port);
            finding.nextStep = phrase("If a cable is plugged in there, reseat or replace it.");
            finding.ports = {port};
            for (const Counter counter : counters)
                finding.chart.push_back({port, counter});
        });
    }

    std::vector<PortIndex> m_down;
};

} // namespace

std::unique_ptr<Detector> detectDownPorts(const Observations& seen)
{
    return std::make_unique<DownPorts>(seen);
}

} // namespace ibscope::detection

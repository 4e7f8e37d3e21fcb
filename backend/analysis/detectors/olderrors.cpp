// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Totals that have not been seen to grow. Their age is unknown, so they rank below everything that is happening.
class OldErrors : public Detector {
public:
    using Detector::Detector;

    void report(Report& report) const override
    {
        for (const PortIndex port : seen().portsWithErrors()) {
            const PortIndex cable = seen().cableOf(port);
            const bool otherEndSpeaks = cable != port && seen().portsWithErrors().contains(cable);
            if (!otherEndSpeaks && seen().hasCable(cable))
                reportCable(report, cable);
        }
    }

private:
    /// Nothing if the total is not worth a line, or is spoken for by a finding on its growth.
    std::optional<Severity> judgeTotal(PortIndex port, Counter counter) const
    {
        const std::uint64_t total = seen().latest(port)[counter].value;
        if (seen().hasThreshold(counter)) {
            const bool spokenFor = isCableCounter(counter) && seen().reportableLog(port, counter) != nullptr;
            return total > seen().threshold(counter) && !spokenFor ? std::optional(Severity::Warning) : std::nullopt;
        }
        const auto log = seen().logs(counter).find(port);
        const std::uint64_t grown = log == seen().logs(counter).end() ? 0 : std::min(log->second.sum(), total);
        const bool full = seen().latest(port)[counter].state == SampleState::Saturated;
        if (seen().isSnapshot() && isCableCounter(counter) && (full || total - grown >= manyErrors))
            return Severity::Warning;
        // Reboots explain link-downs and the discards that go with them, so those need more.
        const std::uint64_t usual = counter == Counter::XmitDiscards ? 1000
                                    : counter != Counter::LinkDowned ? 0
                                    : seen().isHostLink(port)        ? 50
                                                                     : 10;
        return total > usual && grown == 0 && !full ? std::optional(Severity::Info) : std::nullopt;
    }

    void reportCable(Report& report, PortIndex cable) const
    {
        double weight = 0;
        Severity severity = Severity::Info;
        for (const PortIndex end : {cable, seen().track(cable).farEnd}) {
            for (const Counter counter : faultCounters) {
                if (const auto found = end == noPort ? std::nullopt : judgeTotal(end, counter)) {
                    weight +=
                        static_cast<double>(seen().latest(end)[counter].value) * (isCableCounter(counter) ? 1 : 0.001);
                    severity = std::max(severity, *found);
                }
            }
        }
        if (weight > 0)
            report.add({Kind::OldErrors, severity, cable, weight},
                       [this, cable](FindingData& finding) { describe(finding, cable); });
    }

    void describe(FindingData& finding, PortIndex cable) const
    {
        finding.summary = phrase("The cable {} has errors of unknown age.", describeCable(seen(), cable));
        finding.ports = seen().endsOf(cable);
        for (const PortIndex end : finding.ports) {
            std::vector<Counter> counters;
            for (const Counter counter : faultCounters) {
                if (judgeTotal(end, counter)) {
                    counters.push_back(counter);
                    finding.chart.push_back({end, counter});
                }
            }
            if (!counters.empty())
                finding.evidence.push_back(describeTotals(seen(), end, counters));
        }
        finding.nextStep =
            seen().isSnapshot()
                ? phrase("One look cannot tell whether they still grow. Watch the live fabric for a while.")
                : phrase("Nothing, unless they start to grow: that becomes a finding of its own.");
    }
};

} // namespace

std::unique_ptr<Detector> detectOldErrors(const Observations& seen)
{
    return std::make_unique<OldErrors>(seen);
}

} // namespace ibscope::detection

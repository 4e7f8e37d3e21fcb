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
            if (!otherEndSpeaks && topology().port(port).linked())
                reportCable(report, cable);
        }
    }

private:
    /// Reboots explain link-downs and the discards that go with them, so those need more to be worth a line.
    std::uint64_t notableTotal(PortIndex port, Counter counter) const
    {
        const std::uint64_t value = seen().latest(port)[counter].value;
        const std::uint64_t usual = counter == Counter::XmitDiscards ? 1000
                                    : counter != Counter::LinkDowned ? 0
                                    : seen().isHostLink(port)        ? 50
                                                                     : 10;
        const bool notable = value > (seen().hasThreshold(counter) ? seen().threshold(counter) : usual);
        return notable && !seen().logs(counter).contains(port) ? value : 0;
    }

    void reportCable(Report& report, PortIndex cable) const
    {
        double weight = 0;
        Severity severity = Severity::Info;
        for (const PortIndex end : {cable, seen().track(cable).farEnd}) {
            for (const Counter counter : faultCounters) {
                const std::uint64_t total = end == noPort ? 0 : notableTotal(end, counter);
                const bool physical = counter != Counter::LinkDowned && counter != Counter::XmitDiscards;
                weight += static_cast<double>(total) * (physical ? 1 : 0.001);
                if (total > 0 && (seen().hasThreshold(counter) || (seen().isSnapshot() && physical && total >= 100)))
                    severity = Severity::Warning;
            }
        }
        if (weight > 0)
            report.add({Kind::OldErrors, severity, cable, weight},
                       [this, cable](Finding& finding) { describe(finding, cable); });
    }

    void describe(Finding& finding, PortIndex cable) const
    {
        finding.summary = localized("The cable {} has errors of unknown age.", describeCable(seen(), cable));
        finding.ports = seen().endsOf(cable);
        for (const PortIndex end : finding.ports) {
            std::vector<std::string> totals;
            for (const Counter counter : faultCounters) {
                if (const std::uint64_t total = notableTotal(end, counter); total > 0) {
                    totals.push_back(fmt::format("{} {}", wideField(counter).name, total));
                    finding.chart.push_back({end, counter});
                }
            }
            if (!totals.empty())
                finding.evidence.push_back(
                    localized("{}: {}.", describePort(topology(), end), fmt::to_string(fmt::join(totals, ", "))));
        }
        finding.nextStep =
            seen().isSnapshot()
                ? localized("One look cannot tell whether they still grow. Watch the live fabric for a while.")
                : localized("Nothing, unless they start to grow: that becomes a finding of its own.");
    }
};

} // namespace

std::unique_ptr<Detector> detectOldErrors(const Observations& seen)
{
    return std::make_unique<OldErrors>(seen);
}

} // namespace ibscope::detection

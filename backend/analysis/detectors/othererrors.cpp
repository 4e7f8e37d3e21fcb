// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

struct OtherCounter {
    Counter counter;
    /// Unless a threshold is set, growth is only noted.
    bool usuallyHarmless;
    const char* nextStep;
};

constexpr const char* partitionAdvice =
    translatable("A sender uses a partition key that this port does not allow. Check the partitions.");

constexpr std::array<OtherCounter, 5> otherCounters{{
    {Counter::XmitConstraintErrors, false, partitionAdvice},
    {Counter::RcvConstraintErrors, false, partitionAdvice},
    {Counter::RcvSwitchRelayErrors, true,
     translatable("Usually nothing: multicast causes these. Otherwise a sender uses a LID that has no route.")},
    {Counter::Vl15Dropped, true,
     translatable("Usually nothing. If it goes on, some tool sends too many subnet management packets at once.")},
    {Counter::Qp1Dropped, true,
     translatable("Usually nothing. If it goes on, some tool sends too many management packets at once.")},
}};

/// Counters that point at neither a cable nor congestion. They tend to grow on many ports at once, so each has one
/// finding.
class OtherErrors : public Detector {
public:
    using Detector::Detector;

    void report(Report& report) const override
    {
        for (const OtherCounter& other : otherCounters) {
            const Duration shownFor = other.usuallyHarmless ? freshFor : rememberedFor;
            std::vector<std::pair<std::uint64_t, PortIndex>> grown;
            Time last = Time::min();
            bool recent = false;
            for (const auto& [port, log] : seen().logs(other.counter)) {
                if (log.sum() > seen().threshold(other.counter) && seen().isWithin(log.last(), shownFor)) {
                    grown.emplace_back(log.sum(), port);
                    last = std::max(last, log.last());
                    recent = recent || seen().isSeenWithin(port, log.last(), 4 * freshFor);
                }
            }
            if (grown.empty())
                continue;
            std::ranges::sort(grown, std::greater());
            const bool serious =
                seen().hasThreshold(other.counter) || (!other.usuallyHarmless && grown.front().first >= 10);
            report.add({.kind = Kind::OtherErrors,
                        .severity = serious && recent ? Severity::Warning : Severity::Info,
                        .weight = static_cast<double>(grown.front().first),
                        .needsLonger = !serious && !other.usuallyHarmless && seen().isWithin(last, fullWatchLength),
                        .qualifier = wideField(other.counter).name},
                       [this, &other, grown, last](FindingData& finding) {
                           for (const auto& [sum, port] : grown)
                               finding.ports.push_back(port);
                           finding.lastSeen = last;
                           describe(finding, other);
                       });
        }
    }

private:
    void describe(FindingData& finding, const OtherCounter& other) const
    {
        const std::string& name = wideField(other.counter).name;
        finding.summary = finding.ports.size() == 1
                              ? phrase("{} has grown at {}.", name, namePort(topology(), finding.ports.front()))
                              : phrase("{} has grown at {} ports.", name, finding.ports.size());
        finding.nextStep = phrase(other.nextStep);
        finding.since = finding.lastSeen;
        for (const PortIndex port : finding.ports) {
            const GrowthLog& log = seen().logs(other.counter).at(port);
            finding.since = std::min(finding.since, log.first());
            if (finding.chart.size() < 4) {
                finding.evidence.push_back(describeGrowth(seen(), port, other.counter, log));
                finding.chart.push_back({port, other.counter});
            }
        }
    }
};

} // namespace

std::unique_ptr<Detector> detectOtherErrors(const Observations& seen)
{
    return std::make_unique<OtherErrors>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archive/reach.h"

#include "history/archive/steps.h"
#include "history/archive/thinning.h"

namespace ibscope {

Phrase nameStep(Duration step)
{
    using namespace std::chrono_literals;
    return step == 1h ? phrase("{} h", 1) : step == 1min ? phrase("{} min", 1) : nameSpan(step);
}

Phrase reachOf(const HistorySpan& span)
{
    std::vector<Phrase> each;
    if (span.fullResolutionFrom < span.range.to || span.thinned.empty())
        each.push_back(phrase("every sample for {}", nameSpan(span.range.to - span.fullResolutionFrom)));
    for (const Reach& reach : span.thinned)
        each.push_back(
            phrase("peaks in steps of {} for {}", nameStep(reach.step), nameSpan(span.range.to - reach.from)));
    return each;
}

HistorySpan expectedReach(const ArchiveSettings& settings, std::size_t ports)
{
    using namespace store;
    // For one busy port, on the disk, with a margin above what bench-archive measures for multicast and errors.
    constexpr double bytesPerSample = 25;
    constexpr double bytesPerBucket = 100;
    constexpr double century = 100 * 365 * 86400.0;
    const double room =
        0.95 * static_cast<double>(settings.budgetBytes) / static_cast<double>(std::max<std::size_t>(ports, 1));
    const auto lengthOf = [&](double share, double bytes, Duration step) {
        return fromSeconds(std::min(century, room * share / bytes * toSeconds(step)));
    };
    HistorySpan span{{Time(), Time()}};
    span.range.from -= lengthOf(1 - shareOfPeaks - shareOfReadings - shareOfSpared, bytesPerSample, settings.period);
    span.fullResolutionFrom = span.range.from;
    double left = shareOfPeaks;
    for (Duration step = finestStepFor(settings.period); left > 0; step = stepAbove(step)) {
        const double share = step < favouredStep ? shareOfPeaks * shareOfOtherSteps : left;
        left -= share;
        span.range.from -= lengthOf(share, bytesPerBucket, step);
        span.thinned.push_back({step, span.range.from});
    }
    return span;
}

} // namespace ibscope

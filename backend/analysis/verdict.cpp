// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/verdict.h"

#include <algorithm>
#include <array>

namespace ibscope {
namespace {

std::string describeBlindness(const Verdict& verdict)
{
    if (verdict.watch.contactLost)
        return localized("No fabric is in sight: contact with it is lost.");
    if (verdict.coverage.cutOff)
        return localized("No fabric is in sight: this host's own link is down.");
    return verdict.coverage.links == 0 ? localized("No fabric is in sight: there is no link between two known nodes.")
                                       : localized("No fabric is in sight: no other node answers.");
}

} // namespace

Verdict::Outcome Verdict::outcome() const
{
    if (!fabricInSight() || coverage.limits.unreadLines > 0 || !damage.empty() || watch.samplesLost ||
        (stretch && !stretch->hasSweeps) || (plan && plan->unreadLines > 0))
        return Outcome::Blind;
    // A host that was asked for and is not there may be switched off, whatever ibscope remembers.
    if (!unmatched.empty() ||
        std::ranges::any_of(findings, [](const Finding& finding) { return finding.severity > Severity::Info; }))
        return Outcome::Troubled;
    return gaps().empty() ? Outcome::Healthy : Outcome::Incomplete;
}

std::vector<std::string> Verdict::gaps() const
{
    std::vector<std::string> gaps;
    if (stretch && !stretch->hasSweeps)
        return {localized("No sweep falls within that time.")};
    if (!fabricInSight())
        gaps.push_back(describeBlindness(*this));
    if (coverage.limits.unreadLines > 0)
        gaps.push_back(localized("Lines of the file that could not be read: {}.", coverage.limits.unreadLines));
    if (!damage.empty() || watch.samplesLost)
        gaps.push_back(localized("Part of the recording is damaged and could not be read."));
    if (!fabricInSight())
        return gaps;

    if (plan && plan->unreadLines > 0)
        gaps.push_back(localized("Lines of the plan that could not be judged: {}.", plan->unreadLines));
    if (plan && plan->unconfirmed > 0)
        gaps.push_back(localized("Planned cables that could not be confirmed: {}.", plan->unconfirmed));
    if (plan && plan->uncovered > 0)
        gaps.push_back(localized("Cables that the plan does not cover: {}.", plan->uncovered));
    if (stretch && stretch->hasGaps)
        gaps.push_back(localized("The fabric was not watched for part of that time."));
    if (stretch && stretch->findingsFrom)
        gaps.push_back(localized("Findings are known only from {} on.", formatTime(*stretch->findingsFrom)));
    if (!watch.memoryProblem.empty())
        gaps.push_back(watch.memoryProblem);
    if (!unmatched.empty())
        gaps.push_back(localized("Names not in the fabric: {}, the first being {}.", unmatched.size(), unmatched[0]));
    if (coverage.limits.partial)
        gaps.push_back(localized("Only part of the fabric is in view."));
    if (coverage.linksToSilentNodes > 0)
        gaps.push_back(localized("Links that lead to an unknown device: {}.", coverage.linksToSilentNodes));
    if (!watch.since) {
        gaps.push_back(localized("There are no counters, so only the links were checked."));
        return gaps;
    }
    if (coverage.portsAnswered < coverage.portsAsked)
        gaps.push_back(localized("Ports that did not answer: {}.", coverage.portsAsked - coverage.portsAnswered));
    if (coverage.portsAsked < coverage.portsLinked)
        gaps.push_back(localized("Linked ports that were not read: {}.", coverage.portsLinked - coverage.portsAsked));
    if (watch.cableEndsUnread > 0)
        gaps.push_back(localized("Ports whose module or bit errors were not read: {}.", watch.cableEndsUnread));
    if (watched == Duration::zero()) {
        gaps.push_back(localized("One sweep shows totals, not their growth."));
    } else if (watch.snapshot) {
        gaps.push_back(localized("A dump shows totals, and their growth for only a moment."));
    } else if (!watch.longEnough) {
        gaps.push_back(localized("The watch is too short to rule out slow errors, flaps and congestion, which takes {} "
                                 "and {} sweeps.",
                                 describeSpan(fullWatchLength), fullWatchSweeps));
    }
    if (const auto open = std::ranges::count_if(findings, &Finding::needsLonger); open > 0)
        gaps.push_back(localized("Notes that need a longer watch: {}.", open));
    return gaps;
}

std::string Verdict::cableScope() const
{
    return watch.cableEndsRead > 0
               ? localized("Ports whose module and bit errors were judged: {}.", watch.cableEndsRead)
               : localized("No bit error rates were read from the devices.");
}

Verdict makeVerdict(Findings findings, const WatchState& watch, const Topology& topology, const Sweep* sweep)
{
    const Duration watched = sweep != nullptr && watch.since ? sweep->started - *watch.since : Duration::zero();
    return {std::move(findings), coverageOf(topology, sweep), watch, std::max(watched, Duration::zero())};
}

std::string_view outcomeName(Verdict::Outcome outcome)
{
    constexpr std::array<std::string_view, 4> names{"healthy", "incomplete", "troubled", "blind"};
    return names[static_cast<std::size_t>(outcome)];
}

} // namespace ibscope

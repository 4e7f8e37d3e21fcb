// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/nodenames.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace ibscope::detection {
namespace {

struct BitErrorLimits {
    double warning;
    double error;
};

/// The specification allows 1e-12. NVIDIA asks for far less from NDR on, where errors are counted after correction.
BitErrorLimits limitsFor(LinkSpeed speed)
{
    return speed >= LinkSpeed::Ndr ? BitErrorLimits{5e-15, 1e-14} : BitErrorLimits{1e-13, 1e-12};
}

struct BitErrorRate {
    std::uint64_t errors = 0;
    Duration span{0};
    double measured = 0;
    /// Two standard deviations lower: a handful of errors in a short time proves nothing.
    double atLeast = 0;
};

/// Over whichever time up to now makes the strongest case, so that a long clean past does not dilute a new fault.
BitErrorRate worstRateIn(const GrowthLog& log, double bitsPerSecond, Time now)
{
    BitErrorRate worst;
    double errors = 0;
    for (auto step = log.steps().rbegin(); step != log.steps().rend(); ++step) {
        errors += static_cast<double>(step->amount);
        const Duration span = std::max(now, log.last()) - step->range.from;
        const double bits = bitsPerSecond * toSeconds(span);
        const double atLeast = std::max(0.0, errors - 2 * std::sqrt(errors)) / bits;
        if (atLeast >= worst.atLeast)
            worst = {static_cast<std::uint64_t>(std::min(errors, 1e19)), span, errors / bits, atLeast};
    }
    return worst;
}

class BadCables : public Detector {
public:
    using Detector::Detector;

    void swept() override
    {
        for (const ErrorGrowth& growth : seen().newGrowth()) {
            if (std::ranges::find(cableCounters, growth.counter) != cableCounters.end())
                judgeAfterGrowth(growth.port);
        }
        std::erase_if(m_cables,
                      [this](const auto& entry) { return !seen().isWithin(entry.second.grewAt, rememberedFor); });
    }

    void voided(const VoidedSamples& voided) override
    {
        if (const auto found = m_cables.find(seen().cableOf(voided.port)); found != m_cables.end())
            found->second.errorAt = found->second.warningAt = Time::min();
    }

    void forget() override { m_cables.clear(); }

    void report(Report& report) const override
    {
        std::vector<std::tuple<double, PortIndex, Verdict>> verdicts;
        for (const auto& [port, cable] : m_cables) {
            if (const auto verdict = judge(port, cable.rate))
                verdicts.emplace_back(-verdict->rate.measured, port, *verdict);
        }
        std::ranges::sort(verdicts, {},
                          [](const auto& entry) { return std::pair(std::get<0>(entry), std::get<1>(entry)); });

        std::set<NodeIndex> explained;
        for (const auto& [order, port, verdict] : verdicts) {
            report.add({Kind::BadCable, severityOf(m_cables.at(port), verdict), port, verdict.rate.measured},
                       [this, port = port, verdict = verdict, victims = downstreamOf(port, explained)](
                           Finding& finding) { describe(finding, port, verdict, victims); });
        }
        reportPassedErrors(report, explained);
    }

private:
    struct Cable {
        /// Kept for when the link is down.
        LinkRate rate;
        Time grewAt = Time::min();
        Time warningAt = Time::min();
        Time errorAt = Time::min();
    };

    struct Verdict {
        Severity severity = Severity::Info;
        BitErrorRate rate;
    };

    void judgeAfterGrowth(PortIndex port)
    {
        Cable& cable = m_cables[seen().cableOf(port)];
        cable.grewAt = seen().now();
        if (topology().port(port).linked())
            cable.rate = topology().port(port).rate;
        const Severity severity = judge(seen().cableOf(port), cable.rate).value_or(Verdict{}).severity;
        if (severity >= Severity::Warning)
            cable.warningAt = seen().now();
        if (severity == Severity::Error)
            cable.errorAt = seen().now();
    }

    Severity severityOf(const Cable& cable, const Verdict& verdict) const
    {
        if (seen().isWithin(cable.errorAt, freshFor))
            return Severity::Error;
        const bool stillOver = verdict.severity >= Severity::Warning;
        return stillOver || seen().isWithin(cable.warningAt, 4 * freshFor) ? Severity::Warning : Severity::Info;
    }

    /// Nothing if no counter has passed its threshold.
    std::optional<Verdict> judge(PortIndex port, LinkRate rate) const
    {
        const auto bits = signalBitsPerSecond(rate);
        std::optional<Verdict> verdict;
        for (const PortIndex end : seen().endsOf(port)) {
            for (const Counter counter : cableCounters) {
                const GrowthLog* log = seen().reportableLog(end, counter);
                if (log == nullptr)
                    continue;
                verdict = verdict.value_or(Verdict{});
                const bool countsBits = counter == Counter::SymbolErrors || counter == Counter::RcvErrors;
                if (countsBits && bits) {
                    const BitErrorRate found = worstRateIn(*log, *bits, seen().now());
                    if (std::pair(found.atLeast, found.measured) >
                        std::pair(verdict->rate.atLeast, verdict->rate.measured))
                        verdict->rate = found;
                }
                const std::uint64_t tolerated = !countsBits ? 1 : bits ? allOnes(64) : 10;
                if (seen().hasThreshold(counter) || log->sum() > tolerated)
                    verdict->severity = Severity::Warning;
            }
        }
        if (verdict && verdict->rate.atLeast >= limitsFor(rate.speed).warning)
            verdict->severity =
                verdict->rate.atLeast >= limitsFor(rate.speed).error ? Severity::Error : Severity::Warning;
        return verdict;
    }

    /// A switch has begun to forward a packet before it knows that it is bad, and the ports after it count the mark.
    std::vector<PortIndex> downstreamOf(PortIndex cable, std::set<NodeIndex>& explained) const
    {
        std::vector<PortIndex> reached = seen().endsOf(cable);
        std::erase_if(reached, [this](PortIndex end) {
            return !seen().logs(Counter::RcvErrors).contains(end) && !seen().logs(Counter::SymbolErrors).contains(end);
        });
        const auto sources = static_cast<std::ptrdiff_t>(reached.size());
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const NodeIndex node = topology().port(reached[next]).node;
            if (!topology().node(node).isSwitch() || !explained.insert(node).second)
                continue;
            for (const PortIndex exit : topology().node(node).ports) {
                const PortIndex far = exit == noPort ? noPort : seen().track(exit).farEnd;
                if (seen().logs(Counter::RcvRemotePhysicalErrors).contains(far))
                    reached.push_back(far);
            }
        }
        return {reached.begin() + sources, reached.end()};
    }

    void describe(Finding& finding, PortIndex port, const Verdict& verdict, const std::vector<PortIndex>& victims) const
    {
        const Cable& cable = m_cables.at(port);
        finding.summary = localized(finding.severity == Severity::Info ? translatable("The cable {} took a few errors.")
                                    : seen().isWithin(cable.grewAt, freshFor)
                                        ? translatable("The cable {} is taking errors.")
                                        : translatable("The cable {} took errors and has been quiet since."),
                                    describeCable(seen(), port));
        finding.ports = seen().endsOf(port);
        finding.victims = victims;
        finding.since = finding.lastSeen = cable.grewAt;
        for (const PortIndex end : finding.ports) {
            for (const Counter counter : cableCounters) {
                if (const GrowthLog* log = seen().reportableLog(end, counter)) {
                    finding.evidence.push_back(describeGrowth(seen(), end, counter, *log));
                    finding.chart.push_back({end, counter});
                    finding.since = std::min(finding.since, log->first());
                }
            }
        }
        if (verdict.rate.errors > 0) {
            finding.evidence.push_back(
                localized("Bit error rate about {3:.1e} ({0} in {1} at {2}); the limit is {4:.0e}.",
                          verdict.rate.errors, describeSpan(verdict.rate.span), rateName(cable.rate),
                          verdict.rate.measured, limitsFor(cable.rate.speed).error));
        }
        if (!victims.empty()) {
            finding.evidence.push_back(
                localized("Passed on as PortRcvRemotePhysicalErrors to cables that are not at fault: {}.",
                          describePorts(topology(), victims)));
        }
        finding.nextStep = finding.severity == Severity::Info
                               ? localized("Nothing yet. This becomes a warning if the errors come faster.")
                               : localized("Reseat and clean both ends, set a baseline and watch. If the errors go on, "
                                           "replace the cable.");
    }

    /// Marked packets whose bad cable is not in sight: name the switch that they first came out of.
    void reportPassedErrors(Report& report, const std::set<NodeIndex>& explained) const
    {
        static constexpr Counter counter = Counter::RcvRemotePhysicalErrors;
        std::map<NodeIndex, std::vector<PortIndex>> bySender;
        std::set<NodeIndex> receivers;
        for (const auto& [port, log] : seen().logs(counter)) {
            const PortIndex far = seen().track(port).farEnd;
            if (far != noPort && seen().reportableLog(port, counter) != nullptr &&
                !explained.contains(topology().port(far).node)) {
                bySender[topology().port(far).node].push_back(port);
                receivers.insert(topology().port(port).node);
            }
        }
        for (const auto& [sender, ports] : bySender) {
            if (receivers.contains(sender))
                continue;
            const PortIndex agent = topology().agentOf(seen().track(ports.front()).farEnd);
            const Severity severity = seen().hasThreshold(counter) ? Severity::Warning : Severity::Info;
            report.add({Kind::PassedErrors, severity, agent}, [this, agent, ports = ports](Finding& finding) {
                const GrowthLog& log = seen().logs(counter).at(ports.front());
                finding.summary = localized("{} passes on packets that were damaged before they left it.",
                                            describeNode(topology().nodeOf(agent)));
                finding.evidence = {describeGrowth(seen(), ports.front(), counter, log),
                                    localized("No cable into it shows errors of its own.")};
                finding.nextStep = localized("Look upstream, at ports whose counters are full or do not answer. The "
                                             "cables that count these errors are not at fault.");
                finding.ports = {agent};
                finding.victims = ports;
                finding.chart = {{ports.front(), counter}};
                finding.since = log.first();
                finding.lastSeen = log.last();
            });
        }
    }

    std::map<PortIndex, Cable> m_cables;
};

} // namespace

std::unique_ptr<Detector> detectBadCables(const Observations& seen)
{
    return std::make_unique<BadCables>(seen);
}

} // namespace ibscope::detection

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
            if (isCableCounter(growth.counter))
                judgeAfterGrowth(growth.port);
        }
        std::erase_if(m_cables,
                      [this](const auto& entry) { return !seen().isWithin(entry.second.grewAt, rememberedFor); });
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        if (const auto found = m_cables.find(seen().cableOf(withdrawn.port)); found != m_cables.end())
            found->second.errorAt = found->second.warningAt = Time::min();
    }

    void forget() override { m_cables.clear(); }
    void forgetCable(PortIndex port) override { m_cables.erase(seen().cableOf(port)); }

    void report(Report& report) const override
    {
        std::vector<std::tuple<double, PortIndex, Judgement>> judgements;
        for (const auto& [port, cable] : m_cables) {
            if (const auto judgement = judge(port, cable.rate))
                judgements.emplace_back(-judgement->rate.measured, port, *judgement);
        }
        std::ranges::sort(judgements, {},
                          [](const auto& entry) { return std::pair(std::get<0>(entry), std::get<1>(entry)); });

        std::set<NodeIndex> explained;
        for (const auto& [order, port, judgement] : judgements) {
            const Severity severity = severityOf(port, judgement);
            const bool needsLonger = severity == Severity::Info &&
                                     judgement.rate.measured >= limitsFor(m_cables.at(port).rate.speed).warning;
            report.add({Kind::BadCable, severity, port, judgement.rate.measured, needsLonger},
                       [this, port = port, judgement = judgement, victims = downstreamOf(port, explained)](
                           FindingData& finding) { describe(finding, port, judgement, victims); });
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

    struct Judgement {
        Severity severity = Severity::Info;
        BitErrorRate rate;
    };

    void judgeAfterGrowth(PortIndex port)
    {
        Cable& cable = m_cables[seen().cableOf(port)];
        cable.grewAt = seen().now();
        if (topology().port(port).linked())
            cable.rate = topology().port(port).rate;
        const Severity severity = judge(seen().cableOf(port), cable.rate).value_or(Judgement{}).severity;
        if (severity >= Severity::Warning)
            cable.warningAt = seen().now();
        if (severity == Severity::Error)
            cable.errorAt = seen().now();
    }

    Severity severityOf(PortIndex port, const Judgement& judgement) const
    {
        const auto isSeenWithin = [&](Time time, Duration span) {
            return std::ranges::any_of(seen().endsOf(port),
                                       [&](PortIndex end) { return seen().isSeenWithin(end, time, span); });
        };
        const Cable& cable = m_cables.at(port);
        if (isSeenWithin(cable.errorAt, freshFor))
            return Severity::Error;
        const bool stillOver = judgement.severity >= Severity::Warning;
        return stillOver || isSeenWithin(cable.warningAt, 4 * freshFor) ? Severity::Warning : Severity::Info;
    }

    /// Nothing if no counter has passed its threshold.
    std::optional<Judgement> judge(PortIndex port, LinkRate rate) const
    {
        const auto bits = signalBitsPerSecond(rate);
        std::optional<Judgement> judgement;
        for (const PortIndex end : seen().endsOf(port)) {
            for (const Counter counter : cableCounters) {
                const GrowthLog* log = seen().reportableLog(end, counter);
                if (log == nullptr)
                    continue;
                judgement = judgement.value_or(Judgement{});
                const bool countsBits = counter == Counter::SymbolErrors || counter == Counter::RcvErrors;
                if (countsBits && bits) {
                    const BitErrorRate found = worstRateIn(*log, *bits, seen().now());
                    if (std::pair(found.atLeast, found.measured) >
                        std::pair(judgement->rate.atLeast, judgement->rate.measured))
                        judgement->rate = found;
                }
                const std::uint64_t tolerated = !countsBits ? 1 : bits ? allOnes(64) : 10;
                if (seen().hasThreshold(counter) || log->sum() > tolerated)
                    judgement->severity = Severity::Warning;
            }
        }
        if (judgement && judgement->rate.atLeast >= limitsFor(rate.speed).warning)
            judgement->severity =
                judgement->rate.atLeast >= limitsFor(rate.speed).error ? Severity::Error : Severity::Warning;
        return judgement;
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

    void describe(FindingData& finding, PortIndex port, const Judgement& judgement,
                  const std::vector<PortIndex>& victims) const
    {
        const Cable& cable = m_cables.at(port);
        finding.summary = phrase(finding.severity == Severity::Info ? translatable("The cable {} took a few errors.")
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
        // The chart opens on the end that counts most.
        std::ranges::sort(finding.chart, std::greater(), [this](const SeriesKey& series) {
            return seen().reportableLog(series.port, std::get<Counter>(series.quantity))->sum();
        });
        if (judgement.rate.errors > 0) {
            finding.evidence.push_back(phrase("Bit error rate about {3:.1e} ({0} in {1} at {2}); the limit is {4:.0e}.",
                                              judgement.rate.errors, nameSpan(judgement.rate.span),
                                              rateName(cable.rate), judgement.rate.measured,
                                              limitsFor(cable.rate.speed).error));
        }
        if (!victims.empty()) {
            finding.evidence.push_back(
                phrase("Passed on as PortRcvRemotePhysicalErrors to cables that are not at fault: {}.",
                       namePorts(topology(), victims)));
        }
        finding.nextStep = finding.severity == Severity::Info
                               ? phrase("Nothing yet. This becomes a warning if the errors come faster.")
                               : phrase("Reseat and clean both ends, set a baseline for the cable and watch. If the "
                                        "errors go on, replace it.");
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
            const PortIndex endport = topology().endportOf(seen().track(ports.front()).farEnd);
            const Severity severity = seen().hasThreshold(counter) ? Severity::Warning : Severity::Info;
            report.add({Kind::PassedErrors, severity, endport}, [this, endport, ports = ports](FindingData& finding) {
                const GrowthLog& log = seen().logs(counter).at(ports.front());
                finding.summary = phrase("{} passes on packets that were damaged before they left it.",
                                         nameNode(topology().nodeOf(endport)));
                finding.evidence = {describeGrowth(seen(), ports.front(), counter, log),
                                    phrase("No cable into it shows errors of its own.")};
                finding.nextStep = phrase("Look upstream, at ports whose counters are full or do not answer. The "
                                          "cables that count these errors are not at fault.");
                finding.ports = {endport};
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

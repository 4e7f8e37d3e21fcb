// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// A full counter hides what happens next. That matters for a port's own errors, and is routine for 32-bit traffic.
/// Counters that contradict themselves are noted here too.
class SaturatedCounters : public Detector {
public:
    using Detector::Detector;

    void swept() override
    {
        std::map<PortIndex, Full> blind;
        m_routine.clear();
        m_unreliable.clear();
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            const auto& states = seen().latest(port).states;
            if ((seen().latest(port).widthsDiffer & ~widthBitOf(Counter::XmitWait)) != 0 ||
                std::ranges::find(states, SampleState::Unreliable) != states.end())
                m_unreliable.push_back(port);
            if (std::ranges::find(states, SampleState::Saturated) == states.end() || !seen().hasCable(port))
                continue;
            if (std::ranges::any_of(allCounters,
                                    [&](Counter counter) { return isFull(port, counter) && hidesFaults(counter); }))
                blind[port] = {sinceIn(m_blind, port)};
            else
                m_routine.push_back(port);
        }
        m_blind = std::move(blind);
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        m_blind.erase(withdrawn.port);
        std::erase(m_routine, withdrawn.port);
        std::erase(m_unreliable, withdrawn.port);
    }

    void report(Report& report) const override
    {
        for (const auto& [port, full] : m_blind) {
            if (isAmongOldErrors(port))
                continue;
            report.add({Kind::SaturatedCounter, Severity::Warning, port}, [this, port = port](FindingData& finding) {
                finding.summary =
                    phrase("An error counter of {} is full, so new errors cannot be seen.", namePort(topology(), port));
                finding.nextStep = phrase("Reset the counter, then watch whether it grows again.");
                finding.ports = seen().endsOf(port);
                finding.since = m_blind.at(port).since;
                addFullCounters(finding, port);
            });
        }
        if (!m_unreliable.empty())
            report.add({Kind::UnreliableCounter}, [this](FindingData& finding) { describeUnreliable(finding); });
        if (m_routine.empty())
            return;
        report.add({Kind::SaturatedCounter}, [this](FindingData& finding) {
            finding.summary =
                m_routine.size() == 1
                    ? phrase("{} has a full counter, which gives no rate.", namePort(topology(), m_routine.front()))
                    : phrase("{} ports have full counters, which give no rates.", m_routine.size());
            finding.nextStep =
                phrase("Reset them if you need their rates. 32-bit traffic counters fill within seconds.");
            finding.ports = m_routine;
            for (std::size_t i = 0; i < m_routine.size() && finding.evidence.size() < 4; ++i)
                addFullCounters(finding, m_routine[i]);
        });
    }

private:
    struct Full {
        Time since;
    };

    static bool hidesFaults(Counter counter)
    {
        return std::ranges::find(faultCounters, counter) != faultCounters.end();
    }

    bool isFull(PortIndex port, Counter counter) const
    {
        return seen().latest(port)[counter].state == SampleState::Saturated;
    }

    /// Where totals are the evidence, the cable's own finding has its full counters among them.
    bool isAmongOldErrors(PortIndex port) const
    {
        return seen().isSnapshot() && std::ranges::none_of(faultCounters, [&](Counter counter) {
                   return isFull(port, counter) && (!isCableCounter(counter) || seen().hasThreshold(counter));
               });
    }

    void addFullCounters(FindingData& finding, PortIndex port) const
    {
        for (const Counter counter : allCounters) {
            if (isFull(port, counter)) {
                finding.evidence.push_back(phrase("{}: {} is stuck at {}.", namePort(topology(), port),
                                                  wideField(counter).name, seen().latest(port)[counter].value));
                finding.chart.push_back({port, counter});
            }
        }
    }

    void describeUnreliable(FindingData& finding) const
    {
        finding.summary = phrase("Error counters are unreliable at {}.", namePorts(topology(), m_unreliable));
        finding.nextStep =
            phrase("Nothing. Where the two widths of a counter differ, the greater plausible value counts.");
        finding.ports = m_unreliable;
        for (const PortIndex port : m_unreliable) {
            const PortSample& sample = seen().latest(port);
            for (const Counter counter : allCounters) {
                if (finding.evidence.size() >= 4)
                    return;
                if (sample[counter].state == SampleState::Unreliable)
                    finding.evidence.push_back(phrase("{}: {} holds a number that no link can have counted.",
                                                      namePort(topology(), port), wideField(counter).name));
                else if (isError(counter) && sample.widthsDifferIn(counter))
                    finding.evidence.push_back(describeTotals(seen(), port, {counter}));
            }
        }
    }

    std::vector<PortIndex> m_unreliable;
    std::map<PortIndex, Full> m_blind;
    std::vector<PortIndex> m_routine;
};

} // namespace

std::unique_ptr<Detector> detectSaturatedCounters(const Observations& seen)
{
    return std::make_unique<SaturatedCounters>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "history/rates.h"

#include <algorithm>
#include <utility>

namespace ibscope::detection {
namespace {

struct DiscardCauseText {
    const char* summary;
    const char* nextStep;
};

/// In the order of the counters of PortXmitDiscardDetails.
constexpr std::array<DiscardCauseText, 4> discardCauses{{
    {translatable("{} has discarded packets because the port was not active."),
     translatable("Routes still lead through this port. Check its link, and that the subnet manager has rerouted.")},
    {translatable("{} has discarded packets because they are larger than the peer's MTU."),
     translatable("Compare the MTU of the two ends with what the senders and their partitions use.")},
    {translatable("{} has discarded packets because they stayed too long in the switch."),
     translatable("Look for congestion or a credit loop beyond this port.")},
    {translatable("{} has discarded packets because the peer takes no data."),
     translatable("Check the peer: a hung host or a congested switch withholds its credits.")},
}};

class Discards : public Detector {
public:
    using Detector::Detector;

    void swept() override
    {
        constexpr std::size_t maxAskedPerSweep = 32;
        for (const ErrorGrowth& growth : seen().newGrowth()) {
            if (growth.counter != Counter::XmitDiscards || m_wanted.size() >= maxAskedPerSweep)
                continue;
            Details& details = m_details[growth.port];
            const bool unsupported = details.latest.state == SampleState::Unsupported;
            if (!unsupported && !seen().isWithin(details.askedAt, details.earlier.values.empty() ? 1s : 30s)) {
                details.askedAt = seen().now();
                m_wanted.push_back({growth.port, detailsId});
            }
        }
        std::erase_if(m_details,
                      [this](const auto& entry) { return !seen().logs(Counter::XmitDiscards).contains(entry.first); });
    }

    void read(const Readings& readings) override
    {
        for (const Reading& reading : readings) {
            if (reading.attribute != detailsId || reading.state == SampleState::NoReply)
                continue;
            Details& details = m_details[reading.port];
            if (details.earlier.values.empty())
                details.earlier = details.latest;
            details.latest = reading;
        }
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override { m_details.erase(withdrawn.port); }
    void forget() override { m_details.clear(); }

    void addWantedReadings(std::vector<ReadItem>& wanted) override
    {
        std::ranges::copy(std::exchange(m_wanted, {}), std::back_inserter(wanted));
    }

    void report(Report& report) const override
    {
        for (const auto& [port, log] : seen().logs(Counter::XmitDiscards)) {
            if (seen().reportableLog(port, Counter::XmitDiscards) == nullptr)
                continue;
            const bool many = log.sum() >= 10 || seen().hasThreshold(Counter::XmitDiscards);
            // Packets go on arriving at a link that has gone until they are routed round it: the link is the finding.
            const Time changed = seen().track(port).linkChangedAt;
            const bool fromLinkChange = changed >= log.last() - 30s && changed <= log.first() + 30s;
            const Severity severity = many && !fromLinkChange && seen().isSeenWithin(port, log.last(), 4 * freshFor)
                                          ? Severity::Warning
                                          : Severity::Info;
            const bool needsLonger =
                severity == Severity::Info && seen().isSeenWithin(port, log.last(), fullWatchLength);
            report.add({Kind::Discards, severity, port, static_cast<double>(log.sum()), needsLonger},
                       [this, port = port](FindingData& finding) { describe(finding, port); });
        }
    }

private:
    static constexpr AttributeId detailsId = AttributeId::PortXmitDiscardDetails;

    struct Details {
        Reading earlier;
        Reading latest;
        Time askedAt = Time::min();
    };

    /// The cause that grew most between two readings or, failing that, stands highest.
    static const DiscardCauseText* addCauses(FindingData& finding, const Details& details)
    {
        const std::vector<std::size_t> fields = counterFields(attribute(detailsId));
        std::pair<std::uint64_t, std::uint64_t> most;
        const DiscardCauseText* likeliest = nullptr;
        for (std::size_t i = 0; i < discardCauses.size(); ++i) {
            const Sample latest = details.latest[fields[i]];
            const std::pair amounts(growth(details.earlier[fields[i]], latest).value_or(0), latest.value);
            const std::string& name = attribute(detailsId).fields[fields[i]].name;
            if (amounts.first > 0)
                finding.evidence.push_back(
                    phrase("{} grew by {} in {}.", name, amounts.first, nameSpan(latest.time - details.earlier.time)));
            else if (latest.value > 0)
                finding.evidence.push_back(phrase("{} stands at {}.", name, latest.value));
            if (amounts > most) {
                most = amounts;
                likeliest = &discardCauses[i];
            }
        }
        if (details.latest.state == SampleState::Unsupported)
            finding.evidence.push_back(phrase("The device does not count discards by cause."));
        return likeliest;
    }

    void describe(FindingData& finding, PortIndex port) const
    {
        const GrowthLog& log = seen().logs(Counter::XmitDiscards).at(port);
        finding.evidence = {describeGrowth(seen(), port, Counter::XmitDiscards, log)};
        const auto details = m_details.find(port);
        const DiscardCauseText* cause = details == m_details.end() ? nullptr : addCauses(finding, details->second);
        const Phrase name = namePort(topology(), port);
        finding.summary = phrase(cause != nullptr ? cause->summary : translatable("{} has discarded packets."), name);
        finding.nextStep = cause != nullptr
                               ? phrase(cause->nextStep)
                               : phrase("Check whether the peer is congested or hung, and that both ends use one MTU.");
        finding.ports = seen().endsOf(port);
        finding.chart = {{port, Counter::XmitDiscards}};
        finding.since = log.first();
        finding.lastSeen = log.last();
    }

    std::map<PortIndex, Details> m_details;
    std::vector<ReadItem> m_wanted;
};

} // namespace

std::unique_ptr<Detector> detectDiscards(const Observations& seen)
{
    return std::make_unique<Discards>(seen);
}

} // namespace ibscope::detection

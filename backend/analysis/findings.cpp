// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findings.h"

#include "analysis/audit.h"
#include "analysis/detectors/detector.h"
#include "base/overloaded.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ibscope {

using namespace detection;

class Analyzer::Implementation {
public:
    explicit Implementation(ErrorThresholds thresholds) : seen(std::move(thresholds))
    {
        for (const auto create :
             {detectBadCables, detectCongestion, detectDiscards, detectDuplicates, detectFlapping, detectInactiveLinks,
              detectLostLinks, detectOddSettings, detectOldErrors, detectOtherErrors, detectSaturatedCounters,
              detectSilentNodes, detectSlowLinks, detectUnevenUplinks})
            detectors.push_back(create(seen));
    }

    template <typename... Parameters, typename... Arguments>
    void tell(void (Detector::*handler)(Parameters...), Arguments&... arguments)
    {
        for (const auto& detector : detectors)
            ((*detector).*handler)(arguments...);
    }

    void take(const TopologyPtr& topology)
    {
        if (seen.take(topology))
            tell(&Detector::topologyChanged);
    }

    void take(const SweepPtr& sweep)
    {
        take(sweep->topology);
        seen.take(sweep);
        tell(&Detector::swept);
    }

    Observations seen;
    std::vector<std::unique_ptr<Detector>> detectors;
};

Analyzer::Analyzer(ErrorThresholds thresholds)
    : m_implementation(std::make_unique<Implementation>(std::move(thresholds)))
{
}

Analyzer::~Analyzer() = default;

void Analyzer::observe(const Update& update)
{
    Implementation& self = *m_implementation;
    std::visit(Overloaded{[&](const TopologyPtr& topology) { self.take(topology); },
                          [&](const SweepPtr& sweep) { self.take(sweep); },
                          [&](const Readings& readings) { self.tell(&Detector::read, readings); },
                          [&](const VoidedSamples& voided) {
                              self.seen.take(voided);
                              self.tell(&Detector::voided, voided);
                          },
                          [&](const SourceStatus& status) { self.seen.take(status); }, [](const auto&) {}},
               update);
}

void Analyzer::setBaseline()
{
    m_implementation->seen.forgetGrowth();
    m_implementation->tell(&Detector::forget);
}

Findings Analyzer::findings(std::size_t perKind) const
{
    if (!m_implementation->seen.hasTopology())
        return {};
    Report report(m_implementation->seen);
    for (const auto& detector : m_implementation->detectors)
        detector->report(report);
    return report.finish(perKind);
}

std::vector<ReadItem> Analyzer::takeWantedReadings()
{
    std::vector<ReadItem> wanted;
    m_implementation->tell(&Detector::addWantedReadings, wanted);
    return wanted;
}

namespace {

/// Far enough back for the detectors that need several sweeps, and no further than takes a moment to replay.
Time replayStart(const History& history, Time time, std::size_t portCount)
{
    constexpr std::size_t portSampleBudget = 200'000;
    Time start = time;
    for (auto left = std::clamp<std::size_t>(portSampleBudget / (portCount + 1), 7, 120); left > 0; --left)
        start = history.sweepBefore(start).value_or(start);
    return start;
}

} // namespace

Findings findingsAt(const History& history, Time time, const ErrorThresholds& thresholds, const std::stop_token& stop)
{
    const auto span = history.span();
    const TopologyPtr topology = history.topologyAt(time);
    if (!topology)
        return {};
    Analyzer analyzer(thresholds);
    if (span) {
        time = std::clamp(time, span->range.from, span->range.to);
        const Time start = replayStart(history, time, topology->ports().size());

        // Counters add up, so a few earlier sweeps tell what grew and what vanished during the day.
        Time last = Time::min();
        for (const Duration back : std::array<Duration, 3>{24h, 15min, 2min}) {
            const Time earlier = std::max(time - back, span->fullResolutionFrom);
            const FramePtr frame = earlier > last && earlier < start && !stop.stop_requested()
                                       ? history.frameAt(earlier, Time::min())
                                       : nullptr;
            if (frame && frame->sweep() && frame->sweep()->started < start)
                analyzer.observe(frame->sweep());
            last = earlier;
        }
        // What is intact of a damaged recording still counts, and the recording itself reports the damage.
        std::ignore = history.replay({start, time}, [&](const Update& update) {
            analyzer.observe(update);
            return !stop.stop_requested();
        });
        if (stop.stop_requested())
            return {};
        if (!history.sweepAfter(time))
            analyzer.observe(SourceStatus{.phase = SourceStatus::Phase::Finished, .origin = {}, .problem = {}});
    }
    analyzer.observe(topology);
    analyzer.observe(congestionSettingsAt(history, time));
    return analyzer.findings();
}

bool concerns(const Finding& finding, const std::vector<bool>& ports)
{
    const auto chosen = [&ports](PortIndex port) { return port < ports.size() && ports[port]; };
    return finding.ports.empty() || std::ranges::any_of(finding.ports, chosen) ||
           std::ranges::any_of(finding.victims, chosen);
}

const char* severityName(Severity severity)
{
    constexpr std::array names{translatable("info"), translatable("warning"), translatable("error")};
    return names[static_cast<std::size_t>(severity)];
}

std::string describeSpan(Duration span)
{
    using std::chrono::round;
    if (span < 120s)
        return localized("{} s", std::max(round<std::chrono::seconds>(span), 1s).count());
    if (span < 120min)
        return localized("{} min", round<std::chrono::minutes>(span).count());
    if (span < 48h)
        return localized("{} h", round<std::chrono::hours>(span).count());
    return localized("{} days", round<std::chrono::days>(span).count());
}

} // namespace ibscope

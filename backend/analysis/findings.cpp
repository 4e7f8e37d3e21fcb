// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findings.h"

#include "analysis/detectors/detector.h"
#include "analysis/detectors/findingtracker.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ibscope {

class Analyzer::Implementation {
public:
    explicit Implementation(ErrorThresholds thresholds) : seen(std::move(thresholds))
    {
        using namespace detection;
        for (const auto create :
             {detectBadCables,         detectCongestion,  detectCooling,       detectDegradingCables,
              detectDiscards,          detectDownPorts,   detectDuplicates,    detectFlapping,
              detectInactiveLinks,     detectLocalPort,   detectLostLinks,     detectMetricLimits,
              detectMiscabledHosts,    detectMissingLids, detectMixedFirmware, detectModuleLevels,
              detectOddNames,          detectOddSettings, detectOldErrors,     detectOtherErrors,
              detectSaturatedCounters, detectSilentNodes, detectSlowLinks,     detectUnevenUplinks})
            detectors.push_back(create(seen));
    }

    template <typename... Parameters, typename... Arguments>
    void tell(void (detection::Detector::*handler)(Parameters...), Arguments&... arguments)
    {
        for (const auto& detector : detectors)
            ((*detector).*handler)(arguments...);
    }

    void take(const TopologyPtr& topology)
    {
        if (!seen.take(topology))
            return;
        tell(&detection::Detector::topologyChanged);
        tracker.refreshAll();
    }

    void take(const SweepPtr& sweep)
    {
        take(sweep->topology);
        seen.take(sweep);
        tell(&detection::Detector::swept);
        passOnChanges(sweep->started);
    }

    void take(const Readings& readings) { tell(&detection::Detector::read, readings); }

    void take(const Event& event)
    {
        if (event.kind == EventKind::SourceLost)
            seen.loseContact();
        if (event.kind == EventKind::SourceLost || event.kind == EventKind::Accepted)
            passOnChanges(event.time);
    }

    void take(const WithdrawnSamples& withdrawn)
    {
        seen.take(withdrawn);
        tell(&detection::Detector::withdrawn, withdrawn);
    }

    void take(const Response&) {}
    void take(const Facts& facts) { tell(&detection::Detector::factsChanged, facts); }
    void take(const SlurmJobs& jobs) { tell(&detection::Detector::jobsChanged, jobs); }
    void take(const ForwardingTables&) {}

    void take(const SourceStatus& status)
    {
        if (status.phase == SourceStatus::Phase::Finished)
            finish();
    }

    void take(const UnmetLinks& unmet)
    {
        seen.take(unmet);
        if (seen.hasTopology())
            tell(&detection::Detector::topologyChanged);
        tracker.refreshAll();
    }

    void finish()
    {
        seen.finish();
        tracker.refreshAll();
        passOnChanges(seen.now());
    }

    detection::Report report() const
    {
        detection::Report report(seen);
        for (const auto& detector : detectors)
            detector->report(report);
        return report;
    }

    void passOnChanges(Time time)
    {
        if (!follower || !seen.hasTopology())
            return;
        changedAt = std::max(changedAt, time);
        if (const auto changes = tracker.changesIn(report(), changedAt, seen.watch()))
            follower(*changes);
    }

    detection::Observations seen;
    std::vector<std::unique_ptr<detection::Detector>> detectors;
    detection::FindingTracker tracker;
    std::function<void(const FindingChanges&)> follower;
    Time changedAt = Time::min();
};

Analyzer::Analyzer(ErrorThresholds thresholds)
    : m_implementation(std::make_unique<Implementation>(std::move(thresholds)))
{
}

Analyzer::~Analyzer() = default;

void Analyzer::observe(const Update& update)
{
    m_implementation->seen.takeHardware(update);
    std::visit([this](const auto& alternative) { m_implementation->take(alternative); }, update);
    if (const Hardware::Changes& changes = m_implementation->seen.hardwareChanges();
        !changes.ends.empty() || !changes.nodes.empty())
        m_implementation->tell(&detection::Detector::hardwareChanged);
}

void Analyzer::follow(std::function<void(const FindingChanges&)> take)
{
    m_implementation->follower = std::move(take);
}

void Analyzer::finish()
{
    m_implementation->finish();
}

void Analyzer::setBaseline(PortIndex port)
{
    Implementation& self = *m_implementation;
    if (!self.seen.hasTopology() || (port != noPort && port >= self.seen.topology().ports().size()))
        return;
    self.seen.forgetGrowth(port);
    if (port == noPort)
        self.tell(&detection::Detector::forget);
    else
        self.tell(&detection::Detector::forgetCable, port);
    self.tracker.refreshAll();
    self.passOnChanges(self.seen.now());
}

Findings Analyzer::findings(std::size_t perKind) const
{
    return m_implementation->seen.hasTopology() ? m_implementation->report().list(perKind) : Findings();
}

const WatchState& Analyzer::watch() const
{
    return m_implementation->seen.watch();
}

Verdict Analyzer::verdict(std::size_t perKind) const
{
    const detection::Observations& seen = m_implementation->seen;
    return seen.hasTopology() ? makeVerdict(findings(perKind), seen.watch(), seen.topology(), seen.sweep().get())
                              : Verdict();
}

Result<AcceptChoice> Analyzer::chooseToAccept(std::span<const std::string> ids) const
{
    if (const Verdict coverage = verdict(0); !coverage.fabricInSight())
        return failure("Nothing was accepted. {}", coverage.gaps().front());
    return detection::chooseToAccept(m_implementation->seen, m_implementation->report(), ids);
}

std::vector<ReadItem> Analyzer::takeWantedReadings()
{
    std::vector<ReadItem> wanted;
    m_implementation->tell(&detection::Detector::addWantedReadings, wanted);
    return wanted;
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/detectors/report.h"

#include <algorithm>

namespace ibscope::detection {

/// Watches for one kind of trouble. Each call comes after the observations have taken the same news.
class Detector {
public:
    explicit Detector(const Observations& seen) : m_seen(seen) {}
    virtual ~Detector() = default;

    virtual void topologyChanged() {}
    virtual void swept() {}
    virtual void read(const Readings& /*readings*/) {}
    virtual void factsChanged(const Facts& /*facts*/) {}
    /// Observations::hardwareChanges() lists the cable ends and nodes that there is news of.
    virtual void hardwareChanged() {}
    virtual void jobsChanged(const SlurmJobs& /*change*/) {}
    virtual void withdrawn(const WithdrawnSamples& /*withdrawn*/) {}
    /// A new baseline: what has only happened, as opposed to being the case, no longer counts.
    virtual void forget() {}
    /// The same for the cable at one port.
    virtual void forgetCable(PortIndex /*port*/) {}
    virtual void addWantedReadings(std::vector<ReadItem>& /*wanted*/) {}

    virtual void report(Report& report) const = 0;

protected:
    const Observations& seen() const { return m_seen; }
    const Topology& topology() const { return m_seen.topology(); }

    /// When the subject's trouble began by `known`, or else now.
    template <typename Troubles>
    Time sinceIn(const Troubles& known, PortIndex subject) const
    {
        const auto found = known.find(subject);
        return found == known.end() ? m_seen.now() : found->second.since;
    }

private:
    const Observations& m_seen;
};

/// The counters that a cable's own faults move.
inline constexpr std::array cableCounters{Counter::SymbolErrors, Counter::RcvErrors, Counter::LinkErrorRecoveries,
                                          Counter::LocalLinkIntegrityErrors, Counter::ExcessiveBufferOverrunErrors};

constexpr bool isCableCounter(Counter counter)
{
    return std::ranges::find(cableCounters, counter) != cableCounters.end();
}

/// Those, and the two that show a link that drops or stalls.
inline constexpr std::array faultCounters{Counter::SymbolErrors,
                                          Counter::RcvErrors,
                                          Counter::LinkErrorRecoveries,
                                          Counter::LocalLinkIntegrityErrors,
                                          Counter::ExcessiveBufferOverrunErrors,
                                          Counter::LinkDowned,
                                          Counter::XmitDiscards};

/// A total of symbol or receive errors that a link's coming and going does not explain.
constexpr std::uint64_t manyErrors = 100;

std::unique_ptr<Detector> detectBadCables(const Observations& seen);
std::unique_ptr<Detector> detectCongestion(const Observations& seen);
std::unique_ptr<Detector> detectCooling(const Observations& seen);
std::unique_ptr<Detector> detectDegradingCables(const Observations& seen);
std::unique_ptr<Detector> detectDiscards(const Observations& seen);
std::unique_ptr<Detector> detectDownPorts(const Observations& seen);
std::unique_ptr<Detector> detectDuplicates(const Observations& seen);
std::unique_ptr<Detector> detectFlapping(const Observations& seen);
std::unique_ptr<Detector> detectInactiveLinks(const Observations& seen);
std::unique_ptr<Detector> detectLocalPort(const Observations& seen);
std::unique_ptr<Detector> detectLostLinks(const Observations& seen);
std::unique_ptr<Detector> detectMetricLimits(const Observations& seen);
std::unique_ptr<Detector> detectMiscabledHosts(const Observations& seen);
std::unique_ptr<Detector> detectMissingLids(const Observations& seen);
std::unique_ptr<Detector> detectMixedFirmware(const Observations& seen);
std::unique_ptr<Detector> detectModuleLevels(const Observations& seen);
std::unique_ptr<Detector> detectOddNames(const Observations& seen);
std::unique_ptr<Detector> detectOddSettings(const Observations& seen);
std::unique_ptr<Detector> detectOldErrors(const Observations& seen);
std::unique_ptr<Detector> detectOtherErrors(const Observations& seen);
std::unique_ptr<Detector> detectSaturatedCounters(const Observations& seen);
std::unique_ptr<Detector> detectSilentNodes(const Observations& seen);
std::unique_ptr<Detector> detectSlowLinks(const Observations& seen);
std::unique_ptr<Detector> detectUnevenUplinks(const Observations& seen);

} // namespace ibscope::detection

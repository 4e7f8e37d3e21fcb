// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include "analysis/detectors/downaccount.h"

#include <algorithm>
#include <utility>

namespace ibscope::detection {
namespace {

/// Counts link-downs by cable, and excuses those that came with a restart of either end or by a person's hand.
class Flapping : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_wasLinked.resize(topology().ports().size());
        for (PortIndex port = 0; port < m_wasLinked.size(); ++port) {
            const bool linked = topology().port(port).linked() && topology().nodeOf(port).present;
            if (m_wasLinked[port] && !linked && seen().sweep() && seen().cableOf(port) == port)
                ++open(port, seen().now()).seenDown;
            m_wasLinked[port] = linked;
        }
    }

    void swept() override
    {
        for (const ErrorGrowth& growth : seen().newGrowth()) {
            if (growth.counter == Counter::LinkDowned) {
                const PortIndex cable = seen().cableOf(growth.port);
                open(cable, growth.range.from).counted[cable == growth.port ? 0 : 1] += growth.amount;
            }
        }
        for (auto entry = m_outages.begin(); entry != m_outages.end();)
            entry = follow(entry->first, entry->second) ? std::next(entry) : m_outages.erase(entry);

        for (auto& [cable, log] : m_downs)
            log.dropEndingBefore(seen().now() - rememberedFor);
        std::erase_if(m_downs, [](const auto& entry) { return entry.second.empty(); });
        std::erase_if(m_handled,
                      [this](const auto& entry) { return !seen().isWithin(entry.second.time, rememberedFor); });
        std::erase_if(m_reboots, [this](const auto& entry) { return !seen().isWithin(entry.second.time, freshFor); });
    }

    void addWantedReadings(std::vector<ReadItem>& wanted) override
    {
        std::ranges::copy(std::exchange(m_wanted, {}), std::back_inserter(wanted));
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        const PortIndex cable = seen().cableOf(withdrawn.port);
        m_outages.erase(cable);
        if (const auto found = m_downs.find(cable); found != m_downs.end())
            found->second.dropEndingFrom(withdrawn.range.from);
    }

    void forget() override
    {
        m_outages.clear();
        m_downs.clear();
        m_reboots.clear();
        m_handled.clear();
    }

    void forgetCable(PortIndex port) override
    {
        m_outages.erase(seen().cableOf(port));
        m_downs.erase(seen().cableOf(port));
        m_handled.erase(seen().cableOf(port));
    }

    void report(Report& report) const override
    {
        std::map<PortIndex, GrowthLog> downs = m_downs;
        std::set<PortIndex> unsure;
        for (const auto& [cable, outage] : m_outages) {
            const std::uint64_t flaps = flapsIn(cable, outage);
            // A link that is simply down has a finding of its own.
            if (flaps == 0 || (flaps == 1 && !topology().port(cable).linked()))
                continue;
            const bool certain = flaps > downsPerRestart || seen().isFinished();
            if (certain || !downs.contains(cable) || downs[cable].sum() == 1) {
                downs[cable].add({{outage.since, seen().now()}, flaps});
                if (!certain || flaps == 1)
                    unsure.insert(cable);
            }
        }
        for (const auto& [cable, log] : downs) {
            const std::uint64_t count = log.sum();
            if (count <= seen().threshold(Counter::LinkDowned))
                continue;
            const Severity severity = count < 2                                            ? Severity::Info
                                      : count > 2 && seen().isWithin(log.last(), freshFor) ? Severity::Error
                                                                                           : Severity::Warning;
            const bool needsLonger = unsure.contains(cable) && !(seen().isFinished() && count > 1);
            report.add({Kind::FlappingLink, severity, cable, static_cast<double>(count), needsLonger},
                       [this, cable = cable, log = log](FindingData& finding) { describe(finding, cable, log); });
        }
        for (const auto& [cable, handled] : m_handled) {
            if (seen().isWithin(handled.time, freshFor))
                report.add({Kind::HandledLinks, Severity::Info, cable},
                           [this, cable = cable, &handled = handled](FindingData& finding) {
                               describeHandled(finding, cable, handled);
                           });
        }
        if (!m_reboots.empty())
            report.add({Kind::Reboots}, [this](FindingData& finding) { describeReboots(finding); });
    }

private:
    /// Firmware and driver each bring the link up anew, so one restart can count several link-downs, but not many.
    static constexpr std::uint64_t downsPerRestart = 3;

    struct Restart {
        Time time;
        /// The link-downs that it has excused.
        std::uint64_t downs = 0;
    };

    /// More than this in a day is a loose plug or a script, whatever reason the device gives.
    static constexpr unsigned mostHandledDowns = 3;

    struct Handled {
        Time time;
        bool pulled = false;
        unsigned count = 0;
    };

    struct Outage {
        Time since;
        /// LinkDowned at the cable's own end and at the far one.
        std::array<std::uint64_t, 2> counted{};
        std::uint64_t seenDown = 0;
        /// The end whose counters started again.
        PortIndex restarted = noPort;
        bool farEndWasAway = false;
        bool bothAnswered = false;
        /// When the devices were asked what had happened.
        std::optional<Time> askedAt{};

        std::uint64_t downs() const { return std::max({counted[0], counted[1], seenDown}); }
    };

    Outage& open(PortIndex cable, Time since) { return m_outages.try_emplace(cable, Outage{since}).first->second; }

    /// The two ends are read at different moments, so the verdict waits until both have answered twice. False once it
    /// is in.
    bool follow(PortIndex cable, Outage& outage)
    {
        bool bothAnswer = topology().port(cable).linked();
        for (const PortIndex end : seen().endsOf(cable)) {
            const PortTrack& track = seen().track(end);
            bothAnswer = bothAnswer && track.missedErrors == 0;
            outage.restarted = hasRestarted(end) ? end : outage.restarted;
            outage.farEndWasAway = outage.farEndWasAway || (end != cable && !track.steady);
        }
        if (!bothAnswer || !std::exchange(outage.bothAnswered, true))
            return seen().isWithin(outage.since, rememberedFor);

        std::uint64_t flaps = flapsIn(cable, outage);
        if (flaps > 0 && flaps <= downsPerRestart && givesDownAccount(seen(), cable)) {
            if (!outage.askedAt) {
                outage.askedAt = seen().now();
                std::ranges::copy(readingsForDownAccount(seen(), cable), std::back_inserter(m_wanted));
            }
            const DownAccount account = downAccountOf(seen(), cable, outage.since, *outage.askedAt);
            if (!account.complete && seen().isWithin(*outage.askedAt, 8s))
                return true;
            outage.restarted = account.restarted != noPort ? account.restarted : outage.restarted;
            flaps = flapsIn(cable, outage);
            // The reason is only that of the last link-down.
            if (flaps > 0 && (account.pulled || account.commanded) && m_handled[cable].count < mostHandledDowns) {
                m_handled[cable] = {seen().now(), account.pulled, m_handled[cable].count + 1};
                --flaps;
            }
        }
        if (flaps > 0)
            m_downs[cable].add({{outage.since, seen().now()}, flaps});
        else if (showsRestart(cable, outage))
            m_reboots[restartingEndport(cable, outage)] = {seen().now(), outage.downs()};
        else if (const auto earlier = m_reboots.find(restartingEndport(cable, outage)); earlier != m_reboots.end())
            earlier->second.downs += topology().nodeOf(earlier->first).isSwitch() ? 0 : outage.downs();
        return false;
    }

    /// A clear by another tool makes counters fall too, but a switch that restarts takes all its ports along.
    bool hasRestarted(PortIndex end) const
    {
        const Node& node = topology().nodeOf(end);
        return seen().track(end).restarted &&
               !(node.isSwitch() && std::ranges::any_of(node.ports, [this](PortIndex port) {
                     return port != noPort && seen().track(port).steady &&
                            seen().latest(port)[Counter::XmitData].value > 0;
                 }));
    }

    bool showsRestart(PortIndex cable, const Outage& outage) const
    {
        // An adapter that stays powered counts its own link going down. One that was away and counted nothing was off.
        return outage.restarted != noPort ||
               (seen().isHostLink(cable) && outage.farEndWasAway && outage.bothAnswered && outage.counted[1] == 0 &&
                seen().latest(seen().endsOf(cable).back())[Counter::LinkDowned].state != SampleState::Saturated);
    }

    PortIndex restartingEndport(PortIndex cable, const Outage& outage) const
    {
        return topology().endportOf(outage.restarted != noPort ? outage.restarted : seen().endsOf(cable).back());
    }

    /// The link-downs that no restart explains, as far as is known.
    std::uint64_t flapsIn(PortIndex cable, const Outage& outage) const
    {
        if (showsRestart(cable, outage)) {
            // Between two looks that are far apart, a host may have restarted more than once.
            const auto restarts = static_cast<std::uint64_t>(1 + (seen().now() - outage.since) / 5min);
            return outage.downs() > restarts * downsPerRestart ? outage.downs() : 0;
        }
        const auto earlier = m_reboots.find(restartingEndport(cable, outage));
        const bool stillStarting = earlier != m_reboots.end() && seen().isWithin(earlier->second.time, 30s) &&
                                   earlier->second.downs + outage.downs() <= downsPerRestart;
        return stillStarting ? 0 : outage.downs();
    }

    void describe(FindingData& finding, PortIndex cable, const GrowthLog& log) const
    {
        finding.summary =
            phrase(log.sum() == 1                          ? translatable("The link {} went down once and came back.")
                   : seen().isWithin(log.last(), freshFor) ? translatable("The link {} is flapping.")
                                                           : translatable("The link {} flapped and has held since."),
                   describeCable(seen(), cable));
        finding.ports = seen().endsOf(cable);
        finding.evidence = {phrase("Link-downs in {}: {}.", nameSpan(log.last() - log.first()), log.sum())};
        if (!finding.needsLonger)
            finding.evidence.push_back(phrase("No restart of either end was seen that would explain this."));
        addDeviceAccount(finding, seen(), cable);
        for (const PortIndex end : finding.ports)
            finding.chart.push_back({end, Counter::LinkDowned});
        finding.nextStep =
            log.sum() == 1 ? phrase("Nothing, if someone was working on it. A second time within a day is a warning.")
                           : phrase("Disable the port so that routes settle, then reseat or replace the cable.");
        finding.since = log.first();
        finding.lastSeen = log.last();
    }

    void describeHandled(FindingData& finding, PortIndex cable, const Handled& handled) const
    {
        finding.summary = phrase(handled.pulled ? translatable("The cable {} was pulled and is back.")
                                                : translatable("The link {} was taken down by a command and is back."),
                                 describeCable(seen(), cable));
        finding.evidence = {phrase("A device gives that as the reason, so the link-down is not counted as a flap.")};
        finding.nextStep = phrase("Nothing, if someone was working on it.");
        finding.ports = seen().endsOf(cable);
        finding.chart = {{cable, Counter::LinkDowned}};
        finding.since = finding.lastSeen = handled.time;
    }

    void describeReboots(FindingData& finding) const
    {
        finding.since = seen().now();
        finding.lastSeen = Time::min();
        for (const auto& [endport, restart] : m_reboots) {
            finding.ports.push_back(endport);
            finding.since = std::min(finding.since, restart.time);
            finding.lastSeen = std::max(finding.lastSeen, restart.time);
        }
        finding.summary = phrase("Restarted lately: {}.", namePorts(topology(), finding.ports));
        finding.evidence = {phrase("Their counters, their uptime or their peers show the restart, so the link-downs "
                                   "are not counted as flaps.")};
        finding.nextStep = phrase("Nothing, if the restarts were planned.");
    }

    std::vector<bool> m_wasLinked;
    std::map<PortIndex, Outage> m_outages;
    std::map<PortIndex, GrowthLog> m_downs;
    /// By endport.
    std::map<PortIndex, Restart> m_reboots;
    std::map<PortIndex, Handled> m_handled;
    std::vector<ReadItem> m_wanted;
};

} // namespace

std::unique_ptr<Detector> detectFlapping(const Observations& seen)
{
    return std::make_unique<Flapping>(seen);
}

} // namespace ibscope::detection

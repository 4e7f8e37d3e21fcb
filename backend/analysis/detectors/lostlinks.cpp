// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/expected/expectedrecabling.h"
#include "fabric/expected/expectedswitches.h"
#include "fabric/nodenames.h"
#include "fabric/portfacts.h"
#include "files/search/nodesearch.h"

#include <algorithm>
#include <unordered_map>

namespace ibscope::detection {
namespace {

/// The switches and cables that the fabric should have and lacks, and the cables that have been faster. A host's link
/// may be down for a reboot, so it gets time, unless the host is plainly still running.
class LostLinks : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_missing = findMissingSwitches(seen().expectation().links());
        // While this host is cut off, nothing is known to have lasted or changed.
        if (topology().isCutOff()) {
            m_cutOffAt = std::min(m_cutOffAt, seen().now());
            return;
        }
        m_cutOffAt = Time::max();
        m_steadiestPorts.clear();
        if (std::ranges::any_of(seen().expectation().links(), isToHost))
            findRunningHosts();
    }

    void report(Report& report) const override
    {
        for (const MissingSwitch& missing : m_missing) {
            report.add(entryAt(Kind::MissingSwitch, Severity::Error, {missing.end->id.node, 0},
                               static_cast<double>(missing.boundaryLinks.size())),
                       [this, &missing](FindingData& finding) { describeSwitch(finding, missing); });
        }
        for (const ExpectedLink& link : seen().expectation().links()) {
            if (link.accepted || link.ends[0].gone || link.ends[1].gone)
                continue;
            const PortIndex cable = findCable(topology(), cableIdOf(link));
            if (cable == noPort && link.down)
                reportDown(report, link);
            else if (cable != noPort && isSlowerThan(linkRateOf(topology(), cable), link.rate))
                reportSlower(report, link, cable);
        }
    }

private:
    static constexpr Duration longestReboot = 10min;

    struct SteadiestPort {
        Time upSince;
        PortIndex port = noPort;
    };

    static bool isToHost(const ExpectedLink& link) { return !link.accepted && !link.ends[1].isSwitch(); }

    Time now() const { return std::min(seen().now(), m_cutOffAt); }
    Time sinceOf(const ExpectedLink& link) const { return link.since == Time{} ? seen().start() : link.since; }
    PortIndex portOf(const ExpectedEnd& end) const { return topology().findPort(end.id).value_or(noPort); }

    /// As the topology has it, or else as it is remembered.
    Node nodeOf(const ExpectedEnd& end) const
    {
        if (const auto known = topology().findNode(end.id.node); known && topology().node(*known).present)
            return topology().node(*known);
        Node node;
        node.guid = end.id.node;
        node.type = end.type;
        node.description = end.description;
        node.name = defaultName(node);
        return node;
    }

    static std::string hostOf(const Node& node)
    {
        const std::string_view name = hostNameOf(node);
        return name.empty() ? formatGuid(node.guid) : std::string(name);
    }

    void findRunningHosts()
    {
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            const Node& node = topology().nodeOf(port);
            if (topology().port(port).linked() && node.present && !node.isSwitch()) {
                const SteadiestPort candidate{seen().track(port).linkChangedAt, port};
                SteadiestPort& steadiest = m_steadiestPorts.try_emplace(hostOf(node), candidate).first->second;
                if (candidate.upSince < steadiest.upSince)
                    steadiest = candidate;
            }
        }
    }

    /// Another adapter of the host, or port of the adapter, that has been up for a while rules out a reboot.
    bool isHostRunning(const ExpectedLink& link) const
    {
        const auto found = m_steadiestPorts.find(hostOf(nodeOf(link.ends[1])));
        return found != m_steadiestPorts.end() &&
               found->second.upSince < (link.seenToGo ? sinceOf(link) : now()) - 1min;
    }

    /// A host list names only the adapters that are in sight, so one of those stands for a host that has lost another.
    void addRestOfHost(FindingData& finding, const ExpectedEnd& end) const
    {
        const auto found = m_steadiestPorts.find(hostOf(nodeOf(end)));
        if (found != m_steadiestPorts.end() && std::ranges::count(finding.victims, found->second.port) == 0)
            finding.victims.push_back(found->second.port);
    }

    /// The id is the same whether or not this run has seen the subject.
    Report::Entry entryAt(Kind kind, Severity severity, PortId subject, double weight) const
    {
        const auto port = topology().findPort(subject);
        return {.kind = kind,
                .severity = severity,
                .subject = port.value_or(noPort),
                .weight = weight,
                .qualifier = port ? "" : fmt::format("{}/{}", formatGuid(subject.node), subject.number)};
    }

    /// A flapping link has a finding of its own, and a warning for each of its outages would flicker.
    bool isBetweenFlaps(const ExpectedLink& link) const
    {
        const Time since = sinceOf(link);
        return since > now() - 30s && std::ranges::any_of(link.ends, [&](const ExpectedEnd& end) {
                   const GrowthLog* downs = seen().reportableLog(portOf(end), Counter::LinkDowned);
                   return downs != nullptr && downs->first() < since - 5s;
               });
    }

    /// A host that reboots or is switched off does not empty the switch's cage.
    bool isCageEmpty(PortIndex switchPort) const
    {
        return switchPort != noPort && seen().hardware().end(switchPort).module.plugged == false;
    }

    void reportDown(Report& report, const ExpectedLink& link) const
    {
        const bool toHost = !link.ends[1].isSwitch();
        const bool running = toHost && isHostRunning(link);
        const bool pulled = isCageEmpty(portOf(link.ends[0]));
        const bool mayBeReboot =
            toHost && !pulled && link.seenToGo && sinceOf(link) > now() - (running ? 10s : longestReboot);
        const bool mayBeOff = toHost && !pulled && !link.seenToGo && !running;
        Report::Entry entry = mayBeReboot || mayBeOff
                                  ? entryAt(Kind::HostDown, Severity::Info, link.ends[0].id, 0)
                                  : entryAt(Kind::LinkDown, Severity::Warning, link.ends[0].id, toHost ? 1 : 2);
        entry.needsLonger = mayBeReboot || isBetweenFlaps(link);
        report.add(std::move(entry), [=, this, &link](FindingData& finding) {
            describeDown(finding, link);
            if (mayBeReboot)
                finding.nextStep =
                    phrase("The host may be rebooting. If it is not back within {}, this becomes a warning.",
                           nameSpan(longestReboot));
            else if (mayBeOff)
                finding.nextStep = phrase("Nothing, if the host is switched off. Otherwise check its cable.");
            else if (running)
                finding.evidence.push_back(phrase("The host's other links are up, so it is running."));
        });
    }

    void reportSlower(Report& report, const ExpectedLink& link, PortIndex cable) const
    {
        const LinkRate rate = linkRateOf(topology(), cable);
        const double carried = payloadBitsPerSecond(rate).value_or(0) / 1e9;
        const double possible = payloadBitsPerSecond(link.rate).value_or(0) / 1e9;
        Report::Entry entry = entryAt(Kind::SlowLink, Severity::Warning, link.ends[0].id, possible - carried);
        entry.needsLonger = !seen().isSettled(cable);
        report.add(std::move(entry), [=, this, &link](FindingData& finding) {
            finding.summary =
                phrase("The link {} runs at {} instead of {}.", nameCable(link), rateName(rate), rateName(link.rate));
            finding.evidence = {phrase("It has run at {} before.", rateName(link.rate))};
            if (carried > 0)
                finding.evidence.push_back(phrase("It carries {:.0f} Gb/s of a possible {:.0f}.", carried, possible));
            finding.nextStep =
                isSlowerThan(rateEnabledOnBoth(topology(), topology().port(cable)), link.rate)
                    ? phrase("One end no longer has that rate enabled. Check the settings of both ports.")
                    : phrase("Reseat the cable and let the link train again. If it stays slow, check the cable's "
                             "rating or replace it.");
            finding.ports = seen().endsOf(cable);
            finding.chart = {{cable, Counter::XmitData}, {cable, Counter::RcvData}};
            finding.since = sinceOf(link);
        });
    }

    Phrase nameEnd(const ExpectedEnd& end) const
    {
        const auto port = topology().findPort(end.id);
        return phrase("{} port {}", nameNode(nodeOf(end)),
                      port ? numberAndLabel(topology(), *port) : Phrase(end.id.number));
    }

    /// The end on the lower tier is named first, as people do.
    Phrase nameCable(const ExpectedLink& link) const
    {
        const auto tierOf = [this](const ExpectedEnd& end) {
            const auto node = topology().findNode(end.id.node);
            return node && end.isSwitch() ? seen().tiers().tier[*node] : std::uint8_t{255};
        };
        const std::size_t lower = tierOf(link.ends[1]) < tierOf(link.ends[0]) ? 1 : 0;
        return phrase("between {} and {}", nameEnd(link.ends[lower]), nameEnd(link.ends[1 - lower]));
    }

    Phrase nameEnds(const std::vector<const ExpectedEnd*>& ends) const
    {
        return nameFirstFew(ends.size(), [&](std::size_t position) { return nameEnd(*ends[position]); });
    }

    void addPort(FindingData& finding, PortId id) const
    {
        if (const auto port = topology().findPort(id))
            finding.ports.push_back(*port);
        else
            finding.absentPorts.push_back(id);
    }

    void describeDown(FindingData& finding, const ExpectedLink& link) const
    {
        finding.summary = phrase("The link {} is down.", nameCable(link));
        finding.since = sinceOf(link);
        finding.evidence = {phrase(link.seenToGo
                                       ? translatable("It went down {} ago.")
                                       : translatable("It was up at an earlier look, and was found down {} ago."),
                                   nameSpan(seen().now() - finding.since))};
        finding.nextStep = phrase("Check that the cable is seated at both ends and that both are powered.");
        for (const ExpectedEnd& end : link.ends)
            addPort(finding, end.id);
        if (!link.ends[1].isSwitch())
            addRestOfHost(finding, link.ends[1]);
        for (const PortIndex port : finding.ports) {
            if (!topology().nodeOf(port).present || !topology().nodeOf(port).isSwitch())
                continue;
            if (const PhysicalState state = topology().port(port).physicalState; state != PhysicalState::Unknown)
                finding.evidence.push_back(
                    phrase("{} is in the state {}.", namePort(topology(), port), physicalStateName(state)));
            addDeviceAccount(finding, seen(), port);
            std::vector<Counter> counted;
            std::ranges::copy_if(faultCounters, std::back_inserter(counted),
                                 [&](Counter counter) { return seen().latest(port)[counter].value > 0; });
            if (!counted.empty())
                finding.evidence.push_back(describeTotals(seen(), port, counted));
            if (finding.chart.empty())
                finding.chart = {{port, Counter::XmitData}, {port, Counter::RcvData}};
        }
    }

    void describeSwitch(FindingData& finding, const MissingSwitch& missing) const
    {
        finding.summary = phrase("The switch {} has left the fabric.", nameNode(nodeOf(*missing.end)));
        finding.nextStep = phrase("Check its power and its cables.");
        addPort(finding, {missing.end->id.node, 0});
        if (!missing.boundaryLinks.empty())
            describeLinksToIt(finding, missing.boundaryLinks);

        std::vector<const ExpectedEnd*> hosts;
        std::set<Guid> switches;
        for (const ExpectedLink* link : missing.behind) {
            for (const ExpectedEnd& end : link->ends) {
                if (!end.isSwitch())
                    hosts.push_back(&end);
                else if (end.gone)
                    switches.insert(end.id.node);
                if (!end.isSwitch() && portOf(end) != noPort)
                    finding.victims.push_back(portOf(end));
            }
        }
        for (const ExpectedEnd* host : hosts)
            addRestOfHost(finding, *host);
        for (const MissingSwitch& other : m_missing)
            switches.erase(other.end->id.node);
        if (!hosts.empty())
            finding.evidence.push_back(phrase("Cut off with it: {}.", nameEnds(hosts)));
        if (!switches.empty())
            finding.evidence.push_back(phrase("Further switches that are out of reach: {}.", switches.size()));
    }

    void describeLinksToIt(FindingData& finding, const std::vector<const ExpectedLink*>& boundaryLinks) const
    {
        std::vector<const ExpectedEnd*> ends;
        std::vector<PortIndex> ports;
        for (const ExpectedLink* link : boundaryLinks) {
            ends.push_back(&link->ends[link->ends[0].gone ? 1 : 0]);
            if (const PortIndex port = portOf(*ends.back()); port != noPort)
                ports.push_back(port);
            // The switch has been missing since the last of its links went down.
            finding.since = std::max(finding.since, sinceOf(*link));
        }
        finding.evidence = {phrase("The links to it are down at {}.", nameEnds(ends))};
        if (ports.empty())
            return;
        finding.chart = {{ports.front(), Counter::XmitData}};
        // With one cable, that is as likely at fault as the switch.
        if (finding.ports.empty())
            finding.ports = ports;
        else if (boundaryLinks.size() == 1)
            finding.ports = seen().endsOf(ports.front());
    }

    std::vector<MissingSwitch> m_missing;
    /// By host name.
    std::unordered_map<std::string, SteadiestPort> m_steadiestPorts;
    Time m_cutOffAt = Time::max();
};

} // namespace

std::unique_ptr<Detector> detectLostLinks(const Observations& seen)
{
    return std::make_unique<LostLinks>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "analysis/detectors/runningjobs.h"
#include "analysis/detectors/stalltrees.h"
#include "history/rates.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

class Congestion : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override { m_jobs.topologyChanged(); }

    void jobsChanged(const SlurmJobs& change) override
    {
        m_jobs.take(change);
        for (auto& [root, episode] : m_episodes)
            episode.jobsChanged = true;
    }

    void swept() override
    {
        const std::function<bool(PortIndex)> wasRoot = [this](PortIndex port) {
            const auto found = m_episodes.find(port);
            return found != m_episodes.end() && found->second.sweepsInARow > 0;
        };
        for (StallTree& tree : findStallTrees(seen(), stalledPorts(), wasRoot))
            extend(std::move(tree));
        for (auto& [root, episode] : m_episodes)
            episode.sweepsInARow = episode.lastSeen == seen().now() ? episode.sweepsInARow : 0;
        std::erase_if(m_episodes, [this](const auto& entry) {
            const Episode& episode = entry.second;
            return episode.confirmed ? !seen().isWithin(episode.lastSeen, freshFor) : episode.sweepsInARow == 0;
        });
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override { m_episodes.erase(withdrawn.port); }

    void forget() override
    {
        std::erase_if(m_episodes, [](const auto& entry) { return entry.second.sweepsInARow == 0; });
    }

    void report(Report& report) const override
    {
        for (const auto& [root, episode] : m_episodes) {
            const bool throughout = seen().isFinished() && episode.sweepsInARow + 1 == seen().sweepCount();
            const bool needsLonger = !episode.confirmed && !throughout;
            if (needsLonger && (!seen().isFinished() || root == noPort))
                continue;
            const bool warns = isGoingOn(episode) && root != noPort;
            const double weight = episode.tree.lostLinks * (episode.sweepsInARow > 0 ? 1 : 1e-3);
            report.add({episode.tree.kind,
                        warns ? Severity::Warning : Severity::Info,
                        root,
                        weight,
                        needsLonger,
                        {},
                        episode.edition},
                       [this, root = root](FindingData& finding) { describe(finding, m_episodes.at(root)); });
        }
    }

private:
    struct Episode {
        StallTree tree;
        Time since;
        Time lastSeen;
        unsigned sweepsInARow = 0;
        bool confirmed = false;
        /// As they were when last seen.
        PortTrack atRoot;
        PortIndex worstVictim = noPort;
        double worstWait = 0;
        std::vector<std::string> rootJobs;
        std::vector<std::string> victimJobs;
        /// It grows when jobs come and go that it names, but not when its victims do, as they may with every sweep.
        unsigned edition = 0;
        bool jobsChanged = false;
    };

    bool isGoingOn(const Episode& episode) const { return seen().isWithin(episode.lastSeen, 30s); }

    /// A port counts as stalled from a tenth of its time lost, and until that has halved. So does a nearly full one
    /// that waits whenever it is not sending.
    std::vector<PortIndex> stalledPorts()
    {
        std::vector<PortIndex> stalled;
        m_stalled.resize(topology().ports().size());
        for (PortIndex port = 0; port < m_stalled.size(); ++port) {
            const PortTrack& track = seen().track(port);
            const bool neverIdle = track.wait >= 0.03 && track.load + track.wait >= 0.97;
            const bool now =
                (neverIdle || track.wait >= (m_stalled[port] ? 0.05 : 0.1)) && topology().port(port).peer != noPort;
            m_stalled[port] = now;
            if (now)
                stalled.push_back(port);
        }
        return stalled;
    }

    void extend(StallTree tree)
    {
        Episode& episode = m_episodes[tree.root];
        if (episode.since == Time{} || !isGoingOn(episode))
            episode.since = episode.sweepsInARow == 0 ? seen().now() : episode.since;
        episode.lastSeen = seen().now();
        ++episode.sweepsInARow;
        // Averaged waits stay high for some seconds after their root has gone, so stalls without a root must last
        // longer.
        const Duration proof = tree.root == noPort ? 15s : 1900ms;
        episode.confirmed = episode.confirmed || (episode.sweepsInARow >= 3 && seen().now() - episode.since >= proof);
        if (tree.root != noPort)
            episode.atRoot = seen().track(tree.root);
        const auto worst =
            std::ranges::max_element(tree.victims, {}, [this](PortIndex port) { return seen().track(port).wait; });
        episode.worstVictim = worst == tree.victims.end() ? noPort : *worst;
        episode.worstWait = worst == tree.victims.end() ? 0 : seen().track(*worst).wait;
        episode.tree = std::move(tree);
        findJobs(episode);
    }

    /// The host at the root or, for a link between switches, the busy hosts on either side that may be filling it.
    std::vector<PortIndex> hostsAtRoot(PortIndex root) const
    {
        constexpr double busy = 0.05;
        const PortIndex far = root == noPort ? noPort : seen().track(root).farEnd;
        if (far == noPort)
            return {};
        if (!topology().nodeOf(far).isSwitch())
            return {far};
        std::vector<PortIndex> hosts;
        for (const PortIndex end : {root, far}) {
            for (const PortIndex port : topology().nodeOf(end).ports) {
                const PortIndex host = port == noPort ? noPort : topology().port(port).peer;
                if (host != noPort && !topology().nodeOf(host).isSwitch() &&
                    seen().track(end == root ? host : port).load >= busy)
                    hosts.push_back(host);
            }
        }
        return hosts;
    }

    void findJobs(Episode& episode)
    {
        auto atRoot = m_jobs.on(topology(), hostsAtRoot(episode.tree.root));
        auto amongVictims = m_jobs.on(topology(), episode.tree.victims);
        if (std::exchange(episode.jobsChanged, false) &&
            !(std::ranges::is_permutation(atRoot, episode.rootJobs) &&
              std::ranges::is_permutation(amongVictims, episode.victimJobs)))
            ++episode.edition;
        episode.rootJobs = std::move(atRoot);
        episode.victimJobs = std::move(amongVictims);
    }

    static void describeJobs(FindingData& finding, const Episode& episode)
    {
        const auto name = [](const std::vector<std::string>& ids) {
            return nameFirstFew(ids.size(), [&](std::size_t i) { return Phrase(ids[i]); });
        };
        if (!episode.rootJobs.empty()) {
            finding.evidence.push_back(phrase(episode.tree.kind == Kind::OversubscribedLink
                                                  ? translatable("Jobs that may be filling the link: {}.")
                                                  : translatable("Jobs at the root: {}."),
                                              name(episode.rootJobs)));
        }
        if (!episode.victimJobs.empty())
            finding.evidence.push_back(phrase("Jobs among the victims: {}.", name(episode.victimJobs)));
        finding.rootJobs = episode.rootJobs;
        finding.victimJobs = episode.victimJobs;
    }

    /// Without the length of the port's tick there is no share to show.
    Phrase describeWait(PortIndex port, double share) const
    {
        const Phrase name = namePort(topology(), port);
        return lostShare(1, topology(), port)
                   ? phrase("{} waits an estimated {} of the time.", name, describeShare(share))
                   : phrase("{} keeps waiting to send.", name);
    }

    void describeRoot(FindingData& finding, const Episode& episode) const
    {
        const PortIndex root = episode.tree.root;
        const Phrase sender = namePort(topology(), root);
        const PortIndex far = seen().track(root).farEnd;
        const Phrase receiver = nameNode(topology().nodeOf(far));
        const bool goingOn = isGoingOn(episode);
        if (episode.tree.kind == Kind::SlowReceiver) {
            finding.summary =
                phrase(goingOn ? translatable("{} takes in data too slowly, and traffic backs up behind it.")
                               : translatable("{} took in data too slowly for a while."),
                       receiver);
            finding.evidence = {describeWait(root, episode.atRoot.wait)};
            finding.nextStep = phrase("Check the host: the width and speed of its PCIe slot, its memory bandwidth, "
                                      "and the receiving process.");
        } else if (episode.tree.kind == Kind::Incast) {
            finding.summary = phrase(goingOn ? translatable("More is sent to {} than its link can carry.")
                                             : translatable("More was sent to {} than its link could carry."),
                                     receiver);
            finding.nextStep = phrase("Find the job that sends to this host from many others. Spread its traffic, "
                                      "or switch congestion control on.");
        } else {
            finding.summary = phrase(goingOn ? translatable("The link from {} to {} is oversubscribed.")
                                             : translatable("The link from {} to {} was oversubscribed."),
                                     sender, namePort(topology(), far));
            finding.nextStep = phrase("Compare it with the links beside it. If they have room the routes are "
                                      "uneven; if not, it needs more cables.");
        }
        if (episode.tree.kind != Kind::SlowReceiver)
            finding.evidence = {phrase("{} sends at {} of its rate and hardly waits itself.", sender,
                                       describeShare(episode.atRoot.load))};
        finding.ports = {root, far};
        finding.chart = {{root, episode.tree.kind == Kind::SlowReceiver ? Counter::XmitWait : Counter::XmitData}};
    }

    void describe(FindingData& finding, const Episode& episode) const
    {
        if (episode.tree.root != noPort) {
            describeRoot(finding, episode);
        } else {
            finding.summary = phrase("Some ports have stalled, and no root is in sight.");
            finding.nextStep = phrase("Bursts shorter than a sweep, or full or silent counters, may hide it. Watch "
                                      "these ports with a shorter period.");
        }
        describeJobs(finding, episode);
        if (episode.worstVictim != noPort) {
            finding.evidence.push_back(phrase("Ports held up: {}. The worst: {}", episode.tree.victims.size(),
                                              describeWait(episode.worstVictim, episode.worstWait)));
            finding.chart.push_back({episode.worstVictim, Counter::XmitWait});
        }
        if (!episode.tree.fullOnTheWay.empty())
            finding.evidence.push_back(
                phrase("Full on the way there: {}.", namePorts(topology(), episode.tree.fullOnTheWay)));
        if (!episode.tree.alsoFull.empty())
            finding.evidence.push_back(
                phrase("Just as full, and so perhaps roots too: {}.", namePorts(topology(), episode.tree.alsoFull)));
        finding.evidence.push_back(
            phrase("This is an inference from PortXmitWait and load: counters do not show flows."));
        finding.victims = episode.tree.victims;
        finding.since = episode.since;
        finding.lastSeen = episode.lastSeen;
    }

    RunningJobs m_jobs;
    std::vector<bool> m_stalled;
    /// By root.
    std::map<PortIndex, Episode> m_episodes;
};

} // namespace

std::unique_ptr<Detector> detectCongestion(const Observations& seen)
{
    return std::make_unique<Congestion>(seen);
}

} // namespace ibscope::detection

// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/scenarios/jobs.h"

#include <algorithm>

namespace ibscope::sim {
namespace {

constexpr std::size_t largeFabricPorts = 5000;

class RunningJob {
public:
    RunningJob(Model& model, const Job& job) : m_pauses(job.pauses)
    {
        const std::size_t count = job.receivers.size();
        const std::size_t peers = std::min<std::size_t>(model.ports.size() > largeFabricPorts ? 2 : 4, count);
        for (std::size_t i = 0; i < job.senders.size(); ++i) {
            const PortIndex from = job.senders[i];
            const double rate = job.load * model.traffic.capacity(from) * model.random.between(0.85, 1.15);
            for (std::size_t peer = 1; peer <= peers; ++peer) {
                const PortIndex to = job.receivers[(i + std::max(peer, peer * count / (peers + 1) + peer % 2)) % count];
                const Flow flow{.from = from, .to = to, .packetBytes = job.packetBytes, .polite = true};
                if (to != from)
                    m_flows.push_back({model.traffic.add(flow), rate / static_cast<double>(peers)});
            }
        }
        startRun(model);
    }

    void step(Model& model)
    {
        constexpr double idleLevel = 0.002;
        const double now = model.seconds();
        if (m_pauses && now >= m_nextStart)
            startRun(model);
        const double rhythm =
            1 + 0.25 * std::sin(2 * std::numbers::pi * now / m_period) + model.random.gaussian(0, 0.04);
        const double level = (m_pauses && now >= m_end ? idleLevel : m_level) * rhythm;
        for (const auto& [flow, rate] : m_flows)
            model.traffic.offer(flow, rate * level);
    }

private:
    void startRun(Model& model)
    {
        m_level = model.random.between(0.75, 1.15);
        m_period = model.random.between(12, 70);
        m_end = model.seconds() + model.random.between(90, 420);
        m_nextStart = m_end + model.random.between(10, 40);
    }

    std::vector<std::pair<std::size_t, double>> m_flows;
    bool m_pauses;
    double m_level = 1;
    double m_period = 1;
    double m_end = 0;
    double m_nextStart = 0;
};

} // namespace

std::vector<PortIndex> hostPortsOf(const Topology& topology)
{
    std::vector<PortIndex> hosts;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (topology.port(port).peer != noPort && !topology.nodeOf(port).isSwitch() &&
            !topology.nodeOf(port).isAggregationNode())
            hosts.push_back(port);
    }
    return hosts;
}

void runJobs(Model& model, std::span<const Job> jobs)
{
    const auto running = std::make_shared<std::vector<RunningJob>>();
    for (const Job& job : jobs)
        running->emplace_back(model, job);
    model.traffic.ambientWait = 2e-4;
    const auto step = [&model, running, epoch = model.traffic.epoch()] {
        if (model.traffic.epoch() != epoch)
            return false;
        for (RunningJob& job : *running)
            job.step(model);
        return true;
    };
    step();
    // Each step costs a pass over all links.
    const std::chrono::seconds period{model.ports.size() > largeFabricPorts ? 10 : 2};
    model.repeat(period, period, step);
}

void runJobsEverywhere(Model& model, double load)
{
    const std::vector<PortIndex> hosts = hostPortsOf(model.topology);
    const std::size_t count = std::clamp<std::size_t>(hosts.size() / 32, 1, 12);
    std::vector<Job> jobs(count);
    // Hosts go to jobs in runs of a few, as a scheduler fills the gaps that others have left.
    std::size_t job = 0;
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        job = i % 4 == 0 ? model.random.below(count) : job;
        jobs[job].senders.push_back(hosts[i]);
    }
    for (Job& each : jobs) {
        each.receivers = each.senders;
        each.load = load;
        each.packetBytes = model.random.between(800, 4000);
    }
    runJobs(model, jobs);
}

void ageLinks(Model& model)
{
    constexpr double secondsInService = 30 * 86400;
    for (PortIndex port = 0; port < model.ports.size(); ++port) {
        const PortIndex peer = model.ports[port].cable;
        if (peer == noPort || peer < port)
            continue;
        const double words = model.traffic.capacity(port) / 32 * secondsInService * model.random.between(0.02, 0.2);
        const auto sent = static_cast<std::uint64_t>(words);
        const auto received = static_cast<std::uint64_t>(words * model.random.between(0.8, 1.25));
        // A device with narrow counters only would show nothing but all ones.
        if (model.nodeOf(port).profile.pma.hasExtended())
            model.ports[port].counts.setPast(sent, received);
        if (model.nodeOf(peer).profile.pma.hasExtended())
            model.ports[peer].counts.setPast(received, sent);
    }
}

} // namespace ibscope::sim

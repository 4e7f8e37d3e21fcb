// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/scenarios/scenarios.h"

#include "simulator/network/network.h"
#include "simulator/scenarios/demo.h"
#include "simulator/scenarios/jobs.h"
#include "simulator/simulatedfabric.h"

namespace ibscope {
namespace {

constexpr std::string_view fatTreePrefix = "fat-tree:";

constexpr sim::FatTree busyShape{.leaves = 10,
                                 .spines = 8,
                                 .hostsPerLeaf = 8,
                                 .rate = {4, LinkSpeed::Hdr},
                                 .switches = sim::Device::Quantum,
                                 .adapters = sim::Device::ConnectX6};

constexpr sim::FatTree legacyShape{.leaves = 3,
                                   .spines = 2,
                                   .hostsPerLeaf = 6,
                                   .cablesPerSpine = 2,
                                   .rate = {4, LinkSpeed::Ddr},
                                   .switches = sim::Device::InfiniScale3,
                                   .adapters = sim::Device::InfiniHost3};

/// Every host sends to the one in its place on the next leaf, which puts one flow on every link.
void runBusyScenario(sim::Model& model)
{
    sim::ageLinks(model);
    const std::vector<PortIndex> hosts = sim::hostPortsOf(model.topology);
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        model.traffic.add({.from = hosts[i],
                           .to = hosts[(i + busyShape.hostsPerLeaf) % hosts.size()],
                           .offered = model.traffic.capacity(hosts[i]) * model.random.between(0.15, 0.6),
                           .packetBytes = model.random.between(1000, 4000)});
    }
    model.traffic.ambientWait = 0.01;
    model.traffic.noisy = true;
    sim::applyChange(model, sim::SetMadBehaviour{.jitter = Duration(100)});
}

void runOrdinaryTraffic(sim::Model& model)
{
    sim::ageLinks(model);
    sim::runJobsEverywhere(model, 0.35);
}

struct Scenario {
    Topology topology;
    void (*run)(sim::Model&) = runOrdinaryTraffic;
};

Result<Scenario> findScenario(std::string_view what)
{
    if (what == "demo")
        return Scenario{sim::buildDemo(), sim::runDemo};
    if (what == "busy")
        return Scenario{sim::buildFatTree(busyShape), runBusyScenario};
    if (what == "legacy")
        return Scenario{sim::buildFatTree(legacyShape)};
    if (!what.starts_with(fatTreePrefix))
        return failure("There is no scenario \"{}\". Choose demo, busy, legacy or fat-tree:HOSTS.", printable(what));
    const auto hosts = parseUnsigned(what.substr(fatTreePrefix.size()));
    if (!hosts || *hosts < 2 || *hosts > sim::maxFatTreeHosts)
        return failure("\"{}\" needs a number of hosts from 2 to {}, as in fat-tree:2048.", printable(what),
                       sim::maxFatTreeHosts);
    return Scenario{sim::buildFatTree(sim::fatTreeFor(static_cast<unsigned>(*hosts)))};
}

Result<std::unique_ptr<Transport>> transportOnto(const Result<SimulatedFabric>& fabric)
{
    return fabric ? Result<std::unique_ptr<Transport>>(fabric->attach()) : failureOf(fabric);
}

} // namespace

Result<SimulatedFabric> SimulatedFabric::fromScenario(std::string_view what, const SimulationSettings& settings)
{
    auto scenario = findScenario(what);
    if (!scenario)
        return failureOf(scenario);
    return fromTopology(std::move(scenario->topology), settings).map([&](SimulatedFabric fabric) {
        scenario->run(fabric.m_network->model);
        return fabric;
    });
}

Result<SimulatedFabric> SimulatedFabric::fromTopologyWithTraffic(Topology topology, const SimulationSettings& settings)
{
    auto fabric = fromTopology(std::move(topology), settings);
    if (fabric)
        runOrdinaryTraffic(fabric->m_network->model);
    return fabric;
}

bool isScenario(std::string_view what)
{
    return what == "demo" || what == "busy" || what == "legacy" || what.starts_with(fatTreePrefix);
}

Result<std::unique_ptr<Transport>> simulateScenario(std::string_view what, const SimulationSettings& settings)
{
    return transportOnto(SimulatedFabric::fromScenario(what, settings));
}

Result<std::unique_ptr<Transport>> simulateTopology(const Topology& topology, const SimulationSettings& settings)
{
    return transportOnto(SimulatedFabric::fromTopologyWithTraffic(topology, settings));
}

} // namespace ibscope

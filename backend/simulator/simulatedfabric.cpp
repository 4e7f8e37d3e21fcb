// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/simulatedfabric.h"

#include "simulator/devices/attributes.h"
#include "simulator/network/network.h"
#include "simulator/scenarios/jobs.h"

#include <stdexcept>

namespace ibscope {
namespace {

/// The model at the present time, for as long as this lives.
class PresentModel {
public:
    explicit PresentModel(sim::Network& network) : m_lock(network.mutex), m_model(network.model) { network.catchUp(); }

    sim::Model& operator*() const { return m_model; }
    sim::Model* operator->() const { return &m_model; }

private:
    std::lock_guard<std::mutex> m_lock;
    sim::Model& m_model;
};

} // namespace

Result<SimulatedFabric> SimulatedFabric::fromTopology(Topology topology, const SimulationSettings& settings)
{
    auto complete = sim::completeTopology(std::move(topology));
    if (!complete)
        return failureOf(complete);
    return SimulatedFabric(std::make_shared<sim::Network>(std::move(*complete), settings));
}

SimulatedFabric::SimulatedFabric(const sim::FatTree& shape, const SimulationSettings& settings)
    : SimulatedFabric(fromTopology(sim::buildFatTree(shape), settings).value())
{
    sim::Model& model = m_network->model;
    for (NodeIndex node = 0; node < model.nodes.size(); ++node)
        model.setProfile(node, sim::profileOf(model.topology.node(node).isSwitch() ? shape.switches : shape.adapters));
}

SimulatedFabric::SimulatedFabric(std::shared_ptr<sim::Network> network) : m_network(std::move(network)) {}

std::optional<SimulatedFabric> SimulatedFabric::behind(const Transport& transport)
{
    auto network = sim::networkBehind(transport);
    return network ? std::optional(SimulatedFabric(std::move(network))) : std::nullopt;
}

std::unique_ptr<Transport> SimulatedFabric::attach(std::optional<PortId> port) const
{
    const PresentModel model(*m_network);
    return sim::makeTransport(m_network,
                              port ? model->topology.endportOf(model->findPort(*port)) : model->topology.localPort);
}

void SimulatedFabric::startJobs(double load)
{
    sim::runJobsEverywhere(*PresentModel(*m_network), load);
}

void SimulatedFabric::apply(const sim::Change& change)
{
    applyTogether({&change, 1});
}

void SimulatedFabric::applyTogether(std::span<const sim::Change> changes)
{
    const PresentModel present(*m_network);
    for (const sim::Change& change : changes)
        sim::applyChange(*present, change);
}

void SimulatedFabric::schedule(Time time, sim::Change change)
{
    const PresentModel present(*m_network);
    present->at(time, [&model = *present, change = std::move(change)] { sim::applyChange(model, change); });
}

Time SimulatedFabric::now() const
{
    const std::lock_guard lock(m_network->mutex);
    return m_network->clock.now();
}

void SimulatedFabric::advance(Duration duration)
{
    std::unique_lock lock(m_network->mutex);
    m_network->waitUntil(m_network->clock.now() + duration, lock);
}

Topology SimulatedFabric::topology() const
{
    const PresentModel model(*m_network);
    Topology truth = model->topology;
    truth.subnetManager = model->manager() == sim::Manager::None ? SubnetManager::Missing : SubnetManager::Running;
    const std::vector<bool> joined = sim::nodesJoinedTo(truth, truth.localPort);
    for (NodeIndex node = 0; node < joined.size(); ++node)
        truth.node(node).present = joined[node];
    return truth;
}

Guid SimulatedFabric::node(std::string_view name) const
{
    const PresentModel model(*m_network);
    return model->topology.node(model->findNode(name)).guid;
}

PortId SimulatedFabric::peerOf(PortId port) const
{
    const PresentModel model(*m_network);
    const PortIndex peer = model->ports[model->findPort(port)].cable;
    if (peer == noPort)
        throw std::out_of_range(describePort(model->topology, model->findPort(port)) + " has no cable");
    return model->topology.idOf(peer);
}

Lid SimulatedFabric::lidOf(PortId port) const
{
    const PresentModel model(*m_network);
    return model->topology.port(model->topology.endportOf(model->findPort(port))).lid;
}

std::uint64_t SimulatedFabric::trueCount(PortId port, Counter counter) const
{
    const PresentModel model(*m_network);
    return model->ports[model->findPort(port)].counts.total(counter, model->seconds());
}

std::uint64_t SimulatedFabric::fieldValue(PortId port, AttributeId attribute, std::string_view field,
                                          std::uint32_t block) const
{
    const PresentModel model(*m_network);
    return sim::getField(*model, model->findPort(port), attribute, field, block);
}

sim::PortLoad SimulatedFabric::load(PortId port) const
{
    const PresentModel model(*m_network);
    model->traffic.update();
    return model->traffic.load(model->findPort(port));
}

std::vector<PortId> SimulatedFabric::route(PortId from, PortId to) const
{
    const PresentModel model(*m_network);
    const Topology& topology = model->topology;
    std::vector<PortId> exits;
    for (const PortIndex exit :
         model->path(topology.endportOf(model->findPort(from)), topology.endportOf(model->findPort(to))))
        exits.push_back(topology.idOf(exit));
    return exits;
}

sim::MadStatistics SimulatedFabric::statistics() const
{
    const PresentModel model(*m_network);
    return m_network->statistics;
}

std::uint64_t SimulatedFabric::madsSentTo(Guid node) const
{
    const PresentModel model(*m_network);
    return m_network->madsSentTo(model->findNode(node));
}

std::vector<sim::ReceivedSet> SimulatedFabric::receivedSets() const
{
    const PresentModel model(*m_network);
    return {m_network->receivedSets.begin(), m_network->receivedSets.end()};
}

void SimulatedFabric::resetStatistics()
{
    const PresentModel model(*m_network);
    m_network->resetStatistics();
}

} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/network/network.h"

#include <thread>

namespace ibscope::sim {
namespace {

class SimulatedTransport final : public Transport {
public:
    SimulatedTransport(std::shared_ptr<Network> network, PortIndex endport)
        : m_network(std::move(network)),
          m_endport(endport),
          m_attachment(m_network->attach(endport)),
          m_lossesSeen(m_network->model.adapterLosses)
    {
    }

    ~SimulatedTransport() override
    {
        const std::lock_guard lock(m_network->mutex);
        m_network->detach(m_attachment);
    }

    const std::shared_ptr<Network>& network() const { return m_network; }

    Time now() override
    {
        const std::lock_guard lock(m_network->mutex);
        return m_network->clock.now();
    }

    Result<LocalPort> localPort() override
    {
        const std::lock_guard lock(m_network->mutex);
        m_network->catchUp();
        const Model& model = m_network->model;
        if (model.adapterLost)
            return lost();
        const Port& port = model.topology.port(m_endport);
        return LocalPort{.adapter = "simulated",
                         .number = port.number,
                         .nodeGuid = model.topology.node(port.node).guid,
                         .portGuid = port.guid,
                         .subnetPrefix = simulatedSubnetPrefix,
                         .lid = port.lid,
                         .managerLid = port.lid != 0 ? model.managerLid() : Lid{0},
                         .linkUp = port.physicalState == PhysicalState::LinkUp,
                         .active = port.state == PortState::Active,
                         .canSendSmps = !model.virtualFunction,
                         .needsGlobalRoute = model.requiredPath.globalRoute,
                         .limitedMember = model.membership.enabled};
    }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        constexpr std::uint32_t endportNumber = 0x51;
        MadBytes stamped = mad;
        writeBigEndian(stamped, 8, endportNumber);
        const std::lock_guard lock(m_network->mutex);
        if (isLost())
            return lost();
        return m_network->send(m_attachment, address, stamped, timeout);
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        std::unique_lock lock(m_network->mutex);
        for (bool last = false;;) {
            if (isLost())
                return lost();
            if (const auto packet = m_network->take(m_attachment); packet || last)
                return packet;
            const Time next = std::min(deadline, m_network->nextArrival());
            if (next == Time::max())
                return std::nullopt;
            last = next == deadline;
            m_network->waitUntil(next, lock);
        }
    }

    Result<void> reopen() override
    {
        const std::lock_guard lock(m_network->mutex);
        m_network->catchUp();
        if (m_network->model.adapterLost)
            return lost();
        m_network->detach(m_attachment);
        m_attachment = m_network->attach(m_endport);
        m_lossesSeen = m_network->model.adapterLosses;
        return {};
    }

    void sleepUntil(Time time) override
    {
        std::unique_lock lock(m_network->mutex);
        m_network->waitUntil(time, lock);
    }

private:
    bool isLost() const { return m_network->model.adapterLost || m_lossesSeen != m_network->model.adapterLosses; }
    static tl::unexpected<Error> lost()
    {
        return failureOfKind(ErrorKind::AdapterLost, "The simulated adapter has gone.");
    }

    std::shared_ptr<Network> m_network;
    PortIndex m_endport;
    AttachmentId m_attachment;
    unsigned m_lossesSeen;
};

} // namespace

void Network::waitUntil(Time time, std::unique_lock<std::mutex>& lock)
{
    while (!clock.reach(time)) {
        lock.unlock();
        std::this_thread::sleep_for(time - monotonicNow());
        lock.lock();
    }
    catchUp();
}

std::shared_ptr<Network> networkBehind(const Transport& transport)
{
    const auto* simulated = dynamic_cast<const SimulatedTransport*>(&transport);
    return simulated != nullptr ? simulated->network() : nullptr;
}

std::unique_ptr<Transport> makeTransport(std::shared_ptr<Network> network, PortIndex endport)
{
    return std::make_unique<SimulatedTransport>(std::move(network), endport);
}

} // namespace ibscope::sim

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/poller.h"
#include "simulator/simulatedfabric.h"

namespace ibscope::fuzz {

constexpr unsigned deviceMixes = 4;

/// Two switches of four ports and two hosts, under traffic. It is the same in every run.
SimulatedFabric smallFabric(unsigned deviceMix = 0);

/// Every kind of request that reads, for the fabric as it was found; with `writes`, the others too.
std::vector<Request> everyRequest(const Topology& topology, bool writes);

/// Some seconds of the small fabric, with readings, a response, a lost link, a clear and withdrawn samples.
std::vector<Update> eventfulUpdates();

/// Passes everything on, so that a target overrides only what it taps.
class TappedTransport : public Transport {
public:
    explicit TappedTransport(std::unique_ptr<Transport> inner) : m_inner(std::move(inner)) {}

    Time now() override { return m_inner->now(); }
    Result<LocalPort> localPort() override { return m_inner->localPort(); }
    Result<std::optional<Packet>> receive(Time deadline) override { return m_inner->receive(deadline); }
    Result<void> reopen() override { return m_inner->reopen(); }
    void sleepUntil(Time time) override { m_inner->sleepUntil(time); }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        return m_inner->send(address, mad, timeout);
    }

private:
    std::unique_ptr<Transport> m_inner;
};

} // namespace ibscope::fuzz

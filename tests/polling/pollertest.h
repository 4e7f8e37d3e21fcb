// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/poller.h"
#include "simulator/simulatedfabric.h"

#include <gmock/gmock.h>

namespace ibscope::test {

/// A poller on a simulated fabric, with everything that it has published.
class PollerTest : public testing::Test {
protected:
    void start(const sim::FatTree& shape = {}, const Schedule& schedule = {}, PollerSettings settings = {});
    /// For a fabric that the test has built and changed first.
    void attach(const Schedule& schedule = {}, PollerSettings settings = {});

    /// Runs until `done`, and throws if that takes ten simulated minutes.
    void runUntil(const std::function<bool()>& done);
    void runFor(Duration duration);
    const Sweep& nextSweep();
    Response ask(decltype(Request::body) body);

    PortIndex indexOf(PortId port) const { return topology->findPort(port).value(); }
    PortId port(std::string_view node, std::uint8_t number = 1) const { return fabric->port(node, number); }
    Sample sampleOf(const Sweep& sweep, PortId port, Counter counter) const
    {
        return sweep.ports[indexOf(port)][counter];
    }
    std::vector<Event> eventsOf(EventKind kind) const;
    void setDevice(std::string_view node, sim::Device device);

    std::optional<SimulatedFabric> fabric;
    std::unique_ptr<Source> poller;
    TopologyPtr topology;
    SourceStatus status;
    std::vector<SweepPtr> sweeps;
    Readings readings;
    /// Those in force, and how many have come in all.
    Facts facts;
    std::size_t factsGiven = 0;
    std::vector<Event> events;
    std::vector<WithdrawnSamples> withdrawn;
    std::vector<Response> responses;
};

} // namespace ibscope::test

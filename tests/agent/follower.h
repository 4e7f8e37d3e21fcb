// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/remotesource.h"
#include "support/sshserver.h"

namespace ibscope::test {

// In tests/fixtures/small.topo.
constexpr PortId leaf1Uplink{0x0002c90000000100, 7};
constexpr PortId gpu001Port{0x0002c90000001100, 1};

/// Drives a remote source and keeps all that it gives. A failure that nobody waits for throws.
class Follower {
public:
    explicit Follower(AgentAddress address, AdapterChoice adapter = {})
        : source(makeRemoteSource(std::move(address), std::move(adapter), {}).value())
    {
    }

    void sweepOften(bool allowWrites = false) const
    {
        source->submit(Schedule{.period = std::chrono::milliseconds(50), .allowWrites = allowWrites});
    }

    template <typename Wanted>
    Wanted waitFor(const std::function<bool(const Wanted&)>& suits = [](const Wanted&) { return true; })
    {
        for (const Time deadline = monotonicNow() + patience; monotonicNow() < deadline;) {
            const auto update = source->next(std::chrono::milliseconds(100));
            if (!update)
                throw std::runtime_error(update.error().message);
            if (!*update)
                continue;
            updates.push_back(**update);
            if (const auto* newest = std::get_if<TopologyPtr>(&**update))
                topology = *newest;
            if (const auto* wanted = std::get_if<Wanted>(&**update); wanted && suits(*wanted))
                return *wanted;
        }
        throw std::runtime_error("the update did not come");
    }

    SweepPtr waitForAnswers()
    {
        return waitFor<SweepPtr>([](const SweepPtr& sweep) { return sweep->portsAnswered > 0; });
    }

    SourceStatus waitForPhase(SourceStatus::Phase phase)
    {
        return waitFor<SourceStatus>([&](const SourceStatus& status) { return status.phase == phase; });
    }

    Error waitForFailure() const
    {
        source->submit(Schedule{});
        for (const Time deadline = monotonicNow() + patience; monotonicNow() < deadline;) {
            if (const auto update = source->next(std::chrono::milliseconds(100)); !update)
                return update.error();
        }
        throw std::runtime_error("the source did not fail");
    }

    Response ask(decltype(Request::body) body)
    {
        source->submit(Request{++m_lastRequest, std::move(body)});
        return waitFor<Response>([&](const Response& response) { return response.id == m_lastRequest; });
    }

    template <typename Wanted>
    std::vector<Wanted> all() const
    {
        std::vector<Wanted> found;
        for (const Update& update : updates) {
            if (const auto* wanted = std::get_if<Wanted>(&update))
                found.push_back(*wanted);
        }
        return found;
    }

    PortIndex indexOf(PortId port) const { return topology->findPort(port).value(); }

    ResetRequest symbolErrorReset(PortId port) const
    {
        constexpr auto id = AttributeId::PortCounters;
        return {{{indexOf(port), id, {fieldIndex(id, "SymbolErrorCounter")}}}};
    }

    std::unique_ptr<Source> source;
    std::vector<Update> updates;
    TopologyPtr topology;

private:
    RequestId m_lastRequest = 0;
};

} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"

#include "base/overloaded.h"

namespace ibscope::test {

void PollerTest::start(const sim::FatTree& shape, const Schedule& schedule, PollerSettings settings)
{
    fabric.emplace(shape);
    attach(schedule, std::move(settings));
}

void PollerTest::attach(const Schedule& schedule, PollerSettings settings)
{
    poller = makePoller(fabric->attach(), std::move(settings));
    poller->submit(schedule);
    runUntil([&] { return topology != nullptr; });
}

void PollerTest::runUntil(const std::function<bool()>& done)
{
    const Time limit = fabric->now() + std::chrono::minutes(10);
    while (!done()) {
        auto update = poller->next(std::chrono::milliseconds(10));
        if (!update || fabric->now() > limit)
            throw std::runtime_error(update ? "it never happened" : update.error().message);
        if (!*update)
            continue;
        std::visit(Overloaded{[&](const TopologyPtr& newer) { topology = newer; },
                              [&](const SweepPtr& sweep) { sweeps.push_back(sweep); },
                              [&](const Readings& more) { readings.insert(readings.end(), more.begin(), more.end()); },
                              [&](const Event& event) { events.push_back(event); },
                              [&](const WithdrawnSamples& samples) { withdrawn.push_back(samples); },
                              [&](const Response& response) { responses.push_back(response); },
                              [&](const SourceStatus& newer) { status = newer; }, [](const UnmetLinks&) {},
                              [&](const Facts& change) {
                                  carryForward(facts, change);
                                  factsGiven += change.list.size();
                              },
                              [](const SlurmJobs&) {}, [](const ForwardingTables&) {}},
                   **update);
    }
}

void PollerTest::runFor(Duration duration)
{
    runUntil([&, end = fabric->now() + duration] { return fabric->now() >= end; });
}

const Sweep& PollerTest::nextSweep()
{
    runUntil([&, count = sweeps.size()] { return sweeps.size() > count; });
    return *sweeps.back();
}

Response PollerTest::ask(decltype(Request::body) body)
{
    const std::size_t count = responses.size();
    poller->submit(Request{1000 + count, std::move(body)});
    runUntil([&] { return responses.size() > count; });
    return responses.back();
}

std::vector<Event> PollerTest::eventsOf(EventKind kind) const
{
    std::vector<Event> found;
    std::ranges::copy_if(events, std::back_inserter(found), [&](const Event& event) { return event.kind == kind; });
    return found;
}

void PollerTest::setDevice(std::string_view node, sim::Device device)
{
    fabric->apply(sim::SetProfile{fabric->node(node), sim::profileOf(device)});
}

} // namespace ibscope::test

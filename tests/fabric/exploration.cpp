// SPDX-License-Identifier: GPL-3.0-or-later
#include "exploration.h"

#include "files/import/fabricfile.h"
#include "support/ibsim.h"

#include <algorithm>

namespace ibscope::test {

SimulatedFabric simulateSmallFixture()
{
    return SimulatedFabric::fromTopology(*readFabricFile(smallTopologyPath()).value().topology).value();
}

Exploration::Exploration(SimulatedFabric simulated, DiscoveryMethod method, KeyRing keys)
    : fabric(std::move(simulated)),
      transport(fabric.attach()),
      engine(*transport, {}, std::move(keys)),
      explorer(engine, method)
{
}

PortIndex Exploration::port(std::string_view node, std::uint8_t number) const
{
    return topology().findPort(fabric.port(node, number)).value();
}

const Node& Exploration::node(std::string_view name) const
{
    return topology().node(topology().findNode(fabric.node(name)).value());
}

Result<void> Exploration::survey(Priority priority)
{
    return await<void>([&](auto done) { explorer.survey(priority, done); });
}

Result<void> Exploration::recheck(PortIndex port)
{
    return await<void>([&](auto done) { explorer.recheck(port, done); });
}

Result<void> Exploration::confirmLid(PortIndex endport)
{
    return await<void>([&](auto done) { explorer.confirmLid(endport, done); });
}

Result<PortIndex> Exploration::resolve(const Target& target)
{
    return await<PortIndex>([&](auto done) { explorer.resolve(target, done); });
}

Result<Route> Exploration::traceRoute(PortIndex from, PortIndex to)
{
    return await<Route>([&](auto done) { explorer.traceRoute(from, to, done); });
}

void Exploration::pump()
{
    if (engine.idle())
        throw std::logic_error("an operation has stalled");
    constexpr std::uint64_t farMoreThanAnyTestNeeds = 100'000;
    if (engine.counts().smpsSent > farMoreThanAnyTestNeeds)
        throw std::logic_error("an operation does not end");
    std::ignore = engine.pump(Time::max());
    constexpr std::size_t tooManyToCheckEachTime = 2000;
    if (topology().ports().size() > tooManyToCheckEachTime || topology() == m_previous)
        return;
    EXPECT_GT(topology().version, m_previous.version);
    EXPECT_EQ(inconsistencyOf(topology()), "");
    std::ranges::move(changesBetween(m_previous, topology(), fabric.now()), std::back_inserter(events));
    m_previous = topology();
}

std::size_t Exploration::count(EventKind kind) const
{
    return static_cast<std::size_t>(std::ranges::count(events, kind, &Event::kind));
}

} // namespace ibscope::test

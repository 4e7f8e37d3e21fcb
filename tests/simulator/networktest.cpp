// SPDX-License-Identifier: GPL-3.0-or-later
#include "probe.h"

namespace ibscope::test {
namespace {

using SimulatedWire = ProbeTest;

TEST_F(SimulatedWire, ANodeServesOneMadAtATimeAndOthersDoNotWaitForIt)
{
    const Time start = transport->now();
    for (const PortId port : {leafPort, leafPort, leafPort, host(5)})
        ASSERT_TRUE(transport->send(pma(port, 0x12).address, encode(pma(port, 0x12)), 500ms));
    std::vector<Duration> times;
    while (const auto packet = transport->receive(start + 1s).value())
        times.push_back(packet->time - start);

    EXPECT_EQ(times, (std::vector<Duration>{220us, 220us, 420us, 620us}));
    EXPECT_EQ(transport->now(), start + 1s);
    EXPECT_EQ(fabric.statistics().mostOthersInFlight, 4U);
    EXPECT_EQ(fabric.statistics().mostInFlightToOneNode, 3U);
    EXPECT_EQ(fabric.madsSentTo(leafPort.node), 3U);
}

TEST_F(SimulatedWire, ATimeoutTakesTheFullTimeAndReturnsTheRequestsHeader)
{
    for (const sim::SetMadBehaviour& endport :
         {sim::SetMadBehaviour{.silent = true}, sim::SetMadBehaviour{.lostShare = 1},
          sim::SetMadBehaviour{.serviceTime = 600ms}}) {
        fabric.apply(endport);
        const ProbeReply reply = ask(pma(leafPort, 0x12));
        EXPECT_TRUE(reply.timedOut);
        EXPECT_EQ(reply.took, 500ms);
        ASSERT_EQ(reply.bytes.size(), 24U);
        EXPECT_EQ(reply.bytes[3], 0x01);
        EXPECT_FALSE(transport->receive(transport->now() + 1s).value());
    }
}

TEST_F(SimulatedWire, RefusesWhatTheKernelRefuses)
{
    const MadRequest wrongFirstHop = smp({2}, 0x11);
    EXPECT_FALSE(transport->send(wrongFirstHop.address, encode(wrongFirstHop), 1s));

    const MadRequest request = pma(leafPort, 0x12);
    const MadBytes mad = encode(request);
    EXPECT_TRUE(transport->send(request.address, mad, 1s));
    EXPECT_FALSE(transport->send(request.address, mad, 1s));

    fabric.apply(sim::VirtualFunction{});
    EXPECT_FALSE(transport->localPort()->canSendSmps);
    EXPECT_FALSE(transport->send(smp({}, 0x11).address, encode(smp({}, 0x11)), 1s));
}

TEST_F(SimulatedWire, DirectedRoutesPassThroughSwitchesOnly)
{
    const ProbeReply spine = ask(smp({1, 6}, 0x11));
    EXPECT_EQ(spine.at<Guid>(12), fabric.node("spine02"));
    EXPECT_EQ(spine.at(36), 1U);
    EXPECT_EQ(spine.bytes[4], 0x80);
    EXPECT_TRUE(ask(smp({1, 2, 1}, 0x11)).timedOut);
    EXPECT_TRUE(ask(smp({1, 7}, 0x11)).timedOut);

    MadBytes mad = encode(smp({1}, 0x11));
    mad[6] = 1;
    EXPECT_TRUE(exchange(smp({}, 0).address, mad).timedOut);
}

TEST_F(SimulatedWire, BadRequestsGetTheirStatus)
{
    const MadRequest request = pma(host(2), 0x12);
    MadBytes mad = encode(request);
    mad[2] = 2;
    EXPECT_EQ(exchange(request.address, mad).status(), 0x04);
    mad = encode(request);
    mad[3] = 0x12;
    EXPECT_EQ(exchange(request.address, mad).status(), 0x08);
    EXPECT_EQ(ask(pma(host(2), 0x99)).status(), 0x0c);
    for (const std::uint8_t select : std::array<std::uint8_t, 3>{0, 2, 0xff}) {
        MadRequest wrongPort = request;
        wrongPort.portSelect = select;
        EXPECT_EQ(ask(wrongPort).status(), 0x1c);
    }
    EXPECT_TRUE(exchange({.lid = request.address.lid, .qKey = 0}, encode(request)).timedOut);
}

TEST_F(SimulatedWire, KeysGuardSmpsAndCongestionControl)
{
    fabric.apply(sim::Protect{.node = leafPort.node, .managementKey = 0x11, .congestionKey = 0x22});
    EXPECT_TRUE(ask(smp({1}, 0x11)).timedOut);
    EXPECT_TRUE(ask(cc(leafPort, 0x12), 0x11).timedOut);
    const ProbeReply portInfo = ask(smp({1}, 0x15), 0x11);
    EXPECT_EQ(portInfo.at<std::uint64_t>(0), 0x11U);
    EXPECT_EQ(portInfo.at<std::uint16_t>(44), 1U);
    EXPECT_EQ(ask(cc(leafPort, 0x12), 0x22).at<std::uint16_t>(12), 1U);
    EXPECT_EQ(fabric.statistics().keyViolations, 2U);
}

TEST_F(SimulatedWire, ARequiredPathIsEnforced)
{
    fabric.apply(sim::RequirePath{.serviceLevel = 3, .pKey = 0x8012, .globalRoute = true});
    MadRequest request = pma(host(6), 0x12);
    EXPECT_FALSE(transport->send(request.address, encode(request), 1s));
    request.address.gid = Gid{0xfe80000000000000, host(6).node + 1};
    request.address.serviceLevel = 3;
    EXPECT_TRUE(ask(request).timedOut);
    request.address.pKey = 0x8012;
    EXPECT_EQ(ask(request).status(), 0);
    request.address.serviceLevel = 0;
    EXPECT_TRUE(ask(request).timedOut);
}

TEST_F(SimulatedWire, EndportsMisbehaveOnRequest)
{
    MadRequest request = pma(leafPort, 0x12);
    fabric.apply(sim::SetMadBehaviour{.busyShare = 1});
    EXPECT_EQ(ask(request).status(), 0x01);
    fabric.apply(sim::SetMadBehaviour{.shortShare = 1});
    EXPECT_LT(ask(request).bytes.size(), madSize);
    fabric.apply(sim::SetMadBehaviour{.corruptShare = 1});
    EXPECT_FALSE(isResponseTo(request, ask(request).bytes));
    for (const bool late : {false, true}) {
        fabric.apply(sim::SetMadBehaviour{.duplicateShare = late ? 0.0 : 1.0, .lateShare = late ? 1.0 : 0.0});
        EXPECT_EQ(ask(request).timedOut, late);
        EXPECT_TRUE(isResponseTo(request, transport->receive(Time::max()).value().value().bytes));
    }
    fabric.apply(sim::SetMadBehaviour{.redirectQueuePair = 77});
    const ProbeReply redirect = ask(request);
    EXPECT_EQ(redirect.status(), 0x02);
    request.address = redirectTarget(redirect.bytes).value();
    EXPECT_EQ(request.address.queuePair, 77U);
    EXPECT_EQ(ask(request).status(), 0);
}

TEST_F(SimulatedWire, ALostAdapterNeedsReopening)
{
    fabric.apply(sim::LoseAdapter{});
    fabric.scheduleIn(5s, sim::LoseAdapter{false});
    EXPECT_EQ(transport->receive(transport->now()).error().kind, ErrorKind::AdapterLost);
    EXPECT_FALSE(transport->reopen());
    transport->sleepUntil(transport->now() + 6s);
    EXPECT_FALSE(transport->receive(transport->now()));
    ASSERT_TRUE(transport->reopen());
    EXPECT_EQ(ask(pma(leafPort, 0x12)).status(), 0);
}

TEST_F(SimulatedWire, SwappedLidsReachTheOtherPort)
{
    fabric.apply(sim::SetCounter{host(7), Counter::SymbolErrors, 9});
    const MadRequest atOldLid = pma(host(2), 0x12);
    fabric.apply(sim::SwapLids{host(2), host(7)});
    EXPECT_EQ(ask(atOldLid).at<std::uint16_t>(4), 9U);

    fabric.apply(sim::SetLid{host(3), fabric.lidOf(host(7))});
    EXPECT_EQ(ask(pma(host(7), 0x12)).at<std::uint16_t>(4), 9U);
}

TEST_F(SimulatedWire, WithoutAManagerRoutesStayAndNewLinksWaitInInit)
{
    fabric.apply(sim::RunManager{false});
    EXPECT_EQ(ask(pma(host(6), 0x12)).status(), 0);
    const PortId uplink = fabric.route(host(1), host(6)).at(1);
    fabric.apply(sim::Unplug{uplink});
    fabric.apply(sim::Plug{uplink});
    EXPECT_EQ(ask(smp({1}, 0x15, uplink.number)).at(32) & 15, 2U);
    EXPECT_TRUE(ask(pma(host(6), 0x12)).timedOut);

    fabric.apply(sim::RunManager{true});
    EXPECT_EQ(ask(smp({1}, 0x15, uplink.number)).at(32) & 15, 4U);
    EXPECT_EQ(ask(pma(host(6), 0x12)).status(), 0);
}

TEST_F(SimulatedWire, AFlapCountsAtBothEndsAndARebootAtThePeerOnly)
{
    fabric.apply(sim::Flap{host(2), 10s, 1s, 3});
    fabric.apply(sim::SetCounter{host(3), Counter::SymbolErrors, 5});
    fabric.apply(sim::Reboot{host(3).node, 20s});
    EXPECT_TRUE(ask(pma(host(3), 0x12)).timedOut);
    fabric.advance(100s);
    const auto timesDown = [&](PortId port) { return ask(pma(port, 0x12)).at(7); };
    EXPECT_EQ(timesDown(host(2)), 3U);
    EXPECT_EQ(timesDown(fabric.peerOf(host(2))), 3U);
    EXPECT_EQ(timesDown(fabric.peerOf(host(3))), 1U);
    EXPECT_EQ(ask(pma(host(3), 0x12)).at<std::uint32_t>(4), 0U);
}

TEST_F(SimulatedWire, ACableCanBeMoved)
{
    const PortId freed = fabric.peerOf(host(8));
    fabric.apply(sim::Plug{host(2), freed});
    EXPECT_EQ(fabric.route(host(1), host(2)).back(), freed);
    EXPECT_TRUE(fabric.route(host(1), host(8)).empty());
    EXPECT_EQ(ask(smp({1}, 0x15, 2)).at(32) & 15, 1U);
}

TEST(SimulatedClock, AHeadStartRunsFastUntilItHasCaughtUp)
{
    const Time before = monotonicNow();
    const auto transport = simulateScenario("legacy", {.headStart = 1h}).value();
    EXPECT_LT(transport->now(), before - 30min);
    transport->sleepUntil(before - 1min);
    EXPECT_EQ(transport->now(), before - 1min);

    const Time soon = monotonicNow() + 20ms;
    transport->sleepUntil(soon);
    EXPECT_GE(monotonicNow(), soon);
    EXPECT_GE(transport->now(), soon);
}

} // namespace
} // namespace ibscope::test

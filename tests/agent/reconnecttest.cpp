// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/follower.h"
#include "history/history.h"

#include <gmock/gmock.h>

#include <csignal>

namespace ibscope::test {
namespace {

class AgentReconnect : public testing::Test {
protected:
    void loseAgent()
    {
        agent.block(true);
        agent.signalLatest(SIGKILL);
        follower.waitForPhase(SourceStatus::Phase::Interrupted);
    }

    SweepPtr regainAgent()
    {
        agent.block(false);
        return follower.waitForAnswers();
    }

    std::vector<EventKind> eventKinds() const
    {
        std::vector<EventKind> kinds;
        for (const Event& event : follower.all<Event>())
            kinds.push_back(event.kind);
        return kinds;
    }

    Ibsim sim;
    AgentOnFabric agent{sim};
    Follower follower{{.command = agent.command() + " --allow-writes"}};
};

TEST_F(AgentReconnect, KeepsIndicesAndWatchesThoughTheNewAgentNumbersAnew)
{
    sim.setCounter(leaf1Uplink, "PortCounters.SymbolErrorCounter", 41);
    follower.sweepOften();
    const SweepPtr before = follower.waitForAnswers();
    const PortIndex uplink = follower.indexOf(leaf1Uplink);
    follower.source->submit(WatchList{{{{uplink, AttributeId::PortCounters}}}});
    follower.waitFor<Readings>();

    agent.moveTo("H-0002c90000001200");
    loseAgent();
    EXPECT_EQ(follower.all<Readings>().back().at(0).state, SampleState::NoReply);
    const SweepPtr after = regainAgent();

    EXPECT_EQ(after->topology->nodeOf(after->topology->localPort).name, "gpu002 mlx5_0");
    EXPECT_GT(after->topology->version, before->topology->version);
    ASSERT_EQ(after->ports.size(), before->ports.size());
    for (PortIndex port = 0; port < before->ports.size(); ++port) {
        EXPECT_EQ(after->topology->idOf(port), before->topology->idOf(port));
        EXPECT_EQ(after->topology->port(port).peer, before->topology->port(port).peer);
    }
    EXPECT_EQ(after->ports[uplink][Counter::SymbolErrors].value, 41U);
    const Reading watched = follower.waitFor<Readings>().at(0);
    EXPECT_EQ(watched.port, uplink);
    EXPECT_EQ(watched[fieldIndex(AttributeId::PortCounters, "SymbolErrorCounter")].value, 41U);
    EXPECT_THAT(eventKinds(), testing::ElementsAre(EventKind::SourceLost, EventKind::SourceRestored));
}

TEST_F(AgentReconnect, LeavesAGapAndNoRateAcrossIt)
{
    sim.setCounter(leaf1Uplink, "PortCounters.SymbolErrorCounter", 41);
    follower.sweepOften();
    follower.waitForAnswers();
    loseAgent();
    sim.setCounter(leaf1Uplink, "PortCounters.SymbolErrorCounter", 2);
    sim.setCounter(gpu001Port, "PortCounters.SymbolErrorCounter", 5);
    const SweepPtr after = regainAgent();

    const auto sweeps = follower.all<SweepPtr>();
    EXPECT_EQ(sweeps[sweeps.size() - 2]->portsAnswered, 0U);
    for (std::size_t index = 1; index < sweeps.size(); ++index)
        EXPECT_LT(sweeps[index - 1]->started, sweeps[index]->started);
    EXPECT_EQ(after->ports[follower.indexOf(leaf1Uplink)][Counter::SymbolErrors].state, SampleState::Reset);

    const auto history = LiveHistory::create();
    for (const Update& update : follower.updates)
        history->append(update);
    const FramePtr frame = history->frameAt(Time::max(), Time::min()).value();
    EXPECT_EQ(frame->rate(follower.indexOf(gpu001Port), Counter::SymbolErrors), std::nullopt);
    EXPECT_EQ(frame->total(follower.indexOf(gpu001Port), Counter::SymbolErrors).value().value, 5U);
    EXPECT_EQ(frame->total(follower.indexOf(leaf1Uplink), Counter::SymbolErrors).value().value, 2U);
}

TEST_F(AgentReconnect, ReportsWhatChangedMeanwhileAndWithdrawsTheSamplesOfAMovedLid)
{
    follower.sweepOften();
    const SweepPtr before = follower.waitForAnswers();
    loseAgent();
    sim.unlink({0x0002c90000001200, 1});
    sim.stopManager();
    sim.console("Baselid " + sim.nameOf(gpu001Port.node) + "[1] 77");
    regainAgent();

    EXPECT_FALSE(follower.topology->node(follower.topology->findNode(0x0002c90000001200).value()).present);
    EXPECT_THAT(eventKinds(), testing::IsSupersetOf({EventKind::NodeVanished, EventKind::LidChanged}));
    const auto withdrawn = follower.all<WithdrawnSamples>();
    ASSERT_EQ(withdrawn.size(), 1U);
    EXPECT_EQ(withdrawn[0].port, follower.indexOf(gpu001Port));
    EXPECT_TRUE(withdrawn[0].range.contains(before->started));
}

TEST_F(AgentReconnect, NeverRepeatsOrDelaysAWrite)
{
    sim.setCounter(leaf1Uplink, "PortCounters.SymbolErrorCounter", 41);
    follower.sweepOften(true);
    follower.waitForAnswers();
    agent.signalLatest(SIGSTOP);
    follower.source->submit(Request{100, follower.symbolErrorReset(leaf1Uplink)});
    loseAgent();
    EXPECT_THAT(follower.all<Response>().at(0).error.value().message, testing::HasSubstr("is not repeated"));
    EXPECT_TRUE(follower.ask(follower.symbolErrorReset(leaf1Uplink)).error);

    regainAgent();
    EXPECT_EQ(follower.waitForAnswers()->ports[follower.indexOf(leaf1Uplink)][Counter::SymbolErrors].value, 41U);
    EXPECT_EQ(follower.all<Response>().size(), 2U);
}

TEST_F(AgentReconnect, StaysPausedAndStillKnowsThePorts)
{
    follower.sweepOften();
    follower.waitForAnswers();
    follower.source->submit(Schedule{.activity = Schedule::Activity::Requests});
    loseAgent();
    agent.block(false);
    follower.updates.clear();
    follower.waitForPhase(SourceStatus::Phase::Running);
    const Response read = follower.ask(ReadRequest{{{follower.indexOf(gpu001Port), AttributeId::PortCounters}}});
    EXPECT_EQ(read.readings.at(0).state, SampleState::Valid);
    EXPECT_THAT(follower.all<SweepPtr>(), testing::IsEmpty());
}

TEST_F(AgentReconnect, TakesAnAdapterNameForANameAndNeverForAPath)
{
    const Error error = Follower({.command = agent.command()}, {.adapter = "../infiniband/ibsim0"}).waitForFailure();
    EXPECT_THAT(error.message, testing::HasSubstr("There is no ../infiniband/ibsim0. This host has: ibsim0 port 1"));
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/engine.h"
#include "scriptedtransport.h"
#include "support/paths.h"

#include <gmock/gmock.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Sent = test::ScriptedTransport::Sent;

class EngineTest : public testing::Test {
protected:
    static MadRequest countersOf(Lid lid) { return {.attributeId = 0x12, .address = {.lid = lid}, .node = lid}; }

    void submit(MadRequest request)
    {
        engine.submit(std::move(request), [this](const MadReply& reply) {
            outcomes.push_back(reply.outcome);
            times.push_back(reply.time - start);
            firstDataBytes.push_back(reply.answered() ? reply.bytes[68] : 0);
        });
    }

    void answer(const Sent& request, Duration delay, std::uint16_t status = 0, std::uint8_t data = 0)
    {
        auto mad = test::ScriptedTransport::responseTo(request, status);
        mad[68] = data;
        transport.deliver(delay, mad);
    }

    test::ScriptedTransport transport;
    Time start = transport.clock;
    Engine engine{transport, {}, {.management = {0x11, {{7, 0x77}}}, .congestion = {0xcc}}};
    std::vector<Outcome> outcomes;
    std::vector<Duration> times;
    std::vector<int> firstDataBytes;
};

TEST_F(EngineTest, EncodesADirectedRouteAsTheSpecificationLaysItOut)
{
    submit({.madClass = MadClass::SubnetDirected, .attributeId = 0x15, .modifier = 3, .route = {1, 36}, .portGuid = 7});
    ASSERT_TRUE(engine.pump(start));
    MadBytes expected{0x01, 0x81, 0x01, 0x01, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0,    0,    1,    0,    0x15,
                      0,    0,    0,    0,    0, 3, 0, 0, 0, 0, 0, 0, 0, 0x77, 0xff, 0xff, 0xff, 0xff};
    expected[129] = 1;
    expected[130] = 36;
    EXPECT_EQ(transport.sent.at(0).mad, expected);
    EXPECT_EQ(transport.sent.at(0).address, (Address{.lid = 0xffff, .queuePair = 0, .qKey = 0}));
}

TEST_F(EngineTest, GivesEachClassItsVersionAndOnlyItsOwnKey)
{
    for (const MadClass madClass :
         {MadClass::Subnet, MadClass::Performance, MadClass::Congestion, MadClass::Administration})
        submit({.madClass = madClass, .address = {.lid = 1}});
    ASSERT_TRUE(engine.pump(start));
    std::vector<std::pair<int, std::uint64_t>> versionsAndKeys;
    versionsAndKeys.reserve(transport.sent.size());
    for (const Sent& sent : transport.sent)
        versionsAndKeys.emplace_back(sent.mad[2], readBigEndian<std::uint64_t>(sent.mad, 24));
    EXPECT_THAT(versionsAndKeys, ElementsAre(std::pair(1, 0x11), std::pair(1, 0), std::pair(2, 0xcc), std::pair(2, 0)));
}

TEST_F(EngineTest, KeepsFourToOneNode)
{
    transport.onSend = [&](const Sent& sent) { answer(sent, 1ms); };
    for (int i = 0; i < 10; ++i)
        submit(countersOf(1));
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(times, ElementsAre(1ms, 1ms, 1ms, 1ms, 2ms, 2ms, 2ms, 2ms, 3ms, 3ms));
}

TEST_F(EngineTest, SpreadsItsWindowsAcrossNodes)
{
    for (Lid lid = 1; lid <= 200; ++lid) {
        for (int i = 0; i < 4; ++i)
            submit(countersOf(lid));
        submit({.madClass = MadClass::SubnetDirected});
    }
    ASSERT_TRUE(engine.pump(start + 100ms));
    ASSERT_EQ(transport.sent.size(), 4U + 128U);
    for (Lid lid = 1; lid <= 128; ++lid)
        EXPECT_EQ(transport.sent[3 + lid].address.lid, lid);
}

TEST_F(EngineTest, SendsUrgentRequestsFirst)
{
    for (Lid lid = 1; lid <= 300; ++lid)
        submit(countersOf(lid));
    MadRequest urgent = countersOf(999);
    urgent.priority = Priority::Urgent;
    submit(urgent);
    ASSERT_TRUE(engine.pump(start));
    EXPECT_EQ(transport.sent.front().address.lid, 999);
}

TEST_F(EngineTest, KeepsBackgroundSmpsUnder500ASecond)
{
    transport.onSend = [&](const Sent& sent) { answer(sent, 10us, 0x8000); };
    for (int i = 0; i < 501; ++i)
        submit({.madClass = MadClass::SubnetDirected, .priority = Priority::Background});
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, Each(Outcome::Answered));
    EXPECT_GT(times.back(), 1s);
}

TEST_F(EngineTest, EndsARequestByItsOwnDeadlineWhenNothingComesBack)
{
    submit(countersOf(1));
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, ElementsAre(Outcome::NoReply));
    EXPECT_EQ(transport.sent.size(), 2U);
    EXPECT_GE(times[0], 1000ms);
    EXPECT_LT(times[0], 1100ms);
}

TEST_F(EngineTest, TakesTheKernelsTimeoutThatHoldsOnlyAHeader)
{
    transport.onSend = [&](const Sent& sent) {
        transport.deliver(sent.timeout, {sent.mad.begin(), sent.mad.begin() + 24}, true);
    };
    MadRequest slow = countersOf(1);
    slow.responseTime = 1070ms;
    submit(slow);
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, ElementsAre(Outcome::NoReply));
    EXPECT_THAT(times, ElementsAre(2140ms));
}

TEST_F(EngineTest, NeverTakesALateOrRepeatedReplyForTheNextRequests)
{
    transport.onSend = [&](const Sent& sent) {
        const bool first = transport.sent.size() == 1;
        answer(sent, first ? 600ms : 200ms, 0, first ? 1 : 2);
        answer(sent, first ? 601ms : 201ms, 0, 3);
    };
    submit(countersOf(1));
    ASSERT_TRUE(engine.drain());
    ASSERT_TRUE(engine.pump(start + 2s));
    EXPECT_THAT(firstDataBytes, ElementsAre(2));
    EXPECT_EQ(engine.counts().strays, 3U);
}

TEST_F(EngineTest, WaitsAndAsksAgainWhileTheAgentIsBusy)
{
    transport.onSend = [&](const Sent& sent) { answer(sent, 1ms, transport.sent.size() < 3 ? 0x01 : 0); };
    submit(countersOf(1));
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, ElementsAre(Outcome::Answered));
    EXPECT_GT(transport.sent[2].time - transport.sent[1].time, transport.sent[1].time - transport.sent[0].time);

    transport.onSend = [&](const Sent& sent) { answer(sent, 1ms, 0x01); };
    submit(countersOf(1));
    ASSERT_TRUE(engine.drain());
    EXPECT_EQ(outcomes.back(), Outcome::NoReply);
}

TEST_F(EngineTest, FollowsARedirectRemembersItAndForgetsItOnTimeout)
{
    const Address target{.lid = 9, .queuePair = 0x123456, .qKey = 0x0badcafe, .serviceLevel = 5, .pKey = 0x8001};
    bool targetAnswers = true;
    transport.onSend = [&](const Sent& sent) {
        if (sent.address == target)
            return targetAnswers ? answer(sent, 1ms) : void();
        auto mad = test::ScriptedTransport::responseTo(sent, 0x02);
        std::ranges::copy(
            std::array<std::uint8_t, 16>{0, 0x50, 0, 0, 0, 9, 0x80, 1, 0, 0x12, 0x34, 0x56, 0x0b, 0xad, 0xca, 0xfe},
            mad.begin() + 64 + 24);
        transport.deliver(1ms, mad);
    };
    for (const bool answers : {true, true, false}) {
        targetAnswers = answers;
        submit(countersOf(1));
        ASSERT_TRUE(engine.drain());
    }
    std::vector<int> lids;
    lids.reserve(transport.sent.size());
    for (const Sent& sent : transport.sent)
        lids.push_back(sent.address.lid);
    EXPECT_THAT(lids, ElementsAre(1, 9, 9, 9, 1, 9));
    EXPECT_THAT(outcomes, ElementsAre(Outcome::Answered, Outcome::Answered, Outcome::NoReply));
}

TEST_F(EngineTest, GivesUpOnRedirectsThatGoRound)
{
    transport.onSend = [&](const Sent& sent) {
        auto mad = test::ScriptedTransport::responseTo(sent, 0x02);
        mad[64 + 29] = mad[64 + 35] = 1;
        transport.deliver(1ms, mad);
    };
    submit(countersOf(1));
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, ElementsAre(Outcome::NoReply));
}

TEST_F(EngineTest, TellsTheStatusCodesApart)
{
    transport.onSend = [&](const Sent& sent) { answer(sent, 1ms, sent.address.lid); };
    for (const Lid status : {0x04, 0x08, 0x0c, 0x1c})
        submit(countersOf(status));
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes,
                ElementsAre(Outcome::Unsupported, Outcome::Unsupported, Outcome::Unsupported, Outcome::Rejected));
}

TEST_F(EngineTest, NeverHandsOnAShortOrForeignReply)
{
    transport.onSend = [&](const Sent& sent) {
        auto mad = test::ScriptedTransport::responseTo(sent);
        transport.deliver(1us, {1, 2, 3});
        if (sent.address.lid == 1)
            mad.resize(100);
        else
            mad[sent.address.lid == 2 ? 17 : 1] ^= 0x0f;
        transport.deliver(1ms, mad);
    };
    for (const Lid lid : {1, 2, 3})
        submit(countersOf(lid));
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, ElementsAre(Outcome::Malformed, Outcome::Malformed, Outcome::Malformed));
}

TEST_F(EngineTest, AsksAgainForCountersWhoseReplyItWasNotThereToTime)
{
    transport.onSend = [&](const Sent& sent) {
        answer(sent, 1ms, 0, static_cast<std::uint8_t>(transport.sent.size()));
    };
    submit(countersOf(1));
    ASSERT_TRUE(engine.pump(start));
    transport.clock += 3s;
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(firstDataBytes, ElementsAre(2));
    EXPECT_THAT(times, ElementsAre(3001ms));
}

TEST_F(EngineTest, RefusesASet)
{
    MadRequest set = countersOf(1);
    set.method = MadMethod::Set;
    submit(set);
    ASSERT_TRUE(engine.drain());
    EXPECT_THAT(outcomes, ElementsAre(Outcome::NotSent));
    EXPECT_TRUE(transport.sent.empty());
}

TEST_F(EngineTest, AddsGlobalRouteHeadersWhereThePortNeedsThem)
{
    transport.port = {.subnetPrefix = 0xfe80000000000000, .needsGlobalRoute = true};
    MadRequest request = countersOf(1);
    request.portGuid = 0x42;
    submit(request);
    ASSERT_TRUE(engine.pump(start));
    EXPECT_EQ(transport.sent.at(0).address.gid, (Gid{0xfe80000000000000, 0x42}));
}

TEST_F(EngineTest, EndsEveryRequestWhenTheAdapterGoes)
{
    for (int i = 0; i < 10; ++i)
        submit(countersOf(1));
    transport.failure = Error{"gone", ErrorKind::AdapterLost};
    EXPECT_EQ(engine.drain().error().kind, ErrorKind::AdapterLost);
    EXPECT_EQ(outcomes, std::vector(10, Outcome::NotSent));
    EXPECT_TRUE(engine.idle());
}

TEST(KeyFiles, HoldOneKeyForAllOrOneForEachPort)
{
    const test::ScratchFolder folder;
    const auto keys =
        readKeyFile(folder.write("keys", "# keys\r\n0x0002c90300000001 0x00ff\r\n\r\n  17  # the rest\r\n"));
    EXPECT_EQ(keys.value().keyFor(0x0002c90300000001), 0xffU);
    EXPECT_EQ(keys.value().keyFor(2), 17U);
}

TEST(KeyFiles, ErrorsNameTheLineAndNeverTheKey)
{
    const test::ScratchFolder folder;
    for (const char* text : {"\n0x1 0x5ec4e7zz\n", "0x1 0x5ec4e7\n0x1 0x5ec4e8\n", "0x5ec4e7\n0x5ec4e8"}) {
        const auto keys = readKeyFile(folder.write("keys", text));
        ASSERT_FALSE(keys) << text;
        EXPECT_THAT(keys.error().message, HasSubstr("line 2"));
        EXPECT_THAT(keys.error().message, Not(HasSubstr("5ec4e")));
    }
    EXPECT_THAT(readKeyFile(folder.write("keys", "# none\n")).error().message, HasSubstr("no key"));
}

} // namespace
} // namespace ibscope

// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/explorer.h"
#include "fakeumad.h"
#include "mad/adapters.h"

#include <gmock/gmock.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AdapterTest : public testing::Test {
protected:
    static MadBytes madOfClass(std::uint8_t madClass) { return {1, madClass}; }
    static std::string chosen(const AdapterChoice& choice = {})
    {
        return openAdapter(choice).value()->localPort().value().adapter;
    }

    test::FakeHost host;
};

TEST_F(AdapterTest, AHostWithoutOneSaysWhatToDoInstead)
{
    const Error error = openAdapter({}).error();
    EXPECT_EQ(error.kind, ErrorKind::NoAdapter);
    EXPECT_THAT(error.message, AllOf(HasSubstr("--ssh"), HasSubstr("--demo")));
}

TEST_F(AdapterTest, TheFirstActiveInfiniBandPortIsChosenAndTheOthersAreListedWithTheReason)
{
    host.ports = {{.adapter = "bad_0", .describable = false},     {.adapter = "hfi1_0"},
                  {.adapter = "mlx5_0", .linkLayer = "Ethernet"}, {.adapter = "mlx5_1", .active = false},
                  {.adapter = "mlx5_2", .linkLayer = "IB"},       {.adapter = "mlx5_3"}};
    EXPECT_EQ(chosen(), "mlx5_2");
    EXPECT_EQ(chosen({.adapter = "mlx5_1"}), "mlx5_1");
    EXPECT_EQ(chosen({.port = 0}), "mlx5_2");
    const auto listed = listAdapterPorts();
    ASSERT_EQ(listed.size(), 6U);
    EXPECT_THAT(listed[1].obstacle.value().message, HasSubstr("Omni-Path"));
    EXPECT_THAT(listed[2].obstacle.value().message, HasSubstr("Ethernet"));
    EXPECT_FALSE(listed[3].obstacle);
    EXPECT_FALSE(listed[3].linkUp);
    EXPECT_THAT(openAdapter({.adapter = "mlx5_0"}).error().message, HasSubstr("runs Ethernet"));
    EXPECT_THAT(openAdapter({.adapter = "../mlx5_9"}).error().message, HasSubstr("This host has: "));
    EXPECT_THAT(openAdapter({.port = 2}).error().message, HasSubstr("port 2"));
}

TEST_F(AdapterTest, AHostWithOnlyRoceHasNoAdapter)
{
    host.ports = {{.adapter = "mlx5_0", .linkLayer = "Ethernet"}};
    EXPECT_EQ(openAdapter({}).error().kind, ErrorKind::NoAdapter);
    EXPECT_THAT(openAdapter({}).error().message, HasSubstr("mlx5_0 port 1 runs Ethernet"));
}

TEST_F(AdapterTest, AFailedOpenNamesItsCauseAndCure)
{
    host.ports = {{.adapter = "mlx5_0", .openError = EACCES}};
    EXPECT_EQ(openAdapter({}).error().kind, ErrorKind::NoPermission);
    EXPECT_THAT(openAdapter({}).error().message, HasSubstr("sudo -n ibscope-agent"));
    host.ports[0].openError = ENOENT;
    EXPECT_THAT(openAdapter({}).error().message,
                AllOf(HasSubstr("/dev/infiniband/umad0 does not exist"), Not(HasSubstr("modprobe"))));
    host.ports = {{.adapter = "mlx5_64", .deviceNumber = 64}};
    EXPECT_THAT(openAdapter({}).error().message,
                AllOf(HasSubstr("umad64"), HasSubstr("only the first 64"), Not(HasSubstr("modprobe"))));
}

TEST_F(AdapterTest, LoadingTheModuleHelpsARunningProcess)
{
    host.ports = {{.adapter = "mlx5_0"}};
    host.moduleLoaded = false;
    EXPECT_THAT(openAdapter({}).error().message, HasSubstr("modprobe ib_umad"));
    host.moduleLoaded = true;
    EXPECT_TRUE(openAdapter({}));
}

TEST_F(AdapterTest, OnlyAPortThatWasNamedOrSeenUpIsKept)
{
    host.ports = {{.adapter = "mlx5_0", .active = false},
                  {.adapter = "mlx5_1", .active = false},
                  {.adapter = "mlx5_2", .linkLayer = "Ethernet"}};
    const auto named = openAdapter({.adapter = "mlx5_0"}).value();
    const auto free = openAdapter({}).value();
    EXPECT_EQ(free->localPort()->adapter, "mlx5_0");
    host.ports[1].active = true;
    EXPECT_EQ(named->localPort()->adapter, "mlx5_0");
    EXPECT_EQ(free->localPort()->adapter, "mlx5_1");
    ASSERT_TRUE(free->send({.lid = 5}, madOfClass(0x04), 500ms));
    EXPECT_EQ(host.sent.at(0).adapter, "mlx5_1");

    host.ports[0].active = true;
    host.ports[1].active = false;
    EXPECT_FALSE(free->localPort()->linkUp);
    ASSERT_TRUE(free->reopen());
    EXPECT_EQ(free->localPort()->adapter, "mlx5_1");
}

TEST_F(AdapterTest, ALookAtAnUnchangedPortReadsAFewFiles)
{
    host.ports = {{.adapter = "mlx5_0", .lid = 4}};
    const auto transport = openAdapter({}).value();
    host.fullReads = host.fileReads = 0;
    EXPECT_EQ(transport->localPort()->lid, 4);
    EXPECT_EQ(host.fullReads, 0);
    EXPECT_EQ(host.fileReads, 4) << "the state, two LIDs and one P_Key";
    host.ports[0].lid = 9;
    EXPECT_EQ(transport->localPort()->lid, 9);
    host.ports[0].active = false;
    EXPECT_FALSE(transport->localPort()->linkUp);
}

TEST_F(AdapterTest, ALimitedMemberIsOneWithoutTheFullDefaultKey)
{
    host.ports = {{.adapter = "mlx5_0", .pKeys = {0x7fff, 0xffff}}};
    const auto transport = openAdapter({}).value();
    EXPECT_FALSE(transport->localPort()->limitedMember);
    host.ports[0].pKeys = {0x7fff, 0x8001};
    EXPECT_TRUE(transport->localPort()->limitedMember);
    EXPECT_FALSE(openAdapter({.pKeyIndex = 1}).value()->localPort()->limitedMember);
    host.ports[0].pKeys = {0xffff, 0x8001};
    EXPECT_FALSE(transport->localPort()->limitedMember);
}

TEST_F(AdapterTest, AVirtualFunctionThatRefusesOnlyTheSendIsNamedAsTheCause)
{
    for (const int refusal : {EINVAL, EPERM}) {
        host.ports = {{.adapter = "mlx5_0", .smpError = refusal}};
        const auto transport = openAdapter({}).value();
        Engine engine(*transport);
        Explorer explorer(engine, DiscoveryMethod::DirectedRoute);
        std::string message;
        explorer.survey(Priority::Normal, [&](const Result<void>& result) { message = result.error().message; });
        ASSERT_TRUE(engine.drain());
        EXPECT_THAT(message, HasSubstr("virtual function"));
        // A driver also gives EINVAL when the port rejects the key.
        EXPECT_EQ(message.find("M_Key") != std::string::npos, refusal == EINVAL) << message;
    }
}

TEST_F(AdapterTest, EachClassIsRegisteredWithItsVersionAndThePortIsClosedAgain)
{
    using Registration = test::FakeHost::Registration;
    host.ports = {{.adapter = "mlx5_0"}};
    ASSERT_TRUE(openAdapter({}));
    EXPECT_THAT(host.registrations, testing::UnorderedElementsAre(Registration{0x01, 1, 0}, Registration{0x81, 1, 0},
                                                                  Registration{0x03, 2, 1}, Registration{0x04, 1, 0},
                                                                  Registration{0x0a, 1, 0}, Registration{0x21, 2, 0}));
    EXPECT_TRUE(host.open.empty());
}

TEST_F(AdapterTest, CountersUseTheDefaultPartitionWhereverItIsAndSmpsIndex0)
{
    host.ports = {{.adapter = "mlx5_0", .pKeys = {0x8001, 0x7fff, 0xffff, 0x0002}}};
    const auto transport = openAdapter({}).value();
    ASSERT_TRUE(transport->send({.lid = 5, .serviceLevel = 3}, madOfClass(0x04), 500ms));
    ASSERT_TRUE(transport->send({.lid = 5, .pKey = 0x8002}, madOfClass(0x04), 500ms));
    ASSERT_TRUE(transport->send({.lid = 5, .queuePair = 0}, madOfClass(0x01), 500ms));
    EXPECT_FALSE(transport->send({.lid = 5, .pKey = 0x8003}, madOfClass(0x04), 500ms));
    ASSERT_EQ(host.sent.size(), 3U);
    EXPECT_EQ(host.sent[0].address.pkey_index, 2);
    EXPECT_EQ(host.sent[0].address.sl, 3);
    EXPECT_EQ(be32toh(host.sent[0].address.qkey), 0x80010000);
    EXPECT_EQ(host.sent[0].timeoutMs, 500);
    EXPECT_EQ(host.sent[1].address.pkey_index, 3);
    EXPECT_EQ(host.sent[2].address.pkey_index, 0);
    EXPECT_THAT(openAdapter({.pKeyIndex = 4}).error().message, HasSubstr("index 4"));
}

TEST_F(AdapterTest, AVirtualFunctionOpensWithoutSmpsAndRevealsItsNeedForGlobalRoutes)
{
    host.ports = {{.adapter = "mlx5_0", .hasQueuePair0 = false, .needsGlobalRoute = true}};
    const auto transport = openAdapter({}).value();
    EXPECT_FALSE(transport->localPort()->canSendSmps);
    EXPECT_FALSE(transport->send({.lid = 5}, madOfClass(0x04), 500ms));
    EXPECT_TRUE(transport->localPort()->needsGlobalRoute);
    ASSERT_TRUE(transport->send({.lid = 5, .gid = Gid{0xfe80000000000000, 0x42}}, madOfClass(0x04), 500ms));
    EXPECT_THAT(host.sent.at(0).address.gid,
                testing::ElementsAre(0xfe, 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x42));
}

TEST_F(AdapterTest, AMultiPlaneAdapterSendsItsSmpsThroughTheDeviceWithTheSameGuid)
{
    host.ports = {{.adapter = "a_smi", .guid = 7},
                  {.adapter = "mlx5_0", .guid = 7, .capabilityMask = 1U << 10, .hasQueuePair0 = false},
                  {.adapter = "mlx5_1", .guid = 8}};
    const auto transport = openAdapter({}).value();
    EXPECT_TRUE(transport->localPort()->canSendSmps);
    ASSERT_TRUE(transport->send({.lid = 5}, madOfClass(0x04), 500ms));
    ASSERT_TRUE(transport->send({.lid = 0xffff, .queuePair = 0}, madOfClass(0x81), 500ms));
    EXPECT_EQ(host.sent.at(0).adapter, "mlx5_0");
    EXPECT_EQ(host.sent.at(1).adapter, "a_smi");
    EXPECT_FALSE(transport->localPort()->onePlane);
    host.ports.push_back({.adapter = "b_smi", .guid = 7});
    EXPECT_TRUE(openAdapter({}).value()->localPort()->onePlane);
}

TEST_F(AdapterTest, TimeoutsAndWholeTablesAreReceived)
{
    host.ports = {{.adapter = "mlx5_0"}};
    const auto transport = openAdapter({}).value();
    host.deliver(std::vector<std::uint8_t>(24), ETIMEDOUT);
    host.deliver(std::vector<std::uint8_t>(100000, 7));
    EXPECT_TRUE(transport->receive(Time::max()).value().value().timedOut);
    const Packet table = transport->receive(Time::min()).value().value();
    EXPECT_EQ(std::ranges::count(table.bytes, 7), 100000);
    EXPECT_FALSE(transport->receive(transport->now()).value());
}

TEST_F(AdapterTest, WhatIbsimsLibraryMakesUpAtTheEndOfAReplyIsBlanked)
{
    host.ports = {{.adapter = "ibsim0"}};
    const auto transport = openAdapter({}).value();
    host.deliver(std::vector<std::uint8_t>(256, 7));
    EXPECT_EQ(std::ranges::count(transport->receive(Time::max()).value().value().bytes, 7), 224);
}

TEST_F(AdapterTest, IbsimsAdapterCanBeOpenedAgainAfterAFailureOrAClose)
{
    host.ports = {{.adapter = "ibsim0", .openError = EACCES}};
    EXPECT_FALSE(openAdapter({}));
    host.ports[0].openError = 0;
    EXPECT_TRUE(openAdapter({}));
    EXPECT_TRUE(openAdapter({}));
}

TEST_F(AdapterTest, ARemovedDeviceIsReportedAndOnlyTheSameOneIsReopened)
{
    host.ports = {{.adapter = "mlx5_0"}, {.adapter = "mlx5_1"}};
    const auto transport = openAdapter({}).value();
    host.removeDevice();
    host.ports[0].describable = false;
    EXPECT_EQ(transport->receive(Time::max()).error().kind, ErrorKind::AdapterLost);
    EXPECT_FALSE(transport->reopen());
    host.ports[0].describable = true;
    ASSERT_TRUE(transport->reopen());
    EXPECT_EQ(transport->localPort()->adapter, "mlx5_0");
}

} // namespace
} // namespace ibscope

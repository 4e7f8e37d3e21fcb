// SPDX-License-Identifier: GPL-3.0-or-later
#include "diagnostics/parity.h"
#include "kernelsupport.h"

#include "files/import/fabricfile.h"
#include "mad/adapters.h"
#include "mad/wire.h"
#include "support/topologyshape.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

using Timeouts = OnTestKernel;
using RealManager = OnTestKernel;

void silence(Ibsim& fabric, Guid node)
{
    // All of its PortCounters are lost, and no SMP.
    fabric.console(fmt::format("Error {} 100 {}", fabric.nameOf(node), 0x12));
}

std::multiset<std::string> kindsOfWarnings(const Finished& check)
{
    std::multiset<std::string> kinds;
    const auto report = nlohmann::json::parse(check.out);
    for (const auto& finding : report["findings"]) {
        if (finding["severity"] == "warning" || finding["severity"] == "error")
            kinds.insert(finding["kind"].get<std::string>());
    }
    return kinds;
}

TEST_F(Timeouts, TheKernelHandsBackARequestThatNobodyAnswers)
{
    ManagedIbsim fabric(0);
    silence(fabric, small::gpu001);
    const auto adapter = openAdapter({}).value();
    const auto ask = [&](Lid lid, std::uint32_t id) {
        EXPECT_TRUE(adapter->send({.lid = lid}, encodeRequest({.attributeId = 0x12, .portSelect = 1}, id, 0), 800ms));
        std::optional<Packet> packet;
        EXPECT_TRUE(waitUntil([&] { return (packet = adapter->receive(Time::max()).value()).has_value(); }));
        EXPECT_EQ(transactionIdOf(packet.value().bytes), id);
        return *packet;
    };
    const Time start = adapter->now();
    const Packet unanswered = ask(small::gpu001Lid, 41);
    EXPECT_TRUE(unanswered.timedOut);
    EXPECT_GE(unanswered.time - start, 790ms) << "the kernel counts in ticks of 4 ms";
    const Packet answered = ask(1, 42);
    EXPECT_FALSE(answered.timedOut);
    EXPECT_EQ(answered.bytes.size(), madSize);
}

TEST_F(Timeouts, ASilentNodeIsNamedAndTheOthersAreRead)
{
    ManagedIbsim fabric(4242);
    silence(fabric, small::gpu001);
    const Arguments query = words(fmt::format("perfquery -t 100 {} 1", small::gpu001Lid));
    EXPECT_NE(fabric.run(query).status, 0);
    const Finished ours = fabric.runCli(query);
    EXPECT_EQ(ours.status, 2);
    EXPECT_THAT(ours.err, HasSubstr("no reply to PortCounters from Lid 11 (gpu001 mlx5_0)"));

    const Finished swept = fabric.runCli(words("counters --format csv"));
    EXPECT_EQ(swept.status, 0) << swept.err;
    EXPECT_THAT(swept.out, testing::ContainsRegex(",7,leaf1,0x0002c90000000300,1,spine1,([0-9]*,){8}4242,"));
    // ibsim has the errors in PortCounters alone. They are missing, and not zero.
    EXPECT_THAT(swept.out, testing::ContainsRegex(",1,gpu001 mlx5_0,0x0002c90000000100,2,leaf1,([0-9]*,){8},{12}"));
}

TEST_F(Timeouts, ALateReplyCountsOnlyWithinTheTimeout)
{
    const ServedSimulation slow(words("--simulate fat-tree:4 --frozen --reply-time 150ms --timeout 5"));
    const Finished hasty = slow.runCli(words("perfquery -t 50 1 1"));
    EXPECT_EQ(hasty.status, 2);
    EXPECT_EQ(hasty.out, "");
    const Finished patient = slow.runCli(words("perfquery -t 5000 1 2"));
    EXPECT_EQ(patient.status, 0) << patient.err;
    EXPECT_EQ(printedValue(patient.out, "PortXmitPkts"),
              printedValue(slow.run(words("perfquery -t 5000 1 2")).out, "PortXmitPkts"));
}

constexpr unsigned chainSwitches = 4;
constexpr unsigned chainHostsPerSwitch = 32;

/// Switches in a row, each with its hosts, in ibsim's own form. Programs run on the first host.
std::string chainOfSwitches()
{
    std::string hosts;
    std::string switches;
    for (unsigned leaf = 0; leaf < chainSwitches; ++leaf) {
        switches += fmt::format("Switch 36 \"leaf{}\"\n", leaf);
        for (unsigned port = 1; port <= chainHostsPerSwitch; ++port) {
            hosts += fmt::format("Hca 1 \"host{0}-{1}\"\n[1] \"leaf{0}\"[{1}]\n\n", leaf, port);
            switches += fmt::format("[{1}] \"host{0}-{1}\"[1]\n", leaf, port);
        }
        if (leaf > 0)
            switches += fmt::format("[35] \"leaf{}\"[36]\n", leaf - 1);
        if (leaf + 1 < chainSwitches)
            switches += fmt::format("[36] \"leaf{}\"[35]\n", leaf + 1);
        switches += '\n';
    }
    return hosts + switches;
}

TEST_F(RealManager, WholeTablesComeByRmppAndGiveTheFabricThatIbnetdiscoverFinds)
{
    const ScratchFolder folder;
    Ibsim fabric(folder.write("chain.topo", chainOfSwitches()));
    const TopologyPtr expected = parseFabricText(fabric.run({"ibnetdiscover"}).out).value().topology;
    constexpr std::size_t nodes = chainSwitches * (1 + chainHostsPerSwitch);
    ASSERT_EQ(expected->nodes().size(), nodes);
    const auto differenceBy = [&](const std::string& method) {
        const Finished found = fabric.runCli({"topology", "--format=ibnetdiscover", "--discovery=" + method});
        EXPECT_EQ(found.status, 0) << found.err;
        return differenceBetween(*parseFabricText(found.out).value().topology, *expected);
    };

    const auto before = fabric.adapter().refresh();
    EXPECT_EQ(differenceBy("sa"), "");
    const auto after = fabric.adapter().refresh();
    // A NodeRecord takes 112 bytes and a segment carries 200, so that table alone is longer than RMPP's window of 64.
    EXPECT_GT(after.rmppSegments - before.rmppSegments, nodes * 112 / 200);
    EXPECT_LT(after.requests - before.requests, 20U) << "records were asked for singly";

    EXPECT_EQ(differenceBy("directed"), "");
    EXPECT_THAT(fabric.runCli({"topology", "--format=json"}).out, HasSubstr(R"("subnet_manager": "running")"));
}

TEST_F(RealManager, ALimitedMemberIsToldSoOnce)
{
    const ScratchFolder folder;
    const auto partitions = folder.write("partitions.conf", "Default=0x7fff : ALL=full;\n");
    ManagedIbsim fabric(0, {"--Pconfig", partitions});
    const auto firstPKey = [] { return readFile("/sys/class/infiniband/wire_0/ports/1/pkeys/0"); };
    const Arguments check = words("check --for 3 --interval 0.5 --format json");
    ASSERT_EQ(firstPKey(), "0xffff\n");
    // The fixture has slow links, which are seen without counters.
    std::multiset<std::string> expected = kindsOfWarnings(fabric.runCli(check));
    EXPECT_FALSE(expected.contains("limited-member"));
    EXPECT_FALSE(expected.contains("silent-node"));

    // With no rule for the default partition, opensm makes all others limited members of it.
    folder.write("partitions.conf", "Storage=0x0010 : ALL=full;\n");
    fabric.sweepManager();
    ASSERT_EQ(firstPKey(), "0x7fff\n");
    ASSERT_NE(fabric.run(words("perfquery -t 50 11 1")).status, 0);
    const Finished limited = fabric.runCli(check);
    EXPECT_EQ(limited.status, 1) << limited.err;
    expected.insert("limited-member");
    EXPECT_EQ(kindsOfWarnings(limited), expected);
}

} // namespace
} // namespace ibscope::test

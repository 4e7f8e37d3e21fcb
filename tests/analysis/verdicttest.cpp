// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"
#include "support/ibsim.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using Outcome = Verdict::Outcome;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Three leaves with three hosts on ports 1 to 3 and uplinks on 4 and 5.
SimulatedFabric verdictTree()
{
    return SimulatedFabric(sim::FatTree{.leaves = 3, .spines = 2, .hostsPerLeaf = 3, .rate = {4, LinkSpeed::Hdr}});
}

std::vector<std::string> kindsIn(const Findings& findings)
{
    std::vector<std::string> kinds;
    std::ranges::transform(findings, std::back_inserter(kinds), &Finding::kind);
    return kinds;
}

class VerdictTest : public testing::Test {
protected:
    Outcome outcome() const { return watched.analyzer.verdict().outcome(); }
    std::vector<std::string> warnings() const { return kindsIn(watched.findings()); }

    WatchedFabric watched{verdictTree()};
    SimulatedFabric& fabric = watched.fabric;
    PortId uplink = fabric.port("leaf02", 4);
    PortId host = fabric.port("node0005");
};

TEST_F(VerdictTest, HealthTakesTenSecondsToSeeAndAgainAfterABaseline)
{
    watched.watch(5s);
    EXPECT_EQ(outcome(), Outcome::Incomplete);
    EXPECT_THAT(watched.analyzer.verdict().gaps(), ElementsAre(HasSubstr("too short")));
    watched.watch(7s);
    EXPECT_EQ(outcome(), Outcome::Healthy);
    watched.analyzer.setBaseline();
    watched.watch(5s);
    EXPECT_EQ(outcome(), Outcome::Incomplete);
}

TEST_F(VerdictTest, ThisHostsOwnLinkIsBlamedAndNoOtherNode)
{
    watched.watch(12s);
    fabric.apply(sim::Unplug{fabric.port("node0001")});
    watched.watch(3min);
    EXPECT_EQ(outcome(), Outcome::Blind);
    ASSERT_THAT(warnings(), ElementsAre("local-port-down"));
    EXPECT_EQ(watched.everRaised().size(), 1U);
    fabric.apply(sim::Plug{fabric.port("node0001"), {}});
    watched.watch(2min);
    EXPECT_EQ(outcome(), Outcome::Healthy);
    EXPECT_EQ(watched.everRaised().size(), 1U);
}

TEST_F(VerdictTest, ALostAdapterEndsTheAllClear)
{
    watched.watch(12s);
    fabric.apply(sim::LoseAdapter{});
    watched.watch(3s);
    EXPECT_EQ(outcome(), Outcome::Blind);
    fabric.apply(sim::LoseAdapter{false});
    watched.watch(10s);
    EXPECT_EQ(outcome(), Outcome::Healthy);
}

TEST_F(VerdictTest, AnAnswerFromThisHostAloneIsNoFabric)
{
    watched.watch(12s);
    constexpr std::size_t managementClass = 1;
    fabric.apply(sim::Intercept{[own = fabric.node("node0001")](Guid node, MadBytes& reply) {
        return node == own || reply[managementClass] != 0x04;
    }});
    watched.watch(20s);
    EXPECT_EQ(watched.analyzer.verdict().coverage.portsAnswered, 1U);
    EXPECT_EQ(outcome(), Outcome::Blind);
}

TEST_F(VerdictTest, ALimitedMemberIsOneFinding)
{
    fabric.apply(sim::LimitedMember{});
    watched.watch(20s);
    EXPECT_THAT(warnings(), ElementsAre("limited-member"));
}

TEST_F(VerdictTest, SoIsOneThatSeesTheFabricThroughTheAdministrator)
{
    fabric.apply(sim::VirtualFunction{});
    fabric.apply(sim::LimitedMember{});
    watched.watch(20s);
    EXPECT_THAT(warnings(), ElementsAre("limited-member"));
}

TEST_F(VerdictTest, LinkDownsInTheLastSweepAreJudgedAtTheEnd)
{
    watched.watch(10s + 100ms);
    fabric.apply(sim::Flap{uplink, 300ms, 100ms, 2});
    watched.watch(1100ms);
    EXPECT_NE(outcome(), Outcome::Healthy);
    watched.analyzer.finish();
    EXPECT_THAT(warnings(), ElementsAre("flapping-link"));
}

TEST(SlowSweeps, TwoOfThemShowALinkThatFlaps)
{
    for (const char* node : {"leaf02", "node0005"}) {
        WatchedFabric watched(verdictTree(), {}, 10s);
        watched.watch(1s);
        watched.fabric.apply(sim::Flap{watched.fabric.port(node, node[0] == 'l' ? 4 : 1), 500ms, 100ms, 0});
        watched.watch(13s);
        EXPECT_THAT(kindsIn(watched.findings()), Contains("flapping-link")) << node;
    }
}

TEST_F(VerdictTest, ClearsDoNotPassFlapsOffAsReboots)
{
    fabric.startJobs(0.5);
    watched.watch(12s);
    for (int round = 0; round < 4; ++round) {
        fabric.apply(sim::Flap{uplink, 1s, 100ms, 1});
        fabric.scheduleIn(200ms, sim::ClearCounters{uplink, {}});
        watched.watch(40s);
    }
    EXPECT_THAT(warnings(), Contains("flapping-link"));
}

TEST_F(VerdictTest, AClearElsewhereHoldsNoErrorsBack)
{
    const PortId cleared = fabric.port("leaf01", 4);
    fabric.apply(sim::SetCounter{cleared, Counter::SymbolErrors, 7});
    watched.watch(2500ms);
    fabric.apply(sim::ClearCounters{cleared, {}});
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 400});
    watched.watch(1s);
    ASSERT_THAT(warnings(), ElementsAre("bad-cable"));
    EXPECT_THAT(watched.findings()[0].evidence, Contains(HasSubstr("grew by 400 in")));
}

TEST_F(VerdictTest, ACounterThatFallsHasCountedAllThatItHolds)
{
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 40'000});
    watched.watch(2500ms);
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 20'000});
    watched.watch(3s);
    ASSERT_THAT(warnings(), ElementsAre("bad-cable"));
    EXPECT_THAT(watched.findings()[0].evidence, Contains(HasSubstr("grew by at least 20000 in")));
}

TEST_F(VerdictTest, AFewErrorsAreNoAllClearUntilTheirRateIsKnown)
{
    watched.watch(12s);
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 2});
    watched.watch(30s);
    EXPECT_EQ(outcome(), Outcome::Incomplete);
    // Two errors in the 212.5 Gb/s of 4xHDR are under 1e-13 after 94 s.
    watched.watch(70s);
    EXPECT_EQ(outcome(), Outcome::Healthy);
}

TEST(Fading, OnlyTimeThatWasSeenToBeCleanCounts)
{
    WatchedFabric watched(verdictTree(), {}, 10s);
    const PortId port = watched.fabric.port("node0005");
    watched.watch(15s);
    watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 20});
    watched.watch(20s);
    watched.fabric.advance(2h);
    watched.fabric.apply(sim::ClearCounters{port, {}});
    watched.watch(50min);
    EXPECT_THAT(kindsIn(watched.findings()), ElementsAre("bad-cable"));
    watched.watch(11min);
    EXPECT_THAT(watched.findings(), IsEmpty());
}

TEST_F(VerdictTest, ABaselineForOneCableLeavesTheOthers)
{
    watched.watch(3s);
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 5000});
    fabric.apply(sim::SetCounter{host, Counter::SymbolErrors, 5000});
    watched.watch(3s);
    ASSERT_THAT(warnings(), ElementsAre("bad-cable", "bad-cable"));
    watched.analyzer.setBaseline(watched.topology().findPort(fabric.peerOf(uplink)).value());
    watched.watch(3s);
    ASSERT_THAT(warnings(), ElementsAre("bad-cable"));
    EXPECT_THAT(watched.idsOf(watched.findings()[0].ports), Contains(host));
}

TEST_F(VerdictTest, ASilenceIsNoAllClearAndItsWarningEndsWithIt)
{
    watched.watch(12s);
    fabric.apply(sim::SetMadBehaviour{.node = host.node, .silent = true});
    watched.watch(3s);
    EXPECT_EQ(outcome(), Outcome::Incomplete);
    watched.watch(1min);
    EXPECT_THAT(warnings(), ElementsAre("silent-node"));
    fabric.apply(sim::SetMadBehaviour{.node = host.node});
    watched.watch(7s);
    EXPECT_EQ(outcome(), Outcome::Healthy);
}

TEST_F(VerdictTest, OneSilentPortOfASwitchIsAWarning)
{
    constexpr std::size_t managementClass = 1;
    constexpr std::size_t portSelect = 65;
    fabric.apply(sim::Intercept{[this](Guid node, MadBytes& reply) {
        return node != uplink.node || reply[managementClass] != 0x04 || reply[portSelect] != uplink.number;
    }});
    watched.watch(20s);
    ASSERT_THAT(warnings(), ElementsAre("silent-node"));
    EXPECT_THAT(watched.idsOf(watched.findings()[0].ports), ElementsAre(uplink));
}

TEST(DownPorts, ErrorsMakeOneAWarningAndPastTrafficANote)
{
    SimulatedFabric fabric = verdictTree();
    const PortId dead = fabric.port("leaf02", 1);
    const PortId flapped = fabric.port("leaf02", 2);
    fabric.apply(sim::SetCounter{dead, Counter::SymbolErrors, 5000});
    fabric.apply(sim::SetCounter{flapped, Counter::LinkDowned, 30});
    for (const PortId off : {fabric.port("leaf03", 1), fabric.port("leaf03", 2)}) {
        fabric.apply(sim::SetCounter{off, Counter::RcvPkts, 1'000'000});
        fabric.apply(sim::SetCounter{off, Counter::SymbolErrors, 12});
        fabric.apply(sim::Unplug{off});
    }
    fabric.apply(sim::Unplug{dead});
    fabric.apply(sim::Unplug{flapped});
    WatchedFabric watched(fabric);
    watched.watch(30s);
    const Findings findings = watched.findings(Severity::Info);
    ASSERT_THAT(kindsIn(findings), ElementsAre("down-port", "down-port", "unused-ports"));
    EXPECT_THAT(watched.idsOf(findings[0].ports), ElementsAre(dead));
    EXPECT_THAT(watched.idsOf(findings[1].ports), ElementsAre(flapped));
    EXPECT_EQ(findings[2].severity, Severity::Info);
    EXPECT_EQ(findings[2].ports.size(), 2U);
}

TEST(OldTotals, StayOverTheirThresholdWhenTheyGrowALittleOrTheLinkDrops)
{
    WatchedFabric watched(verdictTree(), {.growth = {{Counter::SymbolErrors, 10}}});
    const PortId port = watched.fabric.port("leaf02", 1);
    watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 500});
    watched.watch(3s);
    watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 502});
    watched.watch(3s);
    EXPECT_THAT(kindsIn(watched.findings()), ElementsAre("old-errors"));
    watched.fabric.apply(sim::Unplug{port});
    watched.watch(10s);
    EXPECT_THAT(kindsIn(watched.findings()), ElementsAre("old-errors"));
}

nlohmann::json coverageOfCheck(const Arguments& arguments, int status)
{
    const Finished finished = runCli(joined({"check", "--format", "json"}, arguments));
    EXPECT_EQ(finished.status, status) << finished.err;
    return nlohmann::json::parse(finished.out).at("coverage");
}

TEST(CheckCoverage, TheDefaultWatchIsTenSecondsAndFourSweepsAndForIsNeverExtended)
{
    const auto watchOf = [](const Arguments& options) {
        const auto coverage = coverageOfCheck(joined({"--simulate", "fat-tree:16", "--fast"}, options), 0);
        return std::pair(std::lround(coverage.at("watched_s").get<double>()),
                         coverage.at("outcome").get<std::string>());
    };
    EXPECT_THAT(watchOf({}), testing::Pair(10, "healthy"));
    EXPECT_THAT(watchOf({"--interval", "10"}), testing::Pair(30, "healthy"));
    EXPECT_THAT(watchOf({"--for", "3"}), testing::Pair(3, "incomplete"));
    EXPECT_THAT(watchOf({"--for", "15", "--interval", "10"}), testing::Pair(10, "incomplete"));
    EXPECT_THAT(watchOf({"--for", "5", "--interval", "10"}), testing::Pair(0, "incomplete"));
}

TEST(CheckCoverage, AFileThatIsCutShortIsNoAllClear)
{
    const ScratchFolder folder;
    const std::string whole = readFile(smallTopologyPath());
    const auto coverage = coverageOfCheck({"--open", folder.write("cut.topo", whole.substr(0, whole.size() / 3))}, 2);
    EXPECT_EQ(coverage.at("outcome"), "blind");
    EXPECT_GT(coverage.at("unread_lines"), 0);
    EXPECT_EQ(coverage.at("counters"), false);
}

TEST(CheckCoverage, ThisHostsCableOutExitsWithTwo)
{
    Ibsim sim;
    const Finished seen = sim.run({"ibstat", "-p"});
    const auto before = readFabricFile(smallTopologyPath()).value().topology;
    const Guid portGuid = parseUnsigned(trimmed(seen.out.substr(0, seen.out.find('\n')))).value();
    const auto own = std::ranges::find(before->ports(), portGuid, &Port::guid);
    ASSERT_NE(own, before->ports().end()) << seen.out;
    sim.unlink(before->idOf(own->peer));
    const Finished finished = sim.runCli({"check", "--for", "0"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("own link is down"));
}

TEST(CheckCoverage, ADeadCableIsFoundAsIbqueryerrorsFindsIt)
{
    Ibsim sim;
    const PortId port{0x0002c90000000100, 2};
    sim.setCounter(port, "PortCounters.SymbolErrorCounter", 65535);
    sim.setCounter(port, "PortCounters.LinkDownedCounter", 30);
    sim.unlink(port);
    const std::string thresholds = sim.folder().write("thresholds", "SymbolErrorCounter=10\nLinkDownedCounter=10\n");
    ASSERT_THAT(sim.run({"ibqueryerrors", "--threshold-file", thresholds}).out,
                HasSubstr("0x2c90000000100 port 2: [SymbolErrorCounter == 65535]"));
    const Finished finished = sim.runCli({"check", "--for", "0", "--thresholds", thresholds});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, HasSubstr("[warning] leaf1 port 2 is down"));
    EXPECT_THAT(finished.out, HasSubstr("SymbolErrorCounter 65535 or more, LinkDownedCounter 30."));
}

} // namespace
} // namespace ibscope::test

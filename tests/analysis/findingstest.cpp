// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/faultcases.h"
#include "support/paths.h"

#include <gmock/gmock.h>

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

namespace ibscope::test {
namespace {

/// Three leaves with three hosts on ports 1 to 3 and uplinks on 4 and 5, at 4xEDR: 103.125 Gb/s on the wire.
SimulatedFabric smallEdrTree()
{
    return SimulatedFabric(sim::FatTree{.leaves = 3,
                                        .spines = 2,
                                        .hostsPerLeaf = 3,
                                        .rate = {4, LinkSpeed::Edr},
                                        .switches = sim::Device::Quantum,
                                        .adapters = sim::Device::ConnectX6});
}

std::vector<std::string> kindsOf(const Findings& findings)
{
    std::vector<std::string> kinds;
    for (const Finding& finding : findings)
        kinds.push_back(finding.kind);
    return kinds;
}

class FindingsTest : public testing::Test {
protected:
    Finding only(Severity least = Severity::Warning)
    {
        const Findings findings = watched.findings(least);
        EXPECT_EQ(findings.size(), 1U) << testing::PrintToString(kindsOf(findings));
        return findings.at(0);
    }

    WatchedFabric watched{smallEdrTree()};
    SimulatedFabric& fabric = watched.fabric;
    PortId uplink = fabric.port("leaf02", 4);
    PortId host = fabric.port("node0005");
};

TEST(SlowLinks, LostLanesShowWhereTheSpeedCannotBeKnown)
{
    SimulatedFabric fabric = smallEdrTree();
    fabric.apply(sim::VirtualFunction{});
    fabric.apply(sim::SetLinkRate{fabric.port("leaf02", 4), {1, LinkSpeed::Fdr10}});
    WatchedFabric throughAdministrator(std::move(fabric));
    throughAdministrator.watch(20s);
    const Findings findings = throughAdministrator.findings();
    ASSERT_THAT(kindsOf(findings), Contains("slow-link"));
    EXPECT_THAT(findings.front().summary, HasSubstr("runs at 1x? instead of 4xEDR"));
}

TEST_F(FindingsTest, ABadCableIsOneFindingWithBothEndsAndItsVictims)
{
    const PortId sender = fabric.port("node0002");
    const PortId entry = fabric.peerOf(sender);
    fabric.apply(sim::SetFlow{1, sender, host, 50e9});
    fabric.apply(sim::GrowCounter{entry, Counter::RcvErrors, 103.125});
    fabric.apply(sim::GrowCounter{sender, Counter::SymbolErrors, 5});
    watched.watch(20s);

    const Finding finding = only(Severity::Info);
    EXPECT_EQ(finding.kind, "bad-cable");
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_THAT(watched.idsOf(finding.ports), UnorderedElementsAre(entry, sender));
    EXPECT_THAT(watched.idsOf(finding.victims), AllOf(Contains(host), testing::SizeIs(3)));
    EXPECT_THAT(finding.evidence, Contains(HasSubstr("1.0e-09")));
    EXPECT_THAT(finding.ticketLine,
                AllOf(HasSubstr(formatGuid(entry.node)), HasSubstr(formatGuid(sender.node)), Not(HasSubstr("\n"))));
    EXPECT_EQ(watched.everRaised().size(), 1U);
}

TEST(BitErrorRate, TheSameErrorsAreWorseOnALinkThatIsHeldToMore)
{
    // One error in 200 s is 4.8e-14 at 4xEDR, whose limit is 1e-12, and 1.2e-14 at 4xNDR, which warns from 5e-15.
    for (const LinkSpeed speed : {LinkSpeed::Edr, LinkSpeed::Ndr}) {
        WatchedFabric watched(SimulatedFabric(sim::FatTree{.rate = {4, speed}}), {}, 10s);
        watched.fabric.apply(sim::GrowCounter{watched.fabric.port("leaf01", 3), Counter::SymbolErrors, 0.005});
        watched.watch(125min);
        const Findings findings = watched.findings(Severity::Info);
        ASSERT_THAT(kindsOf(findings), ElementsAre("bad-cable"));
        EXPECT_EQ(findings[0].severity, speed == LinkSpeed::Ndr ? Severity::Warning : Severity::Info);
    }
}

TEST_F(FindingsTest, NewErrorsOutrankOldTotalsAndAMissingManager)
{
    fabric.apply(sim::SetCounter{fabric.port("leaf01", 4), Counter::SymbolErrors, 60000});
    fabric.apply(sim::GrowCounter{uplink, Counter::SymbolErrors, 2});
    fabric.apply(sim::RunManager{false});
    watched.watch(10s);
    EXPECT_THAT(kindsOf(watched.findings(Severity::Info)), ElementsAre("bad-cable", "no-subnet-manager", "old-errors"));
}

TEST(FindingAge, AFindingKeepsItsIdFadesAndGoes)
{
    WatchedFabric watched(SimulatedFabric(sim::FatTree{.spines = 1, .hostsPerLeaf = 1, .rate = {4, LinkSpeed::Edr}}),
                          {}, 60s);
    const PortId port = watched.fabric.port("leaf01", 2);
    watched.watch(90s);
    watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 100});
    watched.watch(2min);
    const Finding fresh = watched.findings().at(0);
    EXPECT_EQ(fresh.severity, Severity::Error);

    watched.watch(20min);
    EXPECT_EQ(watched.findings().at(0).severity, Severity::Warning);
    EXPECT_EQ(watched.findings().at(0).id, fresh.id);
    EXPECT_EQ(watched.findings().at(0).since, fresh.since);
    watched.watch(3h);
    EXPECT_THAT(watched.findings(), IsEmpty());
    watched.watch(22h);
    EXPECT_THAT(kindsOf(watched.findings(Severity::Info)), ElementsAre("old-errors"));
}

TEST_F(FindingsTest, ABaselineForgetsWhatHasStopped)
{
    fabric.apply(sim::GrowCounter{uplink, Counter::SymbolErrors, 50});
    watched.watch(5s);
    fabric.apply(sim::GrowCounter{uplink, Counter::SymbolErrors, 0});
    watched.watch(3s);
    EXPECT_EQ(only().kind, "bad-cable");
    watched.analyzer.setBaseline();
    watched.watch(5s);
    EXPECT_THAT(watched.findings(), IsEmpty());
}

TEST(Thresholds, GrowthUpToAThresholdIsNotReported)
{
    WatchedFabric watched(smallEdrTree(), {.growth = {{Counter::SymbolErrors, 500}}});
    const PortId port = watched.fabric.port("leaf01", 4);
    watched.watch(3s);
    watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 500});
    watched.watch(3s);
    EXPECT_THAT(watched.findings(Severity::Info), IsEmpty());
    watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 501});
    watched.watch(3s);
    EXPECT_THAT(kindsOf(watched.findings()), ElementsAre("bad-cable"));
}

TEST(Thresholds, TheFileIsReadAsPeopleWriteItOrRefusedByLine)
{
    const ScratchFolder folder;
    const auto read = [&](std::string_view text) { return readErrorThresholds(folder.write("thresholds", text)); };
    EXPECT_EQ(read("\xef\xbb\xbf# note\r\n\r\n SymbolErrorCounter = 10 # why\r\n#PortRcvErrors=1\r\nportxmitwait=0x10")
                  .value(),
              (ErrorThresholds{.growth = {{Counter::SymbolErrors, 10}, {Counter::XmitWait, 16}}}));
    EXPECT_THAT(read("\nSymbolErrors=1").error().message, AllOf(HasSubstr("line 2"), HasSubstr("SymbolErrors")));
    EXPECT_THAT(read("SymbolErrorCounter=-1").error().message, HasSubstr("line 1"));
    EXPECT_THAT(read("SymbolErrorCounter").error().message, HasSubstr("line 1"));
    EXPECT_FALSE(readErrorThresholds(folder.path() / "missing"));

    EXPECT_THAT(
        read("wait_share>1\nWAIT_SHARE > 0.25\nPortXmitData_bytes_per_s<-1e3").value().limits,
        ElementsAre(MetricLimit{"wait_share", false, 0.25}, MetricLimit{"PortXmitData_bytes_per_s", true, -1000}));
    EXPECT_THAT(read("waiting>1").error().message, AllOf(HasSubstr("line 1"), HasSubstr("waiting")));
    for (const char* line : {"wait_share>", "wait_share>nan", "wait_share>=1", "wait_share>1%", "wait_share=1"})
        EXPECT_THAT(read(line).error().message, HasSubstr("line 1")) << line;
}

TEST(Thresholds, AnyMetricBeyondItsLimitIsAFinding)
{
    WatchedFabric watched(smallEdrTree(), {.limits = {{"PortRcvSwitchRelayErrors_since_baseline", false, 40},
                                                      {"SwitchCongestionSetting.Packet_Size", false, 200},
                                                      {"CongestionControlTable.CCTI_Limit", false, 1e6}}});
    const PortId port = watched.fabric.port("leaf01", 4);
    const PortId endport = watched.fabric.port("leaf02", 0);
    watched.fabric.apply(sim::SetField{endport, AttributeId::SwitchCongestionSetting, "Packet_Size", 201});
    const auto portsBeyond = [&] {
        std::vector<PortIndex> ports;
        for (const Finding& finding : watched.findings()) {
            if (finding.kind == "threshold")
                ports.insert(ports.end(), finding.ports.begin(), finding.ports.end());
        }
        return watched.idsOf(ports);
    };
    watched.watch(3s);
    watched.fabric.apply(sim::SetCounter{port, Counter::RcvSwitchRelayErrors, 40});
    watched.watch(3s);
    EXPECT_THAT(portsBeyond(), ElementsAre(endport));
    watched.fabric.apply(sim::SetCounter{port, Counter::RcvSwitchRelayErrors, 41});
    watched.watch(3s);
    EXPECT_THAT(portsBeyond(), testing::UnorderedElementsAre(endport, port));
    watched.analyzer.setBaseline();
    watched.watch(3s);
    EXPECT_THAT(portsBeyond(), ElementsAre(endport));
}

TEST(Thresholds, ALimitThatNoPortHasAValueForSaysSo)
{
    Analyzer analyzer({.limits = {{"PortSLRcvFECN_sum", false, 0}}});
    auto topology = std::make_shared<Topology>();
    topology->addNode(0x10, NodeType::Switch, 2);
    analyzer.observe(std::make_shared<const Sweep>(Sweep{.topology = topology, .ports = std::vector<PortSample>(3)}));
    analyzer.finish();
    EXPECT_THAT(analyzer.findings(),
                testing::Contains(testing::Field(&Finding::summary, HasSubstr("was not checked"))));
}

TEST_F(FindingsTest, FlapsBetweenTwoSweepsAreCounted)
{
    watched.watch(3s);
    fabric.scheduleIn(200ms, sim::Flap{host, 10s, 100ms, 3});
    watched.watch(40s);
    EXPECT_EQ(only().kind, "flapping-link");
    EXPECT_THAT(only().evidence, Contains(testing::EndsWith(": 3.")));
}

TEST_F(FindingsTest, RebootsAreNoFlaps)
{
    fabric.startJobs(0.6);
    for (const auto downFor : {1s, 20s, 100s}) {
        watched.watch(45s);
        fabric.apply(sim::Reboot{host.node, downFor});
        watched.watch(downFor);
    }
    watched.watch(70s);
    EXPECT_THAT(watched.everRaised(), IsEmpty());
    EXPECT_THAT(kindsOf(watched.findings(Severity::Info)), ElementsAre("reboots"));
}

TEST_F(FindingsTest, ClearsAndSwappedLidsRaiseNothing)
{
    const PortId other = fabric.port("node0008");
    fabric.startJobs(0.5);
    fabric.apply(sim::SetCounter{host, Counter::SymbolErrors, 40000});
    fabric.apply(sim::SetCounter{host, Counter::LinkDowned, 30});
    fabric.apply(sim::SetCounter{uplink, Counter::RcvErrors, 900});
    watched.watch(10s);
    fabric.apply(sim::SwapLids{host, other});
    fabric.apply(sim::ClearCounters{uplink, {}});
    watched.watch(130s);
    EXPECT_THAT(watched.everRaised(), IsEmpty());
}

TEST_F(FindingsTest, AnUnpluggedUplinkIsNamedUntilItIsBack)
{
    watched.watch(3s);
    fabric.apply(sim::Unplug{uplink});
    watched.watch(5s);
    EXPECT_EQ(only().kind, "link-down");
    EXPECT_THAT(watched.idsOf(only().ports), UnorderedElementsAre(uplink, fabric.peerOf(uplink)));
    fabric.apply(sim::Plug{uplink, {}});
    watched.watch(70s);
    EXPECT_THAT(watched.findings(), IsEmpty());
}

TEST_F(FindingsTest, ALostSwitchIsOneFindingWithItsHostsAsVictims)
{
    watched.watch(3s);
    fabric.apply(sim::Reboot{uplink.node, 1h});
    watched.watch(70s);
    EXPECT_EQ(only().kind, "missing-switch");
    EXPECT_THAT(watched.idsOf(only().victims),
                UnorderedElementsAre(fabric.port("node0004"), host, fabric.port("node0006")));
}

TEST_F(FindingsTest, DiscardsComeWithTheCauseThatIsGrowing)
{
    fabric.apply(sim::SetField{uplink, AttributeId::PortXmitDiscardDetails, "PortInactiveDiscards", 5000, 0});
    fabric.apply(sim::Discard{uplink, sim::DiscardCause::HeadOfQueue, 20});
    watched.watch(10s);
    EXPECT_THAT(only().summary, AllOf(HasSubstr("leaf02 port 4"), HasSubstr("takes no data")));
}

TEST_F(FindingsTest, TheVictimsOfAnIncastAreListedUnderIt)
{
    const std::vector senders{fabric.port("node0002"), fabric.port("node0003"), fabric.port("node0007"),
                              fabric.port("node0008")};
    fabric.apply(sim::Incast{host, senders});
    watched.watch(15s);
    const Finding finding = only();
    EXPECT_EQ(finding.kind, "incast");
    EXPECT_THAT(watched.idsOf(finding.ports), ElementsAre(fabric.peerOf(host), host));
    EXPECT_THAT(watched.idsOf(finding.victims), testing::IsSupersetOf(senders));
    EXPECT_THAT(finding.evidence, Contains(HasSubstr("inference")));

    fabric.apply(sim::Incast{host, {}});
    watched.watch(20s);
    EXPECT_EQ(only().id, finding.id);
    watched.watch(30s);
    EXPECT_THAT(watched.findings(), IsEmpty());
}

TEST_F(FindingsTest, AFullLinkThatHoldsNobodyUpIsNoCongestion)
{
    fabric.apply(sim::SetFlow{1, fabric.port("node0002"), host, 100e9});
    watched.watch(20s);
    EXPECT_THAT(watched.everRaised(), IsEmpty());
    EXPECT_THAT(kindsOf(watched.findings(Severity::Info)), Contains("uneven-load"));
}

TEST(ManyFindings, TheRestOfAKindAreCountedInOne)
{
    WatchedFabric watched(SimulatedFabric(sim::FatTree{.leaves = 2, .spines = 1, .hostsPerLeaf = 4}));
    for (std::uint8_t port = 1; port <= 4; ++port)
        watched.fabric.apply(
            sim::GrowCounter{watched.fabric.port("leaf02", port), Counter::SymbolErrors, 10.0 * (1 << 2 * port)});
    watched.watch(5s);
    const Findings findings = watched.analyzer.findings(1);
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_THAT(findings[0].summary, HasSubstr("leaf02 port 4"));
    EXPECT_THAT(findings[1].summary, HasSubstr("not listed: 3"));
}

class InjectedFault : public testing::TestWithParam<std::string_view> {};

TEST_P(InjectedFault, IsTheFirstFinding)
{
    const FaultVerdict verdict = judgeFaultCase(makeFaultCase(GetParam(), 3));
    EXPECT_TRUE(verdict.named) << verdict.firstFinding;
}

INSTANTIATE_TEST_SUITE_P(OnABusyFabric, InjectedFault, testing::ValuesIn(faultNames().begin(), faultNames().end()));

TEST(HealthyFabric, RaisesNoWarningWhileHostsReboot)
{
    EXPECT_THAT(judgeFaultCase(makeFaultCase({}, 77)).raised, IsEmpty());
}

} // namespace
} // namespace ibscope::test

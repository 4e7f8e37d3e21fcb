// SPDX-License-Identifier: GPL-3.0-or-later
#include "exploration.h"

namespace ibscope::test {
namespace {

constexpr std::uint64_t someManagementKey = 0x1122334455667788;

TEST(Administrator, IsUsedOnAVirtualFunctionAndGivesWholeTables)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 8, .spines = 4, .hostsPerLeaf = 8}));
    run.fabric.apply(sim::VirtualFunction{});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.fabric.statistics().smps, 0U);
    EXPECT_EQ(run.fabric.statistics().administration, 6U) << "ClassPortInfo and five tables";
}

TEST(Administrator, IsUsedUnderAnUnknownKeyAndThenNoMoreSmpsAreSent)
{
    for (const bool localToo : {true, false}) {
        Exploration run;
        run.fabric.apply(sim::Protect{.managementKey = someManagementKey});
        if (!localToo)
            run.fabric.apply(sim::Protect{.node = run.fabric.node("node0001")});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "");
        EXPECT_LE(run.fabric.statistics().keyViolations, 3U);

        run.fabric.resetStatistics();
        ASSERT_TRUE(run.survey(Priority::Background));
        ASSERT_TRUE(run.recheck(run.port("leaf02")));
        ASSERT_TRUE(run.confirmLid(run.port("leaf02", 0)));
        EXPECT_EQ(run.fabric.statistics().smps, 0U);
    }
}

TEST(Administrator, IsUsedSoonWhenAllHostsIgnoreSmps)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 16, .spines = 2, .hostsPerLeaf = 16}));
    const Topology truth = run.fabric.topology();
    for (const Node& node : truth.nodes()) {
        if (!node.isSwitch() && node.guid != truth.nodeOf(truth.localPort).guid)
            run.fabric.apply(sim::Protect{.node = node.guid, .managementKey = someManagementKey});
    }
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_LE(run.fabric.statistics().keyViolations, 64U);
}

TEST(Administrator, IsNotNeededWithTheKey)
{
    Exploration run(SimulatedFabric(fourLeaves), DiscoveryMethod::DirectedRoute, {.management = {someManagementKey}});
    run.fabric.apply(sim::Protect{.managementKey = someManagementKey});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.fabric.statistics().keyViolations, 0U);
}

TEST(Administrator, GivesThePathThatCountersNeed)
{
    Exploration run;
    run.fabric.apply(sim::VirtualFunction{});
    run.fabric.apply(sim::RequirePath{.serviceLevel = 3, .pKey = 0x8001, .globalRoute = true});
    ASSERT_TRUE(run.survey());
    for (const PortIndex endport : {run.port("leaf03", 0), run.port("node0012")}) {
        const Address address = run.explorer.addressOf(endport);
        EXPECT_EQ(address.serviceLevel, 3);
        EXPECT_EQ(address.pKey, 0x8001);
        Outcome outcome = Outcome::NotSent;
        run.engine.submit(
            {.attributeId = 0x12, .address = address, .portGuid = run.topology().port(endport).guid, .portSelect = 1},
            [&](const MadReply& reply) { outcome = reply.outcome; });
        ASSERT_TRUE(run.engine.drain());
        EXPECT_EQ(outcome, Outcome::Answered);
    }
}

/// Passes everything on, except what a test alters.
class AlteredTransport : public Transport {
public:
    explicit AlteredTransport(std::unique_ptr<Transport> inner) : m_inner(std::move(inner)) {}

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        MadBytes changed = mad;
        alterRequest(changed);
        return m_inner->send(address, changed, timeout);
    }

    Result<LocalPort> localPort() override { return m_inner->localPort().map(alterPort); }
    Time now() override { return m_inner->now(); }
    Result<std::optional<Packet>> receive(Time deadline) override { return m_inner->receive(deadline); }
    Result<void> reopen() override { return m_inner->reopen(); }
    void sleepUntil(Time time) override { m_inner->sleepUntil(time); }

    std::function<void(MadBytes&)> alterRequest = [](MadBytes&) {};
    std::function<LocalPort(LocalPort)> alterPort = std::identity();

private:
    std::unique_ptr<Transport> m_inner;
};

Topology surveyThrough(Transport& transport, DiscoveryMethod method)
{
    Engine engine(transport);
    Explorer explorer(engine, method);
    explorer.survey(Priority::Normal, [](const Result<void>& result) { EXPECT_TRUE(result); });
    EXPECT_TRUE(engine.drain());
    return explorer.topology();
}

/// No table of PortInfoRecords, and no single record for any port from 2 up.
void withholdPortRecords(MadBytes& mad)
{
    if (mad[1] == 0x03 && mad[17] == 0x12 && (mad[3] == 0x12 || mad[58] >= 2)) {
        mad[55] |= 1;
        mad[56] = 0xbf;
    }
}

/// Two of its spines, with 64 links each, and 20 of its hosts ignore SMPs.
SimulatedFabric partlySilentFabric()
{
    SimulatedFabric fabric(sim::FatTree{.leaves = 64, .spines = 32, .hostsPerLeaf = 32});
    for (const char* spine : {"spine07", "spine20"})
        fabric.apply(sim::SetMadBehaviour{.node = fabric.node(spine), .silentToSmps = true});
    for (int host = 100; host <= 2000; host += 100)
        fabric.apply(sim::SetMadBehaviour{.node = fabric.node(fmt::format("node{:04}", host)), .silentToSmps = true});
    return fabric;
}

TEST(Administrator, FinishesAFirstSurveyThatManySilentLinksWouldHoldUp)
{
    Exploration run(partlySilentFabric());
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_LE(run.engine.counts().timeouts, 12U + 12) << "the limit, and the visits that were under way";
    EXPECT_EQ(run.fabric.statistics().mostSmpsInFlight, 4U);

    run.fabric.resetStatistics();
    run.forgetEvents();
    ASSERT_TRUE(run.survey(Priority::Background));
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.events.size(), 0U);
    EXPECT_EQ(run.fabric.statistics().administration, 1U) << "back to SMPs, and one question whether it runs";
}

TEST(Administrator, SmpsFinishTheSurveyWhereItIsDeadOrHidesNodes)
{
    const auto hideLinks = [](MadBytes& mad) {
        withholdPortRecords(mad);
        if (mad[1] == 0x03 && mad[17] == 0x20) {
            mad[55] |= 1;
            mad[56] = 0xbf;
        }
    };
    for (const bool dead : {true, false}) {
        SimulatedFabric fabric(sim::FatTree{.leaves = 16, .spines = 4, .hostsPerLeaf = 4});
        fabric.apply(sim::SetMadBehaviour{.node = fabric.node("spine02"), .silentToSmps = true});
        fabric.apply(sim::RunManager{!dead});
        AlteredTransport transport(fabric.attach());
        transport.alterRequest = hideLinks;
        const Topology topology = surveyThrough(transport, DiscoveryMethod::Automatic);
        EXPECT_EQ(std::ranges::count(topology.nodes(), true, &Node::present), 16 + 3 + 64) << dead;
    }
}

TEST(Administrator, SmpsFinishTheSurveyWhereItLeavesPortsUnknown)
{
    for (const bool withheld : {true, false}) {
        const LinkRate rate{4, withheld ? LinkSpeed::Fdr : LinkSpeed::Fdr10};
        SimulatedFabric fabric(sim::FatTree{.leaves = 16,
                                            .spines = 4,
                                            .hostsPerLeaf = 4,
                                            .rate = rate,
                                            .switches = sim::Device::SwitchX,
                                            .adapters = sim::Device::ConnectX3});
        fabric.apply(sim::SetMadBehaviour{.node = fabric.node("spine02"), .silentToSmps = true});
        AlteredTransport transport(fabric.attach());
        if (withheld)
            transport.alterRequest = withholdPortRecords;
        const Topology topology = surveyThrough(transport, DiscoveryMethod::Automatic);
        EXPECT_EQ(topology.port(topology.findPort(fabric.port("leaf16", 4)).value()).rate, rate) << withheld;
    }
}

// A manager keeps NodeRecords of physical ports only.
TEST(Administrator, AVirtualFunctionWithItsOwnGuidFindsItsPhysicalPort)
{
    SimulatedFabric fabric(fourLeaves);
    fabric.apply(sim::VirtualFunction{});
    AlteredTransport transport(fabric.attach());
    transport.alterPort = [](LocalPort port) {
        port.nodeGuid = port.portGuid = 0x1122330000000001;
        return port;
    };
    const Topology topology = surveyThrough(transport, DiscoveryMethod::Automatic);
    ASSERT_EQ(differenceBetween(topology, fabric.topology()), "");
    EXPECT_EQ(topology.idOf(topology.localPort), fabric.port("node0001"));
}

TEST(Administrator, LinksAreFoundWherePortRecordsAreWithheld)
{
    SimulatedFabric fabric(fourLeaves);
    AlteredTransport transport(fabric.attach());
    transport.alterRequest = withholdPortRecords;
    const Topology topology = surveyThrough(transport, DiscoveryMethod::SubnetAdministrator);
    EXPECT_EQ(shapeOf(topology).size(), shapeOf(fabric.topology()).size());
    EXPECT_EQ(topology.port(topology.findPort(fabric.port("leaf02", 4)).value()).rate, LinkRate());
    EXPECT_TRUE(topology.limits.partial);
}

TEST(Administrator, AViewIsPartialOnlyWhereNodesMayBeHidden)
{
    for (const auto method : {DiscoveryMethod::DirectedRoute, DiscoveryMethod::SubnetAdministrator}) {
        SimulatedFabric fabric(fourLeaves);
        fabric.apply(sim::SetMadBehaviour{.node = fabric.node("node0005"), .silentToSmps = true});
        fabric.apply(sim::Unplug{fabric.port("node0007")});
        AlteredTransport transport(fabric.attach());
        EXPECT_FALSE(surveyThrough(transport, method).limits.partial);
        transport.alterPort = [](LocalPort port) {
            port.onePlane = true;
            return port;
        };
        EXPECT_TRUE(surveyThrough(transport, method).limits.partial);
    }

    // The administrator hides the hosts behind leaf01, whether or not the local P_Key table says why.
    for (const bool limited : {true, false}) {
        SimulatedFabric fabric(fourLeaves);
        fabric.apply(sim::LimitedMember{.fullMembers = {fabric.node("leaf01")}});
        AlteredTransport transport(fabric.attach());
        transport.alterPort = [limited](LocalPort port) {
            port.limitedMember = limited;
            return port;
        };
        EXPECT_TRUE(surveyThrough(transport, DiscoveryMethod::SubnetAdministrator).limits.partial);
    }
}

TEST(Administrator, QdrIsBelievedOnlyWhereAnEndIsTooOldForFdr10)
{
    const auto rateBetween = [](sim::Device adapters, LinkSpeed speed) {
        Exploration run(
            SimulatedFabric(sim::FatTree{.rate = {4, speed}, .switches = sim::Device::SwitchX, .adapters = adapters}),
            DiscoveryMethod::SubnetAdministrator);
        EXPECT_TRUE(run.survey());
        const Port& port = run.topology().port(run.port("leaf01"));
        EXPECT_EQ(port.rate, run.topology().port(port.peer).rate);
        return rateName(port.rate);
    };
    EXPECT_EQ(rateBetween(sim::Device::ConnectX3, LinkSpeed::Fdr10), "4x?");
    EXPECT_EQ(rateBetween(sim::Device::ConnectX3, LinkSpeed::Fdr), "4xFDR");
    EXPECT_EQ(rateBetween(sim::Device::InfiniHost3, LinkSpeed::Qdr), "4xQDR");
}

TEST(Administrator, ErrorsNameTheCure)
{
    const auto errorOf = [](DiscoveryMethod method, const sim::Change& obstacle) {
        Exploration run(SimulatedFabric(fourLeaves), method);
        run.fabric.apply(obstacle);
        run.fabric.apply(sim::RunManager{false});
        const auto result = run.survey();
        return result ? "no error" : result.error().message;
    };
    using testing::HasSubstr;
    EXPECT_THAT(errorOf(DiscoveryMethod::Automatic, sim::VirtualFunction{}), HasSubstr("Start one, such as opensm"));
    EXPECT_THAT(errorOf(DiscoveryMethod::DirectedRoute, sim::VirtualFunction{}), HasSubstr("subnet administrator"));
    EXPECT_THAT(errorOf(DiscoveryMethod::Automatic, sim::Protect{.managementKey = 1}), HasSubstr("M_Key"));
}

} // namespace
} // namespace ibscope::test

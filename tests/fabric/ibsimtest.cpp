// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/ibsim.h"
#include "files/import/fabricfile.h"
#include "support/topologyshape.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

TopologyPtr topologyPrintedBy(const Finished& program)
{
    EXPECT_EQ(program.status, 0) << program.err;
    return parseFabricText(program.out).value().topology;
}

std::string differenceFromIbnetdiscover(const SocketFabric& fabric, const Arguments& options = {})
{
    return differenceBetween(*topologyPrintedBy(fabric.runCli(joined({"topology", "--format=ibnetdiscover"}, options))),
                             *topologyPrintedBy(fabric.run({"ibnetdiscover"})));
}

TEST(OnIbsim, OurFixtureEqualsIbnetdiscoverAsItChanges)
{
    Ibsim ibsim;
    EXPECT_EQ(differenceFromIbnetdiscover(ibsim), "");
    EXPECT_THAT(ibsim.runCli({"topology"}).out,
                testing::EndsWith("Switches: 3, adapters: 6, routers: 1, aggregation nodes: 1, links: 14\n"));
    ibsim.unlink({0x0002c90000000200, 1});
    ibsim.unlink({0x0002c90000000100, 7});
    ibsim.sweepManager();
    EXPECT_EQ(differenceFromIbnetdiscover(ibsim), "");
}

TEST(OnIbsim, TheManagerIsMissingBeforeItStartsAndAfterItDies)
{
    Ibsim ibsim(smallTopologyPath(), Ibsim::Manager::None);
    const auto json = [&] { return ibsim.runCli({"topology", "--format", "json"}).out; };
    EXPECT_THAT(json(), testing::HasSubstr(R"("subnet_manager": "missing")"));
    EXPECT_EQ(differenceFromIbnetdiscover(ibsim), "");
    ibsim.startManager({"--lmc", "2"});
    EXPECT_THAT(json(), testing::HasSubstr(R"("subnet_manager": "running")"));
    ibsim.stopManager();
    EXPECT_THAT(json(), testing::HasSubstr(R"("subnet_manager": "missing")"));
    EXPECT_THAT(json(), testing::HasSubstr(R"("lmc": 2)"));
    EXPECT_EQ(differenceFromIbnetdiscover(ibsim), "");
}

TEST(OnIbsim, ALinkToASilentNodeIsReported)
{
    Ibsim ibsim;
    ibsim.console("Error " + ibsim.nameOf(0x0002c90000001200) + " 100");
    const Finished finished = ibsim.runCli({"topology"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, testing::HasSubstr("unknown: 1, the first on leaf2 port 1"));
}

// Debian's opensm dies when ibsim hands it a request that ibsim itself does not implement.
TEST(OnIbsim, OpensmSurvivesBeingPolled)
{
    const ScratchFolder folder;
    const auto switchFirst =
        folder.write("switch.topo", "Switch 8 \"leaf\"\n[1] \"host\"[1]\n\nHca 1 \"host\"\n[1] \"leaf\"[1]\n");
    for (const std::filesystem::path& topology : {switchFirst, smallTopologyPath()}) {
        Ibsim ibsim(topology);
        for (const Arguments& command :
             {Arguments{"counters"}, {"counters", "--group=PortXmitDataSL"}, {"counters", "--group=CongestionInfo"}}) {
            EXPECT_EQ(ibsim.runCli(command).status, 0);
            ASSERT_THAT(ibsim.runCli({"topology", "--format=json"}).out,
                        testing::HasSubstr(R"("subnet_manager": "running")"))
                << topology << " after " << command.back();
        }
        // Every collection starts at the first port of the topology, which is the manager's.
        EXPECT_EQ(ibsim.runCli({"record", "--sweeps=3", "--interval=0.1", "collected.ibscope"}).status, 0);
        // The manager runs on the local port.
        const auto reset = ibsim.runCli({"perfquery", "-R", "-X"});
        EXPECT_EQ(reset.status, 2);
        EXPECT_THAT(reset.err, testing::HasSubstr("nothing was reset"));
        ASSERT_THAT(ibsim.runCli({"topology", "--format=json"}).out,
                    testing::HasSubstr(R"("subnet_manager": "running")"))
            << topology;
    }
}

// ibsim cuts every table to one packet, so nearly all of this comes from single records.
TEST(OnIbsim, OpensmsRecordsGiveTheSameFabric)
{
    Ibsim ibsim;
    Topology expected = *topologyPrintedBy(ibsim.run({"ibnetdiscover"}));
    // Only an SMP tells FDR10 from QDR, and both ends of these two links can run either.
    for (const PortId id : {PortId{0x0002c90000000200, 2}, PortId{0x0002c90000000200, 8}}) {
        Port& port = expected.port(expected.findPort(id).value());
        port.rate.speed = expected.port(port.peer).rate.speed = LinkSpeed::Unknown;
    }
    const auto found = topologyPrintedBy(ibsim.runCli({"topology", "--format=ibnetdiscover", "--discovery=sa"}));
    EXPECT_EQ(differenceBetween(*found, expected), "");
}

TEST(OnIbsim, OpensmResolvesGuidsAndFurtherLids)
{
    Ibsim ibsim(smallTopologyPath(), Ibsim::Manager::None);
    ibsim.startManager({"--lmc", "2"});
    ibsim.setCounter({0x0002c90000001200, 1}, "PortCounters.SymbolErrorCounter", 77);
    const TopologyPtr topology = topologyPrintedBy(ibsim.run({"ibnetdiscover"}));
    const Lid base = topology->port(topology->findPort({0x0002c90000001200, 1}).value()).lid;
    for (const Arguments& target : {Arguments{"-G", "0x0002c90000001201"}, Arguments{std::to_string(base + 3)}}) {
        const Finished finished = ibsim.runCli(joined(joined({"perfquery", "--discovery=sa"}, target), {"1"}));
        EXPECT_THAT(finished.out, testing::ContainsRegex("SymbolErrorCounter:\\.+77\n")) << finished.err;
    }
}

TEST(OnIbsim, LoadsWhatWeWriteOfAnAwkwardFabric)
{
    const ScratchFolder folder;
    const auto original = folder.write("awkward.topo", R"(
Switch 4 "S-100" # "rows=9 w=x" base port 0 lid 1 lmc 0
[1] "H-200"[1](201) # "a" lid 2 2xHDR
[2] "R-300"[1](301) # "b" lid 3 8xEDR
Ca 1 "H-200" # "a"
[1](201) "S-100"[1] # lid 2 lmc 0 "rows=9 w=x" lid 1 4xHDR
Rt 1 "R-300" # "b"
[1](301) "S-100"[2] # lid 3 lmc 0 "rows=9 w=x" lid 1 8xEDR
)");
    const Finished written = runCli({"topology", "--open", original, "--format=ibnetdiscover"});
    const Ibsim ibsim(folder.write("written.topo", written.out));
    const std::string discovered = ibsim.run({"ibnetdiscover"}).out;
    for (const char* expected : {"\"rows=9 w=x\" base port 0", "2xHDR", "8xEDR"})
        EXPECT_THAT(discovered, testing::HasSubstr(expected));
}

TEST(OnIbsim, PublicSamplesAsTheyAreEqualIbnetdiscover)
{
    if (!std::filesystem::exists(samplePath("topologies")))
        GTEST_SKIP() << "no public samples";
    for (const char* name : {"sdr-manpage-grouped-lmc1-2007.topo", "qdr-ddr-psmn-x5-2020.topo",
                             "fdr10-qdr-sx6036-2014.topo", "edr-mixed-warning-2016.topo", "ndr-dgx-2025.topo"})
        EXPECT_EQ(differenceFromIbnetdiscover(Ibsim(samplePath("topologies") / name)), "") << name;
}

TEST(OnOurSimulator, TheDemoEqualsIbnetdiscover)
{
    EXPECT_EQ(differenceFromIbnetdiscover(ServedSimulation({"--demo", "--frozen"})), "");
}

class SampleOnIbsim : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Public, SampleOnIbsim,
                         testing::Values("sdr-manpage-grouped-lmc1-2007.topo", "qdr-ddr-psmn-x5-2020.topo",
                                         "qdr-avakas-2016.ports", "fdr10-qdr-sx6036-2014.topo",
                                         "edr-mixed-warning-2016.topo", "ndr-dgx-2025.topo", "ndr-ibdiagnet-2025.topo",
                                         "single-ca-no-links-2025.topo"));

TEST_P(SampleOnIbsim, LoadsAsWeWriteItAndEqualsIbnetdiscover)
{
    const auto sample = samplePath("topologies") / GetParam();
    if (!std::filesystem::exists(sample))
        GTEST_SKIP() << "no public samples";
    const ScratchFolder folder;
    const Finished written = runCli({"topology", "--open", sample, "--format=ibnetdiscover"});
    Ibsim ibsim(folder.write("written.topo", written.out), Ibsim::Manager::None);
    EXPECT_EQ(differenceFromIbnetdiscover(ibsim), "");
    // ibsim cannot have a link that leads to nobody, as one to a silent device does.
    const auto hasPeer = [](const std::string& part) { return part.find("-> nobody") == std::string::npos; };
    EXPECT_EQ(std::ssize(shapeOf(*topologyPrintedBy(ibsim.run({"ibnetdiscover"})))),
              std::ranges::count_if(shapeOf(*readFabricFile(sample).value().topology), hasPeer));
}

} // namespace
} // namespace ibscope::test

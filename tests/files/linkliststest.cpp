// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"
#include "support/ibsim.h"
#include "support/process.h"
#include "support/topologyshape.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// What every format has of a link: names, port numbers and the rate.
std::multiset<std::string> linksByName(const Topology& topology, bool withRates = true)
{
    std::multiset<std::string> links;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (const PortIndex peer = topology.port(port).peer; peer != noPort) {
            links.insert(fmt::format("{} {}[{}] {}[{}] {}", topology.nodeOf(port).isSwitch(),
                                     topology.nodeOf(port).description, topology.port(port).number,
                                     topology.nodeOf(peer).description, topology.port(peer).number,
                                     withRates ? rateName(topology.port(port).rate) : ""));
        }
    }
    return links;
}

FabricFile listFixture(std::string_view name)
{
    return readFabricFile(sourcePath("tests/fixtures") / name).value();
}

TEST(LinkLists, IblinkinfoInEachFormHasTheLinksThatIbsimWasGiven)
{
    const Ibsim fabric;
    for (const Arguments& options : std::vector<Arguments>{{}, {"--line", "--additional"}, {"--switches-only"}}) {
        const FabricFile file = parseFabricText(fabric.run(joined({"iblinkinfo"}, options)).out).value();
        EXPECT_EQ(linksByName(*file.topology), linksByName(*listFixture("small.topo").topology));
        EXPECT_EQ(file.topology->limits, ViewLimits());
        EXPECT_EQ(inconsistencyOf(*file.topology), "");
    }
}

TEST(LinkLists, IblinkinfoGivesStatesAndWhatALinkCouldBe)
{
    const TopologyPtr topology = parseFabricText(R"(Switch: 0x0000000000000100 leaf:
   1    1[  ] ==( 1X      25.78125 Gbps Initialize/  LinkUp)==>       2    1[  ] "n1 (a) HCA-1" (Could be 4X Could be 53.125 Gbps)
   1    2[  ] ==(                Down/Disabled)==>             [  ] "" ( )
   1    3[  ] ==( 4X        106.25 Gbps Active/  LinkUp)==>      "Port not available"
CA: n1 (a) HCA-1:
      0x0000000000000201      2    1[  ] ==( 1X 25.78125 Gbps Armed/  LinkUp)==>  1    1[  ] "leaf" ( )
)")
                                     .value()
                                     .topology;
    const auto port = [&](std::uint8_t number) { return topology->port(*topology->findPort({0x100, number})); };
    EXPECT_EQ(port(1).state, PortState::Init);
    EXPECT_EQ(rateName(port(1).rate) + rateName(port(1).enabledRate), "1xEDR4xHDR");
    EXPECT_EQ(topology->port(port(1).peer).state, PortState::Armed);
    EXPECT_EQ(port(2).physicalState, PhysicalState::Disabled);
    EXPECT_TRUE(port(3).linked() && port(3).peer == noPort && port(3).rate.speed == LinkSpeed::Ndr);
}

TEST(LinkLists, OpensmsListHasTheNodesAndLinksThatIbsimWasGiven)
{
    const FabricFile list = listFixture("small.lst");
    const TopologyPtr given = listFixture("small.topo").topology;
    EXPECT_THAT(list.warnings, IsEmpty());
    EXPECT_EQ(linksByName(*list.topology), linksByName(*given));
    EXPECT_EQ(list.topology->subnetManager, SubnetManager::Running);
    for (const Node& node : given->nodes()) {
        const Node& listed = list.topology->node(list.topology->findNode(node.guid).value());
        EXPECT_EQ(std::tuple(listed.type, listed.deviceId, listed.portCount()),
                  std::tuple(node.type, node.deviceId, node.portCount()));
    }
}

TEST(LinkLists, ANetFileHasTheNodesAndGuidsThatIbsimMakesOfIt)
{
    const ScratchFolder folder;
    // These names read as GUIDs, of which two are the same.
    const auto path =
        folder.write("plan.net", "Switch 8 \"S-1\"\n[1] \"H-1\"[2]\n[2] \"H-2\"[1]\n\n"
                                 "Hca 2 \"H-1\"\n[2] \"S-1\"[1]\n\ncaguid=0x7000\nHca 1 \"H-2\"\n[1] \"S-1\"[2]\n");
    const Ibsim fabric(path, Ibsim::Manager::None);
    const TopologyPtr loaded = parseFabricText(fabric.run({"ibnetdiscover"}).out).value().topology;
    const FabricFile file = readFabricFile(path).value();
    EXPECT_THAT(file.warnings, IsEmpty());
    EXPECT_EQ(linksByName(*file.topology, false), linksByName(*loaded, false));
    for (const Node& node : loaded->nodes())
        EXPECT_EQ(file.topology->node(file.topology->findNode(node.guid).value()).description, node.description);
    EXPECT_EQ(parseFabricText(readFile(path) + "include \"more.net\"\n").value().topology->limits.unreadLines, 1U);
}

TEST(LinkLists, AFileThatIsCutAtALineLosesNoLinkUnnoticed)
{
    for (const char* name : {"small.linkinfo", "small-line.linkinfo", "small.lst", "named.net"}) {
        const std::string text = readFile(sourcePath("tests/fixtures") / name);
        const auto whole = linksByName(*listFixture(name).topology);
        // The first lines of a list that has each link once, or of one without adapters, are a whole file too.
        for (std::size_t end = text.find('\n', text.size() / 2); end != std::string::npos;
             end = text.find('\n', end + 1)) {
            const TopologyPtr cut = parseFabricText(text.substr(0, end)).value().topology;
            EXPECT_TRUE(cut->limits.unreadLines > 0 || linksByName(*cut).size() == whole.size()) << name << ' ' << end;
        }
    }
}

TEST(InputFiles, MayBeGzippedPipedOrAFolder)
{
    const ScratchFolder folder;
    for (const char* ending : {".db_csv", ".cables"}) {
        const auto copy = folder.write(fmt::format("ibdiagnet2{}", ending),
                                       readFile(sourcePath(fmt::format("tests/fixtures/modules{}", ending))));
        ASSERT_EQ(run({{"gzip", copy}}).status, 0);
    }
    folder.write("ibdiagnet2.lst", readFile(sourcePath("tests/fixtures/small.lst")));
    const std::string plain = runCli({"cables", "--open", sourcePath("tests/fixtures/modules.db_csv")}).out;
    EXPECT_EQ(runCli({"cables", "--open", folder.path()}).out, plain);

    const std::string zipped = readFile(folder.path() / "ibdiagnet2.db_csv.gz");
    const Finished piped = runCli({"diff", "-", folder.path()}, {}, zipped);
    EXPECT_EQ(piped.status, 0) << piped.err;
    const Finished cut = runCli({"check", "--open", "-"}, {}, zipped.substr(0, zipped.size() - 20));
    EXPECT_EQ(cut.status, 2);
    EXPECT_THAT(cut.err, HasSubstr("standard input is a gzip file that is damaged or cut short"));

    const auto archive = folder.path() / "all.tgz";
    ASSERT_EQ(run({{"tar", "czf", archive, "-C", folder.path(), "ibdiagnet2.lst"}}).status, 0);
    EXPECT_THAT(readFabricFile(archive).error().message, HasSubstr("tar archive"));
    folder.write("other.db_csv", "");
    EXPECT_THAT(readFabricFile(folder.path()).error().message, HasSubstr("several fabrics"));
}

TEST(InputFiles, ATinyGzipFileDoesNotFillTheMemory)
{
    const ScratchFolder folder;
    const auto path = folder.write("bomb", std::string(8 << 20, '\n'));
    ASSERT_EQ(run({{"gzip", path}}).status, 0);
    EXPECT_THAT(readFabricFile(path.string() + ".gz").error().message, HasSubstr("more than 200 times its size"));
}

TEST(PublicSamples, TheListEqualsItsTwin)
{
    if (!std::filesystem::exists(samplePath("ibdiagnet/ndr-ibdiagnet2.lst")))
        GTEST_SKIP();
    EXPECT_EQ(linksByName(*readFabricFile(samplePath("ibdiagnet/ndr-ibdiagnet2.lst")).value().topology),
              linksByName(*readFabricFile(samplePath("topologies/ndr-ibdiagnet-2025.topo")).value().topology));
}

} // namespace
} // namespace ibscope::test

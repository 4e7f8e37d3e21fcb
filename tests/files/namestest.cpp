// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"
#include "files/import/namemap.h"
#include "files/search/hostlist.h"
#include "files/search/nodesearch.h"
#include "support/ibsim.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(NameMapFile, TakesQuotedAndBareNamesAndTheFirstEntry)
{
    const NameMapFile file = readNameMap(sourcePath("tests/fixtures/small.map")).value();
    EXPECT_EQ(file.names, (NameMap{{0x0002c90000000100, "Rack 1 # leaf"},
                                   {0x0002c90000000200, "rack 2 leaf"},
                                   {0x0002c90000000300, "spine(root)"}}));
    EXPECT_THAT(file.warnings, IsEmpty());
}

TEST(NameMapFile, ReportsEachBadLine)
{
    const NameMapFile file = parseNameMap("0x1\r\nleaf 0x2\r\n0x3 \"open\r\n0002:c900:0000:0004\u00a0\"a\x1b\"", "map");
    EXPECT_EQ(file.names, (NameMap{{0x0002c90000000004, "a "}}));
    EXPECT_THAT(file.warnings, ElementsAre(testing::AllOf(HasSubstr("map, line 1"), HasSubstr("likewise line 2, 3"))));
}

TEST(NameMapFile, TakesTheQuotesOfAWordProcessor)
{
    const NameMapFile file = parseNameMap("0x1 “leaf01”\n0x2 „leaf\u00a0# 2“ # rack\n0x3 'Bob's'\n0x4 “open\n");
    EXPECT_EQ(file.names, (NameMap{{1, "leaf01"}, {2, "leaf # 2"}, {3, "Bob's"}}));
    EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("line 4")));
}

TEST(NameMapFile, SavingKeepsWhatElseIsInTheFile)
{
    const ScratchFolder folder;
    const auto path = folder.write("map", "# mine\n  0x1 one # first\n0x2\t\"two\"\n0x3 three\nnonsense");
    ASSERT_TRUE(saveNameMap(path, {{1, "a \"b\""}, {2, "two"}, {3, ""}, {4, "four\n0x5 five"}}));
    const std::string expected = "# mine\n0x0000000000000001 \"a \"b\"\" # first\n0x2\t\"two\"\nnonsense\n"
                                 "0x0000000000000004 \"four 0x5 five\"\n";
    EXPECT_EQ(readFile(path), expected);
    EXPECT_EQ(readNameMap(path)->names.at(1), "a \"b\"");
    EXPECT_FALSE(saveNameMap(path, {{1, "a\" # b"}}));
    EXPECT_EQ(readFile(path), expected);
}

TEST(NameMapFile, IbnetdiscoverReadsWhatWeSave)
{
    const Ibsim ibsim(smallTopologyPath(), Ibsim::Manager::None);
    const auto path = ibsim.folder().path() / "new.map";
    ASSERT_TRUE(saveNameMap(path, {{0x0002c90000000100, "rack 1 leaf"}}));
    EXPECT_THAT(ibsim.run({"ibnetdiscover", "--node-name-map", path}).out, HasSubstr("# \"rack 1 leaf\" enhanced"));
}

TEST(NameMapFile, ReadsThePublicSamples)
{
    if (!std::filesystem::exists(samplePath("name-maps")))
        GTEST_SKIP() << "no public samples";
    EXPECT_EQ(readNameMap(samplePath("name-maps/manpage-voltaire.map"))->names.size(), 14U);
    const NameMapFile file = readNameMap(samplePath("name-maps/fabricmon-test.map")).value();
    EXPECT_EQ(file.names.size(), 4U);
    EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("line 6")));
}

TEST(HostList, ExpandsAsSlurmDoes)
{
    EXPECT_THAT(*expandHostPattern("gpu[008-010,070]"), ElementsAre("gpu008", "gpu009", "gpu010", "gpu070"));
    EXPECT_THAT(*expandHostPattern("r[1-2]n[9-10]-ib"), ElementsAre("r1n9-ib", "r1n10-ib", "r2n9-ib", "r2n10-ib"));
    EXPECT_THAT(*expandHostPattern("n[18446744073709551615]"), ElementsAre("n18446744073709551615"));
    EXPECT_THAT(splitHostList(" a[1, 2],b,,c ", ","), ElementsAre("a[1, 2]", "b", "c"));
}

TEST(HostList, RefusesWhatIsMalformedOrHuge)
{
    for (const char* pattern : {"a[", "a]", "a]1[", "a[]", "a[2-1]", "a[1-]", "a[x]", "a[[1]]", "a[0x1]"})
        EXPECT_FALSE(expandHostPattern(pattern)) << pattern;
    for (const char* pattern : {"a[0-18446744073709551615]", "a[1-999]b[1-999]c[1-999]", "a[1-200001]"})
        EXPECT_THAT(expandHostPattern(pattern).error().message, HasSubstr("limit")) << pattern;
}

class NodeSearch : public testing::Test {
protected:
    NodeSearch()
    {
        const auto add = [&](Guid guid, NodeType type, const char* description) {
            topology.node(topology.addNode(guid, type, 1)).description = description;
        };
        add(0x0002c90000002000, NodeType::Adapter, "gpu001 mlx5_1");
        add(0x0002c90000002100, NodeType::Adapter, "gpu0010.example.org HCA-1");
        add(0x0002c90000002200, NodeType::Switch, "MF0;Leaf07:MQM9700/U1");
        add(0x0002c90000002300, NodeType::Switch, "core [a], row 2");
        applyNames(topology, {});
    }

    std::vector<std::string> namesOf(const std::vector<NodeIndex>& nodes) const
    {
        std::vector<std::string> names;
        names.reserve(nodes.size());
        for (const NodeIndex node : nodes)
            names.push_back(topology.node(node).name);
        return names;
    }

    auto select(std::string_view list) const { return namesOf(selectNodes(topology, list).value().nodes); }
    auto search(std::string_view query) const { return namesOf(searchNodes(topology, query).value()); }

    Topology topology = *readFabricFile(smallTopologyPath()).value().topology;
};

TEST_F(NodeSearch, AHostGivesAllItsAdapters)
{
    EXPECT_THAT(select("gpu[001-003]"), ElementsAre("gpu001 mlx5_0", "gpu001 mlx5_1", "gpu002 mlx5_0"));
    EXPECT_THAT(selectNodes(topology, "gpu[001-003] x")->unmatched, ElementsAre("gpu003", "x"));
    EXPECT_THAT(select("gpu[001-002] mlx5_1"), ElementsAre("gpu001 mlx5_1"));
    EXPECT_THAT(select("GPU0010\nleaf07 admin,admin"),
                ElementsAre("gpu0010.example.org HCA-1", "MF0;Leaf07:MQM9700/U1", "admin mlx5_0"));
}

TEST_F(NodeSearch, TakesWholeNamesGuidsAndLids)
{
    EXPECT_THAT(select("core [a], row 2"), ElementsAre("core [a], row 2"));
    EXPECT_THAT(select("0x2c90000000300, 0002:c900:0000:1302, 12"),
                ElementsAre("spine1", "storage01 mlx4_0", "gpu002 mlx5_0"));
    EXPECT_THAT(select("MT25408"), IsEmpty()) << "a factory default names no host";
    EXPECT_EQ(select("MT25408 ConnectX Mellanox Technologies").size(), 2U);
    topology.node(*topology.findNode(0x0002c90000000300)).present = false;
    EXPECT_THAT(select("spine1,3"), IsEmpty());
    EXPECT_THAT(selectNodes(topology, "a[1-150000],b[1-150000]").error().message, HasSubstr("limit"));
}

TEST_F(NodeSearch, ASearchAlsoTakesPartsWithExactMatchesFirst)
{
    EXPECT_THAT(search("gpu001"), ElementsAre("gpu001 mlx5_0", "gpu001 mlx5_1", "gpu0010.example.org HCA-1"));
    EXPECT_THAT(search("GPU002 ml"), ElementsAre("gpu002 mlx5_0"));
    EXPECT_THAT(search("1302"), ElementsAre("storage01 mlx4_0"));
    EXPECT_THAT(search("core [a"), ElementsAre("core [a], row 2"));
    EXPECT_THAT(searchNodes(topology, "gpu[0").error().message, HasSubstr("brackets"));
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"
#include "base/textfile.h"
#include "files/import/linescanner.h"
#include "support/paths.h"
#include "support/topologyshape.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace ibscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Guid fixtureLeaf = 0x0002c90000000100;
constexpr Guid fixtureAdmin = 0x0002c90000001000;
constexpr Guid fixtureHost = 0x0002c90000001100;
constexpr std::array fabricFixtures{"small.topo", "grouped.topo", "labelled.topo", "small.ports", "small.db_csv"};

std::string fixtureText(std::string_view name)
{
    return readFile(sourcePath("tests/fixtures") / name);
}

FabricFile fixtureFabric(std::string_view name)
{
    return readFabricFile(sourcePath("tests/fixtures") / name).value();
}

const Port& portIn(const FabricFile& file, PortId id)
{
    return file.topology->port(file.topology->findPort(id).value());
}

std::string withReplaced(std::string text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

TEST(FabricFile, ReadsGroupedOutputWithNoiseBeforeIt)
{
    const FabricFile file = fixtureFabric("grouped.topo");
    EXPECT_THAT(shapeOf(*file.topology),
                testing::UnorderedElementsAre(
                    "2c90000000100 switch \" MF0;a  \"b\" # c - d \" ports 149 device 2c9:c738 enhanced true",
                    "2c90000001000 ca \"admin HCA-1\" ports 2 device 2c9:1003 enhanced false",
                    "2c90000001100 ca \"node1 HCA-1\" ports 2 device 2c9:1003 enhanced false",
                    "2c90000000100[149] guid 2c90000000100 lid 1 lmc 0 -> 2c90000001000[2] 4xFDR10",
                    "2c90000000100[2] guid 2c90000000100 lid 1 lmc 0 -> 2c90000001100[1] 4xFDR",
                    "2c90000001000[2] guid 2c90000001002 lid 8 lmc 2 -> 2c90000000100[149] 4xFDR10",
                    "2c90000001000[1] guid 2c90000001001 lid 20 lmc 0 -> 2c90000001100[2] 4xQDR",
                    "2c90000001100[1] guid 2c90000001101 lid 0 lmc 0 -> 2c90000000100[2] 1xFDR",
                    "2c90000001100[2] guid 2c90000001102 lid 21 lmc 0 -> 2c90000001000[1] 4xQDR"));
    EXPECT_EQ(file.topology->idOf(file.topology->localPort), (PortId{fixtureAdmin, 2}));
    EXPECT_THAT(file.warnings,
                ElementsAre(testing::AllOf(HasSubstr("grouped.topo, line 1: "), HasSubstr("likewise line 2"))));
    EXPECT_EQ(file.topology->limits, ViewLimits());
    EXPECT_FALSE(file.sweep);
}

TEST(FabricFile, ReadsThePortList)
{
    const FabricFile file = fixtureFabric("small.ports");
    EXPECT_THAT(file.warnings, IsEmpty());
    EXPECT_THAT(
        shapeOf(*file.topology),
        testing::UnorderedElementsAre("2c90000000100 switch \"Bob's leaf - 1\" ports 4 device 0:0 enhanced false",
                                      "2c90000001001 ca \"admin HCA-1\" ports 1 device 0:0 enhanced false",
                                      "2c90000001601 router \"gateway\" ports 1 device 0:0 enhanced false",
                                      "2c90000000100[1] guid 2c90000000100 lid 1 lmc 0 -> 2c90000001001[1] 4xFDR10",
                                      "2c90000000100[2] guid 2c90000000100 lid 1 lmc 0 -> 2c90000001601[1] 1xEDR",
                                      "2c90000001001[1] guid 2c90000001001 lid 10 lmc 0 -> 2c90000000100[1] 4xFDR10",
                                      "2c90000001601[1] guid 2c90000001601 lid 17 lmc 0 -> 2c90000000100[2] 1xEDR"));
    EXPECT_EQ(portIn(file, {fixtureLeaf, 4}).rate, LinkRate());
}

TEST(FabricFile, ADumpHasTheLinksOfItsTwinAndTheWidestCounters)
{
    const FabricFile file = fixtureFabric("small.db_csv");
    EXPECT_THAT(file.warnings, IsEmpty());
    EXPECT_EQ(differenceBetween(*file.topology, *fixtureFabric("labelled.topo").topology), "");
    EXPECT_EQ(formatTime(file.sweep->started), "2027-03-01T09:00:00.000000Z");
    EXPECT_EQ(file.sweep->portsAsked, 4U);
    EXPECT_EQ(file.sweep->portsAnswered, 3U);

    const auto sample = [&](PortId id, Counter counter) {
        const Sample found = file.sweep->ports[file.topology->findPort(id).value()][counter];
        return std::pair(found.value, found.state);
    };
    using enum SampleState;
    using Expected = std::pair<std::uint64_t, SampleState>;
    EXPECT_EQ(sample({fixtureLeaf, 1}, Counter::XmitData), Expected(18446744073709551000U, Valid));
    EXPECT_EQ(sample({fixtureLeaf, 1}, Counter::SymbolErrors), Expected(70000, Valid));
    EXPECT_EQ(sample({fixtureLeaf, 1}, Counter::UnicastXmitPkts), Expected(16, Valid));
    EXPECT_EQ(sample({fixtureLeaf, 1}, Counter::XmitWait), Expected(12, Valid));
    EXPECT_EQ(sample({fixtureHost, 1}, Counter::XmitData), Expected(4294967295, Saturated));
    EXPECT_EQ(sample({fixtureHost, 1}, Counter::SymbolErrors), Expected(65535, Saturated));
    EXPECT_EQ(sample({fixtureHost, 1}, Counter::XmitWait), Expected(0, Unsupported));
    EXPECT_EQ(sample({fixtureAdmin, 1}, Counter::XmitData), Expected(0, NoReply));

    EXPECT_EQ(portIn(file, {fixtureLeaf, 0}).pma->tick, 7);
    EXPECT_EQ(portIn(file, {fixtureLeaf, 0}).pma->optionMask, 0x01800000008cf7fcU);
    const AttributeId details = AttributeId::PortRcvErrorDetails;
    const Reading& reading = *std::ranges::find(file.readings, details, &Reading::attribute);
    EXPECT_EQ(reading[fieldIndex(details, "PortMalformedPktErrors")].value, 3U);
    EXPECT_EQ(reading[fieldIndex(details, "PortLoopingErrors")].state, Unsupported);
}

TEST(FabricFile, ASpoiledCellIsUnreadAndItsRowIsNeverQuoted)
{
    const std::string text = withReplaced(fixtureText("small.db_csv"), "18446744073709551000", "1.84467E+19");
    const FabricFile file = parseFabricText(withReplaced(text, "5ec2e7,11,0", "5ec2e7,11")).value();
    EXPECT_THAT(file.warnings, ElementsAre(HasSubstr("line 22: left out, as it has 12 values"),
                                           HasSubstr("line 49: PortXmitDataExtended is not a whole number")));
    EXPECT_THAT(file.warnings, testing::Each(testing::Not(HasSubstr("5ec2e7"))));
    EXPECT_EQ(file.sweep->ports[*file.topology->findPort({fixtureLeaf, 1})][Counter::XmitData].state,
              SampleState::Saturated)
        << "the narrow column is all that is left";
    EXPECT_EQ(file.topology->limits.unreadLines, 2U);
}

TEST(FabricFile, TheWayItWasSavedMakesNoDifference)
{
    const ScratchFolder folder;
    for (const char* name : fabricFixtures) {
        const std::string text = fixtureText(name);
        const FabricFile clean = fixtureFabric(name);
        for (const std::string& variant :
             {"\xef\xbb\xbf" + withReplaced(text, "\n", "\r\n"), std::string(trimmed(text)),
              withReplaced(text, "\t", "   "), withReplaced(text, "\t", ""), withReplaced(text, "\n\n", "\n"),
              withReplaced(text, "\n", " \n  ")}) {
            const FabricFile file = readFabricFile(folder.write("variant", variant)).value();
            EXPECT_EQ(differenceBetween(*file.topology, *clean.topology), "") << name;
            EXPECT_EQ(file.warnings.size(), clean.warnings.size()) << name;
        }
    }
}

TEST(FabricFile, ADumpSurvivesASpreadsheet)
{
    // A node whose name looks like the end of a section, and has no character that these savings would change.
    const std::string text = withReplaced(fixtureText("small.db_csv"), R"(old, "slow" host)", "END_OF_ROW");
    const FabricFile clean = parseFabricText(text).value();
    const std::string bare = withReplaced(text, "\"", "");
    const std::string padded = withReplaced(bare, "\n", ",,\n");
    const std::string quoted = '"' + withReplaced(withReplaced(padded, ",", R"(",")"), "\n", "\"\n\"") + '"';
    for (const std::string& variant :
         {padded, quoted, withReplaced(padded, ",", "\t"), withReplaced(withReplaced(text, "\n", ",,\n"), ",", ";")}) {
        const FabricFile file = parseFabricText(variant).value();
        EXPECT_THAT(file.warnings, IsEmpty());
        EXPECT_EQ(differenceBetween(*file.topology, *clean.topology), "");
        EXPECT_EQ(file.sweep->ports[file.topology->findPort({fixtureLeaf, 1}).value()][Counter::SymbolErrors].value,
                  70000U);
    }
}

TEST(FabricFile, ADumpKeepsDescriptionsThatASpreadsheetQuotedOrLeftEmpty)
{
    const auto descriptionIn = [](const std::string& text) {
        const TopologyPtr topology = parseFabricText(text).value().topology;
        return topology->node(topology->findNode(0x0002c90000001100).value()).description;
    };
    const std::string text = fixtureText("small.db_csv");
    EXPECT_EQ(descriptionIn(withReplaced(text, R"("slow")", R"(""slow"")")), R"(old, "slow" host)");
    EXPECT_EQ(descriptionIn(withReplaced(withReplaced(text, R"("old, "slow" host")", ""), ",", "\t")), "");
}

TEST(FabricFile, LinksAfterADamagedRecordGoToNoOtherNode)
{
    const std::string text = withReplaced(fixtureText("labelled.topo"), "Ca  1 \"H-0002c90000001100", "Ca \"H-0002c9");
    const FabricFile file = parseFabricText(text, "damaged").value();
    EXPECT_THAT(file.warnings, ElementsAre(testing::AllOf(HasSubstr("damaged, line 19: not understood"),
                                                          HasSubstr("likewise line 20")),
                                           HasSubstr("line 8: 0x0002c90000001100 has no record of its own")));
    EXPECT_EQ(portIn(file, {fixtureHost, 1}).lid, 11);
    EXPECT_EQ(portIn(file, {fixtureAdmin, 1}).lid, 10);
}

TEST(FabricFile, ContradictionsAreReported)
{
    const auto warningsWith = [](std::string_view more) {
        return parseFabricText(fixtureText("labelled.topo") + std::string(more)).value().warnings;
    };
    EXPECT_THAT(warningsWith("[1] \"S-0002c90000000100\"[3]"), ElementsAre(HasSubstr("line 21: left out, as port 1")));
    EXPECT_THAT(warningsWith("[2] \"S-0002c90000000100\"[3]"), ElementsAre(HasSubstr("line 21: not understood")));
    EXPECT_THAT(warningsWith("Ca 1 \"H-0002c90000000100\""), ElementsAre(HasSubstr("another type")));
    EXPECT_THAT(warningsWith("Ca 1 \"H-0002c90000001000\""), ElementsAre(HasSubstr("a second record")));
}

TEST(FabricFile, PromptsAndMessagesLeaveNothingUnread)
{
    const std::string noise = "[root@admin ~]# ibnetdiscover > \"out\"\n[1] 4242\n[1]+  Done\nCannot open x\n";
    for (const char* name : fabricFixtures) {
        const std::string text = fixtureText(name);
        const FabricFile file = parseFabricText(fmt::format("{0}{1}\n{0}", noise, text)).value();
        EXPECT_EQ(differenceBetween(*file.topology, *fixtureFabric(name).topology), "") << name;
        EXPECT_EQ(file.topology->limits, ViewLimits()) << name;
        EXPECT_EQ(file.warnings.size(), 1U) << name;
    }
}

TEST(FabricFile, WhereverAFileIsCutItLosesNoLinkUnnoticed)
{
    const auto linksOf = [](const FabricFile& file) {
        return std::ranges::count_if(file.topology->ports(), [](const Port& port) { return port.peer != noPort; });
    };
    for (const char* name : fabricFixtures) {
        const std::string text = fixtureText(name);
        const auto links = linksOf(fixtureFabric(name));
        for (std::size_t length = 1; length < text.size(); ++length) {
            // What is left of a file may be a whole account of one node, or of two with their link.
            const auto file = parseFabricText(text.substr(0, length));
            if (file && file->topology->nodes().size() > 2 && linksOf(*file) < links) {
                ASSERT_GT(file->topology->limits.unreadLines, 0U) << name << " cut at " << length;
            }
        }
    }
}

TEST(FabricFile, ALastRecordThatLacksALinkIsUnread)
{
    const std::string text = "Ca 1 \"H-2\"\n[1] \"S-1\"[3]\nSwitch 8 \"S-1\"\n";
    EXPECT_EQ(parseFabricText(text).value().topology->limits, (ViewLimits{.partial = true, .unreadLines = 1}));
    EXPECT_EQ(parseFabricText(text + "[3] \"H-2\"[1]").value().topology->limits, ViewLimits());
}

TEST(FabricFile, AFabricWithoutAnyLidHasNoManagerUnlessItIsAPlan)
{
    const auto managerOf = [](std::string_view comment) {
        const std::string text =
            fmt::format("Switch 8 \"S-1\"\n[3] \"H-2\"[1] {0}\nCa 1 \"H-2\"\n[1] \"S-1\"[3] {0}", comment);
        return parseFabricText(text).value().topology->subnetManager;
    };
    EXPECT_EQ(managerOf("# \"peer\" lid 0 4xEDR"), SubnetManager::Missing);
    EXPECT_EQ(managerOf("# \"peer\" lid 7 4xEDR"), SubnetManager::Unknown);
    EXPECT_EQ(managerOf(""), SubnetManager::Unknown);
}

TEST(FabricFile, ADumpThatLacksItsCountersOrTheirBoundsIsUnread)
{
    const std::string text = "# INDEX_TABLE offset: 9, line: 99\n" + fixtureText("small.db_csv");
    const std::string whole = text + "START_INDEX_TABLE\nEND_INDEX_TABLE\n";
    const auto unreadIn = [](const std::string& dump) {
        return parseFabricText(dump).value().topology->limits.unreadLines;
    };
    EXPECT_EQ(unreadIn(whole), 0U);
    EXPECT_EQ(unreadIn(text.substr(0, text.find("START_PM_INFO"))), 1U);
    EXPECT_EQ(unreadIn(withReplaced(whole, "START_PM_INFO", "")), 4U) << "three rows and the end";
    EXPECT_EQ(unreadIn(withReplaced(withReplaced(whole, "START_PM_INFO", ""), "END_PM_INFO", "")), 3U);
    EXPECT_EQ(unreadIn(withReplaced(whole, "END_PM_INFO", "")), 1U);
}

TEST(FabricFile, ARepeatedComplaintIsOneMessage)
{
    std::string text = "Switch 24 \"S-1\" # \"old\" base port 0 lid 1 lmc 0\n";
    std::string adapters;
    for (int port = 1; port <= 8; ++port) {
        text += fmt::format("[{0}] \"H-a{0}\"[1] # \"n{0}\" lid 1{0}\n", port);
        adapters += fmt::format("Ca 1 \"H-a{0}\" # \"n{0}\"\n[1] \"S-1\"[{0}] # lid 1{0} lmc 0 \"old\" lid 1\n", port);
    }
    const FabricFile file = parseFabricText(text + adapters, "old").value();
    EXPECT_THAT(file.warnings, ElementsAre("old, line 2: the link's width or speed is missing or unknown "
                                           "(likewise line 3, 4, 5, 6, 7, 8, 9, 11, 13 and 6 more)"));
    EXPECT_EQ(file.topology->limits, ViewLimits());
}

TEST(FabricFile, ARouteThatTimedOutEndsAtAPortThatIsUp)
{
    const auto withRoute = [](std::string_view route) {
        return parseFabricText(
                   fmt::format("src/query_smp.c:195; umad (DR path slid 0; dlid 0; {} Attr 0x11:0) bad status 110\n{}",
                               route, fixtureText("grouped.topo")))
            .value();
    };
    const FabricFile file = withRoute("0,2,9");
    EXPECT_TRUE(portIn(file, {fixtureLeaf, 9}).linked());
    EXPECT_EQ(portIn(file, {fixtureLeaf, 9}).peer, noPort);
    EXPECT_EQ(file.topology->limits, ViewLimits());
    for (const char* route : {"0,2,9,1", "0,2,200", "0,2,2", "0,x"})
        EXPECT_EQ(*withRoute(route).topology, *fixtureFabric("grouped.topo").topology) << route;
}

TEST(FabricFile, WhatIsNoFabricGetsAReason)
{
    EXPECT_THAT(parseFabricText(" \n", "a").error().message, HasSubstr("a is empty"));
    EXPECT_THAT(parseFabricText("0x1 \"name\"").error().message, HasSubstr("output of ibnetdiscover"));
    EXPECT_THAT(parseFabricText("START_NODES\nNodeDesc\nx\nEND_NODES").error().message,
                HasSubstr("no column NodeGUID"));
    EXPECT_THAT(readFabricFile("/nonexistent/file").error().message, HasSubstr("No such file"));
    std::string huge;
    for (unsigned node = 1; node <= 9000; ++node)
        huge += fmt::format("Switch 254 \"S-{:x}\"\n", node);
    EXPECT_THAT(parseFabricText(huge).error().message, HasSubstr("limit of 2000000 ports"));
}

TEST(FabricFile, DamageNeverGivesAnInconsistentTopology)
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
    for (const char* name : fabricFixtures) {
        const std::string clean = fixtureText(name);
        for (int round = 0; round < 300; ++round) {
            std::string text = clean.substr(0, round % 3 == 0 ? 1 + random() % clean.size() : clean.size());
            for (int edit = 0; edit < round % 8; ++edit)
                text[random() % text.size()] = clean[random() % clean.size()];
            if (const auto file = parseFabricText(text)) {
                ASSERT_EQ(inconsistencyOf(*file->topology), "") << text;
            }
        }
    }
}

TEST(PublicSamples, GiveTheirPublishedCounts)
{
    const std::string sources = readFile(samplePath("SOURCES.tsv"));
    if (sources.empty())
        GTEST_SKIP() << "no public samples";
    std::size_t checked = 0;
    for (const std::string_view row : splitLines(sources)) {
        if (!row.starts_with("topologies/"))
            continue;
        SCOPED_TRACE(row);
        const FabricFile file = readFabricFile(samplePath(LineScanner(row).takeWord())).value();
        const Topology& topology = *file.topology;
        std::map<std::string, std::size_t> byRate;
        std::size_t links = 0;
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            if (topology.port(port).peer < port) {
                ++links;
                ++byRate[rateName(linkRateOf(topology, port))];
            }
        }
        const auto count = [&](NodeType type) { return std::ranges::count(topology.nodes(), type, &Node::type); };
        EXPECT_THAT(row,
                    HasSubstr(fmt::format("\t{}\t{}\t{}\t", count(NodeType::Switch), count(NodeType::Adapter), links)));
        for (const auto& [rate, number] : byRate)
            EXPECT_THAT(std::string(row) + " ", HasSubstr(fmt::format("{}:{} ", rate, number)));
        EXPECT_EQ(file.warnings.size(), row.starts_with("topologies/edr-mixed-warning") ? 1U : 0U);
        EXPECT_EQ(topology.limits, ViewLimits());

        const std::string text = readFile(samplePath(LineScanner(row).takeWord()));
        const FabricFile withoutTabs = parseFabricText(withReplaced(text, "\t", "")).value();
        EXPECT_EQ(differenceBetween(*withoutTabs.topology, topology), "");
        EXPECT_EQ(withoutTabs.topology->limits, ViewLimits());
        ++checked;
    }
    EXPECT_GE(checked, 8U);
}

TEST(PublicSamples, TheDumpEqualsItsTwin)
{
    const auto dump = readFabricFile(samplePath("ibdiagnet/ndr-ibdiagnet2.db_csv"));
    if (!std::filesystem::exists(samplePath("ibdiagnet")))
        GTEST_SKIP() << "no public samples";
    ASSERT_TRUE(dump);
    EXPECT_THAT(dump->warnings, ElementsAre(HasSubstr("is unreliable"), HasSubstr("another run")));
    EXPECT_EQ(dump->topology->limits, ViewLimits());
    EXPECT_EQ(differenceBetween(*dump->topology,
                                *readFabricFile(samplePath("topologies/ndr-ibdiagnet-2025.topo")).value().topology),
              "");
    EXPECT_EQ(dump->sweep->portsAnswered, 2U * 271);
    const auto inState = [&](SampleState state) {
        return std::ranges::count_if(
            dump->sweep->ports, [&](const PortSample& port) { return std::ranges::count(port.states, state) > 0; });
    };
    EXPECT_EQ(inState(SampleState::Saturated), 6) << "five have full symbol errors, one has impossible receive errors";
    std::size_t withErrors = 0;
    std::uint64_t symbolErrors = 0;
    for (const PortSample& port : dump->sweep->ports) {
        EXPECT_EQ(port.widthsDifferIn(Counter::SymbolErrors), port[Counter::SymbolErrors].value > 0);
        withErrors += port[Counter::SymbolErrors].value > 0 ? 1 : 0;
        symbolErrors += port[Counter::SymbolErrors].value;
    }
    EXPECT_EQ(withErrors, 14U);
    EXPECT_EQ(symbolErrors, 5U * 65535 + 44375 + 23817 + 11160 + 2497 + 141 + 67 + 35 + 30 + 26);
    EXPECT_EQ(inState(SampleState::Unsupported), 0);
}

} // namespace
} // namespace ibscope::test

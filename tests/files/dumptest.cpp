// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"
#include "history/derived/metricfollower.h"
#include "history/history.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

/// A switch with hosts on ports 1 to 3 and nothing on port 4. Host 1 has symbol errors in the narrow counter only, and
/// an impossible wide count of receive errors. Port 2 took 90 errors during the run, and port 3 has 500 from before.
std::string dumpWithErrors(std::string_view arguments = "", std::string_view more = "")
{
    std::string text =
        fmt::format("START_RUN_INFO\nDate,Args\n\"2027-01-02 03:04:05 UTC +0000\",\"{}\"\nEND_RUN_INFO\n", arguments);
    text += R"(START_NODES
NodeDesc,NumPorts,NodeType,NodeGUID
"leaf",4,2,0x10
"host1",1,1,0x1
"host2",1,1,0x2
"host3",1,1,0x3
END_NODES
START_PORTS
NodeGuid,PortNum,LID,LinkWidthActv,LinkSpeedActv,PortPhyState,PortState
0x10,0,9,2,1024,5,4
0x10,4,0,2,1,2,1
)";
    for (int host = 1; host <= 3; ++host)
        text += fmt::format("0x10,{0},0,2,1024,5,4\n0x{0},1,{0},2,1024,5,4\n", host);
    const std::string_view columns = "NodeGUID,PortNumber,PortXmitData,PortXmitDataExtended,SymbolErrorCounter,"
                                     "SymbolErrorCounterExt,PortRcvErrors,PortRcvErrorsExt";
    return text + fmt::format(R"(END_PORTS
START_LINKS
NodeGuid1,PortNum1,NodeGuid2,PortNum2
0x10,1,0x1,1
0x10,2,0x2,1
0x10,3,0x3,1
END_LINKS
START_PM_INFO
{0}
0x10,1,700,744,0,0,0,0
0x10,2,700,744,90,90,0,0
0x10,3,700,744,500,500,0,0
0x10,4,700,744,33,33,0,0
0x1,1,700,744,67,0,65535,18446744073709551576
0x2,1,700,744,0,0,0,0
0x3,1,700,744,0,0,0,0
END_PM_INFO
START_PM_DELTA
{0}
0x10,1,5,5,0,0,0,0
0x10,2,5,5,90,90,0,0
0x10,3,5,5,0,0,0,0
0x1,1,5,5,7,0,0,0
0x2,1,5,5,0,0,0,0
0x3,1,5,5,0,0,0,0
END_PM_DELTA
{1})",
                              columns, more);
}

class DumpWithErrors : public testing::Test {
protected:
    Finished command(const Arguments& arguments) const { return runCli(joined(arguments, {"--open", path})); }

    ScratchFolder folder;
    std::string path = folder.write("ibdiagnet2.db_csv", dumpWithErrors());
};

TEST_F(DumpWithErrors, GrowthGivesAnEarlierSweepOfErrorsAlone)
{
    const FabricFile file = readFabricFile(path).value();
    const auto before = [&](PortId id, Counter counter) {
        return file.earlierSweep->ports[file.topology->findPort(id).value()][counter];
    };
    EXPECT_EQ(before({0x10, 2}, Counter::SymbolErrors), (Sample{file.earlierSweep->started, 0, SampleState::Valid}));
    EXPECT_EQ(before({0x10, 3}, Counter::SymbolErrors).value, 500U);
    EXPECT_EQ(before({0x1, 1}, Counter::SymbolErrors).value, 60U);
    EXPECT_EQ(before({0x1, 1}, Counter::RcvErrors).state, SampleState::Saturated);
    EXPECT_EQ(before({0x10, 4}, Counter::SymbolErrors).state, SampleState::NoReply);
    EXPECT_EQ(before({0x10, 2}, Counter::XmitData).state, SampleState::NoReply);
    EXPECT_THAT(file.warnings, testing::ElementsAre(HasSubstr("PortRcvErrors of host1 is unreliable")));
}

TEST_F(DumpWithErrors, OnlyWhatItGivesTwiceHasATotal)
{
    const FabricFile file = readFabricFile(path).value();
    const auto history = LiveHistory::create();
    MetricFollower follower({{&metricOf(Counter::XmitData), Measure::Total}});
    for (const Update& update : std::vector<Update>{file.topology, file.earlierSweep, file.sweep}) {
        history->append(update);
        follower.take(update);
    }
    const PortIndex port = file.topology->findPort({0x10, 2}).value();
    const FramePtr frame = history->frameAt(Time::max(), Time::min()).value();
    EXPECT_EQ(frame->total(port, Counter::SymbolErrors).value().value, 90U);
    EXPECT_FALSE(frame->total(port, Counter::XmitData));
    EXPECT_FALSE(follower.valueOf(port, 0).number);
}

TEST_F(DumpWithErrors, TheSweepsAreAsFarApartAsTheRunSays)
{
    const auto endOf = [](const std::string& text) {
        const FabricFile file = parseFabricText(text).value();
        EXPECT_EQ(formatTime(file.earlierSweep->started), "2027-01-02T03:04:05.000000Z");
        return formatTime(file.sweep->started);
    };
    EXPECT_EQ(endOf(dumpWithErrors()), "2027-01-02T03:04:06.000000Z");
    EXPECT_EQ(endOf(dumpWithErrors("-r --pm_pause_time 600 -P all=1")), "2027-01-02T03:14:05.000000Z");
    EXPECT_EQ(endOf(dumpWithErrors(
                  "", "START_STAGE_PERF_INFO\nName,Real\nDiscovery,9\nPort Counters,1.25\nEND_STAGE_PERF_INFO\n")),
              "2027-01-02T03:04:06.250000Z");
}

TEST_F(DumpWithErrors, CountersListsEachPortOnceWithTheGreaterWidthAndANote)
{
    const auto rows = nlohmann::json::parse(command({"counters", "--format=json"}).out);
    ASSERT_EQ(rows.size(), 7U);
    EXPECT_EQ(rows[3]["port"], 4);
    EXPECT_EQ(rows[3]["SymbolErrorCounter"], 33);
    EXPECT_TRUE(rows[3]["peer_guid"].is_null());
    EXPECT_EQ(rows[4]["node"], "host1");
    EXPECT_EQ(rows[4]["SymbolErrorCounter"], 67);
    EXPECT_EQ(rows[4]["PortRcvErrors"], 65535);
    EXPECT_THAT(rows[4]["notes"].get<std::string>(),
                testing::EndsWith("saturated: PortRcvErrors; widths differ: SymbolErrorCounter PortRcvErrors"));
    EXPECT_THAT(rows[5]["notes"].get<std::string>(), testing::Not(HasSubstr("widths")));
    EXPECT_THAT(command({"counters"}).out, testing::AllOf(HasSubstr(" 67  widths differ\n"), HasSubstr("link down")));
    EXPECT_EQ(command({"counters", "--rates"}).status, 2);
}

TEST_F(DumpWithErrors, CheckPutsWhatGrewFirstAndStillWarnsOfOldTotals)
{
    const Finished finished = command({"check", "--format=json"});
    EXPECT_EQ(finished.status, 1);
    const auto findings = nlohmann::json::parse(finished.out)["findings"];
    EXPECT_EQ(findings[0]["id"], "bad-cable:0x0000000000000010/2");
    EXPECT_TRUE(std::ranges::any_of(findings, [](const nlohmann::json& finding) {
        return finding["id"] == "old-errors:0x0000000000000010/3" && finding["severity"] == "warning";
    })) << finished.out;
}

TEST_F(DumpWithErrors, ASeriesKeepsTheNoteOnTheWidths)
{
    const std::string recording = folder.path() / "dump.ibscope";
    ASSERT_EQ(command({"record", recording}).status, 0);
    const Finished finished = runCli(
        {"counters", "--open", recording, "--nodes", "host1", "--columns", "SymbolErrorCounter", "--format=csv"});
    EXPECT_THAT(finished.out, testing::EndsWith(",67,widths differ: host1 port 1 SymbolErrorCounter\n"));
}

TEST_F(DumpWithErrors, PerfqueryPrintsEachWidthAsTheDumpHasIt)
{
    using testing::ContainsRegex;
    EXPECT_THAT(command({"perfquery", "1", "1"}).out,
                testing::AllOf(ContainsRegex("SymbolErrorCounter:\\.+67\n"), ContainsRegex("PortXmitData:\\.+700\n")));
    EXPECT_THAT(command({"perfquery", "-x", "1", "1"}).out,
                testing::AllOf(ContainsRegex("SymbolErrorCounter:\\.+0\n"), ContainsRegex("PortXmitData:\\.+744\n"),
                               ContainsRegex("PortRcvErrors:\\.+18446744073709551576\n")));
}

} // namespace
} // namespace ibscope::test

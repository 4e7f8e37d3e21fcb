// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "support/process.h"

namespace ibscope::test {
namespace {

class SweepCommands : public testing::Test {
protected:
    static std::string outputOf(const Arguments& arguments)
    {
        const Finished finished = runCli(arguments);
        EXPECT_EQ(finished.status, 0) << finished.err;
        return finished.out;
    }

    static void expectRefusal(const Arguments& arguments, const std::string& message)
    {
        const Finished finished = runCli(arguments);
        EXPECT_EQ(finished.status, 2);
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.err, testing::HasSubstr(message));
    }

    /// Two runs of a simulation differ in when they begin.
    static auto withoutTimes(std::string_view csv)
    {
        auto rows = parseCsv(csv);
        for (auto& row : rows)
            row.erase(row.begin());
        return rows;
    }

    ScratchFolder folder;
    std::string file = folder.path() / "a.ibscope";
    Arguments small{"--simulate", sourcePath("tests/fixtures/small.topo"), "--fast"};
    Arguments fromFile{"counters", "--open", file, "--format", "csv"};
};

TEST_F(SweepCommands, ARecordingPrintsWhatTheLiveRunDoes)
{
    outputOf(joined({"record", file, "--sweeps", "4"}, small));
    const auto recorded = withoutTimes(outputOf(fromFile));
    ASSERT_GT(recorded.size(), 4U);
    EXPECT_EQ(recorded, withoutTimes(outputOf(joined({"counters", "--format", "csv", "--sweeps", "4"}, small))));
    const auto rates = withoutTimes(outputOf(joined(fromFile, {"--rates"})));
    EXPECT_EQ(rates.size() - 1, (recorded.size() - 1) / 4 * 3);
    EXPECT_EQ(rates,
              withoutTimes(outputOf(joined({"counters", "--format", "csv", "--sweeps", "3", "--rates"}, small))));
}

TEST_F(SweepCommands, ChooseTimesNodesAndColumns)
{
    outputOf({"record", file, "--sweeps", "4", "--simulate", "busy", "--fast"});
    const auto recording = Recording::open(file).value();
    const std::string last = formatTime(*recording->sweepBefore(Time::max()));
    const Arguments part{"--nodes", "node[0001-0002]", "--from", last};
    const std::string chosen = outputOf(joined(fromFile, part));
    const auto rows = parseCsv(chosen);
    ASSERT_EQ(rows.size(), 3U);
    const auto columns = parseCsv(outputOf(joined(joined(fromFile, part), {"--columns", "PortXmitData"})));
    EXPECT_THAT(columns.at(1), testing::ElementsAre(last, rows[1][7], rows[2][7], ""));
    const std::string excerpt = folder.path() / "b.ibscope";
    outputOf(joined({"record", excerpt, "--open", file}, part));
    EXPECT_EQ(outputOf({"counters", "--open", excerpt, "--format", "csv"}), chosen);
}

TEST_F(SweepCommands, TakeAnyGroup)
{
    const Arguments group{"--simulate", "busy", "--fast", "--nodes", "node0002", "--group", "PortCountersExtended"};
    EXPECT_EQ(parseCsv(outputOf(joined({"counters", "--format", "csv"}, group))).size(), 2U);
    const auto rows = parseCsv(outputOf(joined({"counters", "--format", "csv", "--sweeps", "2", "--rates"}, group)));
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0][7], "PortXmitData_bytes_per_s");
    EXPECT_GT(std::stod(rows[2][7]), 0);
    outputOf(joined({"record", file, "--sweeps", "3"}, group));
    EXPECT_GE(parseCsv(outputOf(joined(fromFile, {"--group", "PortCountersExtended"}))).size(), 3U);
    expectRefusal(joined(fromFile, {"--group", "PortRcvDataSL"}), "no readings of PortRcvDataSL");
}

TEST_F(SweepCommands, SayWhatIsWrong)
{
    expectRefusal({"counters", "--open", small[1]}, "no counters");
    expectRefusal(joined({"counters", "--from", "2027-01-02"}, small), "for a recording");
    expectRefusal(joined({"counters", "--group", "Nonsense"}, small), "PortXmitDataSL");
    expectRefusal(joined({"counters", "--nodes", "nobody"}, small), "No node");
    expectRefusal(joined({"record", file, "--rotate-size", "1X"}, small), "not a size");
    folder.write("a.ibscope", "precious");
    expectRefusal(joined({"record", file, "--sweeps", "1"}, small), "--force");
    EXPECT_EQ(readFile(file), "precious");
    outputOf(joined({"record", file, "--sweeps", "1", "--force"}, small));
    expectRefusal(joined(fromFile, {"--rates"}), "two sweeps");
    expectRefusal(joined(fromFile, {"--to", "1999-01-01"}), "It runs from");
    expectRefusal({"record", file, "--open", file, "--force"}, "being read");
}

TEST_F(SweepCommands, AFullDiskStopsTheRecordingAndLeavesItReadable)
{
    const Finished finished =
        run({joined({"prlimit", "--fsize=100000", programPath("ibscope-cli"), "record", file, "--interval", "0.01"},
                    {"--simulate", small[1]})});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr("no room"));
    const auto recording = Recording::open(file).value();
    EXPECT_FALSE(sweepsOf(*recording).empty());
    EXPECT_THAT(recording->damage(), testing::IsEmpty());
}

} // namespace
} // namespace ibscope::test

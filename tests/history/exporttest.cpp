// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "support/paths.h"

namespace ibscope::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::StartsWith;

class ExportTest : public testing::Test {
protected:
    void SetUp() override
    {
        fabric.change([](Topology& topology) { topology.node(1).name = "=cmd(\"a\",1)"; });
        fabric.set(1, Counter::XmitData, allOnes(64) - 11);
        history->append(fabric.sweep());
        fabric.grow(1, Counter::XmitData, 10);
        fabric.set(1, Counter::SymbolErrors, 65535, SampleState::Saturated);
        fabric.set(1, Counter::Qp1Dropped, 0, SampleState::Unsupported);
        fabric.silence(2);
        history->append(fabric.sweep(4s));
    }

    std::string seriesOf(SeriesExport what) const
    {
        what.series = {{1, Counter::XmitData}, {2, Counter::XmitData}};
        std::string text;
        EXPECT_TRUE(exportSeries(*history, what, appendTo(text), {}));
        return text;
    }

    MadeUpFabric fabric;
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
};

TEST_F(ExportTest, CountersAreExactWithEmptyCellsAndNotes)
{
    const std::string csv = countersOf(*history);
    EXPECT_THAT(csv, StartsWith("time,node_guid,port,node,peer_guid,peer_port,peer_node,PortXmitData,PortRcvData,"));
    const auto rows = parseCsv(csv);
    ASSERT_EQ(rows.size(), 1U + 2 * 4);
    EXPECT_THAT(std::vector(rows[5].begin(), rows[5].begin() + 8),
                ElementsAre("2027-01-02T00:00:04.001000Z", "0x0000000000000100", "1", "leaf", "0x0000000000000201", "1",
                            "'=cmd(\"a\",1)", "18446744073709551614"));
    EXPECT_EQ(rows[5][28], "");
    EXPECT_EQ(rows[5][29], "saturated: SymbolErrorCounter; unsupported: QP1Dropped");
    EXPECT_THAT(std::vector(rows[6].begin() + 7, rows[6].end() - 1), testing::Each(""));
    EXPECT_EQ(rows[6].back(), "no reply");
}

TEST_F(ExportTest, RatesAreInBytesAndNeedTheSweepBeforeTheRange)
{
    const auto rows = parseCsv(countersOf(*history, {.ports = {2, 1}, .range = {epoch + 1s}, .rates = true}));
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_THAT((std::array{rows[0][7], rows[1][7], rows[2][7]}), ElementsAre("PortXmitData_bytes_per_s", "", "10"));
    EXPECT_EQ(rows[2][15], "") << "a saturated counter has no rate";
}

TEST_F(ExportTest, TextShowsAmountsBesideExactValues)
{
    EXPECT_THAT(countersOf(*history, {.ports = {1}, .format = ExportFormat::Text}),
                testing::HasSubstr("18446744073709551614  64.000 EiB\n"));
}

TEST_F(ExportTest, SeriesComeAsColumnsOrRows)
{
    EXPECT_EQ(seriesOf({}), "time,leaf port 1 PortXmitData,leaf port 2 PortXmitData,notes\n"
                            "2027-01-02T00:00:00.000000Z,18446744073709551604,0,\n"
                            "2027-01-02T00:00:04.000000Z,18446744073709551614,,no reply: leaf port 2 PortXmitData\n");
    EXPECT_EQ(seriesOf({.range = {epoch + 1s}, .measure = Measure::Rate, .layout = SeriesExport::Layout::RowPerSample}),
              "time,node_guid,port,node,counter,value,notes\n"
              "2027-01-02T00:00:04.001000Z,0x0000000000000100,1,leaf,PortXmitData_bytes_per_s,10,\n"
              "2027-01-02T00:00:04.000000Z,0x0000000000000100,2,leaf,PortXmitData_bytes_per_s,,no reply\n");
    EXPECT_THAT(seriesOf({.measure = Measure::Share}), testing::HasSubstr("Z,0.0000000008,,"));
}

TEST(TableExport, KeepsTextAsTextInEveryFormat)
{
    const Table table{{"name", "n"}, {{std::string(" @a\\\"\tb\n"), 0.5}, {{}, allOnes(64)}}};
    const auto written = [&](ExportFormat format) {
        std::string text;
        EXPECT_TRUE(exportTable(table, format, appendTo(text)));
        return text;
    };
    EXPECT_EQ(written(ExportFormat::Csv), "name,n\n\"' @a\\\"\" b \",0.5\n,18446744073709551615\n");
    EXPECT_THAT(written(ExportFormat::Text), EndsWith("\t0.5\n\t18446744073709551615\n"));
    EXPECT_EQ(written(ExportFormat::Json),
              "[\n{\"name\":\" @a\\\\\\\" b \",\"n\":0.5},\n{\"name\":null,\"n\":18446744073709551615}\n]\n");
}

TEST_F(ExportTest, ACancelledExportLeavesTheOldFile)
{
    const ScratchFolder folder;
    const auto path = folder.write("out.csv", "good");
    std::filesystem::permissions(path, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    const auto write = [&](const Progress& progress) {
        return writeFileAtomically(path,
                                   [&](const TextSink& sink) { return exportCounters(*history, {}, sink, progress); });
    };
    EXPECT_EQ(write([](double done) { return done < 0.5; }).error().kind, ErrorKind::Cancelled);
    EXPECT_EQ(readFile(path), "good");
    EXPECT_TRUE(write({}));
    EXPECT_EQ(readFile(path), countersOf(*history));
    EXPECT_EQ(status(path).permissions() & std::filesystem::perms::others_read, std::filesystem::perms::none);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

} // namespace
} // namespace ibscope::test

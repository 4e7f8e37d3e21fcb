// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/displayed.h"
#include "files/export/seriesexport.h"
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

TEST_F(ExportTest, ComputedLinesShareTheRowsOfTheirSweeps)
{
    const Measurement sent = Measurement::of(metricOf(Counter::XmitData), Measure::Raw);
    const std::array stored{MeasuredSeries{{2, Counter::XmitData}, sent}};
    const Trace points{{.time = epoch + 1ms, .minimum = 7, .mean = 7, .maximum = 7, .lowerBound = true, .lead = 1ms},
                       {epoch + 2s, 1, 2, 3},
                       {epoch + 9s, 0x1p64, 0x1p64, 0x1p64}};
    const std::array computed{ComputedSeries{"sum", sent, points, {{epoch + 9s, allOnes(64) - 1}}}};
    std::string text;
    ASSERT_TRUE(exportMeasuredSeries(*history, stored, {}, appendTo(text), {}, computed));
    EXPECT_EQ(text, "time,leaf port 2 PortXmitData,sum PortXmitData,notes\n"
                    "2027-01-02T00:00:00.000000Z,0,7,lower bound: sum PortXmitData\n"
                    "2027-01-02T00:00:02.000000Z,,2,thinned mean: sum PortXmitData\n"
                    "2027-01-02T00:00:04.000000Z,,,no reply: leaf port 2 PortXmitData\n"
                    "2027-01-02T00:00:09.000000Z,,18446744073709551614,\n");
}

class DisplayedExportTest : public ExportTest {
protected:
    DisplayedExportTest() { setZone("CET-1CEST,M3.5.0,M10.5.0/3"); }
    ~DisplayedExportTest() override { setZone(m_zone ? m_zone->c_str() : nullptr); }

private:
    static void setZone(const char* zone)
    {
        std::ignore = zone != nullptr ? setenv("TZ", zone, 1) : unsetenv("TZ");
        tzset();
    }

    std::optional<std::string> m_zone = getenv("TZ") ? std::optional<std::string>(getenv("TZ")) : std::nullopt;
};

TEST_F(DisplayedExportTest, HasTheUnitsOfTheScreenAndLocalTime)
{
    // 12.5 Gb/s is an eighth of 4x EDR.
    fabric.set(1, Counter::XmitData, 0, SampleState::Reset);
    history->append(fabric.sweep());
    fabric.grow(1, Counter::XmitData, 12'500'000'000 / 32);
    history->append(fabric.sweep());
    SeriesExport what{.range = {epoch + 6s}, .measure = Measure::Rate, .format = ExportFormat::Displayed};
    EXPECT_EQ(seriesOf(what), "time,leaf port 1 PortXmitData (Gb/s),leaf port 2 PortXmitData (Gb/s),notes,time_zone\n"
                              "2027-01-02T01:00:06.000,12.5,0,,CET\n");
    what.measure = Measure::Share;
    what.layout = SeriesExport::Layout::RowPerSample;
    what.format = ExportFormat::DisplayedWithComma;
    EXPECT_THAT(seriesOf(what), testing::HasSubstr(",1,leaf,PortXmitData (%),\"12,5\",,CET\n"));

    const auto rows = parseCsv(
        countersOf(*history, {.ports = {1}, .range = what.range, .rates = true, .format = ExportFormat::Displayed}));
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_THAT((std::array{rows[0][7], rows[1][7], rows[1][6]}),
                ElementsAre("PortXmitData (Gb/s)", "12.5", "'=cmd(\"a\",1)"));
}

TEST_F(DisplayedExportTest, ConvertsTheTimesAndUnitsOfAnyTable)
{
    const Table table{{"time", "Total (B)", "Load", "raw_ber", "PortXmitData"},
                      {{"2027-10-31T00:30:00.000000Z", std::uint64_t{3} << 29, 0.125, 1.5e-12, allOnes(64)},
                       {"2027-10-31T01:30:00.250000Z", {}, 0.0, {}, "XYZ"}},
                      {2}};
    std::string text;
    ASSERT_TRUE(exportTable(table, ExportFormat::Displayed, appendTo(text)));
    EXPECT_EQ(text, "time,Total (GiB),Load (%),raw_ber,PortXmitData,time_zone\n"
                    "2027-10-31T02:30:00.000,1.5,12.5,1.5e-12,18446744073709551615,CEST\n"
                    "2027-10-31T02:30:00.250,,0,,XYZ,CET\n");
}

TEST(DisplayedNumber, NeverLooksLikeThousandsToAnotherLocale)
{
    EXPECT_EQ(displayedNumber(120.8841), "120.8840");
    EXPECT_EQ(displayedNumber(-1.125), "-1.1250");
    EXPECT_EQ(displayedNumber(12.25), "12.25");
    EXPECT_EQ(displayedNumber(1.125e-12), "1.125e-12");
    EXPECT_EQ(displayedNumber(1234567.8), "1234568");
}

TEST(DisplayedColumn, IsToldByTheKeyThatEndsItsName)
{
    const auto described = [](const std::string& name) {
        const DisplayedColumn column = displayedColumn(name);
        return std::pair(column.heading, column.factor);
    };
    using testing::Pair;
    EXPECT_THAT(described("wait_share"), Pair("wait_share (%)", 100));
    EXPECT_THAT(described("a b port 1 PortXmitWait_ticks_per_s"), Pair("a b port 1 PortXmitWait (ticks/s)", 1));
    EXPECT_THAT(described("a port 1 PortXmitDataSL.XmtDataSL3_bytes_per_s"),
                Pair("a port 1 PortXmitDataSL.XmtDataSL3 (Gb/s)", 8e-9));
    EXPECT_THAT(described("PortRcvData_since_baseline"), Pair("PortRcvData_since_baseline (GiB)", 4.0 / (1 << 30)));
    EXPECT_THAT(described("node_guid"), Pair("node_guid", 1));
    EXPECT_THAT(described(""), Pair("", 1));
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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/boards/boardfile.h"

#include "support/paths.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::string rackText()
{
    return readFile(sourcePath("tests/fixtures/rack.ibboard"));
}

std::string complaintAbout(std::string_view text)
{
    const auto file = parseBoard(text);
    return file ? "none" : file.error().message;
}

std::string rackWith(std::string_view before, std::string_view after)
{
    std::string text = rackText();
    return text.replace(text.find(before), before.size(), after);
}

TEST(BoardFile, ReadsWhatItSaysAndWritesTheSameText)
{
    const BoardFile file = parseBoard(rackText()).value();
    const Time three = std::chrono::sys_days(std::chrono::year(2026) / 3 / 2) + 3h;
    EXPECT_EQ(file.board.name, "Rack 7 – Störung");
    EXPECT_EQ(file.range, TimeRange(three + 70s, three + 110s));
    EXPECT_EQ(file.cursor, three + 90s);
    EXPECT_EQ(file.board.charts,
              (std::vector<BoardChart>{{.measurement = {&metricOf(Counter::XmitData), Measure::Rate},
                                        .ports = {{{0x1002, 3}}, {{0x1002, 4}}, {{0x1002, 3}, {}, 60s}},
                                        .arrangement = Arrangement::Sum,
                                        .smoothing = 2500ms},
                                       {.measurement = Measurement::of(metricOf(Figure::ErrorRate)),
                                        .filter = Filter::parse("uplink and errors > 0 top 10 by errors").value(),
                                        .sharedScale = false}}));
    EXPECT_EQ(formatBoard(file), rackText());
}

TEST(BoardFile, KeepsEveryMetricInEveryMeasure)
{
    for (const Metric& metric : allMetrics()) {
        for (const Measure measure : metric.measures) {
            const BoardFile file{{"", {{.measurement = {&metric, measure}}}}};
            ASSERT_TRUE(parseBoard(formatBoard(file)) == file) << metric.key;
        }
    }
}

TEST(BoardFile, KeepsOddTextAndTheLargestBoard)
{
    BoardChart chart{.after = TimeRange{Time(1s), Time(2s + 1us)}};
    for (Guid guid = 0; guid < mostListedPorts; ++guid)
        chart.ports.push_back({{~guid, 255},
                               guid == 0 ? "/a \"b\"\\\n.ibscope" : "",
                               -24h * 400 - Duration(guid % (mostChartOrigins - 1))});
    BoardFile file{{"a/\"b\" {} <i>", std::vector(mostBoardCharts, chart)}};
    const ScratchFolder folder;
    EXPECT_TRUE(readBoardFile(folder.write("large.ibboard", formatBoard(file))) == file);

    file.board.charts.back().ports.emplace_back();
    EXPECT_THAT(complaintAbout(formatBoard(file)),
                HasSubstr("Chart 12: \"ports\" must be a list in brackets, of at most 2000"));
    file.board.charts.assign(mostBoardCharts + 1, {});
    EXPECT_THAT(complaintAbout(formatBoard(file)), HasSubstr("at most 12"));
    EXPECT_THAT(readBoardFile(folder.write("huge", std::string(largestBoardFile + 1, ' '))).error().message,
                HasSubstr("limit of 8 MiB"));
}

TEST(BoardFile, LimitsTheTimesAndRecordingsThatItMakesTheWindowRead)
{
    BoardFile times;
    for (int second = 0; second <= 64; ++second)
        times.board.charts[0].ports.push_back({{1, 1}, "", second * 1s});
    EXPECT_THAT(complaintAbout(formatBoard(times)), HasSubstr("at most 64 times"));
    times.board.charts[0].ports.pop_back();
    EXPECT_EQ(complaintAbout(formatBoard(times)), "none");

    BoardFile recordings;
    for (std::size_t count = 1; count <= 13; ++count)
        recordings.board.charts[0].ports.push_back({{1, 1}, std::string(count, 'a')});
    EXPECT_THAT(complaintAbout(formatBoard(recordings)), HasSubstr("at most 12 recordings"));
    recordings.board.charts[0].ports.pop_back();
    EXPECT_EQ(complaintAbout(formatBoard(recordings)), "none");
}

TEST(BoardFile, FindsARecordingThatWasSentAlong)
{
    const ScratchFolder folder;
    const ScratchFolder other;
    const std::string beside = folder.write("night.ibscope", "");
    const std::string inPlace = other.write("night.ibscope", "");
    BoardFile file;
    for (const std::string& path : {std::string("/gone/night.ibscope"), std::string("night.ibscope"), inPlace,
                                    std::string("/gone/day.ibscope"), std::string()})
        file.board.charts[0].ports.push_back({{file.board.charts[0].ports.size(), 1}, path});
    const BoardFile read = readBoardFile(folder.write("a.ibboard", formatBoard(file))).value();
    std::vector<std::string> found;
    std::ranges::transform(read.board.charts[0].ports, std::back_inserter(found), &BoardPort::recording);
    EXPECT_THAT(found, testing::ElementsAre(beside, beside, inPlace, "/gone/day.ibscope", ""));
}

TEST(BoardFile, TakesWhatEditorsAndPeopleWrite)
{
    const BoardFile plain = parseBoard(rackText()).value();
    const ScratchFolder folder;
    EXPECT_TRUE(readBoardFile(folder.write("bom", "\xef\xbb\xbf" + rackWith("\n", "\r\n// for Kim\r\n"))) == plain);
    EXPECT_TRUE(parseBoard(rackWith("03:01:10.000000Z", "04:01:10+01:00")) == plain);
    EXPECT_TRUE(parseBoard(rackWith("0x0000000000001002", "1002")) == plain);
    EXPECT_TRUE(parseBoard(rackWith("PortXmitData", "portxmitdata")) == plain);
}

TEST(BoardFile, NamesEachMistake)
{
    const std::vector<std::array<std::string, 3>> cases{
        {"board\": 1", "board\": 2", "version 2, which takes a newer ibscope"},
        {"ibscope_board", "board", "not a board"},
        {"\"sum\",", "\"sum\"", "line 11"},
        {"smoothing_s", "smothing_s", "Chart 1: There is no member called \"smothing_s\""},
        {"2.5", "\"2,5\"", "\"smoothing_s\" must be a number from 0 to 86400"},
        {"2.5", "1e999", "too large"},
        {"\"show\": \"sum\"", "\"metric\": \"sum\"", "\"metric\" is given twice"},
        {"errors_per_s", "\\u001b[2J", "Chart 2: No metric is called \" [2J\""},
        {"PortXmitData_bytes_per_s", "xmit_share", "xmit_share cannot be shown as \"sum\""},
        {"PortXmitData_bytes_per_s", "PortXmitData", "PortXmitData cannot be smoothed"},
        {"\"sum\"", "\"pie\"", "one of small_charts, overlay"},
        {"\"port\": 4", "\"port\": 256", "Entry 2 of \"ports\": \"port\" must be a number from 0 to 255"},
        {"\"port\": 4", "\"port\": 4.5", "4.5 is not a port number"},
        {", \"port\": 4", "", "\"port\" is missing"},
        {"0x0000000000001002", "leaf01", "\"leaf01\" is not a GUID"},
        {"03:01:10.000000Z", "03:01:10", "\"from\" must be a time with its zone"},
        {"03:01:10", "03:09:10", "the first must be the earlier"},
        {"errors > 0", "errors >", "Its filter has a mistake"},
        {"\"smoothing_s\": 2.5", "\"filter\": \"uplink\"", "not both"},
        {"false", std::string(5000, '['), "nested too deeply"},
        {"Rack", std::string(300, 'x'), "longer than 200 bytes"}};
    for (const auto& [before, after, complaint] : cases)
        EXPECT_THAT(complaintAbout(rackWith(before, after)), HasSubstr(complaint));
    EXPECT_THAT(complaintAbout(""), HasSubstr("not JSON"));
    EXPECT_THAT(complaintAbout("[]"), HasSubstr("not a board"));
    EXPECT_THAT(complaintAbout(R"({"ibscope_board": 1})"), HasSubstr("no charts"));
    EXPECT_THAT(complaintAbout(R"({"ibscope_board": 1, "charts": [3]})"), HasSubstr("an object"));
}

} // namespace
} // namespace ibscope::test

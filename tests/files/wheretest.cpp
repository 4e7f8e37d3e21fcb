// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ibscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json counterRows(const Arguments& arguments)
{
    const Finished finished = runCli(joined({"counters", "--format=json"}, arguments));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return json::parse(finished.out);
}

class WhereInARecording : public testing::Test {
protected:
    void SetUp() override
    {
        const Finished recorded =
            runCli({"record", m_file, "--simulate", "fat-tree:16", "--sweeps", "4", "--interval", "0.2"});
        ASSERT_EQ(recorded.status, 0) << recorded.err;
    }

    json rows(const Arguments& arguments) const { return counterRows(joined({"--open", m_file}, arguments)); }

private:
    ScratchFolder m_folder;
    std::string m_file = m_folder.path() / "run.ibscope";
};

TEST_F(WhereInARecording, GivesTheRowsThatMeetItInEachSweep)
{
    const json all = rows({"--rates"});
    double most = 0;
    for (const json& row : all)
        most = std::max(most, row.at("PortXmitData_bytes_per_s").get<double>());
    json expected = json::array();
    for (const json& row : all) {
        if (row.at("PortXmitData_bytes_per_s") > most / 2 && row.at("port") != 1)
            expected.push_back(row);
    }
    ASSERT_TRUE(!expected.empty() && expected.size() < all.size());
    const std::string filter = fmt::format("sent > {} Gb/s and port != 1", most / 2 * 8 / 1e9);
    EXPECT_EQ(rows({"--rates", "--where", filter}), expected);
    EXPECT_EQ(rows({"--where", filter}).size(), expected.size());
    EXPECT_EQ(rows({"--where", "top 2 by sent"}).size(), 2U * 3);
    EXPECT_EQ(rows({"--nodes", "node0001", "--where", "peer.sent >= 0"}).size(), 3U);
}

TEST(WhereOnAFabric, ReadsWhatTheFilterNeeds)
{
    const json cables = json::parse(runCli({"cables", "--demo", "--format=json"}).out);
    const auto cable = std::ranges::find_if(cables, [](const json& row) {
        return row.at("temperature_c").is_number() && row.at("link") != "down" && row.at("raw_ber").is_number();
    });
    const json rows =
        counterRows({"--demo", "--where",
                     fmt::format("serial == {} and port == {} and temperature > 0 C and raw_ber >= 0 and wait >= 0",
                                 cable->at("serial").dump(), cable->at("port").dump())});
    EXPECT_EQ(std::ranges::count(rows, cable->at("node_guid"), [](const json& row) { return row.at("node_guid"); }), 1);
    EXPECT_LE(rows.size(), 2U);
}

TEST(WhereOnAFabric, ChoosesThePortsOfAGroup)
{
    const json rows = counterRows(
        {"--simulate", "fat-tree:16", "--group", "PortXmitDiscardDetails", "--where", "tier == host and sent >= 0"});
    EXPECT_EQ(rows.size(), 16U);
}

TEST(WhereOnAFabric, NoMatchIsAResultButNoValuesAndMistakesAreNot)
{
    const auto where = [](const char* filter) {
        return runCli(
            {"counters", "--open", sourcePath("tests/fixtures/small.db_csv"), "--format=json", "--where", filter});
    };
    const Finished none = where("port == 200");
    EXPECT_EQ(none.status, 0);
    EXPECT_EQ(json::parse(none.out), json::array());
    const Finished unknown = where("Uptime < 0");
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("No port has the values"));
    const Finished mistaken = where("uplink and wiat > 1");
    EXPECT_EQ(mistaken.status, 2);
    EXPECT_THAT(mistaken.err, HasSubstr("At character 12: There is no \"wiat\". Did you mean wait?"));
}

} // namespace
} // namespace ibscope::test

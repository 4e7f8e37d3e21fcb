// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"
#include "files/import/fabricfile.h"
#include "files/prometheus/metrics.h"
#include "history/recording/recording.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>
#include <set>

namespace ibscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

std::string moduleDump()
{
    return sourcePath("tests/fixtures/modules.db_csv");
}

json rowsOfCommand(const Arguments& arguments)
{
    const Finished finished = runCli(joined(arguments, {"--format=json"}));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return json::parse(finished.out);
}

void expectMembers(const json& row, const json& wanted)
{
    for (const auto& [name, value] : wanted.items())
        EXPECT_EQ(row.at(name), value) << name << " in " << row;
}

TEST(CablesOfADump, ComeWorstFirstWithWhatTheFileBesideItSays)
{
    const json rows = rowsOfCommand({"cables", "--open", moduleDump()});
    ASSERT_EQ(rows.size(), 5U);
    expectMembers(rows[0], R"({"port": 27, "label": "1/14/1", "serial": "A1", "type": "OSFP transceiver",
        "length_m": null, "temperature_c": 58, "voltage_v": 3.3034, "rx_power_min_dbm": 0, "rx_power_max_dbm": 2,
        "rx_power_low_alarm_dbm": -6, "bias_min_ma": 7.242, "margin_of": "rx_power", "margin": 0.2, "raw_ber": null,
        "mtu": 4096, "vls": 4, "notes": "bit errors: not read"})"_json);
    expectMembers(rows[1], R"({"node": "gpu1 mlx5_0", "label": null, "peer_label": "1/14/1", "rx_power_min_dbm": -8,
        "margin": -0.2})"_json);
    expectMembers(rows[2], R"({"port": 31, "link": "down", "notes": "down with a module in it"})"_json);
    expectMembers(rows[3], R"({"label": "1/15/9", "length_m": 1.5, "temperature_c": null, "margin": null})"_json);
    expectMembers(rows[4], R"({"serial": null, "notes": "not read"})"_json);

    EXPECT_THAT(runCli({"cables", "--open", moduleDump()}).out,
                testing::AllOf(HasSubstr("port 27 (1/14/1)"), HasSubstr("is -8 dBm, below its limit of -6 dBm"),
                               HasSubstr("Cables: 3, ends: 5, modules read: 4, ends with a BER: 0")));
    EXPECT_EQ(rowsOfCommand({"cables", "--open", moduleDump(), "--nodes=gpu2"}).size(), 2U);
}

TEST(CablesOfADump, TheInventoryHasFirmwareTemperatureAndManager)
{
    const json rows = rowsOfCommand({"inventory", "--open", moduleDump()});
    ASSERT_EQ(rows.size(), 3U);
    expectMembers(rows[0], R"({"model": "MQM9700", "firmware": "31.2012.1024", "psid": "MT_1", "temperature_c": 46,
        "uptime_s": 256, "subnet_manager": "master", "subnet_manager_priority": 12, "notes": null})"_json);
    expectMembers(rows[1], R"({"model": "ConnectX-7", "firmware": "28.9.1000", "newer_firmware": "28.40.1000"})"_json);
    expectMembers(rows[2], R"({"temperature_c": null, "notes": "temperature: not read"})"_json);
}

TEST(CablesOfADump, TextFromAModuleStaysText)
{
    EXPECT_THAT(runCli({"cables", "--open", moduleDump(), "--format=csv"}).out, HasSubstr(R"(,"'=cmd|""x""",)"));

    ScratchFolder folder;
    const std::string dump = folder.write("ibdiagnet2.db_csv", readFile(moduleDump()));
    folder.write("ibdiagnet2.cables", "Port=27 Lid=0x9 GUID=0x10\nSN: a\x1b[2Jb\xff\n");
    EXPECT_THAT(runCli({"cables", "--open", dump}).out,
                testing::AllOf(HasSubstr("[2Jb"), Not(HasSubstr("\x1b")), Not(HasSubstr("\xff"))));
}

TEST(CablesOfADump, ReachPrometheus)
{
    const FabricFile file = readFabricFile(moduleDump()).value();
    MetricsState state;
    for (const Update& update : std::vector<Update>{file.topology, file.facts, file.readings,
                                                    SourceStatus{.phase = SourceStatus::Phase::Finished}})
        state.observe(update);
    const std::string text = formatMetrics(state);
    const std::string host = R"({node_guid="0x0000000000000001",port="1")";
    EXPECT_THAT(text, HasSubstr("module_rx_power_dbm" + host + ",lane=\"2\"} -8\n"));
    EXPECT_THAT(text, HasSubstr("module_margin_ratio" + host + ",level=\"rx_power\"} -0.2\n"));
    EXPECT_THAT(text, HasSubstr("ibscope_node_chip_temperature_celsius" + host + "} 51\n"));
    EXPECT_THAT(text, HasSubstr(R"(serial="=cmd|\"x\"")"));
    EXPECT_THAT(text, HasSubstr(R"(label="1/14/1")"));
    const Finished checked = run({{"promtool", "check", "metrics"}}, text);
    EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST(CablesOfADump, TroubleWithTheFileBesideItIsNamed)
{
    ScratchFolder folder;
    const std::string dump = folder.write("ibdiagnet2.db_csv", readFile(moduleDump()));
    const std::string whole = readFile(sourcePath("tests/fixtures/modules.cables"));
    const auto withCables = [&](const std::string& text) {
        folder.write("ibdiagnet2.cables", text);
        return runCli({"cables", "--open", dump});
    };
    const Finished cut = withCables(whole.substr(0, whole.find("SN: C1") + 5));
    EXPECT_THAT(cut.err, HasSubstr("incomplete"));
    EXPECT_THAT(cut.out, testing::AllOf(HasSubstr("A1"), Not(HasSubstr("DAC"))));
    EXPECT_THAT(withCables("Port=1 Lid=0x1 GUID=0x77\nSN: A\n").err, HasSubstr("line 1: left out, as the dump has no"));
    EXPECT_THAT(withCables(std::regex_replace(whole, std::regex("2027-01-02"), "2026-12-28")).err,
                HasSubstr("another run, 5 days from"));
    EXPECT_THAT(runCli({"cables", "--open", folder.path() / "ibdiagnet2.cables"}).err,
                HasSubstr("Open the ibdiagnet2.db_csv beside it"));
}

TEST(CablesOfADump, ThePublicOneBearsOutItsOwnTables)
{
    const std::string path = samplePath("ibdiagnet/ndr-ibdiagnet2.db_csv");
    if (!std::filesystem::exists(path))
        GTEST_SKIP() << "IBSCOPE_SAMPLES does not have it";
    const TopologyPtr topology = readFabricFile(path).value().topology;
    Topology byRule = *topology;
    std::size_t labels = 0;
    for (PortIndex port = 0; port < byRule.ports().size(); ++port) {
        labels += std::exchange(byRule.port(port).label, "").empty() ? 0 : 1;
        EXPECT_EQ(labelOf(byRule, port), topology->port(port).label);
    }
    EXPECT_EQ(labels, 576U);

    const json cables = rowsOfCommand({"cables", "--open", path});
    EXPECT_EQ(std::ranges::count_if(cables, [](const json& row) { return !row["serial"].is_null(); }), 510);
    for (const json& row : cables)
        EXPECT_TRUE(row["margin"].is_null() || row["margin"] > 0) << row;

    std::set<std::string> warned;
    const std::string text = readFile(path);
    for (const std::string_view line : splitLines(text)) {
        if (line.find("NODE_WRONG_FW_VERSION") != std::string_view::npos)
            warned.emplace(splitAtCommas(line)[1]);
    }
    std::set<std::string> older;
    for (const json& row : rowsOfCommand({"inventory", "--open", path})) {
        if (!row["newer_firmware"].is_null()) {
            older.insert(row["node_guid"]);
            expectMembers(row, {{"firmware", "31.2012.1024"}, {"newer_firmware", "31.2012.1068"}});
        }
    }
    EXPECT_EQ(warned.size(), 7U);
    EXPECT_EQ(older, warned);
}

TEST(CablesOfAFabric, AreCountedTwiceAndSayWhatCannotBeRead)
{
    const Arguments demo{"cables", "--demo", "--fast"};
    const json all = rowsOfCommand(joined(demo, {"--duration=10"}));
    const json topology = rowsOfCommand({"topology", "--demo", "--fast"});
    EXPECT_EQ(all.size(), 2 * topology["links"].size());
    for (const json& row : all) {
        if (row["node"] == "MF0;leaf08:MSB7700/U1") {
            expectMembers(row, R"({"serial": null, "raw_ber": null, "notes": "unsupported"})"_json);
        } else if (row["node"] == "MF0;leaf05:MQM9700/U1" && row["port"] <= 64) {
            EXPECT_TRUE(row["serial"].is_string() && row["raw_ber"] < 1e-5 && row["mtu"] == 4096) << row;
            EXPECT_NEAR(row["ber_seconds"], 10, 2);
        }
    }
    const json once = rowsOfCommand(joined(demo, {"--nodes=gpu001", "--duration=0"}));
    ASSERT_EQ(once.size(), 4U);
    EXPECT_TRUE(once[0]["raw_ber"] > 0 && once[0]["raw_ber"] == once[0]["raw_ber_since_clear"]) << once[0];
    expectMembers(rowsOfCommand(joined(demo, {"--nodes=gpu001", "--no-vendor-reads"}))[0],
                  R"({"serial": null, "mtu": 4096, "notes": "not read"})"_json);
}

TEST(CablesOfAFabric, ARecordingShowsTheFadingOneFirstButNotBeforeItFades)
{
    ScratchFolder folder;
    const std::string path = folder.path() / "night.ibscope";
    ASSERT_EQ(runCli({"record", path, "--demo", "--fast", "--interval=30", "--sweeps=26"}).status, 0);
    const Time start = Recording::open(path).value()->span()->range.from;
    const auto fadingEnd = [&](const char* option, std::chrono::seconds after) {
        for (const json& row : rowsOfCommand({"cables", "--open", path, option, formatTime(start + after)})) {
            if (row["node"].dump().find("leaf06") != std::string::npos && row["port"] == 31)
                return row;
        }
        return json();
    };
    // From 30 s to 510 s, one lane of four fades to a raw BER of 4e-4, which then drifts by 40%.
    EXPECT_LT(fadingEnd("--to", std::chrono::seconds(29))["raw_ber"], 1e-6);
    const json late = fadingEnd("--from", std::chrono::seconds(510));
    EXPECT_NEAR(late["raw_ber"], 1e-4, 0.5e-4);
    EXPECT_LT(late["raw_ber_since_clear"], 1e-6);
    EXPECT_THAT(late["notes"].dump(), HasSubstr("raw BER of lane 3 has risen"));
    expectMembers(rowsOfCommand({"cables", "--open", path})[0],
                  {{"peer_node", "MF0;leaf06:MQM9700/U1"}, {"peer_port", 31}, {"peer_label", "1/16/1"}});
    expectMembers(rowsOfCommand({"inventory", "--open", path, "--nodes=login01"})[0], {{"subnet_manager", "standby"}});
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/jsonfile.h"
#include "base/textfile.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <csignal>
#include <regex>
#include <set>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

std::set<std::string> warningsOfCheck(const Arguments& source)
{
    std::set<std::string> ids;
    const JsonValue verdict = JsonValue::parse(runCli(joined({"check", "--format", "json"}, source)).out);
    for (const JsonValue& finding : verdict["findings"]) {
        if (finding["severity"] != "info")
            ids.insert(finding["id"].get<std::string>());
    }
    return ids;
}

TEST(CollectCommand, TheAlertCommandAndTheJournalGetWhatCheckFinds)
{
    const ScratchFolder scratch;
    std::filesystem::permissions(scratch.path(), std::filesystem::perms::all);
    const auto got = scratch.path() / "got";
    const Finished collected = runCli({"collect", scratch.path() / "archive", "--demo", "--fast", "--interval", "1",
                                       "--sweeps", "11", "--alert-command", "cat >>" + got.string()});
    ASSERT_EQ(collected.status, 0) << collected.err;
    std::set<std::string> raised;
    const std::string lines = readFile(got);
    for (const std::string_view line : splitLines(lines)) {
        const JsonValue alert = JsonValue::parse(line);
        const std::string id = alert["finding"]["id"];
        EXPECT_EQ(raised.insert(id).second, alert["state"] == "raised");
        EXPECT_THAT(collected.err, HasSubstr("raised " + id));
    }
    EXPECT_FALSE(raised.empty());
    EXPECT_EQ(raised, warningsOfCheck({"--demo", "--fast"}));
}

TEST(CollectCommand, CarriesOnAfterAKillAndRefusesASecondCollectorAndAnotherFabric)
{
    const ScratchFolder scratch;
    const std::filesystem::path folder = scratch.path() / std::string(120, 'x');
    const Arguments collect{"collect", folder, "--simulate", "fat-tree:8", "--interval", "0.1"};
    const auto sweepsStored = [&] {
        const std::string rows = runCli({"counters", "--open", folder, "--format", "csv"}).out;
        return splitLines(rows).size();
    };
    Process first({joined({programPath("ibscope-cli")}, collect)});
    first.waitUntil([&] { return sweepsStored() > 1; }, "stored sweep");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path()))
        EXPECT_EQ(entry.status().permissions() & std::filesystem::perms::others_all, std::filesystem::perms::none)
            << entry;

    const Finished second = runCli(collect);
    EXPECT_EQ(second.status, 2) << second.err;
    EXPECT_TRUE(std::filesystem::is_socket(folder / "socket"));
    first.sendSignal(SIGKILL);
    first.wait();

    const std::size_t before = sweepsStored();
    const Finished other =
        runCli({"collect", folder, "--simulate", sourcePath("tests/fixtures/small.topo"), "--sweeps", "1"});
    EXPECT_EQ(other.status, 2);
    EXPECT_THAT(other.err, HasSubstr("another fabric"));
    const Finished again = runCli(joined(collect, {"--sweeps", "3"}));
    EXPECT_EQ(again.status, 0) << again.err;
    EXPECT_GT(sweepsStored(), before);
    EXPECT_FALSE(std::filesystem::exists(folder / "socket"));
}

TEST(CollectCommand, FindingsAreMetricsHereAndInServe)
{
    std::set<std::string> expected = warningsOfCheck({"--demo", "--fast"});
    // Others come and go.
    std::erase_if(expected, [](const std::string& id) { return !id.starts_with("slow-link"); });
    ASSERT_FALSE(expected.empty());
    const ScratchFolder scratch;
    for (const Arguments& command : {Arguments{"serve"}, Arguments{"collect", scratch.path()}}) {
        Process server({joined(joined({programPath("ibscope-cli")}, command), {"--demo", "--fast", "--listen", "0"})});
        server.waitForOutput("/metrics\n");
        const std::string said = server.err();
        std::smatch url;
        ASSERT_TRUE(std::regex_search(said, url, std::regex("http://\\S+")));
        std::string page;
        server.waitUntil(
            [&] {
                page = run({{"curl", "--silent", "--noproxy", "*", url.str()}}).out;
                return page.find("ibscope_findings{severity=\"warning\"}") != std::string::npos;
            },
            "count of findings");
        for (const std::string& id : expected)
            EXPECT_THAT(page, HasSubstr("ibscope_finding{id=\"" + id));
        EXPECT_EQ(server.stop().status, 0);
    }
}

TEST(CollectCommand, RefusesWhatMakesNoSenseBeforeItMakesTheFolder)
{
    const ScratchFolder scratch;
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--budget", "lots"}, "is not a size"},
        {{"--alertmanager", "localhost:9093"}, "Give a URL"},
        {{"--alertmanager", "http://me:secret@localhost"}, ".netrc"},
        {{"--operators", "no-such-group"}, "There is no group"},
        {{"--command-user", "root"}, "never run as root"},
    };
    for (const auto& [options, cause] : cases) {
        const Finished refused =
            runCli(joined({"collect", scratch.path() / "archive", "--demo", "--sweeps", "1"}, options));
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(CollectCommand, SystemdTakesTheUnit)
{
    const ScratchFolder scratch;
    const std::string unit = readFile(sourcePath("packaging/systemd/ibscope-collector.service"));
    const auto copy =
        scratch.write("ibscope-collector.service", std::regex_replace(unit, std::regex("ExecStart=ibscope-cli"),
                                                                      "ExecStart=" + programPath("ibscope-cli")));
    const Finished verified = run({{"systemd-analyze", "verify", "--man=no", copy}});
    EXPECT_EQ(verified.status, 0);
    EXPECT_THAT(verified.err, testing::Not(HasSubstr("ibscope-collector")));
}

} // namespace
} // namespace ibscope::test

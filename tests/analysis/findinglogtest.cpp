// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findingrecord.h"
#include "pipeline/recordedfindings.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

using Essentials = std::vector<std::tuple<std::string, Severity, bool, Time, std::vector<PortIndex>>>;

Essentials essentialsOf(const Findings& findings)
{
    Essentials essentials;
    for (const Finding& finding : findings) {
        // The ports of a grouped note are among its figures, which are brought up to date now and then.
        essentials.emplace_back(finding.id, finding.severity, finding.needsLonger,
                                finding.severity > Severity::Info ? finding.since : Time{},
                                finding.severity > Severity::Info ? finding.ports : std::vector<PortIndex>());
    }
    std::ranges::sort(essentials);
    return essentials;
}

/// 30,000 symbol errors at leaf02 port 4, a clear by another tool, and then 130 quiet seconds.
class ErrorsThenAClear : public testing::Test {
protected:
    ErrorsThenAClear()
    {
        watched.history = LiveHistory::create();
        watched.watch(15s);
        healthyAt = watched.fabric.now() - 1s;
        watched.fabric.apply(sim::SetCounter{port, Counter::SymbolErrors, 30'000});
        watched.watch(3s);
        watched.fabric.apply(sim::ClearCounters{port, {}});
        watched.watch(130s);
    }

    std::filesystem::path record(const RecorderSettings& settings, bool judged)
    {
        auto recorder = Recorder::create(settings).value();
        if (judged)
            recorder = withFindings(std::move(recorder), {});
        EXPECT_TRUE(
            watched.history->replay({}, [&](const Update& update) { return recorder->append(update).has_value(); }));
        EXPECT_TRUE(recorder->finish());
        return recorder->path();
    }

    ScratchFolder folder;
    WatchedFabric watched{SimulatedFabric(sim::FatTree{.leaves = 3, .spines = 2, .hostsPerLeaf = 3})};
    PortId port = watched.fabric.port("leaf02", 4);
    Time healthyAt;
};

TEST(FindingLog, HasForEverySweepWhatTheAnalyzerSaidThen)
{
    WatchedFabric watched(SimulatedFabric::fromScenario("demo").value());
    FindingLog log;
    watched.analyzer.follow([&](const FindingChanges& changes) {
        log.append(decodeFindingRecord(encodeFindingRecord({.changes = changes})).value().changes);
    });
    watched.history = LiveHistory::create();
    std::vector<std::pair<Time, Essentials>> said;
    watched.afterSweep = [&](const Sweep& sweep) {
        said.emplace_back(sweep.started, essentialsOf(watched.analyzer.findings(1000)));
    };
    watched.watch(4min);
    ASSERT_GT(said.size(), 200U);
    ASSERT_GT(said.back().second.size(), 3U);
    for (const auto& [time, essentials] : said)
        ASSERT_EQ(essentialsOf(log.verdictAt(time, watched.topology(), nullptr, 1000).value().findings), essentials);
    EXPECT_FALSE(log.at(said.front().first - 1s));
}

TEST(FindingLog, ForgetsItsOlderPartRatherThanGuess)
{
    FindingLog log(100);
    const Time start{1000h};
    const auto findingNamed = [](std::string id) {
        FindingData finding;
        finding.id = std::move(id);
        return std::make_shared<const FindingData>(std::move(finding));
    };
    log.append({.time = start, .current = {findingNamed("lasting")}});
    for (int i = 1; i <= 1000; ++i)
        log.append(
            {.time = start + i * 1s, .current = {findingNamed(std::to_string(i))}, .cleared = {std::to_string(i - 1)}});
    EXPECT_FALSE(log.at(start + 500s));
    const auto idsAt = [&](Duration after) {
        std::vector<std::string> ids;
        const FindingChanges state = log.at(start + after).value();
        std::ranges::transform(state.current, std::back_inserter(ids), [](const auto& finding) { return finding->id; });
        return ids;
    };
    EXPECT_THAT(idsAt(990s), ElementsAre("990", "lasting"));
    EXPECT_THAT(idsAt(1h), ElementsAre("1000", "lasting"));
}

TEST_F(ErrorsThenAClear, CheckSaysTheSameWithRecordedFindingsAsWithAReplay)
{
    const std::string judged = record({.path = folder.path() / "judged"}, true);
    const std::string plain = record({.path = folder.path() / "plain"}, false);
    EXPECT_TRUE(RecordedFindings(Recording::open(judged).value(), {}).update());
    EXPECT_FALSE(RecordedFindings(Recording::open(plain).value(), {}).update());

    const Finished recorded = runCli({"check", "--format", "json", "--open", judged});
    EXPECT_EQ(recorded.status, 1);
    EXPECT_THAT(recorded.out, HasSubstr("SymbolErrorCounter grew by at least 30000"));
    EXPECT_EQ(recorded.out, runCli({"check", "--format", "json", "--open", plain}).out);
    for (const std::string& file : {judged, plain}) {
        EXPECT_EQ(runCli({"check", "--open", file, "--at", formatTime(healthyAt)}).status, 0);
        EXPECT_EQ(runCli({"check", "--open", file, "--at", formatTime(healthyAt + 100s)}).status, 1);
        EXPECT_EQ(
            runCli({"check", "--open", file, "--thresholds", folder.write("t", "SymbolErrorCounter=30000")}).status, 0);
    }
}

TEST_F(ErrorsThenAClear, TheLastOfSeveralFilesStillHasTheFindingUnderTheNamesOfItsReader)
{
    const std::string last = record({.path = folder.path() / "rotated", .rotateAge = 40s}, true);
    ASSERT_THAT(last, HasSubstr("-0004"));
    const std::string map = folder.write("map", formatGuid(port.node) + " \"rack7\"\n");
    const Finished finished = runCli({"check", "--open", last, "--node-name-map", map});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, HasSubstr("The cable between rack7 port 4 and"));
}

TEST(Phrases, OneFromAFileCannotAskForMoreTextThanItHolds)
{
    Phrase nested("x");
    for (int depth = 0; depth < 20; ++depth)
        nested = phrase("{0}{0}{0}{7}", std::move(nested));
    EXPECT_EQ(wordsOf(nested, {}), "x");
    EXPECT_EQ(wordsOf(phrase("{:999999999}|{:.1e}|{", 1.5, 1250.0 * 4), {}), "1.5|5.0e+03|{");

    for (int depth = 0; depth < 200; ++depth)
        nested = phrase("{}", std::move(nested));
    FindingData finding;
    finding.summary = nested;
    const FindingChanges changes{.current = {std::make_shared<const FindingData>(finding)}};
    EXPECT_FALSE(decodeFindingRecord(encodeFindingRecord({.changes = changes})));
}

} // namespace
} // namespace ibscope::test

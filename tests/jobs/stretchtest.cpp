// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/jobfigures.h"
#include "files/search/nodesearch.h"
#include "pipeline/recordedfindings.h"
#include "support/process.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Three leaves of three hosts, swept every 2 s, whose past is saved and given to `check`.
class Stretches : public testing::Test {
protected:
    Stretches() { watched.history = LiveHistory::create(); }

    void SetUp() override { watched.watch(30s); }

    std::string host(int number) const { return fmt::format("node{:04}", number); }
    PortId portOf(int number) const { return watched.fabric.port(host(number)); }
    Time now() const { return watched.fabric.now(); }

    void announce(const SlurmJobs& jobs)
    {
        watched.pipeline.take(jobs);
        watched.history->append(jobs);
    }

    SlurmJob startJob(std::uint64_t number, std::string hosts)
    {
        SlurmJob job{std::to_string(number), number, 1, "secret", "someone", std::move(hosts), now()};
        announce({now(), {job}});
        return job;
    }

    void endJob(SlurmJob& job)
    {
        job.end = now();
        announce({now(), {job}});
    }

    void save(bool withItsFindings = true)
    {
        auto recorder = Recorder::create({.path = path, .overwrite = true, .withJobNames = true}).value();
        if (withItsFindings)
            recorder = withFindings(std::move(recorder), {});
        ASSERT_TRUE(
            watched.history->replay({}, [&](const Update& each) { return recorder->append(each).has_value(); }));
        ASSERT_TRUE(recorder->finish());
    }

    Finished check(const Arguments& options) const
    {
        return runCli(joined({"check", "--open", path, "--format", "json"}, options));
    }

    static Arguments between(Time from, Time to) { return {"--from", formatTime(from), "--to", formatTime(to)}; }

    std::vector<std::string> troubleIn(const Arguments& options) const
    {
        const Finished checked = check(options);
        const auto report = nlohmann::json::parse(checked.out);
        std::vector<std::string> kinds;
        for (const auto& finding : report["findings"]) {
            if (finding["severity"] != "info")
                kinds.push_back(finding["kind"]);
        }
        EXPECT_EQ(checked.status, kinds.empty() ? 0 : 1) << checked.err;
        return kinds;
    }

    WatchedFabric watched{SimulatedFabric(sim::FatTree{.leaves = 3, .spines = 2, .hostsPerLeaf = 3}), {}, 2s};
    ScratchFolder folder;
    std::string path = folder.path() / "night";
};

TEST_F(Stretches, HaveWhatHappenedInThemAndNothingElse)
{
    const Time start = now();
    watched.watch(20s);
    watched.fabric.apply(sim::GrowCounter{portOf(4), Counter::SymbolErrors, 50});
    watched.watch(40s);
    watched.fabric.apply(sim::GrowCounter{portOf(4), Counter::SymbolErrors, 0});
    watched.watch(60s);
    watched.fabric.apply(sim::SlowReceiver{portOf(1), 0.2});
    watched.fabric.apply(sim::Incast{portOf(1), {portOf(7)}});
    watched.watch(20s);
    watched.fabric.apply(sim::Incast{portOf(1), {}});
    watched.watch(120s);

    for (const bool recorded : {true, false}) {
        save(recorded);
        EXPECT_THAT(troubleIn(between(start, start + 15s)), IsEmpty());
        EXPECT_THAT(troubleIn(between(start + 30s, start + 100s)), ElementsAre("bad-cable"));
        EXPECT_THAT(troubleIn(between(start + 70s, start + 110s)), IsEmpty()) << "the errors had stopped";
        EXPECT_THAT(troubleIn({"--from", formatTime(start + 100s)}), ElementsAre("slow-receiver"));
        EXPECT_THAT(troubleIn({"--from", "start"}), ElementsAre("bad-cable", "slow-receiver"));
        EXPECT_THAT(troubleIn({}), ElementsAre("bad-cable")) << "at the last instant the congestion is over";
    }
    const auto top = nlohmann::json::parse(check({"--from", "start"}).out)["top"];
    EXPECT_EQ(top["most_errors"].size(), 1U);
    EXPECT_EQ(top["most_errors"][0]["guid"], formatGuid(portOf(4).node));
    EXPECT_EQ(top["most_errors"][0]["errors"], watched.fabric.trueCount(portOf(4), Counter::SymbolErrors));
    const double seconds =
        toSeconds(parseTime(top["to"].get<std::string>()).value() - parseTime(top["from"].get<std::string>()).value());
    const auto bytes = static_cast<double>(4 * watched.fabric.trueCount(portOf(7), Counter::XmitData));
    EXPECT_NEAR(top["busiest"][0]["bytes_per_s"].get<double>() * seconds / bytes, 1, 0.01);
}

TEST(StoredFindings, ThoseThatTheLogHasForgottenAreReadAgain)
{
    const Time start = std::chrono::sys_days(std::chrono::year(2027) / 1 / 2);
    const auto hour = [&](std::size_t number) { return start + std::chrono::hours(number); };
    // Each hour has a finding of its own, which lasts for two.
    std::size_t reads = 0;
    const auto record = [&](std::size_t number) {
        FindingData finding;
        finding.id = std::to_string(number);
        finding.lastSeen = Time::max();
        FindingChanges changes{hour(number), {}, {std::make_shared<const FindingData>(finding)}};
        if (number >= 2)
            changes.cleared = {std::to_string(number - 2)};
        ++reads;
        return changes;
    };
    FindingLog log(40, record);
    FindingLog forgetful(40);
    for (std::size_t number = 0; number < 1000; ++number) {
        log.append(record(number), number);
        forgetful.append(record(number));
    }
    const auto idsOf = [](const std::vector<FindingDataPtr>& findings) {
        std::set<std::size_t> ids;
        for (const FindingDataPtr& finding : findings)
            ids.insert(std::stoul(finding->id));
        return ids;
    };
    for (std::size_t number = 1; number < 990; number += 7) {
        reads = 0;
        EXPECT_THAT(idsOf(log.at(hour(number) + 1s).value().current), ElementsAre(number - 1, number));
        const FindingsOfStretch found = log.during({hour(number) + 1s, hour(number + 1) + 1s}).value();
        EXPECT_THAT(idsOf(found.findings), ElementsAre(number - 1, number, number + 1));
        EXPECT_LE(found.knownFrom, hour(number));
        EXPECT_LT(reads, 50U);
    }
    EXPECT_GT(forgetful.during({hour(5), hour(6)}).value().knownFrom, hour(900));
}

TEST_F(Stretches, SayWhatWasNotWatched)
{
    const Time paused = now();
    watched.submit(Schedule{.activity = Schedule::Activity::Requests});
    watched.watch(10min);
    watched.submit(Schedule{.period = 2s});
    watched.watch(60s);
    save();
    const auto coverageOf = [&](Time from, Time to) {
        return nlohmann::json::parse(check(between(from, to)).out)["coverage"];
    };
    EXPECT_EQ(coverageOf(now() - 40s, now() - 10s)["outcome"], "healthy");
    EXPECT_EQ(coverageOf(paused - 15s, paused - 5s)["outcome"], "healthy");
    for (const TimeRange range :
         {TimeRange{paused - 10s, now()}, TimeRange{paused - 10s, paused + 1min}, TimeRange{paused + 9min, now()},
          TimeRange{now() - 20s, now() + 1h}, TimeRange{paused - 1h, paused - 5s}})
        EXPECT_THAT(coverageOf(range.from, range.to)["gaps"].dump(), HasSubstr("not watched"))
            << formatTime(range.from);
    const Finished inPause = check(between(paused + 2min, paused + 3min));
    EXPECT_EQ(inPause.status, 2);
    EXPECT_THAT(inPause.err, HasSubstr("No sweep falls within"));
    EXPECT_THAT(check(between(now(), paused)).err, HasSubstr("--from is later"));
    EXPECT_THAT(check({"--from", "start", "--at", "end"}).err, HasSubstr("do not go with"));
    EXPECT_THAT(check({"--job", "1"}).err, HasSubstr("No jobs were recorded"));
}

TEST_F(Stretches, AJobKeepsTheHostWhoseFailureEndedIt)
{
    SlurmJob job = startJob(1, host(5));
    watched.fabric.apply(sim::GrowCounter{portOf(5), Counter::SymbolErrors, 50});
    watched.watch(30s);
    watched.fabric.apply(sim::Unplug{portOf(5)});
    watched.watch(60s);
    endJob(job);
    watched.watch(10s);
    save();
    ASSERT_THAT(selectNodes(watched.topology(), host(5)).value().nodes, IsEmpty());
    EXPECT_THAT(troubleIn({"--job", "1"}), testing::Contains("bad-cable"));
}

TEST_F(Stretches, CongestionNamesJobsAndAJobHasItsOwnFindingsAndTraffic)
{
    SlurmJob earlier = startJob(1, host(1));
    watched.watch(20s);
    endJob(earlier);
    SlurmJob receiver = startJob(2, host(1));
    SlurmJob senders = startJob(3, host(4) + ',' + host(7));
    SlurmJob bystander = startJob(4, host(3));
    watched.watch(10s);
    watched.fabric.apply(sim::Incast{portOf(1), {portOf(4), portOf(7)}});
    watched.watch(30s);
    const Finding finding = watched.findings().at(0);
    EXPECT_THAT(finding.rootJobs, ElementsAre("2"));
    EXPECT_THAT(finding.victimJobs, ElementsAre("3"));
    EXPECT_THAT(finding.evidence, testing::IsSupersetOf({"Jobs at the root: 2.", "Jobs among the victims: 3."}));
    announce({.time = now(), .problem = "squeue failed"});
    watched.watch(4s);
    EXPECT_THAT(watched.findings().at(0).rootJobs, IsEmpty()) << "they may have ended";
    announce({.time = now()});
    watched.watch(4s);
    watched.fabric.apply(sim::Incast{portOf(1), {}});
    watched.watch(10s);
    for (SlurmJob* job : {&receiver, &senders, &bystander})
        endJob(*job);
    watched.watch(10s);
    save();

    EXPECT_THAT(troubleIn({"--job", "1"}), IsEmpty());
    EXPECT_THAT(troubleIn({"--job", "3"}), ElementsAre("incast"));
    EXPECT_THAT(troubleIn({"--job", "4"}), IsEmpty());
    const std::string printed = check({"--job", "2"}).out;
    EXPECT_EQ(nlohmann::json::parse(printed)["findings"][0]["root_jobs"].dump(), R"(["2"])");
    EXPECT_THAT(printed, testing::Not(testing::ContainsRegex("secret|someone")));
    EXPECT_THAT(check({"--job", "2", "--nodes", "x"}).err, HasSubstr("leave out --nodes"));
    const std::string rows = runCli({"counters", "--open", path, "--job", "1", "--format", "csv"}).out;
    EXPECT_EQ(std::ranges::count(rows, '\n'), 1 + 10) << "one port in 20 s";

    RecordedFindings recorded(Recording::open(path).value(), {});
    ASSERT_TRUE(recorded.update());
    const JobFigures figures = measureJob(*watched.history, recorded.log().get(), senders).value();
    const auto words = static_cast<double>(watched.fabric.trueCount(portOf(4), Counter::XmitData) +
                                           watched.fabric.trueCount(portOf(7), Counter::XmitData));
    EXPECT_NEAR(static_cast<double>(figures.sent.value().value) / words, 1, 1e-4);
    EXPECT_GT(figures.wait.value(), 0.1);
    EXPECT_EQ(figures.warnings, 1U);
    EXPECT_EQ(measureJob(*watched.history, recorded.log().get(), bystander).value().warnings, 0U);
    earlier.end = earlier.start + 1s;
    EXPECT_EQ(measureJob(*watched.history, nullptr, earlier).value().sentPerSecond, std::nullopt) << "no two sweeps";
}

} // namespace
} // namespace ibscope::test

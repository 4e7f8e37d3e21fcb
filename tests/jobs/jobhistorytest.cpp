// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/slurm/jobtracker.h"
#include "analysis/jobfigures.h"
#include "history/recording/recording.h"
#include "simulator/simulatedfabric.h"
#include "support/paths.h"

#include <gmock/gmock.h>

#include <random>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

constexpr Time firstListing = std::chrono::sys_days(std::chrono::year(2027) / 1 / 2);

SlurmJob madeUpJob(std::uint64_t number, Time start, std::optional<Time> end, std::string id = {})
{
    return {id.empty() ? std::to_string(number) : std::move(id),
            number,
            static_cast<std::uint64_t>(toSeconds(start.time_since_epoch())),
            "name",
            "user",
            fmt::format("node{}", number),
            start,
            end};
}

std::string described(const std::vector<SlurmJob>& jobs)
{
    std::string text;
    for (const SlurmJob& job : jobs) {
        text += fmt::format("{} {} {} {} {}\n", job.id, job.hosts, formatTime(job.start),
                            job.end ? formatTime(*job.end) : "running", job.endUnseen);
    }
    return text;
}

/// Lists `jobs` each minute as Slurm would, and stores what a tracker makes of it in memory and in a file.
struct JobHistory {
    JobHistory() { append(topology); }

    void append(const Update& update)
    {
        memory->append(update);
        EXPECT_TRUE(recorder->append(update));
    }

    void listUntil(Time end)
    {
        for (; now <= end; now += 1min) {
            append(std::make_shared<const Sweep>(
                Sweep{now, now, topology,
                      std::vector(topology->ports().size(), PortSample{.trafficTime = now, .errorTime = now})}));
            std::vector<SlurmJob> listed;
            for (const SlurmJob& job : jobs) {
                if (job.start > now || job.range().to < now - 5min)
                    continue;
                listed.push_back(job);
                if (job.range().to > now)
                    listed.back().end.reset();
            }
            if (const auto update = tracker.take(std::move(listed), now + 1ms))
                append(*update);
        }
    }

    HistoryPtr file()
    {
        EXPECT_TRUE(recorder->finish());
        return Recording::open(recorder->path()).value();
    }

    TopologyPtr topology = std::make_shared<const Topology>(
        SimulatedFabric(sim::FatTree{.leaves = 1, .spines = 1, .hostsPerLeaf = 1}).topology());
    ScratchFolder folder;
    std::shared_ptr<LiveHistory> memory = LiveHistory::create();
    std::unique_ptr<Recorder> recorder = Recorder::create({.path = folder.path() / "a", .withJobNames = true}).value();
    std::vector<SlurmJob> jobs;
    JobTracker tracker;
    Time now = firstListing;
};

TEST(JobHistory, EveryRangeHasTheJobsThatRanInItWithTheirEnds)
{
    std::mt19937_64 random(1);
    const auto upTo = [&](std::chrono::seconds most) { return std::chrono::seconds(random() % most.count()); };
    JobHistory history;
    for (std::uint64_t number = 1; number <= 300; ++number) {
        const Time start = firstListing + upTo(6h);
        history.jobs.push_back(madeUpJob(number, start, start + upTo(number % 10 == 0 ? 4h : 10min)));
    }
    history.listUntil(firstListing + 2h + 17min);
    // A restart within Slurm's memory loses nothing.
    history.tracker = {};
    history.now += 3min;
    history.listUntil(firstListing + 10h + 30min);

    for (const HistoryPtr& stored : {HistoryPtr(history.memory), history.file()}) {
        for (int round = 0; round < 40; ++round) {
            const Time from = firstListing + upTo(10h);
            const TimeRange range{from, from + upTo(round % 2 == 0 ? 1min : 3h)};
            std::vector<SlurmJob> expected = history.jobs;
            std::erase_if(expected, [&](const SlurmJob& job) { return job.start > range.to || job.end < range.from; });
            std::ranges::sort(expected, std::greater(), &SlurmJob::key);
            ASSERT_EQ(described(stored->jobs({range}).value().list), described(expected))
                << "from " << formatTime(from);
        }
        for (const std::size_t index : {0, 9, 150, 299})
            EXPECT_TRUE(findJob(*stored, history.jobs[index].id).value() == history.jobs[index]);
        EXPECT_THAT(findJob(*stored, "301").error().message, testing::HasSubstr("no job 301"));
        EXPECT_EQ(stored->jobs({.most = 7}).value().list.size(), 7U);
        EXPECT_THAT(std::get<SlurmJobs>(stored->statesAt(Time::max()).value().at(0)).list, testing::IsEmpty())
            << "jobs that have ended do not stay in force";
    }
}

TEST(JobHistory, BothEndsOfARangeCount)
{
    JobHistory history;
    const Time wholeUpdate = firstListing + 1h + 1ms;
    history.jobs = {madeUpJob(1, firstListing, std::nullopt), madeUpJob(2, wholeUpdate + 1min, std::nullopt)};
    history.listUntil(firstListing + 59min);
    // It vanishes, and so ends at the time of the listing.
    history.jobs.erase(history.jobs.begin());
    history.listUntil(firstListing + 3h);
    EXPECT_EQ(history.memory->jobs({{wholeUpdate, wholeUpdate + 1min}}).value().list.size(), 2U);
}

TEST(JobHistory, AnEndThatWasNotSeenIsMarked)
{
    JobHistory history;
    history.jobs = {madeUpJob(1, firstListing, firstListing + 3h), madeUpJob(2, firstListing, std::nullopt)};
    history.listUntil(firstListing + 2h);
    history.tracker = {};
    history.now = firstListing + 4h;
    history.listUntil(firstListing + 5h);
    for (const TimeRange range : {TimeRange(), TimeRange{firstListing, firstListing + 1min}}) {
        const std::vector<SlurmJob> jobs = history.memory->jobs({range}).value().list;
        ASSERT_EQ(jobs.size(), 2U);
        EXPECT_EQ(jobs[0].end, std::nullopt);
        EXPECT_EQ(jobs[1].end, firstListing + 4h + 1ms);
        EXPECT_TRUE(jobs[1].endUnseen);
    }
}

TEST(JobHistory, AnArrayIsAllItsTasksAndARequeuedJobItsLatestRun)
{
    JobHistory history;
    const auto at = [](int minutes) { return firstListing + std::chrono::minutes(minutes); };
    history.jobs = {madeUpJob(11, at(1), at(20), "10_1"), madeUpJob(10, at(90), at(100), "10_2"),
                    madeUpJob(20, at(5), at(10)), madeUpJob(20, at(150), at(160)), madeUpJob(100, at(0), at(170))};
    history.listUntil(at(200));
    const SlurmJob array = findJob(*history.memory, "10").value();
    EXPECT_EQ(array.range(), (TimeRange{at(1), at(100)}));
    EXPECT_EQ(array.hosts, "node10,node11");
    for (const char* id : {"10_1", "11"})
        EXPECT_EQ(findJob(*history.memory, id).value().range(), (TimeRange{at(1), at(20)}));
    EXPECT_EQ(findJob(*history.memory, "20").value().range(), (TimeRange{at(150), at(160)}));
}

TEST(JobHistory, AnExcerptHasNoNamesUnlessAskedAndNoJobsIfNarrowed)
{
    JobHistory history;
    history.jobs = {madeUpJob(1, firstListing, firstListing + 30min)};
    history.listUntil(firstListing + 1h);
    const auto saved = [&](const std::vector<PortIndex>& ports, bool withNames) {
        const RecorderSettings settings{
            .path = history.folder.path() / "part", .overwrite = true, .withJobNames = withNames};
        EXPECT_TRUE(saveExcerpt(*history.memory, {firstListing + 10min, firstListing + 40min}, ports, settings, {}));
        return Recording::open(settings.path).value()->jobs({}).value().list;
    };
    EXPECT_TRUE(saved({}, true) == history.jobs);
    history.jobs[0].name = history.jobs[0].user = "";
    EXPECT_TRUE(saved({}, false) == history.jobs);
    EXPECT_THAT(saved({1}, true), testing::IsEmpty());
}

} // namespace
} // namespace ibscope::test

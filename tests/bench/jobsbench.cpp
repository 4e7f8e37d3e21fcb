// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/slurm/jobtracker.h"
#include "analysis/jobfigures.h"
#include "history/recording/recording.h"
#include "simulator/simulatedfabric.h"
#include "support/paths.h"

#include <benchmark/benchmark.h>

using namespace ibscope;
using namespace std::chrono_literals;

namespace {

constexpr Time yearStart = std::chrono::sys_days(std::chrono::year(2026) / 1 / 1);
constexpr std::int64_t jobsInTheYear = 2'102'400;
constexpr auto betweenJobs = 15s;
constexpr auto jobLength = 1h;

/// A recording of a year in which a job of an hour starts every 15 s, listed every 5 minutes.
struct YearOfJobs {
    YearOfJobs()
    {
        const auto topology = std::make_shared<const Topology>(
            SimulatedFabric(sim::FatTree{.leaves = 1, .spines = 1, .hostsPerLeaf = 1}).topology());
        const auto recorder = Recorder::create({.path = path, .withJobNames = true}).value();
        std::ignore = recorder->append(topology);
        JobTracker tracker;
        for (Time now = yearStart; now < yearStart + jobsInTheYear * betweenJobs; now += 5min) {
            const PortSample blank{.trafficTime = now, .errorTime = now};
            std::ignore = recorder->append(
                std::make_shared<const Sweep>(Sweep{now, now, topology, {topology->ports().size(), blank}}));
            std::vector<SlurmJob> listed;
            const std::int64_t newest = (now - yearStart) / betweenJobs;
            for (std::int64_t index = std::max<std::int64_t>(0, newest - (jobLength + 5min) / betweenJobs);
                 index <= newest; ++index) {
                const auto number = static_cast<std::uint64_t>(index);
                const Time start = yearStart + index * betweenJobs;
                listed.push_back({std::to_string(number), number, number, fmt::format("run-{}", number % 977),
                                  fmt::format("user{}", number % 53),
                                  fmt::format("gpu[{}-{}]", number % 2000, number % 2000 + 7), start,
                                  start + jobLength <= now ? std::optional(start + jobLength) : std::nullopt});
            }
            if (const auto update = tracker.take(std::move(listed), now))
                std::ignore = recorder->append(*update);
        }
        if (const auto finished = recorder->finish(); !finished)
            throw std::runtime_error(finished.error().message);
        history = Recording::open(path).value();
    }

    test::ScratchFolder folder;
    std::filesystem::path path = folder.path() / "year.ibscope";
    HistoryPtr history;
};

const YearOfJobs& yearOfJobs()
{
    static const YearOfJobs year;
    return year;
}

void listTheJobsOfAnHour(benchmark::State& state)
{
    const Time from = yearStart + std::chrono::days(180);
    const YearOfJobs& year = yearOfJobs();
    for ([[maybe_unused]] const auto round : state)
        state.counters["jobs"] = static_cast<double>(year.history->jobs({{from, from + 1h}}).value().list.size());
    state.counters["bytes per job"] = static_cast<double>(file_size(year.path)) / jobsInTheYear;
}

void findAJobOfDaysAgo(benchmark::State& state)
{
    const std::string id = std::to_string(jobsInTheYear - std::chrono::days(state.range(0)) / betweenJobs);
    const YearOfJobs& year = yearOfJobs();
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(findJob(*year.history, id).value());
}

} // namespace

BENCHMARK(listTheJobsOfAnHour)->Unit(benchmark::kMillisecond);
BENCHMARK(findAJobOfDaysAgo)->Arg(1)->Arg(30)->Arg(365)->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();

// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/slurm/slurmsource.h"
#include "history/recording/recording.h"
#include "jobs/slurmcluster.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/ibsim.h"
#include "support/sshserver.h"

#include <gmock/gmock.h>

#include <csignal>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A small simulated fabric with the jobs of whatever squeue reaches.
struct FabricWithSlurm {
    explicit FabricWithSlurm(SlurmSettings settings) : source(withSlurmJobs(makePoller(fabric.attach()), settings))
    {
        source->submit(Schedule{.followsJobs = true});
    }

    void runUntil(const std::function<bool()>& condition)
    {
        for (const Time limit = monotonicNow() + patience; !condition();) {
            if (monotonicNow() > limit)
                throw std::runtime_error("it never happened");
            const auto update = source->next(1s).value();
            if (!update)
                continue;
            history->append(*update);
            sweeps += std::holds_alternative<SweepPtr>(*update) ? 1 : 0;
            if (const auto* jobs = std::get_if<SlurmJobs>(&*update))
                updates.push_back(*jobs);
        }
    }

    SimulatedFabric fabric{sim::FatTree{.leaves = 2, .spines = 1, .hostsPerLeaf = 1}};
    std::unique_ptr<Source> source;
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
    std::vector<SlurmJobs> updates;
    int sweeps = 0;
};

Time timeInField(const SlurmCluster& slurm, const std::string& id, const std::string& field)
{
    return Time(std::chrono::seconds(std::stoll(slurm.fieldOf(id, field))));
}

TEST(Slurm, JobsAreRecordedAsTheControllerHasThem)
{
    SlurmCluster slurm;
    // The name imitates a further job.
    const std::string wide = slurm.submit({"--nodes=2", "--job-name=a|b\n9|9|R|1|NONE|root|gpu009|x"});
    const std::string array = slurm.submit({"--array=1-2"});
    slurm.submit({"--hold"});
    slurm.waitForJobs("R", 3);
    setenv("SQUEUE_NAMES", "other", 1);
    FabricWithSlurm watched({.period = 100ms});
    watched.runUntil([&] { return !watched.updates.empty(); });
    unsetenv("SQUEUE_NAMES");

    EXPECT_EQ(watched.updates.front().problem, "");
    EXPECT_THAT(watched.updates.front().list,
                testing::UnorderedElementsAre(testing::Field(&SlurmJob::id, wide),
                                              testing::Field(&SlurmJob::id, array + "_1"),
                                              testing::Field(&SlurmJob::id, array + "_2")));
    const auto stored = [&] { return watched.history->jobs({.id = wide}).value().list.at(0); };
    EXPECT_EQ(stored().name, printable("a|b\n9|9|R|1|NONE|root|gpu009|x"));
    EXPECT_THAT(slurm.fieldOf(wide, "UserId"), testing::StartsWith(stored().user + '('));
    EXPECT_EQ(stored().hosts, "gpu[001-002]");
    EXPECT_EQ(stored().start, timeInField(slurm, wide, "StartTime"));
    EXPECT_EQ(stored().end, std::nullopt);

    slurm.endJobs();
    watched.runUntil([&] { return stored().end.has_value(); });
    EXPECT_EQ(stored().end, timeInField(slurm, wide, "EndTime"));
    EXPECT_FALSE(stored().endUnseen);
    EXPECT_EQ(stored().hosts, "gpu[001-002]");
    EXPECT_EQ(watched.history->jobs({.id = array}).value().list.size(), 2U);
}

TEST(Slurm, AControllerThatHangsDelaysNoSweep)
{
    SlurmCluster slurm;
    slurm.controller().sendSignal(SIGSTOP);
    {
        FabricWithSlurm patient({.timeout = 1h});
        patient.runUntil([&] { return patient.sweeps == 200; });
        EXPECT_THAT(patient.updates, testing::IsEmpty());
    }
    FabricWithSlurm watched({.period = 50ms, .timeout = 500ms});
    watched.runUntil([&] { return !watched.updates.empty(); });
    EXPECT_THAT(watched.history->jobs({}).value().problem, HasSubstr("squeue gave no answer"));
    slurm.controller().sendSignal(SIGCONT);
    watched.runUntil([&] { return watched.updates.back().problem.empty(); });
    EXPECT_EQ(watched.history->jobs({}).value().problem, "");
}

TEST(Slurm, TheCommandsFindAJobHereAndThroughTheAgent)
{
    const SlurmCluster slurm;
    const std::string id = slurm.submit({"--nodes=2", "--job-name=secret"});
    slurm.waitForJobs("R", 1);
    const ServedSimulation fabric({"--demo", "--frozen"});
    const AgentOnFabric agent(fabric);
    const ScratchFolder folder;
    const auto recorded = [&](const Launch& launch, const std::filesystem::path& path) {
        Process recorder(launch);
        recorder.waitForOutput("Recording to");
        const auto jobs = [&] { return Recording::open(path).value()->jobs({}).value().list; };
        recorder.waitUntil([&] { return !jobs().empty() && Recording::open(path).value()->span(); }, "a job");
        recorder.stop();
        return jobs().at(0);
    };
    const std::string cli = programPath("ibscope-cli");
    const std::string here = folder.path() / "here";
    const std::string there = folder.path() / "there";
    const SlurmJob plain = recorded(fabric.client({cli, "record", here, "--no-collections"}), here);
    EXPECT_EQ(std::tie(plain.id, plain.hosts, plain.name, plain.user), std::tuple(id, "gpu[001-002]", "", ""));
    const SlurmJob named = recorded(
        {{cli, "record", there, "--no-collections", "--job-names", "--agent-command", agent.command()}}, there);
    EXPECT_EQ(std::tie(named.id, named.name), std::tuple(id, "secret"));
    EXPECT_LT(std::chrono::abs(named.start - timeInField(slurm, id, "StartTime")), 1s);

    for (const Finished& printed :
         {fabric.runCli({"counters", "--job", id, "--format", "csv"}),
          runCli({"counters", "--open", there, "--job", id, "--sweeps", "1", "--format", "csv"})}) {
        EXPECT_EQ(std::ranges::count(printed.out, '\n'), 1 + 4) << "two hosts with two adapters each: " << printed.err;
        EXPECT_THAT(printed.out, HasSubstr("gpu002 mlx5_1"));
    }
    EXPECT_THAT(fabric.runCli({"counters", "--job", "999"}).err, HasSubstr("Job 999 is not running"));

    // The demo has jobs of its own.
    const std::string demo = folder.path() / "demo";
    runCli({"record", demo, "--demo", "--fast", "--sweeps", "3"});
    EXPECT_THAT(Recording::open(demo).value()->jobs({}).value().list,
                testing::AllOf(testing::SizeIs(5), testing::Each(testing::Field(&SlurmJob::id, testing::Ne(id)))));
}

} // namespace
} // namespace ibscope::test

// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/ibsim.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

namespace ibscope::test {
namespace {

constexpr Guid secondSmallLeaf = 0x0002c90000000200;

struct Checked {
    std::vector<std::string> ids;
    nlohmann::json coverage;
    std::string err;
};

Checked checkOnce(const SocketFabric& fabric, const Arguments& options = {})
{
    const Finished finished = fabric.runCli(joined({"check", "--for", "0", "--format", "json"}, options));
    const auto json = nlohmann::json::parse(finished.out);
    Checked checked{{}, json.at("coverage"), finished.err};
    for (const auto& finding : json.at("findings"))
        checked.ids.push_back(finding.at("id"));
    return checked;
}

TEST(AcceptCommand, ASwitchThatIbsimHasLostIsMissingUntilItIsAccepted)
{
    const std::string missing = "missing-switch:0x0002c90000000200/0";
    Ibsim sim;
    EXPECT_EQ(checkOnce(sim).coverage.at("remembered"), false);
    sim.console("Clear " + sim.nameOf(secondSmallLeaf));
    sim.sweepManager();
    const Checked second = checkOnce(sim);
    EXPECT_EQ(second.coverage.at("remembered"), true);
    EXPECT_THAT(second.ids, Contains(missing));
    EXPECT_THAT(checkOnce(sim, {"--state", sim.folder().path() / "other"}).ids, Not(Contains(missing)));

    const Finished unknown = sim.runCli({"accept", missing, "link-down:0x0002c90000000100/7"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("no finding has the id link-down:0x0002c90000000100/7"));
    EXPECT_THAT(checkOnce(sim).ids, Contains(missing));

    const Finished accepted = sim.runCli({"accept", missing});
    EXPECT_EQ(accepted.status, 0) << accepted.err;
    EXPECT_EQ(accepted.out, "Accepted " + missing + ": The switch leaf2 has left the fabric.\n");
    EXPECT_THAT(checkOnce(sim).ids, Not(Contains(missing)));
}

TEST(StateFolder, EveryFileOfARecordingHoldsWhatWasMissingBeforeItBegan)
{
    Ibsim sim;
    ASSERT_EQ(sim.runCli({"topology"}).status, 0);
    sim.console("Clear " + sim.nameOf(secondSmallLeaf));
    sim.sweepManager();
    const ScratchFolder recordings;
    const std::string names = sim.folder().write("names", "0x0002c90000000200 \"rack7\"\n");
    const Finished recorded = sim.runCli({"record", recordings.path() / "later.ibscope", "--sweeps", "6", "--interval",
                                          "0.1", "--rotate-age", "0.2", "--node-name-map", names});
    ASSERT_EQ(recorded.status, 0) << recorded.err;
    std::size_t files = 0;
    for (const auto& file : std::filesystem::directory_iterator(recordings.path())) {
        const Finished checked = runCli({"check", "--open", file.path()});
        EXPECT_EQ(checked.status, 1);
        EXPECT_THAT(checked.out, HasSubstr("The switch rack7 has left the fabric.")) << file;
        ++files;
    }
    EXPECT_GT(files, 1U);
}

TEST(StateFolder, RunsThatBeginTogetherShareOneFile)
{
    const Ibsim sim;
    const ScratchFolder state;
    std::vector<std::unique_ptr<Process>> runs;
    while (runs.size() < 4)
        runs.push_back(
            std::make_unique<Process>(sim.client({programPath("ibscope-cli"), "topology", "--state", state.path()})));
    for (const auto& each : runs)
        EXPECT_EQ(each->wait().status, 0);
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(state.path()))
        names.push_back(file.path().filename());
    EXPECT_THAT(names, testing::UnorderedElementsAre("fabric-0x0002c90000000100.json", "fabrics.lock"));
}

TEST(AcceptCommand, RefusesWithThisHostsLinkDown)
{
    Ibsim sim;
    sim.unlink({0x0002c90000001000, 1});
    const Finished finished = sim.runCli({"accept"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("Nothing was accepted"));
}

TEST(AcceptCommand, SaysWhatItCannotTake)
{
    const auto refusal = [](const Arguments& arguments) {
        const Finished finished = runCli(arguments);
        EXPECT_EQ(finished.status, 2);
        return finished.err;
    };
    EXPECT_THAT(refusal({"accept", "flapping-link:0x1/1"}), HasSubstr("flapping-link cannot be accepted"));
    EXPECT_THAT(refusal({"accept", "spine1"}), HasSubstr("\"spine1\" is not the id of a finding"));
    EXPECT_THAT(refusal({"accept", "--demo"}), HasSubstr("needs an adapter or an agent"));
    EXPECT_THAT(refusal({"check", "--demo", "--state", "here"}), HasSubstr("--state is for an adapter or an agent"));
}

TEST(StateFolder, IsTheUnitsOrElseTheUsersAndNeverASimulationsOrAFiles)
{
    const Ibsim sim;
    const ScratchFolder home;
    const auto folderUsedBy = [&](const Arguments& arguments, Environment environment) {
        Launch launch = sim.client(joined({programPath("ibscope-cli")}, arguments));
        environment.merge(launch.environment);
        launch.environment = environment;
        EXPECT_EQ(run(launch).status, 0);
        std::string used;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
            if (entry.path().extension() == ".json")
                used += entry.path().parent_path().lexically_relative(home.path());
        }
        std::filesystem::remove_all(home.path() / "a");
        return used;
    };
    const std::string top = home.path() / "a";
    EXPECT_EQ(folderUsedBy({"topology"}, {{"XDG_STATE_HOME", ""}, {"HOME", top}}), "a/.local/state/ibscope");
    EXPECT_EQ(folderUsedBy({"topology"}, {{"XDG_STATE_HOME", top}}), "a/ibscope");
    EXPECT_EQ(folderUsedBy({"topology"}, {{"STATE_DIRECTORY", top + "/unit:/other"}}), "a/unit");
    EXPECT_EQ(folderUsedBy({"topology", "--state", top + "/own"}, {{"STATE_DIRECTORY", top}}), "a/own");
    EXPECT_EQ(folderUsedBy({"topology", "--demo"}, {{"XDG_STATE_HOME", top}}), "");
    EXPECT_EQ(folderUsedBy({"topology", "--open", smallTopologyPath()}, {{"XDG_STATE_HOME", top}}), "");
}

TEST(StateFolder, OneThatCannotBeWrittenIsToldOnceAndFailsOnlyAccept)
{
    const Ibsim sim;
    const Arguments state{"--state", sim.folder().write("file", "") / "state"};
    const Finished counted = sim.runCli(joined({"counters", "--sweeps", "3", "--interval", "0.1"}, state));
    EXPECT_EQ(counted.status, 0);
    EXPECT_THAT(counted.err, HasSubstr("cannot be remembered"));
    EXPECT_EQ(counted.err.find("cannot be remembered"), counted.err.rfind("cannot be remembered"));
    EXPECT_THAT(checkOnce(sim, state).coverage.at("gaps").dump(), HasSubstr("cannot be remembered"));
    const Finished accepted = sim.runCli(joined({"accept"}, state));
    EXPECT_EQ(accepted.status, 2);
    EXPECT_THAT(accepted.err, AllOf(HasSubstr("could not be saved"), HasSubstr("Not a directory")));
}

} // namespace
} // namespace ibscope::test

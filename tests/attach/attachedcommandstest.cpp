// SPDX-License-Identifier: GPL-3.0-or-later
#include "sameness.h"
#include "support/sshserver.h"

using namespace ibscope;
using namespace ibscope::test;
using testing::HasSubstr;

namespace {

void installRelay(const SshServer& server)
{
    server.install("ibscope-agent", fmt::format("exec '{}' \"$@\"", programPath("ibscope-agent")));
}

TEST(AttachedCommands, PrintThePastAsFromARecordingOfIt)
{
    SteppedCollector collector;
    collector.sweep(40);
    const ScratchFolder folder;
    const std::string file = folder.path() / "all.ibscope";
    ASSERT_TRUE(saveExcerpt(collector.history(), {}, {}, {.path = file}, {}));
    const Time start = collector.history().span()->range.from;
    const Arguments stretch{"--from", formatTime(start + 20s), "--to", formatTime(start + 30s)};
    const Arguments attached{"--attach", collector.folder()};

    for (const Arguments& command :
         {joined({"counters", "--rates", "--format", "csv", "--nodes", "gpu00[1-4]"}, stretch),
          Arguments{"topology", "--format", "json"}, Arguments{"inventory", "--format", "csv"},
          Arguments{"cables", "--format", "csv"}}) {
        const Finished expected = runCli(joined(command, {"--open", file}));
        const Finished got = runCli(joined(command, attached));
        ASSERT_EQ(got.status, 0) << got.err;
        EXPECT_GT(expected.out.size(), 1000U);
        EXPECT_EQ(got.out, expected.out) << command.front();
    }

    const std::string part = folder.path() / "part.ibscope";
    ASSERT_EQ(runCli(joined(joined({"record", part}, stretch), attached)).status, 0);
    EXPECT_TRUE(Recording::open(part).value()->simulated());
    for (const Arguments& when : {Arguments{}, Arguments{"--at", formatTime(start + 30s)}, stretch}) {
        const Finished checked = runCli(joined(joined({"check"}, when), attached));
        EXPECT_EQ(checked.status, 1) << checked.err;
    }
}

TEST(AttachedCommands, RefuseWhatTheCollectorDecides)
{
    for (const auto& [arguments, cause] : std::map<Arguments, std::string>{
             {{"check", "--attach", "/nowhere"}, "No collector is running in /nowhere"},
             {{"check", "--attach", "x", "-C", "mlx5_0"}, "The collector chooses the adapter"},
             {{"check", "--attach", "x", "--demo"}, "--attach does not go with"},
             {{"check", "--attach", "it's", "--ssh", "host"}, "with a quote"},
             {{"accept", "--note", "why"}, "Only a collector keeps a note"}}) {
        const Finished refused = runCli(arguments);
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
}

TEST(AttachingOverSsh, CheckPrintsTheCollectorsFindings)
{
    SteppedCollector collector;
    collector.sweep(20);
    const SshServer server;
    installRelay(server);
    std::filesystem::create_directory_symlink(collector.folder(), server.home() / "a $folder");

    const Finished checked = runCli({"check", "--ssh", SshServer::host, "--attach", server.home() / "a $folder"});
    EXPECT_EQ(checked.status, 1) << checked.err;
    ASSERT_GE(collector.state()->verdict->findings.size(), 3U);
    for (const Finding& finding : collector.state()->verdict->findings)
        EXPECT_THAT(checked.out, HasSubstr(finding.summary));
    EXPECT_THAT(collector.commands(), testing::IsEmpty());

    const Finished missing = runCli({"check", "--ssh", SshServer::host, "--attach", "/nowhere"});
    EXPECT_EQ(missing.status, 2);
    EXPECT_THAT(missing.err, HasSubstr("cluster: No collector is running in /nowhere"));
}

TEST(AttachingOverSsh, TheGapFillsInAfterSshDrops)
{
    SteppedCollector collector;
    collector.sweep(3);
    const SshServer server;
    installRelay(server);
    const auto opened =
        openSource({.kind = SourceSpec::Kind::Agent, .sshHost = SshServer::host, .usualCollector = collector.folder()});
    ASSERT_TRUE(opened && opened->attachment);
    const FollowedPresent followed(opened->attachment);
    startSweeping(*opened->source, collector);

    server.dropLink();
    followed.once([](const CollectorPresent& now) { return now.status.phase == SourceStatus::Phase::Interrupted; });
    collector.sweep(5);
    const auto sweeps = sweepsUntil(*opened->source, *collector.history().sweepBefore(Time::max()));
    EXPECT_THAT(sweeps, testing::SizeIs(5));
    EXPECT_TRUE(areSweepsOf(sweeps, collector.history()));
    EXPECT_TRUE(isSameFrame(followed.atNewestOf(collector.history()).frame,
                            collector.history().frameAt(Time::max(), Time::min()).value()));
}

TEST(AttachingOverSsh, AHostWhoseCollectorHasStoppedIsPolledInTheSameLogin)
{
    const ServedSimulation fabric({"--simulate", "fat-tree:16"});
    const AgentOnFabric agent(fabric);
    const SshServer server;
    server.install(agent);
    const ScratchFolder stopped;
    {
        const SteppedCollector collector;
        std::filesystem::rename(collector.folder() / collectorSocketName, stopped.path() / collectorSocketName);
    }
    const auto opened =
        openSource({.kind = SourceSpec::Kind::Agent, .sshHost = SshServer::host, .usualCollector = stopped.path()});
    ASSERT_TRUE(opened) << opened.error().message;
    EXPECT_EQ(opened->attachment, nullptr);
    opened->source->submit(Schedule{});
    EXPECT_GT(sweepsUntil(*opened->source, Time::min()).front()->portsAnswered, 30U);
    EXPECT_THAT(agent.starts(), testing::ElementsAre("--attach " + stopped.path().string(), ""));
}

} // namespace
